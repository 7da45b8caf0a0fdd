# JNA's native half finds these classes, their fields and their methods by name.
-keep class com.sun.jna.** { *; }
-keep class * extends com.sun.jna.** { *; }
-keep class fleadevil.core.** { *; }

# A structure's field order is an annotation.
-keepattributes RuntimeVisibleAnnotations

# JNA's desktop helpers, which the app never calls.
-dontwarn java.awt.**
