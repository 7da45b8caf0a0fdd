//! The crates that are linked into the core's library, on any platform.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;
use spdx::{Expression, Licensee, ParseMode};

use super::Component;
use crate::process::{Run, cargo};
use crate::{ios, native, places};

const TARGETS: [&str; 5] = [
    native::PHONE.triple,
    ios::PHONE,
    "x86_64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
];

/// The licences that we take, best liked first.
const TAKEN: [&str; 6] = ["MIT", "Apache-2.0", "BSD-3-Clause", "Zlib", "Unicode-3.0", "MPL-2.0"];

pub(super) fn shipped() -> Result<Vec<Component>> {
    // The metadata alone would count the generator's dependencies too, for it merges the workspace's features.
    let tree = cargo()
        .args(["tree", "--locked", "--package", native::PACKAGE])
        .args(["--edges=normal,no-proc-macro", "--prefix=none", "--color=never"])
        .args(TARGETS.map(|target| format!("--target={target}")))
        .read()?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = cargo()
        .args(["metadata", "--locked", "--format-version=1"])
        .args(TARGETS.map(|target| format!("--filter-platform={target}")))
        .read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut components = Vec::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let (name, version) = (field("name"), field("version"));
        // Our own crates are listed with their paths, so they never match.
        if !linked.contains(&*format!("{name} v{version}")) {
            continue;
        }
        let licences = choose(field("license")).with_context(|| format!("{name} can't ship"))?;
        let mut notice = notice(Path::new(field("manifest_path")), package)?;
        if licences.iter().any(|licence| licence == "MPL-2.0") {
            let project = field("repository").trim_start_matches("https://");
            notice += &format!(" We use it unchanged. Its source is the crate {name}, from {project}.");
        }
        components.push(Component { name: format!("{name} {version}"), licences, notice });
    }
    components.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(components)
}

fn choose(offer: &str) -> Result<Vec<String>> {
    let taken: Vec<Licensee> = TAKEN.into_iter().map(Licensee::parse).collect::<Result<_, _>>()?;
    let chosen = Expression::parse_mode(offer, ParseMode::LAX)?.minimized_requirements(&taken);
    let chosen = chosen.map_err(|_| anyhow!("it is under {offer}, and we take only {}", TAKEN.join(", ")))?;
    Ok(chosen.iter().map(ToString::to_string).collect())
}

/// The copyright lines of a crate's licence files. One that has none is credited to its authors.
fn notice(manifest: &Path, package: &Value) -> Result<String> {
    let mut notices = BTreeSet::new();
    for file in places::children(manifest.parent().context("a manifest has no folder")?) {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if file.is_file() && ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            notices.extend(copyright_lines(&places::read_text(&file)?));
        }
    }
    if !notices.is_empty() {
        return Ok(Vec::from_iter(notices).join(" "));
    }
    let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let authors: Vec<&str> = authors.filter_map(|author| author.split(" <").next()).collect();
    Ok(format!("By {}.", if authors.is_empty() { "its contributors".into() } else { authors.join(", ") }))
}

fn copyright_lines(text: &str) -> impl Iterator<Item = String> {
    let notices = text.lines().map(str::trim).filter(|line| {
        let is_blank_form = line.contains("yyyy");
        ["Copyright ", "(C) ", "© "].iter().any(|start| line.starts_with(start)) && !is_blank_form
    });
    notices.map(|line| format!("{}.", line.trim_end_matches('.')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fewest_and_best_liked_licences_are_taken() {
        assert_eq!(choose("Apache-2.0/MIT").unwrap(), ["MIT"]);
        assert_eq!(choose("(Apache-2.0 OR MIT) AND BSD-3-Clause").unwrap(), ["MIT", "BSD-3-Clause"]);
        assert!(choose("MIT AND GPL-3.0-only").unwrap_err().to_string().contains("GPL-3.0"));
    }

    #[test]
    fn a_notice_is_told_from_a_licences_own_words() {
        let text =
            "  Copyright (c) 2016 A\n(C) 2024 B.\n(c) You must\ncopyright notice\nCopyright [yyyy] [name]";
        assert_eq!(Vec::from_iter(copyright_lines(text)), ["Copyright (c) 2016 A.", "(C) 2024 B."]);
    }
}
