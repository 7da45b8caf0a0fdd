//! Flea Devil, by Frank Edward Nora: a position, its moves, and the game of rounds and strikes.

mod jamboree;
mod legal;
mod market;
mod moves;
pub(crate) mod paper;
mod position;
mod shortcuts;
mod tally;

pub(crate) use market::Market;
pub(crate) use moves::{BARGAIN_PRICE, DEVIL_PRICE, Direction, Move, Refusal, Side, WALKY_PRICE};
pub(crate) use position::{Position, is_royalty, score};
pub(crate) use shortcuts::Take;
pub(crate) use tally::{CHALLENGE, Tally};
