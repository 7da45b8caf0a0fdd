//! Records, in and out. It knows nothing of files.

mod cards;
mod flea_devil;
mod fly;
mod lines;
mod paper;
mod reader;
mod record;
mod report;
mod steps;
mod text;

use thiserror::Error;

pub(crate) use cards::{rank_name, read_card, read_choice, read_deal, read_number, spoken_rank, write_cards};
pub(crate) use flea_devil::explain as explain_flea_devil;
pub(crate) use lines::Lines;
pub(crate) use reader::Draft;
pub(crate) use record::AnyRound;
pub use record::Record;
pub(crate) use record::write as write_record;
pub use report::{FleaDevilReport, FlyReport, Report, Standing};
pub(crate) use steps::{read_step, write_steps};
pub use text::RECORD_LIMIT;
pub(crate) use text::{quote, same_name, tidy, words};

use crate::play::{GameKind, Objection, Rules};

/// Why some text was refused, in words for the person who wrote it.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}{cause}", line.map_or(String::new(), |line| format!("line {line}: ")))]
#[non_exhaustive]
pub struct Mistake {
    /// From 1, where one line is to blame.
    pub line: Option<usize>,
    pub cause: String,
}

impl Mistake {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    pub(crate) fn refused<R: Notation>(refused: R::Move, why: &str) -> Self {
        Self::new(format!("\"{}\" is not legal: {why}", R::write_move(refused)))
    }

    pub(crate) fn at(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }
}

/// How one game's moves are written.
pub(crate) trait Notation: Rules {
    /// Whether a line that starts with this word is meant as a move.
    fn starts_move(word: &str) -> bool;

    /// Reads the [`words`] of a move. The position settles what they leave open.
    fn read_move(&self, words: &[String]) -> Result<Self::Move, Mistake>;

    fn write_move(written: Self::Move) -> String;

    fn explain(refusal: Self::Refusal) -> String;

    fn report(&self) -> Report;

    fn explain_objection(objection: Objection<Self::Refusal>) -> String {
        let words = match objection {
            Objection::Rules(refusal) => return Self::explain(refusal),
            Objection::GameOver => "the game is over",
            Objection::NothingToUndo => "there is nothing to undo",
            Objection::NothingToRedo => "there is nothing to redo",
            Objection::NothingToRetire => "this game has no move yet, so there is nothing to retire from",
            Objection::RoundInPlay if Self::KIND == GameKind::Fly => "finish or concede this game first",
            Objection::RoundInPlay => "finish or concede this round first",
        };
        words.into()
    }
}

impl GameKind {
    /// As written in records: `flea-devil` or `fly`.
    pub fn name(self) -> &'static str {
        match self {
            Self::FleaDevil => "flea-devil",
            Self::Fly => "fly",
        }
    }
}

impl std::str::FromStr for GameKind {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        [Self::FleaDevil, Self::Fly].into_iter().find(|kind| text::same_name(name, kind.name())).ok_or_else(
            || {
                Mistake::new(format!(
                    "there is no game called {}: the games are flea-devil and fly",
                    text::quote(name)
                ))
            },
        )
    }
}

impl crate::play::Options {
    /// Turns on the option of that name, if `game` has it.
    pub fn turn_on(&mut self, name: &str, game: GameKind) -> Result<(), Mistake> {
        if !text::same_name(name, "strict-parking") {
            return Err(Mistake::new(format!(
                "unknown option {}: the only one is strict-parking",
                text::quote(name)
            )));
        }
        if game != GameKind::FleaDevil {
            return Err(Mistake::new("the option strict-parking is for flea-devil only"));
        }
        self.strict_parking = true;
        Ok(())
    }
}
