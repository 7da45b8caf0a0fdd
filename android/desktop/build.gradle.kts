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

tasks.register<Sync>("collectJars") {
    description = "Gathers what `cargo xtask desktop` packages. `-Pplatform` is Skiko's name for the machine."
    val platform: String = providers.gradleProperty("platform").getOrElse("")
    val libraries: Provider<Set<ResolvedArtifactResult>> =
        configurations.runtimeClasspath.flatMap { it.incoming.artifacts.resolvedArtifacts }
    fun isSkia(jar: File): Boolean = jar.name.startsWith("skiko-awt-runtime")

    into(layout.buildDirectory.dir("package"))
    from(tasks.jar)
    from(configurations.runtimeClasspath.map { jars -> jars.filter { !isSkia(it) } }) {
        // AndroidX and JetBrains give some of their jars the same name.
        eachFile {
            val owner: ComponentIdentifier = libraries.get().first { it.file == file }.id.componentIdentifier
            if (owner is ModuleComponentIdentifier) name = "${owner.group}.$name"
        }
    }
    // That jar holds Skia for every platform, and this machine's is a sixth of it.
    from(configurations.runtimeClasspath.map { jars -> zipTree(jars.single(::isSkia)) }) {
        include("*skiko-$platform.*")
        if (platform.startsWith("windows")) include("icudtl.dat")
    }
}
