plugins {
    java
}

repositories {
    mavenCentral()
    google()
}

val framework: Configuration = configurations.create("framework") { isTransitive = false }
val aapt2: Configuration = configurations.create("aapt2") { isTransitive = false }
val system: String = if (System.getProperty("os.name").startsWith("Mac")) "osx" else "linux"

dependencies {
    implementation("org.ow2.asm:asm:9.11.1")
    framework("org.robolectric:android-all:17-robolectric-16653203")
    aapt2("com.android.tools.build:aapt2:9.1.1-14792394:$system")
}

tasks.register<JavaExec>("layOut") {
    description = "Writes a stand-in Android SDK to the folder that -Pdestination names."
    classpath = sourceSets.main.get().runtimeClasspath
    mainClass = "StandInSdk"
    argumentProviders.add {
        listOf(providers.gradleProperty("destination").get(), framework.singleFile.path, aapt2.singleFile.path)
    }
}
