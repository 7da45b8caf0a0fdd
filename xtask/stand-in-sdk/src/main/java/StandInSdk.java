import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Lays out the least SDK that the Android plugin accepts, from Robolectric's framework jar and aapt2's. */
public final class StandInSdk {
    private static final int API = 37;
    private static final String BUILD_TOOLS = "36.0.0";

    /** What an SDK's android.jar has, of all that is in the framework. */
    private static final List<String> FRAMEWORK_PARTS = List.of(
            "android/", "com/android/", "dalvik/", "javax/microedition/", "libcore/", "org/json/",
            "org/xmlpull/", "res/", "resources.arsc", "AndroidManifest.xml");

    /** The framework jar has no java.* classes, so they come from these modules of the running JDK. */
    private static final List<String> JDK_MODULES = List.of("java.base", "java.logging", "java.sql", "java.xml");

    /** The plugin checks that these exist, but runs none for an app without AIDL or RenderScript. */
    private static final List<String> IDLE_TOOLS = List.of(
            "aapt", "aidl", "bcc_compat", "dexdump", "lld", "llvm-rs-cc", "split-select", "zipalign",
            "aarch64-linux-android-ld", "arm-linux-androideabi-ld", "i686-linux-android-ld",
            "mipsel-linux-android-ld", "x86_64-linux-android-ld");

    /** Takes the destination, the framework's jar and aapt2's jar. */
    public static void main(String[] arguments) throws IOException {
        Path sdk = Path.of(arguments[0]);
        try (ZipFile framework = new ZipFile(arguments[1]); ZipFile aapt2 = new ZipFile(arguments[2])) {
            writePlatform(Files.createDirectories(sdk.resolve("platforms/android-" + API + ".0")), framework);
            writeBuildTools(Files.createDirectories(sdk.resolve("build-tools/" + BUILD_TOOLS)), aapt2);
        }
    }

    private static void writePlatform(Path platform, ZipFile framework) throws IOException {
        try (SignatureJar android = new SignatureJar(platform.resolve("android.jar"))) {
            for (String module : JDK_MODULES) {
                addJdkClasses(android, module, "");
            }
            for (ZipEntry entry : Collections.list(framework.entries())) {
                String name = entry.getName();
                if (!entry.isDirectory() && FRAMEWORK_PARTS.stream().anyMatch(name::startsWith)) {
                    android.add(name, read(framework, name));
                }
            }
        }
        try (SignatureJar core = new SignatureJar(platform.resolve("core-for-system-modules.jar"))) {
            addJdkClasses(core, "java.base", "java");
        }
        Files.write(platform.resolve("build.prop"), read(framework, "build.prop"));
        Files.createFile(platform.resolve("framework.aidl"));
        Files.write(platform.resolve("source.properties"), List.of(
                "Pkg.Revision=1", "AndroidVersion.ApiLevel=" + API, "AndroidVersion.IsBaseSdk=true",
                "Layoutlib.Api=15", "Layoutlib.Revision=1"));
    }

    private static void writeBuildTools(Path tools, ZipFile aapt2) throws IOException {
        Path program = Files.write(tools.resolve("aapt2"), read(aapt2, "aapt2"));
        if (!program.toFile().setExecutable(true)) {
            throw new IOException("couldn't make " + program + " executable");
        }
        for (String tool : IDLE_TOOLS) {
            Files.createFile(tools.resolve(tool));
        }
        new SignatureJar(tools.resolve("core-lambda-stubs.jar")).close();
        Files.write(tools.resolve("source.properties"), List.of("Pkg.Revision=" + BUILD_TOOLS));
    }

    private static void addJdkClasses(SignatureJar jar, String module, String prefix) throws IOException {
        Path root = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules", module);
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.toList()) {
                String name = root.relativize(file).toString();
                if (name.startsWith(prefix) && name.endsWith(".class") && !name.equals("module-info.class")) {
                    jar.add(name, Files.readAllBytes(file));
                }
            }
        }
    }

    private static byte[] read(ZipFile zip, String name) throws IOException {
        try (InputStream entry = zip.getInputStream(zip.getEntry(name))) {
            return entry.readAllBytes();
        }
    }
}
