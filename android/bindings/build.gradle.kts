import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.jvm)
}

// Holds `kotlin`, the generated source, and `host`, the library for the desktop window and the tests.
val generated: Provider<Directory> = layout.buildDirectory.dir("rust")

val rustBindings: TaskProvider<Exec> = tasks.register<Exec>("rustBindings") {
    description = "Builds the core for this machine, and generates its Kotlin bindings."
    args("xtask", "bindings", generated.get().asFile.path)
    outputs.dir(generated)
}

java {
    sourceCompatibility = JavaVersion.VERSION_17
    targetCompatibility = JavaVersion.VERSION_17
}

kotlin {
    compilerOptions {
        jvmTarget = JvmTarget.JVM_17
        // Nobody can mend a warning in generated code.
        suppressWarnings = true
    }
    sourceSets.main { kotlin.srcDir(files(generated.map { it.dir("kotlin") }).builtBy(rustBindings)) }
}

dependencies {
    // The phone needs JNA's aar and the desktop its jar, so each brings its own.
    compileOnly(libs.jna)
}
