//! The table of Fly and its kin.

use serde::{Deserialize, Serialize};

use super::table::TableGame;
use crate::games::reserve::{FlyMove, FlyPlace, FlyPosition};
use crate::play::Round;

/// Whether the win is certain, however the covered cards lie.
#[derive(Default, PartialEq)]
pub(crate) enum Certainty {
    #[default]
    NotAsked,
    /// The move's own screen waits only for a quick search.
    JustMoved,
    /// The quick search found no win, so the full one is made at the next wake-up.
    Pending,
    Uncertain,
    /// With the moves that play it out.
    Certain(Vec<FlyMove>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum ReserveTap {
    /// Moves the top card of a place. `order` names that card, in case the tap waited in a queue.
    Carry {
        from: FlyPlace,
        to: FlyPlace,
        order: u8,
    },
    Finish,
}

impl ReserveTap {
    /// The tap for a move, from this position.
    pub fn of(position: &FlyPosition, made: FlyMove) -> Option<Self> {
        let FlyMove::Carry { from, to } = made else { return None };
        Some(Self::Carry { from, to, order: position.top(from)?.order })
    }

    /// There are none if the game has moved on.
    pub fn moves(self, position: &FlyPosition, certainty: &Certainty) -> Option<Vec<FlyMove>> {
        match (self, certainty) {
            (Self::Finish, Certainty::Certain(moves)) => Some(moves.clone()),
            (Self::Finish, _) => None,
            (Self::Carry { from, order, .. }, _) if position.top(from)?.order != order => None,
            // If an earlier tap in the queue took its foundation, another of that height will do.
            (Self::Carry { from, to: FlyPlace::Foundation(_), .. }, _) => {
                Some(vec![position.send_home(from)?])
            }
            (Self::Carry { from, to, .. }, _) => Some(vec![FlyMove::Carry { from, to }]),
        }
    }
}

impl TableGame for FlyPosition {
    type Focus = Certainty;

    fn focus(_: &Round<Self>) -> Certainty {
        Certainty::NotAsked
    }

    fn refocus(before: &Certainty, _: &Round<Self>, _: &Round<Self>, _: i64) -> Certainty {
        // Finish would flicker if it left with each move and came back at the wake-up.
        if matches!(before, Certainty::Certain(_)) { Certainty::NotAsked } else { Certainty::JustMoved }
    }

    fn back(_: &mut Certainty) -> bool {
        false
    }

    fn gained(_: &Self, _: &Self) -> bool {
        false
    }
}
