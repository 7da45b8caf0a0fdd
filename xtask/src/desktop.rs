//! Packaging the desktop window, with a Java runtime of its own.

use std::env::consts::{ARCH, OS};
use std::process::Command;

use anyhow::Result;

use crate::gradle::Gradle;
use crate::process::{Run, executable};
use crate::{native, places};

const NAME: &str = "FleaDevil";

/// What the runtime keeps of the JDK.
const MODULES: &str = "java.desktop,java.logging,jdk.accessibility,jdk.unsupported";

/// The launcher fills in `$APPDIR`.
const JAVA_OPTIONS: [&str; 4] = [
    "-Djna.library.path=$APPDIR",
    "-Dskiko.library.path=$APPDIR",
    "-Dcompose.application.configure.swing.globals=true",
    "--enable-native-access=ALL-UNNAMED",
];

/// Writes an archive for this machine's system and processor. `jpackage` can build for no other.
pub fn package() -> Result<()> {
    let gradle = Gradle::find()?;
    let platform = format!("{OS}-{}", if ARCH == "aarch64" { "arm64" } else { "x64" });
    gradle.command().arg(":desktop:collectJars").arg(format!("-Pplatform={platform}")).run()?;
    let contents = places::checkout().join("android/desktop/build/package");
    native::release_for_host(&contents)?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        places::copy(&places::checkout().join(licence), &contents.join(licence))?;
    }

    let built = places::target().join("desktop");
    places::make_empty(&built)?;
    // It is given no version, since macOS refuses one that starts with 0. About has the real one.
    Command::new(gradle.jdk.join("bin").join(executable("jpackage")))
        .args(["--type", "app-image", "--name", NAME, "--add-modules", MODULES])
        .args(["--main-jar", "desktop.jar", "--main-class", "fleadevil.desktop.MainKt"])
        .args(JAVA_OPTIONS.into_iter().flat_map(|option| ["--java-options", option]))
        .arg("--input")
        .arg(contents)
        .arg("--dest")
        .arg(&built)
        .run()?;

    let dist = places::checkout().join("dist");
    places::make(&dist)?;
    let archive = dist.join(format!("fleadevil-{OS}-{ARCH}.tar.gz"));
    let app = if OS == "macos" { format!("{NAME}.app") } else { NAME.to_owned() };
    // Every system has a `tar`, and it keeps the runtime's links and permissions.
    Command::new("tar").arg("-czf").arg(&archive).arg("-C").arg(built).arg(app).run()?;
    println!("Wrote {}", archive.display());
    Ok(())
}
