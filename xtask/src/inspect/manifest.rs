//! A package's manifest, as it was merged from the app's and its libraries'.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::Run;

/// The oldest that Google Play takes as a target.
const OLDEST_TARGET: u32 = 36;

pub(super) fn dump(aapt2: &Path, archive: &Path) -> Result<String> {
    Command::new(aapt2).args(["dump", "xmltree", "--file", "AndroidManifest.xml"]).arg(archive).read()
}

/// Returns the API that the app targets.
pub(super) fn check(dump: &str) -> Result<u32> {
    let lines: Vec<&str> = dump.lines().map(str::trim).collect();
    for pair in lines.windows(2) {
        let is_permission =
            ["E: uses-permission", "E: permission"].iter().any(|tag| pair[0].starts_with(tag));
        ensure!(!is_permission, "it must have no permission, but has {}", value(pair[1]));
    }
    let target = lines.iter().find(|line| line.contains(":targetSdkVersion("));
    let target: u32 = target.and_then(|line| value(line).parse().ok()).context("it names no target API")?;
    ensure!(target >= OLDEST_TARGET, "it targets API {target}, and must target {OLDEST_TARGET} or later");
    Ok(target)
}

fn value(attribute: &str) -> &str {
    attribute.split(['=', ' ']).nth(2).unwrap_or_default().trim_matches('"')
}
