//! The score that a position can expect.

use super::HIDDEN;
use super::ceiling::most_antiques;
use super::lanes::{Lanes, all, at_least, class, rows};
use super::packed::{ACE, JACK, KING, LOT, Masks, Packed, ZONKER, below, places, widen};
use super::spread::{FAR, Spread};
use crate::games::flea_devil::WALKY_PRICE;
use crate::search::net::{Features, Net, RowBlock};

/// The output layer has a row for each number of pairs left.
const HEADS: RowBlock<1> = RowBlock::at(0, [27]);
/// Dollars, and pairs of Stuff.
const MONEY: RowBlock<2> = RowBlock::at(HEADS.end(), [12, 19]);
/// Dollars, with those still in the Market.
const WEALTH: RowBlock<1> = RowBlock::at(MONEY.end(), [42]);
/// Pairs of Stuff, and of Royalties.
const LEFT: RowBlock<2> = RowBlock::at(WEALTH.end(), [19, 9]);
/// Faces, and Aces.
const SCORE: RowBlock<2> = RowBlock::at(LEFT.end(), [13, 10]);
/// The Antiques that the ranks allow, and the wealth.
const ANTIQUES: RowBlock<2> = RowBlock::at(SCORE.end(), [8, 38]);
/// Neighbours of one suit, and threes of one suit.
const RUNS: RowBlock<2> = RowBlock::at(ANTIQUES.end(), [20, 6]);
/// Each has a count and the stage of the round: cards that can hop, cards of one suit with one between, and Devils.
const HOPPERS: RowBlock<2> = RowBlock::at(RUNS.end(), [14, 7]);
const NEAR_RUNS: RowBlock<2> = RowBlock::at(HOPPERS.end(), [14, 7]);
const DEVILS: RowBlock<2> = RowBlock::at(NEAR_RUNS.end(), [8, 7]);
/// For a Zonker: the crossings and the gap to its nearest way out, the ranks that cross it, and whether both are left.
const ZONKERS: RowBlock<4> = RowBlock::at(DEVILS.end(), [5, 9, 4, 2]);
/// A bit for each of the four cards around the free Lot that may soon leave, and for each free swap among them.
const AROUND_LOT: RowBlock<1> = RowBlock::at(ZONKERS.end(), [256]);
/// For a rank: how near Stuff is to a Walky Talky, and the costs of the near and the far pair.
const RANK: RowBlock<3> = RowBlock::at(AROUND_LOT.end(), [9, 6, 7]);
/// For a rank: how near it is to a Hangout or else to the Lot, and the same two costs.
const HANGOUT: RowBlock<3> = RowBlock::at(RANK.end(), [16, 6, 7]);
/// Whether it is Stuff, its gap, its crossings, and whether a Zonker is one.
const FAR_PAIR: RowBlock<4> = RowBlock::at(HANGOUT.end(), [2, 10, 8, 2]);
/// The same, then whether the rank has four cards, and whether a Flea Hop narrows it.
const NEAR_PAIR: RowBlock<6> = RowBlock::at(FAR_PAIR.end(), [2, 9, 7, 2, 2, 2]);
/// For Stuff: how near it is to a Walky Talky, whether four are left, how many of the ranks beside it have
/// four, whether one of those is Royalty, whether a card there can hop, and whether the walk can be paid for.
const WALKY: RowBlock<6> = RowBlock::at(NEAR_PAIR.end(), [8, 2, 3, 2, 2, 2]);
/// For Stuff: the same nearness, the cost of the pair that an Antique leaves, whether taking a target joins a
/// pair or a suit, whether a card beside the middle may soon leave, and whether the middle can swap for free.
const ANTIQUE: RowBlock<6> = RowBlock::at(WALKY.end(), [4, 7, 2, 2, 2, 2]);
/// The crossings of all the pairs.
const TANGLE: RowBlock<1> = RowBlock::at(ANTIQUE.end(), [40]);
/// The tangle, and the dollars that are left when all the Antiques that they can buy are bought.
const CHANGE: RowBlock<2> = RowBlock::at(TANGLE.end(), [24, 5]);
/// The cheapest Hangout: its gap, whether it takes four cards, and whether they are Stuff.
const BEST_HANGOUT: RowBlock<3> = RowBlock::at(CHANGE.end(), [9, 2, 2]);
#[cfg(test)]
pub(super) const ROWS: usize = BEST_HANGOUT.end();

const STUFF: Lanes = Lanes::from_array([0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0]);
const BESIDE_ROYALTY: Lanes = Lanes::from_array([0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0]);

/// What winning is worth beyond the score, so that a Wash beats a loss.
const WIN: f32 = 40.0;
/// Roughly the Antiques that a dollar brings, and those that the last dollars can't.
const ANTIQUES_FOR_A_DOLLAR: f32 = 0.14;
const ANTIQUES_OUT_OF_REACH: f32 = 1.0;

