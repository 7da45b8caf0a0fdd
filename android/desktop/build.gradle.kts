import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.jvm)
    alias(libs.plugins.kotlin.compose)
    alias(libs.plugins.compose)
}

java {
    sourceCompatibility = JavaVersion.VERSION_17
    targetCompatibility = JavaVersion.VERSION_17
}

kotlin.compilerOptions {
    jvmTarget = JvmTarget.JVM_17
    allWarningsAsErrors = true
}

dependencies {
    implementation(project(":ui"))
    implementation(libs.jna)
}

// `cargo xtask desktop` names the folder of the release library. Without it, the window runs on the debug one.
val resources: String? = providers.gradleProperty("resources").orNull

compose.desktop.application {
    mainClass = "fleadevil.desktop.MainKt"
    // The package's launcher fills in APPDIR.
    val library: String = if (resources == null) "$rootDir/bindings/build/rust/host" else "\$APPDIR/resources"
    jvmArgs("-Djna.library.path=$library", "--enable-native-access=ALL-UNNAMED")
    nativeDistributions {
        packageName = "FleaDevil"
        // macOS refuses a version that starts with 0, so the package keeps the default. About gives the real one.
        description = "Solitaire for one thumb"
        resources?.let { appResourcesRootDir = file(it) }
    }
}
