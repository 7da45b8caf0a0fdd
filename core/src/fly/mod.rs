//! Fly: two packs, eight foundations, a reserve of 13 and five piles.

mod finish;
mod position;

pub(crate) use position::{CARDS, Dealt, FOUNDATIONS, Move, PILES, Place, Position, Refusal};