/// What can change without paying, as masks of places.
struct Openings {
    /// The cards that can hop over one card, and the upper places of the swaps that those hops make.
    hoppers: u64,
    swaps: u64,
    /// The cards with at most one between them and a match.
    leaving: u64,
    /// The cards that lie between two of a rank, and between two of a suit.
    in_pair: u64,
    in_suit: u64,
}

impl Packed {
    /// The network judges only how the multiplier differs from a rough guess, so it need not learn the score table.
    pub fn worth(&self, net: &Net<HIDDEN>, features: &mut Features) -> f32 {
        if self.pairs == 0 {
            return self.score() as f32 + WIN;
        }
        self.describe(features);
        self.stake() * (self.rough_multiplier() + net.output(features))
    }

    /// The worth of one more Ace.
    pub fn stake(&self) -> f32 {
        self.face_points() as f32 + 8.0
    }

    pub fn rough_multiplier(&self) -> f32 {
        f32::from(self.aces) + self.wealth() as f32 * ANTIQUES_FOR_A_DOLLAR - ANTIQUES_OUT_OF_REACH
    }

    pub fn describe(&self, features: &mut Features) {
        let (masks, spread) = (self.masks(), Spread::of(self));
        let [pairs, stuff, bankroll] = [self.pairs, self.stuff, self.bankroll].map(usize::from);
        features.restart(HEADS.row([pairs]));
        features.add(MONEY.row([bankroll, stuff]));
        features.add(WEALTH.row([self.wealth()]));
        features.add(LEFT.row([stuff, pairs - stuff]));
        features.add(SCORE.row([self.faces.into(), self.aces.into()]));
        let openings = self.describe_openings(&masks, features);
        self.describe_extras(&spread, &openings, features);
        self.describe_ranks(&masks, &spread, &openings, features);
    }

    /// The dollars in hand, and those that the Stuff would bring.
    fn wealth(&self) -> usize {
        usize::from(self.bankroll + 2 * self.stuff)
    }

    #[inline(always)]
    fn describe_openings(&self, masks: &Masks, features: &mut Features) -> Openings {
        let (mut twos, mut apart, mut up, mut down) = (0, 0, 0, 0);
        for suit in masks.suits {
            let repels = suit | self.repellent(masks);
            twos |= suit & suit >> 1;
            apart |= suit & suit >> 2;
            up |= suit & suit >> 1 & !(repels << 1 | repels << 2);
            down |= suit & suit << 1 & !(repels >> 1 | repels >> 2);
        }
        up &= !1;
        down &= below(self.len - 1);
        let (count, stage) = (|cards: u64| cards.count_ones() as usize, usize::from(self.pairs / 4));
        features.add(RUNS.row([count(twos), count(twos & twos >> 1)]));
        features.add(HOPPERS.row([count(up | down), stage]));
        features.add(NEAR_RUNS.row([count(apart & !twos), stage]));
        features.add(DEVILS.row([count(masks.devils()), stage]));
        let (ready, nearly) = (self.matches(1), self.matches(2));
        Openings {
            hoppers: up | down,
            swaps: up >> 1 | down,
            leaving: ready | ready << 1 | nearly | nearly << 2,
            in_pair: nearly << 1,
            in_suit: apart << 1,
        }
    }

    /// The free Lot and the Zonkers.
    #[inline(always)]
    fn describe_extras(&self, spread: &Spread, openings: &Openings, features: &mut Features) {
        let Some(lot) = spread.card(LOT, 0) else { return };
        let from_two_above = |cards: u64| (cards << 2 >> lot.0) as usize;
        let (leaving, swaps) = (from_two_above(openings.leaving), from_two_above(openings.swaps));
        features.add(AROUND_LOT.row([leaving & 0b11 | leaving >> 1 & 0b1100 | (swaps & 0b1111) << 4]));
        let ranks = |kinds: u16| (kinds & ((1 << ZONKER) - 1)).count_ones() as usize;
        for zonker in 0..2 {
            let Some((place, odd)) = spread.card(ZONKER, zonker) else { break };
            let other = spread.card(ZONKER, 1 - zonker);
            let way = |(to, odd_there): (u8, u16)| (ranks(odd ^ odd_there), to.abs_diff(place) - 1);
            let (crossings, gap) = way((self.len, 0)).min(way(lot)).min(way(other.unwrap_or(lot)));
            let gap = gap_class(all(gap)).to_array()[0].into();
            features.add(ZONKERS.row([crossings, gap, ranks(odd) / 2, other.is_some().into()]));
        }
    }

