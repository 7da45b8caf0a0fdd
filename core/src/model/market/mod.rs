//! Flea Devil's table: the selection, and the questions that a move can ask.

mod focus;
mod question;
mod selection;

pub(crate) use focus::MarketTap;
pub(crate) use question::{Question, Way};
pub(crate) use selection::{named_card, named_cards, next_match, next_ready, on_resume};
