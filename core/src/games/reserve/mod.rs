//! Fly, Frog, Gnat and Housefly, which differ only in their [`Parameters`]. Each has foundations that
//! build up from the Ace, a reserve, a stock, and piles that take only the stock's cards.

mod deal;
mod notation;
mod parameters;
mod position;
pub(super) mod solver;
mod winnable;

pub(crate) use parameters::{FLY, FROG, GNAT, HOUSEFLY, Parameters, ReservePile};
pub(crate) use position::{Dealt, FlyMove, FlyPlace, FlyPosition, FlyRefusal, Want};
pub(crate) use solver::{Benefit, FinishEffort, FlyReason};
