//! Ranks, suits and numbered deals. It knows nothing of any game.

mod card;
mod deal;

pub(crate) use card::{Card, Rank, Suit};
pub(crate) use deal::DealNumber;
