use serde::{Deserialize, Serialize};

use crate::cards::Card;

pub(crate) const BARGAIN_PRICE: u8 = 1;
pub(crate) const DEVIL_PRICE: u8 = 3;
pub(crate) const WALKY_PRICE: u8 = 3;

/// Up is toward the top of the Market.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Direction {
    Up,
    Down,
}

impl Direction {
    pub fn sign(self) -> isize {
        if self == Self::Up { -1 } else { 1 }
    }
}

/// Before is toward the top of the Market.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    Before,
    After,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Before, Self::After];
}

/// A single move. It names cards, not places, and of two neighbours the upper comes first.
/// Each Devil is named by its top card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Move {
    Park(Card),
    Haul { upper: Card, lower: Card, score: u8 },
    Hangout { upper: Card, lower: Card, score: u8 },
    Bargain { upper: Card, lower: Card, antique: bool },
    Flea { card: Card, direction: Direction, over: u8 },
    Devil { moved: Card, side: Side, target: Card },
    Walky { middle: Card, side: Side, target: Card },
    Antique { middle: Card, target: Card },
    Zonk(Card),
    Concede,
    Snafu,
}

/// Why a move can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Refusal {
    RoundOver,
    NotParked,
    AlreadyParked,
    NotALot(Card),
    Gone(Card),
    NotNeighbours(Card, Card),
    NotAMatch(Card, Card),
    NotAroundTheLot(Card, Card),
    StuffIsBanked,
    ScoresTooMany { hauled: u8 },
    Short { price: u8, bankroll: u8 },
    NoAntique,
    DividerStays,
    NoRun(Card),
    InsideRun(Card),
    HopsIntoRun(Card),
    HopLength { most: u8 },
    PastTheTop,
    PastTheDivider,
    LandsBeside(Card),
    NotADevil(Card),
    DevilsOverlap,
    AlreadyThere,
    NotAMiddle(Card),
    RoyalAntique,
    NotAZonker(Card),
    LoneZonker(Card),
}

impl Move {
    /// What a step costs in dollars.
    pub fn price(step: &[Self]) -> u8 {
        let price = |made: &Self| match made {
            Self::Bargain { antique: false, .. } => BARGAIN_PRICE,
            Self::Devil { .. } => DEVIL_PRICE,
            Self::Walky { .. } | Self::Antique { .. } => WALKY_PRICE,
            _ => 0,
        };
        step.iter().map(price).sum()
    }

    pub fn spend_antique(step: &[Self]) -> bool {
        step.iter().any(|made| matches!(made, Self::Bargain { antique: true, .. }))
    }
}
