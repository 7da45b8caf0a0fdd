//! The list of third-party components that About shows.

mod crates;
mod maven;
mod unlisted;

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::places;

/// Something of other people's that ships.
struct Component {
    name: String,
    /// The SPDX names of the licences that we take it under. Each has a page in `texts.txt`.
    licences: Vec<String>,
    notice: String,
}

impl Component {
    fn new(name: &str, licences: &[&str], notice: &str) -> Self {
        let licences = licences.iter().map(|&licence| licence.to_owned()).collect();
        Self { name: name.to_owned(), licences, notice: notice.to_owned() }
    }
}

fn file(name: &str) -> PathBuf {
    places::checkout().join("core/src/view/pages/licences").join(name)
}

pub fn write() -> Result<()> {
    let file = file("components.txt");
    fs::write(&file, list()?)?;
    println!("Wrote {}", file.display());
    Ok(())
}

fn list() -> Result<String> {
    let (android, desktop) = maven::shipped()?;
    let pages = [
        (
            "Every app",
            "These libraries are built into Flea Devil. Where one offers a choice of licences, the one that \
             we take is named. The texts follow the lists.",
            unlisted::in_rust().into_iter().chain(crates::shipped()?).collect(),
        ),
        ("Android and desktop", "The iPhone app has none of these.", android),
        ("Desktop only", "Neither phone app has these.", desktop),
    ];
    check_texts(
        pages.iter().flat_map(|(_, _, components)| components),
        &places::read_text(&file("texts.txt"))?,
    )?;

    let pages = pages.map(|(title, introduction, components): (&str, &str, Vec<Component>)| {
        let entries = components.iter().map(|Component { name, licences, notice }| {
            let licences = if licences.is_empty() { String::new() } else { licences.join(", ") + ". " };
            format!("## {name}\n{licences}{notice}\n")
        });
        format!("# {title}\n{introduction}\n{}", entries.collect::<String>())
    });
    Ok(pages.join("\n"))
}

fn check_texts<'a>(components: impl Iterator<Item = &'a Component>, texts: &str) -> Result<()> {
    let given: BTreeSet<&str> = texts.lines().filter_map(|line| line.strip_prefix("# ")).collect();
    let mut unused = given.clone();
    for Component { name, licences, .. } in components {
        for licence in licences {
            ensure!(given.contains(&**licence), "{name} is under {licence}, so add its text to texts.txt");
            unused.remove(&**licence);
        }
    }
    ensure!(unused.is_empty(), "nothing is under {unused:?} any more, so take that out of texts.txt");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_list_is_up_to_date() {
        let committed = places::read_text(&file("components.txt")).unwrap();
        assert!(committed == list().unwrap(), "what ships has changed: run `cargo xtask licences`");
    }

    #[test]
    fn a_missing_text_and_a_spare_one_are_both_refused() {
        let components = [Component::new("zlib", &["Zlib"], "")];
        let check = |texts| check_texts(components.iter(), texts).map_err(|error| error.to_string());
        check("# Zlib\nWords.").unwrap();
        assert!(check("# MIT\n## Zlib").unwrap_err().contains("zlib is under Zlib"));
        assert!(check("# Zlib\n# MIT").unwrap_err().contains("MIT"));
    }
}
