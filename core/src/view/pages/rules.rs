//! The rules and our rulings, a short chapter at a time.

use super::{Leaflet, PageName, back, banner, heading, text};
use crate::notation::{read_card, words as split};
use crate::play::GameKind;
use crate::view::choice::Choice;
use crate::view::screen::Block;
use crate::view::{Glance, faces, words};

/// In these files a chapter starts with `# `, a heading with `## `, and an example is `> label: cards`.
const FLEA_DEVIL: &str = include_str!("rules/flea-devil.txt");
const FLY: &str = include_str!("rules/fly.txt");

pub(super) fn chapter(game: GameKind, number: usize) -> Leaflet {
    let book = if game == GameKind::Fly { FLY } else { FLEA_DEVIL };
    let chapters: Vec<&str> = book.trim_start_matches("# ").split("\n# ").collect();
    let number = number.min(chapters.len() - 1);
    let mut lines = chapters[number].lines().filter(|line| !line.trim().is_empty());
    let place = format!("{} · {} of {}", words::game(game), number + 1, chapters.len());
    let blocks = [banner("", lines.next().unwrap_or_default(), place)].into_iter().chain(lines.map(block));

    let turn = |id: &str, label: &str, to: usize| {
        Choice::new(id, label, Glance::Turn(PageName::Rules(to))).keeping_side()
    };
    let turns = vec![
        turn("previous", "Previous", number.saturating_sub(1)).only_if(number > 0, "this is the first page"),
        turn("next", "Next", number + 1).only_if(number + 1 < chapters.len(), "this is the last page"),
    ];
    Leaflet::new("rules", blocks.collect(), vec![turns, vec![back()]])
}

fn block(line: &str) -> Block {
    if let Some((label, cards)) = line.strip_prefix("> ").and_then(|example| example.rsplit_once(": ")) {
        let cards: Vec<_> = split(cards).iter().flat_map(|word| read_card(word)).flatten().collect();
        let spoken = cards.iter().map(|&card| words::spoken_card(card)).collect::<Vec<_>>().join(", ");
        let spoken = format!("{}: {spoken}", words::spoken(label));
        return Block::Cards {
            label: label.into(),
            faces: cards.into_iter().map(faces::face).collect(),
            spoken,
        };
    }
    line.strip_prefix("## ").map_or_else(|| text(line), heading)
}
