//! The ways to bring a card to a place: onto another card, or into a gap.

use serde::{Deserialize, Serialize};

use super::{Direction, Market, Move, Position, Side, Take, is_royalty};
use crate::cards::Card;

/// Where a card is let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Destination {
    Onto(Card),
    /// The gap just above this card.
    Above(Card),
    /// Below the last card, where a Lot is parked.
    End,
}

impl Destination {
    pub fn all(market: &Market) -> impl Iterator<Item = Self> {
        market.iter().flat_map(|&card| [Self::Above(card), Self::Onto(card)]).chain([Self::End])
    }
}

impl Position {
    /// The steps that the rules allow, cheapest first. Of those with the same outcome only the
    /// cheapest is given, so there are several only when the player has something to choose.
    pub fn ways(&self, card: Card, to: Destination) -> Vec<Vec<Move>> {
        let place = |card| self.market.place(card);
        let Some(from) = place(card) else { return Vec::new() };
        let tried = match to {
            Destination::End => vec![vec![Move::Park(card)]],
            Destination::Onto(other) => place(other).map_or(Vec::new(), |onto| self.ways_onto(from, onto)),
            Destination::Above(below) => place(below).map_or(Vec::new(), |gap| self.ways_into(from, gap)),
        };
        let mut ways: Vec<(Vec<Move>, Self)> = tried
            .into_iter()
            .filter(|moves| !moves.is_empty())
            .filter_map(|moves| self.after(&moves).ok().map(|after| (moves, after)))
            .collect();
        ways.sort_by_key(|(moves, _)| (Move::spend_antique(moves), Move::price(moves)));
        let outcome = |after: &Self| (after.market, after.faces, after.aces, after.antiques);
        let is_first =
            |at: &usize| ways[..*at].iter().all(|(_, earlier)| outcome(earlier) != outcome(&ways[*at].1));
        (0..ways.len()).filter(is_first).map(|at| ways[at].0.clone()).collect()
    }

    fn ways_onto(&self, from: usize, onto: usize) -> Vec<Vec<Move>> {
        let market = &self.market;
        let (card, other) = (market[from], market[onto]);
        let scored = |take: Take| take.scores(market).rev().map(move |score| take.moves(market, score));
        if from == onto || !self.parked {
            Vec::new()
        } else if card.matches(other) {
            let is_hangout =
                market.hangout().is_some_and(|pair| pair == (card, other) || pair == (other, card));
            let take = if is_hangout {
                Take::Hangout { upper: market[from.min(onto)], lower: market[from.max(onto)] }
            } else {
                Take::Haul { card, other }
            };
            let walks = market.is_middle(from).then_some(Take::Walky { middle: card, target: other });
            let antique = walks
                .filter(|_| !is_royalty(card))
                .map(|_| vec![Move::Antique { middle: card, target: other }]);
            scored(take).chain(walks.into_iter().flat_map(scored)).chain(antique).collect()
        } else if card.rank().is_some() && market.free_lot() == Some(onto) {
            let hangout =
                Take::all(market, from).into_iter().find(|take| matches!(take, Take::Hangout { .. }));
            hangout.into_iter().flat_map(scored).collect()
        } else if card.is_zonker() && other.rank().is_none() {
            let beside = if onto < from { onto + 1 } else { onto - 1 };
            vec![market.bargains(from, beside).into_iter().chain([Move::Zonk(card)]).collect()]
        } else if card.is_lot() && other.is_zonker() && from.abs_diff(onto) == 1 {
            vec![vec![Move::Zonk(other)]]
        } else {
            Vec::new()
        }
    }

    /// `gap` is the place of the card below it.
    fn ways_into(&self, from: usize, gap: usize) -> Vec<Vec<Move>> {
        let market = &self.market;
        let (card, to) = (market[from], if gap > from { gap - 1 } else { gap });
        if to == from || !self.parked {
            return Vec::new();
        }
        let distance = to.abs_diff(from) as u8;
        let direction = if to < from { Direction::Up } else { Direction::Down };
        let mut ways = vec![vec![Move::Flea { card, direction, over: distance }]];
        if distance <= self.bankroll {
            ways.push(market.bargains(from, to));
        }
        let sides = [(Side::Before, Some(gap)), (Side::After, gap.checked_sub(1))];
        for (side, target) in sides.into_iter().filter_map(|(side, at)| Some((side, market[at?]))) {
            ways.extend(card.matches(target).then(|| vec![Move::Walky { middle: card, side, target }]));
        }
        let lands_here = |hop: &Move| matches!(*hop, Move::Devil { side, target, .. } if market.place(target).is_some_and(|top| top + if side == Side::After { 4 } else { 0 } == gap));
        for devil in (from.saturating_sub(3)..=from).filter_map(|top| market.devil(top)) {
            ways.extend(self.devil_hops(devil).into_iter().filter(lands_here).map(|hop| vec![hop]));
        }
        // An Antique is offered only where nothing else can pay.
        if distance == 1 && self.bankroll == 0 && self.after(&ways[0]).is_err() {
            ways.push(vec![market.antique_bargain(from.min(to))]);
        }
        ways
    }
}

impl Market {
    /// The Bargains that bring the card at `from` to `to`.
    pub fn bargains(&self, from: usize, to: usize) -> Vec<Move> {
        let swap = |upper: Card, lower: Card| Move::Bargain { upper, lower, antique: false };
        if to < from {
            self[to..from].iter().rev().map(|&upper| swap(upper, self[from])).collect()
        } else {
            self[from + 1..=to].iter().map(|&lower| swap(self[from], lower)).collect()
        }
    }

    /// Swaps the card at `upper` with the one below.
    pub fn antique_bargain(&self, upper: usize) -> Move {
        Move::Bargain { upper: self[upper], lower: self[upper + 1], antique: true }
    }
}
