//! Lists the legal moves. It builds them from the Market's patterns, apart from the checks in
//! `play`, so that each can be tested against the other.

use std::ops::{Range, RangeInclusive};

use super::{BARGAIN_PRICE, DEVIL_PRICE, Move, Position, Side, WALKY_PRICE, is_royalty};
use crate::cards::Card;
use crate::play::{Rules, Status};

pub(super) fn moves(position: &Position) -> Vec<Move> {
    if position.status() != Status::Playing {
        return Vec::new();
    }
    if !position.parked {
        return Card::LOTS.map(Move::Park).to_vec();
    }
    let market = &position.market;
    let mut moves = Vec::new();
    if let Some((upper, lower)) = market.hangout() {
        let hauled = market.iter().filter(|card| card.matches(upper)).count();
        moves.extend(scores(upper, hauled).map(|score| Move::Hangout { upper, lower, score }));
    }
    for place in 0..market.divider() {
        let (card, lower) = (market[place], market[place + 1]);
        if card.matches(lower) {
            moves.extend(scores(card, 2).map(|score| Move::Haul { upper: card, lower, score }));
        }
        if market.can_zonk(place) {
            moves.push(Move::Zonk(card));
        }
        let hops = market.hops(place, position.options);
        moves.extend(hops.map(|(direction, over, _)| Move::Flea { card, direction, over }));
        for (antique, can_pay) in [(false, position.bankroll >= BARGAIN_PRICE), (true, position.antiques > 0)]
        {
            if can_pay && place + 1 < market.divider() {
                moves.push(Move::Bargain { upper: card, lower, antique });
            }
        }
        if position.bankroll >= WALKY_PRICE && market.is_middle(place) {
            for target in market.matches(place).map(|other| market[other]) {
                moves.extend(Side::BOTH.map(|side| Move::Walky { middle: card, side, target }));
                moves.extend((!is_royalty(card)).then_some(Move::Antique { middle: card, target }));
            }
        }
    }
    if position.bankroll >= DEVIL_PRICE {
        for moved in market.devils() {
            moves.extend(position.devil_hops(moved));
        }
    }
    moves
}

/// How many of the cards in a Haul may be scored.
pub(super) fn scores(card: Card, hauled: usize) -> RangeInclusive<u8> {
    0..=if is_royalty(card) { hauled as u8 } else { 0 }
}

impl Position {
    /// The hops of the Devil at `moved`, whether or not they can be paid for.
    pub fn devil_hops(&self, moved: Range<usize>) -> Vec<Move> {
        let mut hops = Vec::new();
        for other in self.market.devils().filter(|other| other.start.abs_diff(moved.start) >= moved.len()) {
            let (top, target) = (self.market[moved.start], self.market[other.start]);
            if other.start != moved.end {
                hops.push(Move::Devil { moved: top, side: Side::Before, target });
            }
            if other.end != moved.start {
                hops.push(Move::Devil { moved: top, side: Side::After, target });
            }
        }
        hops
    }
}
