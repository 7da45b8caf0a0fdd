//! The keys and the JSON of saved games. Every later release must read these: only add fields, with defaults.

use serde::{Deserialize, Serialize};

use crate::games::GameKind;
use crate::notation::{Notation, read_deal, read_number, read_step, words, write_cards, write_steps};
use crate::play::{Deal, Game, Ledger, Options, Purpose, Round, Rules, Variant};

pub(super) const SETTINGS: &str = "settings";
/// The format fixes this name.
pub(super) const DRAFTS: &str = "pad";
pub(super) const PUZZLE_BOOK: &str = "puzzles";
pub(super) const GAMES: &str = "game/";

/// Holds the id of the game on the table.
pub(super) fn open_key<V: Variant>(variant: V) -> String {
    format!("open/{}", if V::PURPOSE == Purpose::Paper { "paper" } else { variant.name() })
}

/// Holds the id of the practice or the daily that covers that game, if there is any.
pub(super) fn side_key(game: GameKind) -> String {
    format!("side/{}", game.name())
}

pub(super) fn game_key(id: &str) -> String {
    format!("{GAMES}{id}")
}

pub(super) fn rounds_prefix(id: &str) -> String {
    format!("round/{id}/")
}

pub(super) fn round_key(id: &str, number: usize) -> String {
    format!("{}{number:06}", rounds_prefix(id))
}

/// Holds the totals of a long game's earlier rounds. They are derived, so they can be made again.
pub(super) fn totals_key(id: &str) -> String {
    format!("~totals/{id}")
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedGame {
    pub game: GameKind,
    #[serde(flatten)]
    pub ledger: Ledger,
    pub rounds: usize,
}

impl SavedGame {
    pub fn of<R: Rules>(game: &Game<R>) -> Self {
        Self { game: game.kind(), ledger: game.ledger.clone(), rounds: game.current().0 }
    }
}

/// Runs the same code on the [`Variant`] of whichever game was saved.
macro_rules! with_saved_variant {
    ($saved:expr, $variant:ident => $body:expr) => {
        if $saved.ledger.kind == $crate::play::Purpose::Paper {
            let $variant = $crate::games::flea_devil::paper::Paper;
            $body
        } else {
            $crate::games::with_variant!($saved.game, $variant => $body)
        }
    };
}
pub(super) use with_saved_variant;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedRound {
    pub deal: String,
    /// Text, because it can pass 64 bits.
    number: Option<String>,
    chosen: bool,
    begun: bool,
    /// Each step ends with `;`, and its moves are joined by `+`.
    pub steps: String,
    /// How many of the last steps were taken back.
    pub undone: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
}

impl SavedRound {
    pub fn of<R: Notation>(round: &Round<R>) -> Self {
        Self {
            deal: write_cards(&round.deal.cards),
            number: round.deal.number.map(|number| number.to_string()),
            chosen: round.deal.chosen,
            begun: round.begun,
            steps: write_steps::<R>(round.played().iter().chain(round.undone()), ""),
            undone: round.undone().len(),
            par: round.par,
        }
    }

    /// Plays the round again, so that a save passes the same checks as a tap.
    pub fn restore<V: Variant<Position: Notation>>(
        self,
        variant: V,
        options: Options,
    ) -> Option<Round<V::Position>> {
        let named: Vec<_> = words(&self.deal).into_iter().map(|word| (None, word)).collect();
        let cards = read_deal(variant, &named).ok()?;
        let number = self.number.as_deref().map(read_number).transpose().ok()?;
        let mut round = Round::new(variant, Deal { cards, number, chosen: self.chosen }, options);
        for text in self.steps.split_terminator(';') {
            round.play(read_step(round.position(), text).ok()?).ok()?;
        }
        round.seek(round.played().len().checked_sub(self.undone)?);
        round.begun |= self.begun;
        round.par = self.par;
        Some(round)
    }
}

pub(super) fn entry(key: String, value: &impl Serialize) -> (String, String) {
    (key, serde_json::to_string(value).expect("saved types hold only strings, numbers and flags"))
}
