//! The keys and the JSON of saved games. Every later release must read these: only add fields, with defaults.

use serde::{Deserialize, Serialize};

use crate::notation::{Notation, read_deal, read_number, words, write_cards};
use crate::play::{Deal, GameKind, Ledger, Options, Round, Step};

pub(super) const SETTINGS: &str = "settings";
/// How many times a game has ended.
pub(super) const FINISHED: &str = "finished";

/// Holds the id of the game on the table.
pub(super) fn open_key(game: GameKind) -> String {
    format!("open/{}", game.name())
}

pub(super) fn game_key(id: &str) -> String {
    format!("game/{id}")
}

pub(super) fn rounds_prefix(id: &str) -> String {
    format!("round/{id}/")
}

pub(super) fn round_key(id: &str, number: usize) -> String {
    format!("{}{number:06}", rounds_prefix(id))
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    pub game: GameKind,
    #[serde(flatten)]
    pub ledger: Ledger,
    pub rounds: usize,
    /// Its place among the finished games, since a phone's clock can run backward.
    pub finish_order: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedRound {
    deal: String,
    /// Text, because it can pass 64 bits.
    number: Option<String>,
    chosen: bool,
    begun: bool,
    /// Each step ends with `;`, and its moves are joined by `+`.
    steps: String,
    /// How many of the last steps were taken back.
    undone: usize,
}

const RETIRE: &str = "retire";

impl SavedRound {
    pub fn of<R: Notation>(round: &Round<R>) -> Self {
        let mut steps = String::new();
        for step in round.played().iter().chain(round.undone()) {
            let moves = step.moves.iter().map(|&made| R::write_move(made));
            for (at, part) in moves.chain(step.retires.then(|| RETIRE.to_owned())).enumerate() {
                steps.extend([if at > 0 { "+" } else { "" }, &part]);
            }
            steps.push(';');
        }
        Self {
            deal: write_cards(&round.deal.cards),
            number: round.deal.number.map(|number| number.to_string()),
            chosen: round.deal.chosen,
            begun: round.begun,
            steps,
            undone: round.undone().len(),
        }
    }

    /// Plays the round again, so that a save passes the same checks as a tap.
    pub fn restore<R: Notation>(self, options: Options) -> Option<Round<R>> {
        let cards =
            read_deal::<R>(&words(&self.deal).into_iter().map(|word| (None, word)).collect::<Vec<_>>())
                .ok()?;
        let number = self.number.as_deref().map(read_number).transpose().ok()?;
        let mut round = Round::<R>::new(Deal { cards, number, chosen: self.chosen }, options);
        for text in self.steps.split_terminator(';') {
            let (mut moves, mut retires, mut position) = (Vec::new(), false, round.position().clone());
            for part in text.split('+') {
                if part == RETIRE {
                    retires = true;
                } else {
                    let made = position.read_move(&words(part)).ok()?;
                    position.play(made).ok()?;
                    moves.push(made);
                }
            }
            round.play(Step { retires, ..Step::of(moves) }).ok()?;
        }
        for _ in 0..self.undone {
            round.undo()?;
        }
        round.begun |= self.begun;
        Some(round)
    }
}
