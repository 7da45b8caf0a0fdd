//! Shortcuts: a Haul or a Hangout, together with the Bargains that close it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::legal::scores;
use super::{BARGAIN_PRICE, Market, Move, Position, Side, WALKY_PRICE};
use crate::cards::Card;

/// A way to take matching cards out of the Market in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Take {
    /// Bargains bring `other` to `card`.
    Haul { card: Card, other: Card },
    /// Bargains bring both to the free Lot. If both are on one side of it, it is first brought between them.
    Hangout { upper: Card, lower: Card },
    /// A Walky Talky brings `middle` to `target`.
    Walky { middle: Card, target: Card },
}

impl Take {
    /// The Hauls and Hangouts that would take the card at `place`, or use it if it is the free Lot.
    /// The cheapest comes first, then the one that takes more cards.
    pub fn all(market: &Market, place: usize) -> Vec<Self> {
        let card = market[place];
        let mut takes = Vec::new();
        if market.free_lot() == Some(place) {
            let firsts =
                (0..market.len()).filter(|&at| market.matches(at).next().is_some_and(|other| other > at));
            firsts.for_each(|first| takes.extend(hangouts(market, market[first])));
        } else {
            takes.extend(hangouts(market, card));
            takes.extend(market.matches(place).map(|other| Self::Haul { card, other: market[other] }));
        }
        takes.sort_by_cached_key(|take| (take.price(market), std::cmp::Reverse(take.hauled(market))));
        takes
    }

    pub fn cards(self) -> (Card, Card) {
        match self {
            Self::Haul { card: first, other: second }
            | Self::Hangout { upper: first, lower: second }
            | Self::Walky { middle: first, target: second } => (first, second),
        }
    }

    pub fn price(self, market: &Market) -> u8 {
        let Some((first, second, lot)) = self.places(market) else { return 0 };
        let bargains = match self {
            Self::Haul { .. } => first.abs_diff(second) - 1,
            Self::Hangout { .. } if self.moves_lot(market) => {
                first.abs_diff(lot).max(second.abs_diff(lot)) - 1
            }
            Self::Hangout { .. } => second - first - 2,
            Self::Walky { .. } => return WALKY_PRICE,
        };
        bargains as u8 * BARGAIN_PRICE
    }

    /// How many cards leave.
    pub fn hauled(self, market: &Market) -> usize {
        match self {
            Self::Hangout { upper, .. } => market.iter().filter(|card| card.matches(upper)).count(),
            Self::Haul { .. } | Self::Walky { .. } => 2,
        }
    }

    pub fn scores(self, market: &Market) -> RangeInclusive<u8> {
        scores(self.cards().0, self.hauled(market))
    }

    pub fn moves_lot(self, market: &Market) -> bool {
        let one_sided = |(upper, lower, lot)| !(upper..lower).contains(&lot);
        matches!(self, Self::Hangout { .. }) && self.places(market).is_some_and(one_sided)
    }

    /// The single moves that it stands for. They still have to pass the rules.
    pub fn moves(self, market: &Market, score: u8) -> Vec<Move> {
        let Some((first, second, lot)) = self.places(market) else { return Vec::new() };
        let free_lot = market[lot];
        let (mut market, mut moves) = (*market, Vec::new());
        let mut bargain = |card: Card, to: usize| {
            while let Some(from) = market.place(card).filter(|&from| from != to) {
                let upper = if to > from { from } else { from - 1 };
                moves.push(Move::Bargain { upper: market[upper], lower: market[upper + 1], antique: false });
                market.shift(upper, upper + 1);
            }
        };
        match self {
            Self::Haul { card, other } => {
                let (upper, lower, to) =
                    if first < second { (card, other, first + 1) } else { (other, card, first - 1) };
                bargain(other, to);
                moves.push(Move::Haul { upper, lower, score });
            }
            Self::Hangout { upper, lower } => {
                let lot = lot.min(second).max(first);
                bargain(free_lot, lot);
                bargain(upper, lot - 1);
                bargain(lower, lot + 1);
                moves.push(Move::Hangout { upper, lower, score });
            }
            Self::Walky { middle, target } => {
                moves.push(Move::Walky { middle, side: Side::Before, target });
                moves.push(Move::Haul { upper: middle, lower: target, score });
            }
        }
        moves
    }

    /// The places of its two cards and of the free Lot.
    fn places(self, market: &Market) -> Option<(usize, usize, usize)> {
        let (first, second) = self.cards();
        Some((market.place(first)?, market.place(second)?, market.free_lot()?))
    }
}

impl Position {
    /// A legal line of single moves, with those that make up a Shortcut joined as one step.
    pub fn steps(&self, mut moves: &[Move]) -> Vec<Vec<Move>> {
        let (mut position, mut steps) = (*self, Vec::new());
        while let Some(&first) = moves.first() {
            let market = &position.market;
            let closing =
                moves.iter().find(|made| !matches!(made, Move::Bargain { .. } | Move::Walky { .. }));
            let (takes, score) = match closing {
                Some(&Move::Haul { upper, lower, score }) => {
                    let from = |(card, other)| {
                        [Take::Haul { card, other }, Take::Walky { middle: card, target: other }]
                    };
                    ([(upper, lower), (lower, upper)].map(from).concat(), score)
                }
                // A Hangout's cards may change sides on the way, and then it is no Shortcut.
                Some(&Move::Hangout { upper, lower, score }) if market.place(upper) < market.place(lower) => {
                    (vec![Take::Hangout { upper, lower }], score)
                }
                _ => (Vec::new(), 0),
            };
            let mut shortcuts = takes.into_iter().map(|take| take.moves(market, score));
            let step =
                shortcuts.find(|step| !step.is_empty() && moves.starts_with(step)).unwrap_or(vec![first]);
            let Ok(next) = position.after(&step) else { break };
            (position, moves) = (next, &moves[step.len()..]);
            steps.push(step);
        }
        steps
    }
}

/// The cheapest Hangout of a rank that leaves the Lot where it is, and one that moves it if that is cheaper still.
fn hangouts(market: &Market, like: Card) -> Vec<Take> {
    let cards: Vec<Card> = market.iter().copied().filter(|card| card.matches(like)).collect();
    let pairs = || cards.windows(2).map(|pair| Take::Hangout { upper: pair[0], lower: pair[1] });
    let straddling = pairs().find(|take| !take.moves_lot(market));
    let cheapest = pairs().min_by_key(|take| (take.price(market), take.moves_lot(market)));
    // With only two cards left, a plain Haul costs less than fetching the Lot.
    let fetching = cheapest.filter(|take| take.moves_lot(market) && cards.len() > 2);
    straddling.into_iter().chain(fetching).collect()
}
