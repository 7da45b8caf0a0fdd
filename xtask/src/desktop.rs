//! Packaging the desktop window, with a Java runtime of its own.

use std::env::consts::{ARCH, OS};
use std::process::Command;

use anyhow::Result;

use crate::gradle::Gradle;
use crate::process::Run;
use crate::{native, places};

/// Writes an archive for this machine's system and processor. `jpackage` can build for no other.
pub fn package() -> Result<()> {
    let gradle = Gradle::find()?;
    // Compose puts what is in `common` beside the app's jars.
    let resources = places::target().join("desktop");
    places::make_empty(&resources)?;
    native::release_for_host(&resources.join("common"))?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        places::copy(&places::checkout().join(licence), &resources.join("common").join(licence))?;
    }
    gradle
        .command()
        .arg(":desktop:createDistributable")
        .arg(format!("-Presources={}", resources.display()))
        .run()?;

    let built = places::checkout().join("android/desktop/build/compose/binaries/main/app");
    let dist = places::checkout().join("dist");
    places::make(&dist)?;
    let archive = dist.join(format!("fleadevil-{OS}-{ARCH}.tar.gz"));
    let app = if cfg!(target_os = "macos") { "FleaDevil.app" } else { "FleaDevil" };
    // Every system has a `tar`, and it keeps the runtime's links and permissions.
    Command::new("tar").arg("-czf").arg(&archive).arg("-C").arg(built).arg(app).run()?;
    println!("Wrote {}", archive.display());
    Ok(())
}
