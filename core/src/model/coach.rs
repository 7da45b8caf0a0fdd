//! What the solver is asked, and what it answers.

use serde::{Deserialize, Serialize};

use crate::cards::DealNumber;
use crate::games::flea_devil::{Position, Reason};
use crate::games::{AnyGame, AnyHint, GameKind};
use crate::play::{Deal, Game, Options};
use crate::puzzles::Puzzle;
use crate::search::{Prospect, Verdict};

/// The coach at one table. It starts afresh whenever the position changes.
#[derive(Default)]
pub(crate) struct Coach {
    /// Whether its panel stands in place of the choices.
    pub is_open: bool,
    pub query: Option<Query>,
    pub answer: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Query {
    Hint,
    /// "Can I still win?"
    Outlook,
}

pub(crate) enum Answer {
    Hint(AnyHint),
    Verdict(Verdict),
}

impl Coach {
    pub fn open(&mut self, query: Option<Query>) {
        self.answer.take_if(|answer| {
            query != Some(if matches!(answer, Answer::Hint(_)) { Query::Hint } else { Query::Outlook })
        });
        self.is_open = true;
        self.query = query;
    }

    /// The answer stays, since it still holds.
    pub fn close(&mut self) {
        self.is_open = false;
        self.query = None;
    }
}

/// A round's review.
#[derive(Clone)]
pub(crate) struct Study {
    /// For the deal, and after each step.
    pub prospects: Vec<Prospect>,
    /// The best line, at its deal, if there is one.
    pub best: Option<AnyGame>,
    pub slips: Vec<ReviewedSlip>,
    /// The best line's score, if it wins.
    pub par: Option<u32>,
    /// The late slips that make puzzles.
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone)]
pub(crate) struct ReviewedSlip {
    /// From 0.
    pub step: usize,
    pub cost: u32,
    /// The round just before it, with the better line to come.
    pub better: AnyGame,
    /// What that line scores.
    pub target: u32,
    /// Why its first step is good, in Flea Devil.
    pub reason: Option<Reason>,
}

/// Work for the solver.
#[derive(Clone)]
pub(crate) enum Search {
    /// About the position that this round has reached.
    Advice(Query, AnyGame),
    /// The same, where only a finish with this score will do.
    AdviceFor(u32, Query, AnyGame),
    Review(AnyGame),
    Par(ParOf),
    /// Whether the hints win a deal, which may then be dealt as a winnable one.
    Trial(GameKind, DealNumber),
}

/// A round that has no par yet.
#[derive(Clone, PartialEq)]
pub(crate) struct ParOf {
    pub id: String,
    pub index: usize,
    pub deal: Deal,
    pub options: Options,
}

pub(crate) enum Found {
    Answer(Answer),
    Study(Study),
    Par(u32),
    /// Whether the hints won the deal on trial.
    Trial(bool),
}

impl PartialEq for Search {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Advice(query, round), Self::Advice(other_query, other))
            | (Self::AdviceFor(_, query, round), Self::AdviceFor(_, other_query, other)) => {
                query == other_query && round.is_same_round(other)
            }
            (Self::Review(round), Self::Review(other)) => round.is_same_round(other),
            (Self::Par(of), Self::Par(other)) => of == other,
            (Self::Trial(game, number), Self::Trial(other_game, other)) => {
                game == other_game && number == other
            }
            _ => false,
        }
    }
}

impl ParOf {
    /// A game's round, whether or not it has a par.
    pub fn round(game: &Game<Position>, index: usize) -> Option<Self> {
        let deal = game.round_at(index)?.deal.clone();
        Some(Self { id: game.ledger.id.clone(), index, deal, options: game.ledger.options })
    }

    pub fn lacking(game: &Game<Position>, index: usize) -> Option<Self> {
        game.round_at(index).filter(|round| round.par.is_none()).and_then(|_| Self::round(game, index))
    }
}
