use std::fmt;

use super::Report;
use crate::cards::DealNumber;
use crate::games::{AnyGame, GameKind, UncheckedRecord, with_game, with_variant};
use crate::notation::{Mistake, play_words, read_number, tidy, words, write_record};
use crate::play::{Game, Ledger, Options};

/// A deal and its moves, all of them legal. `Display` writes it as text.
///
/// ```
/// use fleadevil_core::Record;
///
/// let mut record = Record::read(b"game: fly\nnumber: 1")?;
/// record.play("stock t3")?;
/// assert_eq!(record.report().fly.unwrap().tableau[2], ["TC"]);
/// assert!(record.play("t3 t1").is_err());
/// # Ok::<(), fleadevil_core::Mistake>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record(pub(crate) AnyGame);

impl Record {
    /// Reads a record as people type or save it, and plays its moves.
    /// More than [`RECORD_LIMIT`](crate::RECORD_LIMIT) bytes are refused.
    pub fn read(bytes: &[u8]) -> Result<Self, Mistake> {
        let unchecked = UncheckedRecord::new(bytes)?;
        with_variant!(unchecked.game, variant => {
            let (round, options) = unchecked.into_round(variant)?;
            Ok(Self(Game::of_round(Ledger::practice(options), round).into()))
        })
    }

    /// A record with no moves, of the deal with this number, or of a random one.
    pub fn deal(game: GameKind, number: Option<&str>) -> Result<Self, Mistake> {
        let number = number.map_or_else(|| Ok(DealNumber::random(&mut rand::rng())), read_number)?;
        Ok(Self(AnyGame::practice(game, number, Options::NONE)))
    }

    /// Adds one move. If it is refused, nothing changes.
    pub fn play(&mut self, text: &str) -> Result<(), Mistake> {
        with_game!(&mut self.0, game => play_words(game.current_mut(), &words(&tidy(text))))
    }

    /// The position after the last move.
    pub fn report(&self) -> Report {
        Report::of(&self.0)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_game!(&self.0, game => write_record(out, game.round(), game.ledger.options))
    }
}
