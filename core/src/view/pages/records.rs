//! Deals from elsewhere: a record that was pasted or shared, or a real deck.

use super::content::{PageContent, back, banner, sheet, text};
use super::lines::line;
use super::results;
use crate::games::{AnyGame, with_game};
use crate::model::pages::Unreadable;
use crate::model::{Link, Model, SideTap, Source, TransferTap};
use crate::play::{Rules, Status};
use crate::screen::{Block, SheetLine};
use crate::text::{notices, words};
use crate::view::choice::Choice;
use crate::view::faces;

const SHORTEST_RECORD: &str = "game: flea-devil\nnumber: 1";

pub(super) fn real_cards() -> PageContent {
    let lines = [
        line(tr!(scorekeeper_title), tr!(real_cards_scorekeeper), "")
            .pictured("easy-go")
            .opening("scorekeeper", Link::Scorekeeper),
        line(tr!(deck_title), tr!(real_cards_deck), "").pictured("piles").opening("deck", Link::Deck),
        line(tr!(record_paste), tr!(real_cards_paste), "")
            .pictured("rules")
            .tapping("paste", TransferTap::Paste),
    ];
    let blocks = vec![banner("", tr!(real_cards_title), tr!(real_cards_subtitle)), sheet(lines)];
    PageContent::with_back("real-cards", blocks, [])
}

pub(super) fn unreadable(why: &Unreadable) -> PageContent {
    let blocks = vec![
        banner("snafu", tr!(record_unreadable), ""),
        text(words::with_full_stop(&notices::unreadable(why))),
        text(format!("{}\n{SHORTEST_RECORD}", tr!(record_shortest))),
    ];
    PageContent::with_back("no-record", blocks, [Choice::new("paste", tr!(record_paste), TransferTap::Paste)])
}

pub(super) fn record(model: &Model, opened: &AnyGame) -> PageContent {
    let (deal, moves, status, points, par) = with_game!(opened, game => {
        let round = game.round();
        (&round.deal, round.moves().count(), round.status(), round.position().points(), round.par)
    });
    let (game, strict) = (words::game(opened.kind()), results::strict_parking(opened.ledger().options));
    let (title, length) = match moves {
        0 => (tr!(record_deal_title, game), tr!(page_cards, cards = deal.cards.len())),
        _ => (tr!(record_round_title, game), tr!(page_moves, moves)),
    };
    let subtitle = format!("{} · {length}{strict}", words::sentence(&words::deal(deal)));
    let mut blocks = vec![banner("", title, subtitle)];
    if opened.kind().has_rounds() {
        let result = (moves > 0).then(|| round_figure(status, points));
        blocks
            .push(Block::Figures { figures: result.into_iter().chain([results::par_figure(par)]).collect() });
        blocks.push(faces::cards(model.theme(), &tr!(record_cards), &deal.cards));
    }
    blocks.push(text(tr!(record_help)));
    let upper = match moves {
        0 => vec![Choice::new("review", tr!(record_best_line), Link::Review)],
        _ => vec![
            Choice::new("replay", tr!(page_replay), Link::Replay),
            Choice::new("review", tr!(page_review), Link::Review),
        ],
    };
    let mut lower = vec![back()];
    if moves > 0 && status == Status::Playing {
        let carry_on = Choice::new("carry-on", tr!(page_carry_on), SideTap::Practise(Source::LastMove));
        lower.push(carry_on.guarded());
    }
    lower.push(Choice::new("practise", tr!(record_play), SideTap::Practise(Source::Deal)).main());
    PageContent::new("record", blocks, vec![upper, lower])
}

fn round_figure(status: Status, points: u32) -> SheetLine {
    let outcome = match status {
        Status::Playing => tr!(record_playing),
        Status::Won => tr!(record_won),
        Status::Lost => tr!(record_lost),
        Status::Jamboree => tr!(record_jamboree),
        Status::Snafu => tr!(record_snafu),
    };
    let value = if status == Status::Playing { "–".into() } else { words::figure(points) };
    line(tr!(record_round), outcome, value)
}
