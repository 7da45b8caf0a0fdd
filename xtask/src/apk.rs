//! Building the release APK.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::gradle::Gradle;
use crate::process::Run;
use crate::{inspect, places, sdk, signing};

/// Writes `dist/fleadevil.apk`, only if it passes its checks.
pub fn release() -> Result<()> {
    let apk = places::checkout().join("dist/fleadevil.apk");
    places::copy(&build_and_check(&[])?, &apk)?;
    println!("Wrote {}", apk.display());
    Ok(())
}

/// Returns where Gradle left the APK. Gradle is given `other_work` in the same run.
pub fn build_and_check(other_work: &[&str]) -> Result<PathBuf> {
    let gradle = Gradle::with_sdk()?;
    let key = signing::variables(&gradle.jdk)?;
    gradle.command().args(other_work).arg(":app:assembleRelease").envs(key).run()?;

    let apk = places::checkout().join("android/app/build/outputs/apk/release/app-release.apk");
    let bytes = fs::read(&apk).with_context(|| format!("couldn't read {}", apk.display()))?;
    let aapt2 = sdk::aapt2(&gradle.sdk.context("there is no Android SDK")?)?;
    inspect::check_archive(&bytes)?;
    inspect::check_permissions(&Command::new(aapt2).args(["dump", "permissions"]).arg(&apk).read()?)?;
    let megabytes = bytes.len() as f64 / 1e6;
    println!("The APK is {megabytes:.2} MB, signed, arm64 only, 16 KB aligned, and asks for no permission.");
    Ok(apk)
}
