//! Keeps the score of a game that is played with real cards.

use super::content::{PageContent, back, banner, sheet, text};
use super::lines::{line, option};
use super::results;
use crate::games::flea_devil::Tally;
use crate::games::flea_devil::paper::{Count, EasyGo, PaperPosition, PaperResult};
use crate::model::pages::{Correction, PageTap};
use crate::model::{DraftEdit, EditTap, Intent, Link, Model, Notice, Scoring};
use crate::play::{Game, Round, newest_page};
use crate::screen::SheetLine;
use crate::text::words;
use crate::view::choice::Choice;

pub(super) fn scorekeeper(model: &Model) -> PageContent {
    let (game, count) = (model.paper.as_ref().filter(|game| game.totals().rounds > 0), model.drafts.count);
    let subtitle = match game {
        Some(game) if !game.is_over() => {
            let round = tr!(page_round, number = game.totals().rounds + 1);
            format!("{round} · {}", results::strikes(Tally::of(game)))
        }
        Some(_) => tr!(scorekeeper_game_over),
        None => tr!(scorekeeper_subtitle),
    };
    let mut blocks = vec![
        banner("", tr!(scorekeeper_title), subtitle),
        sheet(counts(count, |which, how_many| DraftEdit::Count(which, how_many).into())),
    ];
    match game {
        Some(game) => {
            let (newest, id) = (newest_page(game.current().0), &game.ledger.id);
            let earlier = line(tr!(page_earlier_rounds, rounds = newest.start), "", "")
                .opening("earlier", Link::Game(id.clone()));
            let earlier = (newest.start > 0).then_some(earlier);
            let rounds = game.rounds(newest).rev().filter(|(_, round)| round.position().0.is_some());
            let rounds = rounds.map(|(index, round)| round_line(game, index, round));
            blocks.extend(results::score_blocks(game, rounds.chain(earlier)));
            let retire = line(tr!(page_retire), tr!(page_retire_detail, points = game.totals().points), "");
            blocks.extend((!game.is_over()).then(|| sheet([retire.destroying("retire", Scoring::Retire)])));
        }
        None => blocks.push(text(tr!(scorekeeper_help))),
    }
    let enter = |id: &str, label: String, scoring: Scoring| Choice::new(id, label, scoring).guarded();
    let others = vec![
        enter("undo", tr!(page_undo), Scoring::Undo)
            .only_if(model.paper.as_ref().is_some_and(Game::can_undo), Notice::NothingToUndo),
        enter("snafu", tr!(page_snafu), Scoring::Other(PaperResult::Snafu)),
        enter("jamboree", tr!(page_jamboree), Scoring::Other(PaperResult::Jamboree)),
    ];
    let won =
        enter("won", tr!(page_won), Scoring::Won).detail(tr!(page_points, points = count.score())).main();
    let lost = enter("lost", tr!(page_lost), Scoring::Other(PaperResult::Lost));
    PageContent::new("scorekeeper", blocks, vec![others, vec![back(), lost, won]])
}

fn counts(count: EasyGo, set: fn(Count, u8) -> Intent) -> [SheetLine; 3] {
    [("faces", Count::Faces), ("aces", Count::Aces), ("antiques", Count::Antiques)].map(|(id, which)| {
        let options = (0..=EasyGo::MOST.count(which)).map(|how_many| {
            let is_chosen = how_many == count.count(which);
            option(format!("{id}-{how_many}"), how_many.to_string(), set(which, how_many), is_chosen)
        });
        line(words::counted(which), "", "").picking(id, options.collect())
    })
}

/// It shows the round's counts, and opens the page that corrects them.
pub(super) fn round_line(
    game: &Game<PaperPosition>,
    index: usize,
    round: &Round<PaperPosition>,
) -> SheetLine {
    let mut line = results::round_line(game, index, round);
    if let Some(PaperResult::Won(count)) = round.position().0 {
        let held = [
            (count.faces > 0).then(|| tr!(page_faces, faces = count.faces)),
            (count.aces > 0).then(|| tr!(page_aces, aces = count.aces)),
            (count.antiques > 0).then(|| tr!(page_antiques, antiques = count.antiques)),
        ];
        for amount in held.into_iter().flatten() {
            line.detail += &format!(" · {amount}");
        }
    }
    if round.position().0.is_none() || game.ledger.deleted {
        return line;
    }
    line.opening(format!("round-{}", index + 1), Link::Correction(game.ledger.id.clone(), index))
}

pub(super) fn correction(model: &Model, page: &Correction) -> PageContent {
    let results = [
        ("won", tr!(page_won), PaperResult::Won(page.count)),
        ("lost", tr!(page_lost), PaperResult::Lost),
        ("jamboree", tr!(page_jamboree), PaperResult::Jamboree),
        ("snafu", tr!(page_snafu), PaperResult::Snafu),
    ];
    let options = results.map(|(name, label, entry)| {
        option(format!("result-{name}"), label, PageTap::Result(entry), entry == page.entry)
    });
    let mut lines = vec![line(tr!(correction_result), "", "").picking("result", options.into())];
    let mut save = Choice::new("save", tr!(correction_save), EditTap::Correct);
    if let PaperResult::Won(count) = page.entry {
        lines.extend(counts(count, |which, how_many| PageTap::Count(which, how_many).into()));
        save = save.detail(tr!(page_points, points = count.score()));
    }
    let number = page.index + 1;
    let mut blocks = vec![banner("", tr!(correction_title, number), tr!(correction_subtitle)), sheet(lines)];
    // A game in the history that has only this round is deleted instead.
    if page.game.totals().rounds > 1 || model.is_keeping(&page.game.ledger.id) {
        let remove = line(tr!(correction_remove, number), tr!(correction_remove_detail), "").pictured("bin");
        blocks.push(sheet([remove.destroying("remove", EditTap::RemoveRound)]));
    }
    PageContent::with_back("correction", blocks, [save.main()])
}
