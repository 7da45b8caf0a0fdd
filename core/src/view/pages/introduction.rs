//! What a newcomer to a game reads before its first deal.

use super::content::{PageContent, banner, text};
use crate::model::{Link, Model, Setting};
use crate::text::{games, words};
use crate::view::choice::Choice;

pub(in crate::view) fn introduction(model: &Model) -> PageContent {
    let game = model.settings.showing;
    let measures = format!("{} · {}", games::length(game), games::difficulty(game));
    let mut blocks = vec![banner(games::picture(game), words::game(game), measures)];
    blocks.extend(games::introduction(game).into_iter().map(text));
    blocks.extend(model.table().ledger().winnable.then(|| text(tr!(introduction_winnable))));
    let others = vec![
        Choice::new("home", tr!(introduction_home), Link::Home),
        Choice::new("rules", tr!(introduction_rules), Link::Rules(0)),
    ];
    let play =
        Choice::new("play", tr!(introduction_play, game = words::game(game)), Setting::Introduced(game));
    PageContent::new("introduction", blocks, vec![others, vec![play.main()]]).painted()
}
