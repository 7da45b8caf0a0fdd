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

compose.desktop.application {
    mainClass = "fleadevil.desktop.MainKt"
    jvmArgs("-Djna.library.path=${rootDir.resolve("bindings/build/rust/host")}", "--enable-native-access=ALL-UNNAMED")
}
