//! Every test and lint.

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::apk;
use crate::gradle::Gradle;
use crate::process::{Run, cargo};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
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
    // Gradle takes long to start and to warm up, so its parts share one run.
    for group in parts.chunk_by(|one, next| one.is_gradle() && next.is_gradle()) {
        let start = Instant::now();
        let result = run_together(group);
        all_passed &= result.is_ok();
        let verdict = result.map_or_else(|error| format!("FAILED: {error:#}"), |()| "passed".to_owned());
        let names: Vec<String> = group.iter().map(|part| format!("{part:?}").to_lowercase()).collect();
        let name = names.join(" ");
        summary += &format!("\n{name:<17}{:>5} s  {verdict}", start.elapsed().as_secs());
    }
    println!("{summary}");
    ensure!(all_passed, "not every part passed");
    Ok(())
}

fn run_together(group: &[Part]) -> Result<()> {
    match group[0] {
        Part::Rust => rust(),
        Part::Android | Part::Lint | Part::Apk => gradle(group),
    }
}

impl Part {
    fn is_gradle(self) -> bool {
        matches!(self, Self::Android | Self::Lint | Self::Apk)
    }
}

fn rust() -> Result<()> {
    cargo().args(["fmt", "--all", "--check"]).run()?;
    cargo().args(["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]).run()?;
    // Without the bindings, whose `mirrored` feature would change the core that is tested.
    let packages = ["fleadevil-core", "fleadevil", "xtask"].map(|package| format!("--package={package}"));
    cargo().args(["test", "--locked"]).args(packages).run()
}

fn gradle(parts: &[Part]) -> Result<()> {
    let mut arguments = vec!["--continue"];
    if parts.contains(&Part::Android) {
        arguments.extend([":desktop:classes", ":app:testDebugUnitTest"]);
    }
    if parts.contains(&Part::Lint) {
        arguments.extend(["ktlintCheck", ":app:lintDebug"]);
    }
    if parts.contains(&Part::Apk) {
        return apk::build_and_check(&arguments).map(drop);
    }
    Gradle::with_sdk()?.command().args(arguments).run()
}
