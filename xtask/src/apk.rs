//! Building the release APK and the app bundle.

use std::path::PathBuf;
use std::thread;

use anyhow::{Context, Result};

use crate::gradle::Gradle;
use crate::inspect::{self, Inspector};
use crate::process::Run;
use crate::signing::Key;
use crate::{native, places, sdk};

/// Writes `dist/fleadevil.apk` and `dist/fleadevil.aab`, only if both pass their checks.
pub fn release() -> Result<()> {
    for built in build_and_check(&[])? {
        let name = PathBuf::from("fleadevil").with_extension(built.extension().unwrap_or_default());
        let package = places::checkout().join("dist").join(name);
        places::copy(&built, &package)?;
        println!("Wrote {}", package.display());
    }
    Ok(())
}

/// Returns where Gradle left the APK and the bundle. Gradle is given `other_work` in the same run.
pub fn build_and_check(other_work: &[&str]) -> Result<[PathBuf; 2]> {
    let gradle = Gradle::with_sdk()?;
    let key = Key::find(&gradle.jdk)?;
    let certificate = key.certificate(&gradle.jdk)?;
    let tasks = [":app:assembleRelease", ":app:bundleRelease", ":copyJna"];
    let sdk = gradle.sdk.as_deref().context("there is no Android SDK")?;
    thread::scope(|scope| {
        // Gradle leaves a core idle for minutes before it asks for the library. If this fails, so will its own try.
        scope.spawn(|| native::libraries(&places::target().join("android-early"), sdk, false).is_ok());
        gradle.command().args(other_work).args(tasks).envs(key.variables()).run()
    })?;

    let android = places::checkout().join("android");
    let inspector = Inspector {
        aapt2: sdk::aapt2(sdk)?,
        certificate,
        unminified: inspect::unminified(
            &android.join("build/jna/jna.aar"),
            &android.join("bindings/build/classes/kotlin/main"),
        )?,
    };
    let apk = android.join("app/build/outputs/apk/release/app-release.apk");
    let bundle = android.join("app/build/outputs/bundle/release/app-release.aab");
    println!("The APK {}", inspector.apk(&apk).context("the APK is not fit to release")?);
    println!("The bundle {}", inspector.bundle(&bundle).context("the bundle is not fit to release")?);
    Ok([apk, bundle])
}
