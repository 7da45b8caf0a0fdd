//! The rules and our rulings, a short chapter at a time.

use super::content::{PageContent, banner, heading, sheet, text};
use super::lines::line;
use crate::games::GameKind;
use crate::games::flea_devil::{FleaDevil, score};
use crate::language::by_id;
use crate::model::pages::PageState;
use crate::model::{Link, Model};
use crate::notation::{self, Notation, cards};
use crate::play::{Options, Rules, Variant};
use crate::screen::Block;
use crate::text::words;
use crate::view::faces;
use crate::view::theme::Theme;

/// In these files a chapter starts with `# `, a heading with `## `, and a row of cards is `> label: cards`.
/// After the cards, `-> move` adds a row for what that move makes of them. Titles, headings, labels and
/// paragraphs are ids of messages in `rules.ftl`.
const FLEA_DEVIL: &str = include_str!("rules/flea-devil.txt");
const FLY: &str = include_str!("rules/fly.txt");
const FROG: &str = include_str!("rules/frog.txt");
const GNAT: &str = concat!(include_str!("rules/gnat.txt"), include_str!("rules/by-suit.txt"));
const HOUSEFLY: &str = concat!(include_str!("rules/housefly.txt"), include_str!("rules/by-suit.txt"));

fn chapters(game: GameKind) -> Vec<&'static str> {
    let text = match game {
        GameKind::FleaDevil => FLEA_DEVIL,
        GameKind::Fly => FLY,
        GameKind::Frog => FROG,
        GameKind::Gnat => GNAT,
        GameKind::Housefly => HOUSEFLY,
    };
    text.trim_start_matches("# ").split("\n# ").collect()
}

pub(super) fn chapter(model: &Model, number: usize) -> PageContent {
    let (game, theme) = (model.settings.showing, model.theme());
    let chapters = chapters(game);
    let number = number.min(chapters.len() - 1);
    let mut lines = chapters[number].lines().filter(|line| !line.trim().is_empty());
    let place = tr!(rules_page_place, game = words::game(game), number = number + 1, all = chapters.len());
    let blocks = [banner("", lines.next().map(by_id).unwrap_or_default(), place)]
        .into_iter()
        .chain(lines.flat_map(|written| blocks(theme, written)));

    // A chapter that was opened from the table has no list of them to go back to.
    let is_listed = model.pages.iter().any(|page| matches!(page, PageState::Contents));
    let contents = (!is_listed)
        .then(|| sheet([line(tr!(rules_page_contents), "", "").opening("contents", Link::Contents)]));
    PageContent::leaf("rules", blocks.chain(contents).collect(), number, chapters.len(), Link::Rules)
}

pub(super) fn contents(model: &Model) -> PageContent {
    let game = model.settings.showing;
    let titles = chapters(game).into_iter().filter_map(|chapter| chapter.lines().next()).map(by_id);
    let lines = titles
        .enumerate()
        .map(|(at, title)| line(title, "", "").opening(format!("chapter-{}", at + 1), Link::Rules(at)));
    let mut blocks = vec![banner("", tr!(rules_page_title), words::game(game)), sheet(lines)];
    blocks.extend((game.has_rounds() && !model.settings.steady).then(|| text(tr!(rules_page_hold))));
    PageContent::with_back("contents", blocks, [])
}

fn blocks(theme: Theme, written: &str) -> Vec<Block> {
    if written == "[the scoring table]" {
        let row = |faces: u8| {
            let times = [2, 4, 6].map(|aces| tr!(rules_page_times, aces, points = score(faces, aces)));
            line(tr!(rules_page_faces, faces), times.join(" · "), words::figure(score(faces, 0)))
        };
        return vec![Block::Sheet { lines: (1..=12).map(row).collect() }];
    }
    let Some((label, row)) = written.strip_prefix("> ").and_then(|example| example.rsplit_once(": ")) else {
        return vec![
            written.strip_prefix("## ").map_or_else(|| text(by_id(written)), |id| heading(by_id(id))),
        ];
    };
    let (before, made) = row.split_once(" -> ").unwrap_or((row, ""));
    let after =
        (!made.is_empty()).then(|| faces::cards(theme, &tr!(rules_page_after), &played(before, made)));
    [faces::cards(theme, &by_id(label), &cards(before))].into_iter().chain(after).collect()
}

/// What the real rules make of an example. It has money to spend, and a divider that is shown only if it is written.
fn played(before: &str, made: &str) -> Vec<crate::cards::Card> {
    let has_divider = before.contains("P2");
    let mut position = FleaDevil
        .start(&cards(&format!("{before} {}", if has_divider { "" } else { "P2" })), Options::default());
    position.parked = !made.starts_with("park");
    position.bankroll = 9;
    let made = position.read_move(&notation::words(made)).expect("an example's move can be read");
    position.play(made).expect("an example's move is legal");
    position.market[..position.market.len() - usize::from(!has_divider)].to_vec()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_chapters_name_every_message_of_their_file_and_no_other() {
        let named: BTreeSet<&str> = GameKind::ALL
            .iter()
            .copied()
            .flat_map(chapters)
            .flat_map(str::lines)
            .filter(|line| !["", "[the scoring table]"].contains(line))
            .filter_map(|line| line.trim_start_matches(['#', '>', ' ']).split(':').next())
            .collect();
        let messages =
            include_str!("../../../languages/en/rules.ftl").lines().filter_map(|line| line.split_once(" ="));
        assert_eq!(named, messages.map(|(id, _)| id).collect::<BTreeSet<_>>());
    }
}
