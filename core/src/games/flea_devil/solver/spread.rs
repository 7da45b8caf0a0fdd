//! How the cards of each rank are spread through the Market. All the ranks are measured at once, since
//! this is most of the work of judging a position.

use std::array;

use super::lanes::{Lanes, all, at_least, count_bits};
use super::packed::{LOT, Packed, ZONKER};

/// The place of a card that has left. It is more than [`FAR`] from any real place, either way round.
const GONE: u8 = 128;
/// No two cards in the Market are so far apart.
pub(super) const FAR: u8 = 60;

/// For each kind, its bit, and 1 in its four bits of a word of counts. An empty place has neither.
const KIND_BITS: [(u16, u64); 16] = {
    let (mut bits, mut kind) = ([(0, 0); 16], 1);
    while kind < 16 {
        bits[kind] = (1 << kind, 1 << (4 * kind));
        kind += 1;
    }
    bits
};

/// Each array is for a kind's first card from the top, then for its second, third and fourth.
pub(super) struct Spread {
    /// These start at index 1, so that they can also be read one rank lower and one higher.
    places: [[u8; 18]; 4],
    /// The low and the high byte of a set of kinds: those with an odd number of cards down to this one.
    odd: [[[u8; 16]; 4]; 2],
}

/// Two cards of each rank.
#[derive(Clone, Copy)]
pub(super) struct Pairs {
    pub upper: Lanes,
    pub gap: Lanes,
    /// The other kinds, but for the Lot, with an odd number of cards inside. Each costs a Bargain or a hop,
    /// while the other cards inside may leave by themselves.
    pub crossings: Lanes,
    /// Not 0 where one of those is a Zonker.
    pub zonker: Lanes,
}

/// The best that each rank offers.
pub(super) struct Ranks {
    /// The pair that is easiest to bring together, and the one that is then left of four cards.
    pub near: Pairs,
    pub far: Pairs,
    /// The Bargains that would put a card between the ranks beside it. It is [`FAR`] or more if one has left.
    pub walk: Lanes,
    /// That card's place, and the cost of the best pair among the other three.
    pub middle: Lanes,
    pub after_walk: Lanes,
}

impl Pairs {
    #[inline(always)]
    pub fn cost(self) -> Lanes {
        self.gap + self.crossings + self.crossings
    }

    /// The two, with their places changed where the condition holds.
    #[inline(always)]
    fn swapped(condition: Lanes, first: Self, second: Self) -> (Self, Self) {
        let choose = |then: Self, otherwise: Self| Self {
            upper: condition.select(then.upper, otherwise.upper),
            gap: condition.select(then.gap, otherwise.gap),
            crossings: condition.select(then.crossings, otherwise.crossings),
            zonker: condition.select(then.zonker, otherwise.zonker),
        };
        (choose(second, first), choose(first, second))
    }
}

impl Spread {
    #[inline(always)]
    pub fn of(packed: &Packed) -> Self {
        let mut spread = Self { places: [[GONE; 18]; 4], odd: [[[0; 16]; 4]; 2] };
        let (mut counts, mut odd) = (0_u64, 0_u16);
        for byte in 0..packed.len.div_ceil(8) {
            for (kind, offset) in packed.eight_kinds(byte).into_iter().zip(0..8) {
                let kind = usize::from(kind & 15);
                let card = (counts >> (4 * kind)) as usize & 3;
                odd ^= KIND_BITS[kind].0;
                counts += KIND_BITS[kind].1;
                spread.places[card][kind + 1] = 8 * byte + offset;
                [spread.odd[0][card][kind], spread.odd[1][card][kind]] = odd.to_le_bytes();
            }
        }
        spread
    }

    /// One card's place, and the kinds with an odd number of cards down to it.
    #[inline(always)]
    pub fn card(&self, kind: usize, card: usize) -> Option<(u8, u16)> {
        let place = self.places[card][kind + 1];
        (place != GONE).then(|| (place, u16::from_le_bytes(self.odd.each_ref().map(|odd| odd[card][kind]))))
    }

    /// Where the rank has more cards than that. `step` is 0 for the rank below, 1 for itself and 2 for the one above.
    #[inline(always)]
    pub fn has_more(&self, step: usize, cards: usize) -> Lanes {
        self.places(step)[cards].simd_ne(all(GONE))
    }

    /// The distances from the free Lot to each rank's nearest card above it and below it.
    #[inline(always)]
    pub fn around_lot(&self) -> (Lanes, Lanes) {
        around(all(self.places[0][LOT + 1]), self.places(1))
    }

    #[inline(always)]
    pub fn ranks(&self) -> Ranks {
        let has_four = self.has_more(1, 2);
        let (top, inner, bottom) = (self.pairs(0, 1), self.pairs(1, 2), self.pairs(2, 3));
        let (near, far) = Pairs::swapped(has_four & !at_least(bottom.cost(), top.cost()), top, bottom);
        let is_nested = has_four & !at_least(inner.cost(), near.cost());
        let near = Pairs::swapped(is_nested, near, inner).0;
        let far = Pairs::swapped(is_nested, far, self.pairs(0, 3)).0;
        let [top, inner, bottom] = [top.cost(), inner.cost(), bottom.cost()];
        let mut ranks = Ranks { near, far, walk: all(u8::MAX), middle: all(0), after_walk: all(0) };
        for (card, others) in [inner.min(bottom), bottom, top, top.min(inner)].into_iter().enumerate() {
            let place = self.places(1)[card];
            let (low_above, low_below) = around(place, self.places(0));
            let (high_above, high_below) = around(place, self.places(2));
            let between = low_above.saturating_add(high_below).min(low_below.saturating_add(high_above));
            let beside = low_above.max(high_above).min(low_below.max(high_below));
            let walk = (between - all(2)).min(beside - all(1)) | !self.has_more(1, card);
            let is_no_better = at_least(walk, ranks.walk);
            ranks.walk = ranks.walk.min(walk);
            ranks.middle = is_no_better.select(ranks.middle, place);
            ranks.after_walk = is_no_better.select(ranks.after_walk, others);
        }
        ranks
    }

    #[inline(always)]
    fn places(&self, step: usize) -> [Lanes; 4] {
        array::from_fn(|card| {
            Lanes::from_array(*self.places[card][step..].first_chunk().expect("there is room"))
        })
    }

    /// The rank's own cards between the two are no part of the gap.
    #[inline(always)]
    fn pairs(&self, upper: usize, lower: usize) -> Pairs {
        let inside =
            |byte: usize| Lanes::from_array(self.odd[byte][upper]) ^ Lanes::from_array(self.odd[byte][lower]);
        let places = self.places(1);
        Pairs {
            upper: places[upper],
            gap: places[lower] - places[upper] - all((lower - upper) as u8),
            // The rank itself is always among the odd kinds.
            crossings: count_bits(inside(0), inside(1) & !all(1 << (LOT - 8))) - all(1),
            zonker: inside(1) & all(1 << (ZONKER - 8)),
        }
    }
}

/// The distances to the nearest of the cards above and below. With none on a side, it is more than [`FAR`].
#[inline(always)]
fn around(place: Lanes, [a, b, c, d]: [Lanes; 4]) -> (Lanes, Lanes) {
    (
        (place - a).min(place - b).min(place - c).min(place - d),
        (a - place).min(b - place).min(c - place).min(d - place),
    )
}
