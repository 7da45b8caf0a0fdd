//! A round that was played with real cards. All that is known of it is how it ended, so that is its one move.

use serde::{Deserialize, Serialize};

use super::position::score;
use super::{FleaDevil, Tally};
use crate::cards::{Card, DealNumber};
use crate::play::{Options, Purpose, Rules, Status, Totals, Variant};

/// What was in the Easy Go at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EasyGo {
    pub faces: u8,
    pub aces: u8,
    pub antiques: u8,
}

/// One of the things in an [`EasyGo`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Count {
    Faces,
    Aces,
    Antiques,
}

impl EasyGo {
    /// An Antique takes two of the 36 cards of Stuff.
    pub const MOST: Self = Self { faces: 12, aces: 4, antiques: 18 };

    pub fn count(self, count: Count) -> u8 {
        match count {
            Count::Faces => self.faces,
            Count::Aces => self.aces,
            Count::Antiques => self.antiques,
        }
    }

    pub fn with(self, count: Count, how_many: u8) -> Self {
        match count {
            Count::Faces => Self { faces: how_many, ..self },
            Count::Aces => Self { aces: how_many, ..self },
            Count::Antiques => Self { antiques: how_many, ..self },
        }
    }

    pub fn score(self) -> u32 {
        score(self.faces, self.aces + self.antiques)
    }

    pub fn is_possible(self) -> bool {
        self.faces <= Self::MOST.faces && self.aces <= Self::MOST.aces && self.antiques <= Self::MOST.antiques
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PaperResult {
    Won(EasyGo),
    Lost,
    Jamboree,
    Snafu,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PaperRefusal {
    RoundOver,
    TooManyCards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PaperPosition(pub Option<PaperResult>);

/// Flea Devil with real cards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paper;

impl Variant for Paper {
    type Position = PaperPosition;

    const PURPOSE: Purpose = Purpose::Paper;
    const OPTIONS: Options = FleaDevil::OPTIONS;

    fn name(self) -> &'static str {
        FleaDevil.name()
    }

    fn cards(self) -> Vec<Card> {
        Vec::new()
    }

    fn numbered(self, _: DealNumber) -> Vec<Card> {
        Vec::new()
    }

    fn start(self, _: &[Card], _: Options) -> PaperPosition {
        PaperPosition(None)
    }
}

impl Rules for PaperPosition {
    type Variant = Paper;
    type Move = PaperResult;
    type Refusal = PaperRefusal;

    const HAS_ROUNDS: bool = true;
    const CONCEDE: PaperResult = PaperResult::Lost;

    fn variant(&self) -> Paper {
        Paper
    }

    fn status(&self) -> Status {
        match self.0 {
            None => Status::Playing,
            Some(PaperResult::Won(_)) => Status::Won,
            Some(PaperResult::Lost) => Status::Lost,
            Some(PaperResult::Jamboree) => Status::Jamboree,
            Some(PaperResult::Snafu) => Status::Snafu,
        }
    }

    fn points(&self) -> u32 {
        if let Some(PaperResult::Won(held)) = self.0 { held.score() } else { 0 }
    }

    fn play(&mut self, entry: PaperResult) -> Result<(), PaperRefusal> {
        match entry {
            _ if self.0.is_some() => return Err(PaperRefusal::RoundOver),
            PaperResult::Won(held) if !held.is_possible() => return Err(PaperRefusal::TooManyCards),
            _ => self.0 = Some(entry),
        }
        Ok(())
    }

    fn legal(&self) -> Vec<PaperResult> {
        Vec::new()
    }

    fn is_binding(&self, _: PaperResult) -> bool {
        false
    }

    fn ends_game(totals: Totals) -> bool {
        Tally::from(totals).is_out()
    }
}
