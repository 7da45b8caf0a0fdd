# JNA's native half finds these classes, their fields and their methods by name.
-keep class com.sun.jna.** { *; }
-keep class * extends com.sun.jna.** { *; }

# JNA binds each of these to the core's function of the same name. `cargo xtask apk` checks all that is kept.
-keepclasseswithmembers,includedescriptorclasses class fleadevil.core.** { native <methods>; }

# A structure's field order is an annotation.
-keepattributes RuntimeVisibleAnnotations

# JNA's desktop helpers, which the app never calls.
-dontwarn java.awt.**