    #[inline(always)]
    fn describe_ranks(&self, masks: &Masks, spread: &Spread, openings: &Openings, features: &mut Features) {
        let (ranks, one) = (spread.ranks(), all(1));
        let (has_any, has_four) = (spread.has_more(1, 0), spread.has_more(1, 2));
        let cost_of_four = |cost: Lanes| has_four & (cost_class(cost) + one);
        let (near, far) = (ranks.near, ranks.far);
        let (near_cost, far_cost) = (cost_class(near.cost()), cost_of_four(far.cost()));
        let walk = ranks.walk.min(all(4)) + class(ranks.walk, [6, 9, FAR]);
        let hangout = hangout_class(spread);
        let fours_beside = (spread.has_more(0, 2) & one) + (spread.has_more(2, 2) & one);

        let rank_rows = rows(RANK, [walk | STUFF.simd_ne(one), near_cost, far_cost]);
        let hangout_rows = rows(HANGOUT, [hangout, near_cost, far_cost]);
        let far_rows = rows(FAR_PAIR, [STUFF, gap_class(far.gap), gap_class(far.crossings), far.zonker]);
        let near_rows =
            rows(NEAR_PAIR, [STUFF, gap_class(near.gap), gap_class(near.crossings), near.zonker, has_four]);
        let walky_rows = rows(WALKY, [walk, has_four, fours_beside, BESIDE_ROYALTY]);
        let antique_rows = rows(ANTIQUE, [ranks.walk, cost_of_four(ranks.after_walk)]);
        let best_rows = rows(BEST_HANGOUT, [hangout, has_four, STUFF]);
        let crossings = (near.crossings + (has_four & far.crossings)).to_array();
        let [uppers, gaps, middles] = [near.upper, near.gap, ranks.middle].map(Lanes::to_array);

        let is_at = |cards: u64, place: u8| (cards >> (place & 63)) as usize & 1;
        let ranks_with = |condition: Lanes, kinds: u64| places(u64::from(condition.to_bitmask()) & kinds);
        let (mut tangle, mut best_hangout) = (0, BEST_HANGOUT.end() - 1);
        for rank in ranks_with(has_any, below(ZONKER as u8) - 1).map(usize::from) {
            let narrows =
                is_at(openings.swaps, uppers[rank]) | is_at(openings.swaps, uppers[rank] + gaps[rank]);
            features.add(rank_rows[rank].into());
            features.add(hangout_rows[rank].into());
            features.add(usize::from(near_rows[rank]) + narrows);
            tangle += usize::from(crossings[rank]);
            best_hangout = best_hangout.min(best_rows[rank].into());
        }
        for rank in ranks_with(has_four, below(ZONKER as u8) - 1).map(usize::from) {
            features.add(far_rows[rank].into());
        }
        let can_pay = usize::from(self.bankroll >= WALKY_PRICE);
        for rank in ranks_with(has_any, below(JACK as u8) - below(ACE as u8 + 1)).map(usize::from) {
            let middle = middles[rank];
            let targets = masks.kinds[rank] & !(1 << (middle & 63));
            let bits = [
                usize::from(targets & openings.in_pair != 0),
                usize::from(targets & openings.in_suit != 0),
                is_at(openings.leaving << 1 | openings.leaving >> 1, middle),
                is_at(openings.swaps | openings.swaps << 1, middle),
            ];
            features
                .add(usize::from(antique_rows[rank]) + bits.into_iter().fold(0, |row, bit| 2 * row + bit));
            features
                .add(usize::from(walky_rows[rank]) + 2 * is_at(widen(openings.hoppers), middle) + can_pay);
        }

        let counts = ((has_any & all(2)) + (has_four & all(2))).to_array();
        let counts: &[u8; KING + 1] = counts.first_chunk().expect("there are more kinds than ranks");
        features.add(ANTIQUES.row([most_antiques(counts).into(), self.wealth()]));
        features.add(TANGLE.row([if tangle < 24 { tangle } else { 18 + tangle / 4 }]));
        features.add(CHANGE.row([if tangle < 12 { tangle } else { 9 + tangle / 4 }, self.wealth() % 5]));
        features.add(best_hangout);
    }
}

/// Ten classes that widen.
#[inline(always)]
fn gap_class(gaps: Lanes) -> Lanes {
    gaps.min(all(5)) + class(gaps, [7, 10, 15, 23])
}

#[inline(always)]
fn cost_class(costs: Lanes) -> Lanes {
    class(costs, [1, 4, 7, 11, 18])
}

/// Eight classes of the gap around the Lot, and then, for a rank that lies to one side, eight of the gap to it.
#[inline(always)]
fn hangout_class(spread: &Spread) -> Lanes {
    let (above, below) = spread.around_lot();
    let is_to_one_side = at_least(above.max(below), all(FAR));
    let gap = is_to_one_side.select(above.min(below) - all(1), above + below - all(2));
    gap_class(gap).min(all(7)) + (is_to_one_side & all(8))
}
