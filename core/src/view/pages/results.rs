//! How rounds and games went, in the words and figures that several pages share.

use super::lines::line;
use crate::games::flea_devil::{CHALLENGE, Tally};
use crate::games::{AnyGame, GameKind, reserve, with_game};
use crate::model::Model;
use crate::play::{Game, Options, Purpose, Round, Rules, Status};
use crate::screen::{Block, SheetLine};
use crate::text::words::figure;
use crate::text::{dates, words};
use crate::view::faces;

/// A daily's mark in the calendar.
pub(super) fn stamp(daily: &AnyGame) -> &'static str {
    match with_game!(daily, game => game.round().status()) {
        Status::Playing => "stamp-begun",
        Status::Won | Status::Jamboree => "point",
        Status::Lost | Status::Snafu => "stamp-lost",
    }
}

/// A clause, such as `546 points`.
pub(super) fn result<R: Rules>(round: &Round<R>) -> String {
    let points = round.position().points();
    match (round.status(), R::HAS_ROUNDS) {
        (Status::Playing, _) => tr!(result_begun),
        (Status::Won, false) => tr!(result_won_in, moves = round.moves().count()),
        (_, false) => {
            tr!(result_cards_home, home = points, size = GameKind::of(round.position().variant()).size())
        }
        (Status::Won, _) => tr!(page_points, points),
        (Status::Jamboree, _) => tr!(result_jamboree),
        _ => tr!(result_not_cleared),
    }
}

/// A round's row in a score sheet. Its detail is left to the caller to add to.
pub(super) fn round_line<R: Rules>(game: &Game<R>, index: usize, round: &Round<R>) -> SheetLine {
    let points = round.position().points();
    let (what, value) = match round.status() {
        Status::Playing => (tr!(result_in_play), "…".into()),
        Status::Won if points == 0 => (tr!(result_wash), "0".into()),
        Status::Won => (tr!(page_won), figure(points)),
        Status::Lost => (tr!(page_lost), tr!(result_strike)),
        Status::Jamboree => (tr!(page_jamboree), "0".into()),
        Status::Snafu if game.totals().first_snafu == Some(index) => (tr!(page_snafu), "0".into()),
        Status::Snafu => (tr!(page_snafu), tr!(result_strike)),
    };
    // Par is found before a round ends, and would be a hint until then.
    let par = round.par.filter(|_| round.status() != Status::Playing);
    let par = par.map(|par| tr!(page_par, par = par.max(points)));
    let deal = (!round.deal.cards.is_empty()).then(|| words::deal(&round.deal));
    let detail: Vec<String> = [what].into_iter().chain(par).chain(deal).collect();
    SheetLine {
        id: format!("round-{}", index + 1),
        ..line(tr!(page_round, number = index + 1), detail.join(" · "), value)
    }
}

/// How the game stands, and then its total over the `lines` of its rounds.
pub(super) fn score_blocks<R: Rules>(game: &Game<R>, lines: impl Iterator<Item = SheetLine>) -> [Block; 2] {
    let tally = Tally::of(game);
    let total = SheetLine { strong: true, ..line(tr!(result_total), strikes(tally), figure(tally.total)) };
    [standing(game), Block::Sheet { lines: [total].into_iter().chain(lines).collect() }]
}

/// A summary of a game that is over, and otherwise its progress toward the challenge.
fn standing<R: Rules>(game: &Game<R>) -> Block {
    let totals = game.totals();
    if game.is_over() {
        let of_all = tr!(page_of_rounds, rounds = totals.rounds);
        let figures = vec![
            line(tr!(page_best_round), of_all.clone(), figure(totals.best.unwrap_or(0))),
            line(tr!(result_rounds_won), of_all, figure(totals.wins + totals.jamborees)),
        ];
        return Block::Figures { figures };
    }
    let label = match CHALLENGE.checked_sub(totals.points) {
        Some(CHALLENGE) => tr!(result_challenge, challenge = CHALLENGE),
        Some(to_go @ 1..) => tr!(result_to_go, points = to_go, challenge = CHALLENGE),
        _ => tr!(result_challenge_reached, challenge = CHALLENGE),
    };
    Block::Progress { label, fraction: (totals.points as f32 / CHALLENGE as f32).min(1.0) }
}

/// The round's score beside the best that was found for its deal.
pub(super) fn against_par(status: Status, points: u32, par: Option<u32>) -> Block {
    // A par that an earlier release stored may be below the score.
    let par = par.map(|par| par.max(points));
    let yours = match par {
        _ if status == Status::Playing => tr!(result_not_finished),
        Some(par @ 1..) if points == par => tr!(result_reached_par),
        Some(par @ 1..) => tr!(result_share_of_par, share = u64::from(points) * 100 / u64::from(par)),
        _ => String::new(),
    };
    Block::Figures { figures: vec![line(tr!(result_this_round), yours, figure(points)), par_figure(par)] }
}

pub(super) fn par_figure(par: Option<u32>) -> SheetLine {
    match par {
        Some(0) => line(tr!(result_par), tr!(result_par_none), "0"),
        Some(par) => line(tr!(result_par), tr!(result_par_found), figure(par)),
        None => line(tr!(result_par), tr!(result_par_pending), "…"),
    }
}

pub(super) fn fly_blocks(model: &Model, game: &Game<reserve::FlyPosition>) -> Vec<Block> {
    let (round, home) = (game.round(), game.position().home());
    let size = game.kind().size();
    let moves = round.moves().filter(|&made| made != reserve::FlyMove::Concede).count();
    let deal = words::sentence(&words::deal(&round.deal));
    let deal = if game.ledger.winnable { tr!(result_winnable_deal, deal) } else { deal };
    let tops: Vec<_> =
        game.position().foundations.iter().filter_map(|pile| Some(pile.last()?.card)).collect();
    vec![
        faces::cards(model.theme(), &tr!(result_foundations), &tops),
        Block::Progress { label: tr!(result_cards_home, home, size), fraction: home as f32 / size as f32 },
        Block::Sheet { lines: vec![line(deal, manner(game), tr!(page_moves, moves))] },
    ]
}

pub(super) fn strikes(tally: Tally) -> String {
    tr!(result_strikes, strikes = tally.strikes, limit = tally.strike_limit)
}

/// What a subtitle ends with, which is nothing under the usual rules.
pub(super) fn strict_parking(options: Options) -> String {
    if options.strict_parking { format!(" · {}", tr!(page_strict_parking)) } else { String::new() }
}

/// How long the game has taken, and whether it is by the book.
pub(super) fn manner<R: Rules>(game: &Game<R>) -> String {
    let book = match game.by_the_book() {
        _ if game.ledger.kind == Purpose::Paper => return tr!(result_paper),
        _ if game.is_practice() => tr!(result_practice),
        _ if game.ledger.is_later_try() => tr!(result_later_try),
        true => tr!(page_by_the_book),
        false => tr!(result_not_by_the_book),
    };
    format!("{book} · {}", dates::duration(game.ledger.play_time))
}
