//! Every test and lint.

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::apk;
use crate::gradle::Gradle;
use crate::process::{Run, cargo};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Part {
    /// rustfmt, clippy and the Rust tests
    Rust,
    /// The desktop build, and the real activity under Robolectric
    Android,
    /// ktlint and Android lint
    Lint,
    /// The release APK's size, permissions, alignment and signature
    Apk,
}

/// Runs `parts`, or all of them when none is named. One that fails doesn't stop the rest.
pub fn run(parts: &[Part]) -> Result<()> {
    let parts = if parts.is_empty() { Part::value_variants() } else { parts };
    let mut summary = String::new();
    let mut all_passed = true;
    for part in parts {
        let start = Instant::now();
        let result = part.run();
        all_passed &= result.is_ok();
        let verdict = result.map_or_else(|error| format!("FAILED: {error:#}"), |()| "passed".to_owned());
        let name = format!("{part:?}").to_lowercase();
        summary += &format!("\n{name:<8}{:>5} s  {verdict}", start.elapsed().as_secs());
    }
    println!("{summary}");
    ensure!(all_passed, "not every part passed");
    Ok(())
}

impl Part {
    fn run(self) -> Result<()> {
        match self {
            Self::Rust => rust(),
            Self::Android => gradle(&[":desktop:classes", ":app:testDebugUnitTest"]),
            Self::Lint => gradle(&["ktlintCheck", ":app:lintDebug"]),
            Self::Apk => apk::build_and_check().map(drop),
        }
    }
}

fn rust() -> Result<()> {
    cargo().args(["fmt", "--all", "--check"]).run()?;
    cargo().args(["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]).run()?;
    // Without the bindings, whose `mirrored` feature would change the core that is tested.
    let packages = ["fleadevil-core", "fleadevil", "xtask"].map(|package| format!("--package={package}"));
    cargo().args(["test", "--locked"]).args(packages).run()
}

fn gradle(tasks: &[&str]) -> Result<()> {
    Gradle::with_sdk()?.command().arg("--continue").args(tasks).run()
}
