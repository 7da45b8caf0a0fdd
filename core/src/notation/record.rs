use std::fmt;

use super::reader::{Draft, play_words};
use super::{Mistake, Notation, Report, read_number, tidy, words, write_cards};
use crate::cards::DealNumber;
use crate::play::{Deal, GameKind, Options, Round};
use crate::{flea_devil, fly};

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
pub struct Record {
    round: AnyRound,
    options: Options,
}

#[derive(Clone, Debug)]
pub(crate) enum AnyRound {
    FleaDevil(Round<flea_devil::Position>),
    Fly(Round<fly::Position>),
}

impl Record {
    /// Reads a record as people type or save it, and plays its moves.
    /// More than [`RECORD_LIMIT`](crate::RECORD_LIMIT) bytes are refused.
    pub fn read(bytes: &[u8]) -> Result<Self, Mistake> {
        let draft = Draft::new(bytes)?;
        match draft.game {
            GameKind::FleaDevil => {
                draft.into_round().map(|(round, options)| Self::of_flea_devil(round, options))
            }
            GameKind::Fly => draft.into_round().map(|(round, _)| Self::of_fly(round)),
        }
    }

    /// A record with no moves, of the deal with this number, or of a random one.
    pub fn deal(game: GameKind, number: Option<&str>) -> Result<Self, Mistake> {
        fn round<R: Notation>(number: DealNumber) -> Round<R> {
            Round::new(Deal::numbered::<R>(number, true), Options::default())
        }
        let number = number.map_or_else(|| Ok(DealNumber::random(&mut rand::rng())), read_number)?;
        Ok(match game {
            GameKind::FleaDevil => Self::of_flea_devil(round(number), Options::default()),
            GameKind::Fly => Self::of_fly(round(number)),
        })
    }

    /// Adds one move. If it is refused, nothing changes.
    pub fn play(&mut self, text: &str) -> Result<(), Mistake> {
        let words = words(&tidy(text));
        match &mut self.round {
            AnyRound::FleaDevil(round) => play_words(round, &words),
            AnyRound::Fly(round) => play_words(round, &words),
        }
    }

    /// The position after the last move.
    pub fn report(&self) -> Report {
        match &self.round {
            AnyRound::FleaDevil(round) => round.position().report(),
            AnyRound::Fly(round) => round.position().report(),
        }
    }

    pub(crate) fn round(&self) -> &AnyRound {
        &self.round
    }

    pub(crate) fn of_flea_devil(round: Round<flea_devil::Position>, options: Options) -> Self {
        Self { round: AnyRound::FleaDevil(round), options }
    }

    pub(crate) fn options(&self) -> Options {
        self.options
    }

    pub(crate) fn of_fly(round: Round<fly::Position>) -> Self {
        Self { round: AnyRound::Fly(round), options: Options::default() }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.round {
            AnyRound::FleaDevil(round) => write(out, round, self.options),
            AnyRound::Fly(round) => write(out, round, self.options),
        }
    }
}

pub(crate) fn write<R: Notation>(
    out: &mut impl fmt::Write,
    round: &Round<R>,
    options: Options,
) -> fmt::Result {
    writeln!(out, "game: {}", R::KIND.name())?;
    if options.strict_parking {
        writeln!(out, "option: strict-parking")?;
    }
    if !round.deal.cards.is_empty() {
        writeln!(out, "deal: {}", write_cards(&round.deal.cards))?;
    }
    let mut moves = round.moves().peekable();
    if moves.peek().is_some() {
        writeln!(out, "moves:")?;
    }
    moves.try_for_each(|made| writeln!(out, "{}", R::write_move(made)))
}
