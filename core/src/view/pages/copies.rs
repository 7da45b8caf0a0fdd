//! Asks which copy of a game to carry on.

use super::content::{PageContent, banner, sheet, text};
use super::history::game_line;
use crate::games::{AnyGame, with_game};
use crate::model::pages::{Copies, PageTap};
use crate::model::{Link, Model, Notice, SideTap};
use crate::saves::Summary;
use crate::screen::SheetLine;
use crate::view::choice::Choice;

pub(super) fn copies(model: &Model, copies: &Copies) -> PageContent {
    let lines = copies.games.iter().enumerate().map(|(at, game)| SheetLine {
        selected: at == copies.picked,
        ..copy_line(model, game).tapping(format!("copy-{}", at + 1), PageTap::Pick(Some(at)))
    });
    let blocks =
        vec![banner("", tr!(copies_title), tr!(copies_subtitle)), sheet(lines), text(tr!(copies_help))];
    let Some(ledger) = copies.selected().map(AnyGame::ledger) else {
        return PageContent::with_back("copies", blocks, []);
    };
    let open = Choice::new("open", tr!(page_score_sheet), Link::Game(ledger.id.clone()));
    let take_up = Choice::new("take-up", tr!(page_carry_on), SideTap::TakeUp)
        .only_if(ledger.ended.is_none(), Notice::GameOver);
    PageContent::with_back("copies", blocks, [open, take_up.main()])
}

/// Copies can have the same score, so the line also says how far the round in play has got.
fn copy_line(model: &Model, any: &AnyGame) -> SheetLine {
    with_game!(any, game => {
        let mut line = game_line(model, &Summary::of(game), true);
        if game.is_playing() {
            let progress = tr!(copies_progress, moves = game.round().moves().count(), round = game.round_count());
            line.detail += &format!(" · {progress}");
        }
        line
    })
}
