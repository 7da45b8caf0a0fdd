//! What the games share: a round is a deal and its moves, and a game is its rounds.

mod game;
mod round;
mod rules;

pub(crate) use game::{Game, Ledger, Objection, Purpose};
pub(crate) use round::{Deal, Round, Step};
pub(crate) use rules::Rules;
pub use rules::{GameKind, Options, Status};
