//! What the apps hold of other people's work, and the terms that it came with.

use super::content::{PageContent, banner, heading, text};
use crate::model::Link;
use crate::screen::Block;

/// In these files a page starts with `# `, a heading with `## `, and every other line is a paragraph.
/// `cargo xtask licences` writes the first, and checks that the second has each licence that it names.
const FILES: [&str; 2] = [include_str!("licences/components.txt"), include_str!("licences/texts.txt")];

pub(super) fn page(number: usize) -> PageContent {
    let pages: Vec<&str> =
        FILES.iter().flat_map(|file| file.trim_start_matches("# ").split("\n# ")).collect();
    let number = number.min(pages.len() - 1);
    let mut lines = pages[number].lines().filter(|line| !line.is_empty());
    let place = tr!(licences_page, number = number + 1, pages = pages.len());
    let title = lines.next().unwrap_or_default();
    // The lists are introduced in the player's language. The licences are quoted as they are.
    let (title, introduction) = match title {
        "Every app" => (tr!(licences_every_app), Some(tr!(licences_every_app_text))),
        "Android and desktop" => (tr!(licences_android), Some(tr!(licences_android_text))),
        "Desktop only" => (tr!(licences_desktop), Some(tr!(licences_desktop_text))),
        name => (name.into(), None),
    };
    let mut blocks = vec![banner("", title, place)];
    blocks.extend(introduction.map(text));
    blocks.extend(lines.map(block));
    PageContent::leaf("licences", blocks, number, pages.len(), Link::Licences)
}

fn block(line: &str) -> Block {
    line.strip_prefix("## ").map_or_else(|| text(line), heading)
}
