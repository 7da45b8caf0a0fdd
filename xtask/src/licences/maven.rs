//! The libraries that Gradle's lock files put in the Android app and the desktop window.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use super::{Component, unlisted};
use crate::places;

/// A project that publishes under Apache-2.0. A lock file gives neither its licence nor its notice.
struct Project {
    /// What its modules' coordinates start with.
    prefixes: &'static [&'static str],
    name: &'static str,
    notice: &'static str,
    /// Others' work that it has inside.
    holds: fn() -> Vec<Component>,
}

const PROJECTS: [Project; 8] = [
    Project {
        prefixes: &["androidx."],
        name: "AndroidX and Jetpack Compose",
        notice: "Copyright The Android Open Source Project.",
        holds: Vec::new,
    },
    Project {
        prefixes: &["org.jetbrains.compose.", "org.jetbrains.androidx."],
        name: "Compose Multiplatform",
        notice: "Copyright JetBrains s.r.o. and The Android Open Source Project.",
        holds: Vec::new,
    },
    Project {
        prefixes: &["org.jetbrains.kotlin:", "org.jetbrains.kotlinx:", "org.jetbrains:annotations"],
        name: "Kotlin's libraries",
        notice: "Copyright JetBrains s.r.o. and Kotlin Programming Language contributors.",
        holds: unlisted::in_kotlin,
    },
    Project {
        prefixes: &["net.java.dev.jna:"],
        name: "JNA",
        notice: "Copyright Timothy Wall and the Java Native Access contributors.",
        holds: unlisted::in_jna,
    },
    Project {
        prefixes: &["com.google.guava:"],
        name: "Guava",
        notice: "Copyright The Guava Authors.",
        holds: Vec::new,
    },
    Project {
        prefixes: &["org.jspecify:"],
        name: "JSpecify",
        notice: "Copyright The JSpecify Authors.",
        holds: Vec::new,
    },
    Project {
        prefixes: &["org.jetbrains.runtime:jbr-api"],
        name: "JetBrains Runtime API",
        notice: "Copyright JetBrains s.r.o.",
        holds: Vec::new,
    },
    Project {
        prefixes: &["org.jetbrains.skiko:"],
        name: "Skiko",
        notice: "Copyright JetBrains s.r.o.",
        holds: unlisted::in_skiko,
    },
];

/// Those of the projects that the Android app has, and those that only the desktop has.
pub(super) fn shipped() -> Result<(Vec<Component>, Vec<Component>)> {
    let lock = |module: &str| {
        places::read_text(&places::checkout().join(format!("android/{module}/gradle.lockfile")))
    };
    let android = modules(&lock("app")?, "releaseRuntimeClasspath")?;
    let desktop = modules(&lock("desktop")?, "runtimeClasspath")?;
    let (mut shared, mut desktop_only) = (Vec::new(), Vec::new());
    for project in &PROJECTS {
        let used = [&android, &desktop].into_iter().filter_map(|modules| modules.get(project.name));
        let names: BTreeSet<&str> = used.flatten().map(String::as_str).collect();
        if !names.is_empty() {
            let notice = format!("{} Its parts: {}.", project.notice, Vec::from_iter(names).join(", "));
            let list = if android.contains_key(project.name) { &mut shared } else { &mut desktop_only };
            list.push(Component::new(project.name, &["Apache-2.0"], &notice));
            list.extend((project.holds)());
        }
    }
    desktop_only.push(unlisted::java());
    Ok((shared, desktop_only))
}

/// The names of a configuration's modules, under their project's.
fn modules(lock: &str, configuration: &str) -> Result<BTreeMap<&'static str, Vec<String>>> {
    let mut modules: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (module, users) in lock.lines().filter_map(|line| line.split_once('=')) {
        let Some(name) = module.split(':').nth(1) else { continue };
        // A bill of materials holds no code.
        if name.ends_with("-bom") || !users.split(',').any(|user| user == configuration) {
            continue;
        }
        let owns = |project: &&Project| project.prefixes.iter().any(|prefix| module.starts_with(prefix));
        let project = PROJECTS.iter().find(owns).with_context(|| {
            format!("{module} ships, so look up its licence and add it to xtask/src/licences/maven.rs")
        })?;
        let plain = ["-android", "-desktop", "-jvm"].iter().find_map(|platform| name.strip_suffix(platform));
        modules.entry(project.name).or_default().push(plain.unwrap_or(name).to_owned());
    }
    Ok(modules)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_ships_is_listed_and_a_stranger_is_refused() {
        let lock = "# note\nandroidx.core:core-jvm:1=release,test\njunit:junit:4=test\nempty=release\n";
        let listed = modules(lock, "release").unwrap();
        assert_eq!(Vec::from_iter(listed), [("AndroidX and Jetpack Compose", vec!["core".to_owned()])]);
        assert!(modules(lock, "test").unwrap_err().to_string().contains("junit:junit:4 ships"));
    }
}
