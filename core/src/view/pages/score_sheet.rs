//! A game in full: Flea Devil's rounds, or Fly's piles.

use super::{Leaflet, back, banner, line};
use crate::flea_devil::{CHALLENGE, Position, Tally};
use crate::play::{Game, Rules, Status};
use crate::view::screen::{Block, SheetLine};
use crate::view::{State, faces, words};

pub(super) fn page(state: &State) -> Leaflet {
    let game = &state.flea_devil;
    let strict = if game.ledger.options.strict_parking { " · strict parking" } else { "" };
    let title = banner("", "Score sheet", format!("{}{strict}", manner(game)));
    Leaflet::new("score-sheet", [title].into_iter().chain(blocks(game)).collect(), vec![vec![back()]])
}

/// Progress toward the challenge, then the rounds with the newest first, since a good game is long.
pub(super) fn blocks(game: &Game<Position>) -> [Block; 2] {
    let mut tally = Tally::START;
    let mut lines = Vec::new();
    for (number, round) in (1..).zip(game.rounds()) {
        let (before, position) = (tally, round.position());
        tally = tally.with(position);
        let (what, value) = match round.status() {
            Status::Playing => ("In play", "…".into()),
            Status::Won if position.score() == 0 => ("Wash", "0".into()),
            Status::Won => ("Won", words::figure(position.score())),
            Status::Lost => ("Lost", "strike".into()),
            Status::Jamboree => ("Jamboree", "0".into()),
            Status::Snafu => ("Snafu", if before.snafu_is_free() { "0" } else { "strike" }.into()),
        };
        lines.push(line(format!("Round {number}"), format!("{what} · {}", words::deal(&round.deal)), value));
    }
    lines.push(SheetLine { strong: true, ..line("Total", strikes(tally), words::figure(tally.total)) });
    lines.reverse();
    let label = match CHALLENGE.checked_sub(tally.total) {
        Some(to_go @ 1..) => format!("{} to go to {}", words::figure(to_go), words::figure(CHALLENGE)),
        _ => format!("You reached {} points!", words::figure(CHALLENGE)),
    };
    [
        Block::Progress { label, fraction: (tally.total as f32 / CHALLENGE as f32).min(1.0) },
        Block::Sheet { lines },
    ]
}

pub(super) fn strikes(tally: Tally) -> String {
    format!("{} of {} strikes", tally.strikes, tally.strike_limit)
}

/// How long the game has taken, and whether it is by the book.
pub(super) fn manner<R: Rules>(game: &Game<R>) -> String {
    let book = if game.by_the_book() { "By the book" } else { "Not by the book" };
    format!("{book} · {}", words::duration(game.ledger.play_time))
}

pub(super) fn piles(state: &State) -> Leaflet {
    let piles = (1..).zip(&state.fly.position().piles).map(|(number, pile)| {
        let label = format!("Pile {number} · {}", words::count(pile.len() as u32, "card"));
        let cards = || pile.iter().rev().map(|dealt| dealt.card);
        let spoken = [words::spoken(&label)]
            .into_iter()
            .chain(cards().map(words::spoken_card))
            .collect::<Vec<_>>()
            .join(", ");
        Block::Cards { label, faces: cards().map(faces::face).collect(), spoken }
    });
    let blocks = [banner("", "The piles", "From left to right, each with its top card first")]
        .into_iter()
        .chain(piles);
    Leaflet::new("piles", blocks.collect(), vec![vec![back()]])
}
