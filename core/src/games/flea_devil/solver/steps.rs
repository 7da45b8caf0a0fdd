//! The steps of the beam search. One takes cards, with the Bargains that this needs, or sets that
//! up. A Zonker leaves as soon as it can.

use super::packed::{ACE, KING, LOT, Masks, Packed, ZONKER, below, first, is_stuff, places, span, widen};
use crate::games::flea_devil::{BARGAIN_PRICE, DEVIL_PRICE, Side, WALKY_PRICE};

pub(super) const DEVIL: u8 = 4;
/// With no more pairs than this, it is late in the round.
const SHORT_MARKET: u8 = 8;
/// The most Bargains that close one pair for a Haul, and for a Hangout, which can take four cards.
const EARLY_BARGAINS: (u8, u8) = (1, 2);
const LATE_BARGAINS: (u8, u8) = (8, 8);
/// The most dollars left after paying with which banking a Royalty is worth a look.
const EARLY_BANKING: u8 = 1;
const LATE_BANKING: u8 = 3;
/// With no more pairs than this, every Bargain is tried.
const ANY_BARGAIN: u8 = 6;

/// How many of the steps that cost money are listed. Most of them come to nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spending {
    /// Only Antiques and Hangouts.
    Little,
    /// Those that good lines often use.
    Usual,
    /// For a beam that has found no way to take cards.
    Lavish,
}

/// Cards are named by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PackedStep {
    /// Which of the two Lots. A [`Packed`] is already parked, so this only names where a line starts.
    Park(u8),
    Flea {
        from: u8,
        to: u8,
    },
    Bargain {
        upper: u8,
        antique: bool,
    },
    Devil {
        from: u8,
        to: u8,
    },
    Haul {
        upper: u8,
        lower: u8,
        banked: u8,
    },
    Hangout {
        upper: u8,
        lower: u8,
        banked: u8,
    },
    Walky {
        middle: u8,
        target: u8,
        banked: u8,
    },
    Antique {
        middle: u8,
        target: u8,
    },
    /// A Walky Talky with no Haul after it. Only a proof tries this, or a Zonk Out as a step of its own.
    Walk {
        middle: u8,
        target: u8,
        side: Side,
    },
    Zonk(u8),
}

impl PackedStep {
    pub(super) fn takes(self) -> bool {
        matches!(self, Self::Haul { .. } | Self::Hangout { .. } | Self::Walky { .. } | Self::Antique { .. })
    }

    /// The places that have new neighbours after a step that takes no cards.
    pub(super) fn stirs(self) -> u64 {
        match self {
            Self::Flea { from, to } => widen(span(from.min(to), from.max(to))),
            Self::Bargain { upper, .. } => widen(3 << upper),
            Self::Devil { from, to } => widen(widen(below(DEVIL) << from | below(DEVIL) << to)),
            _ => !0,
        }
    }
}

impl Packed {
    #[inline(always)]
    pub fn after(self, step: PackedStep) -> Self {
        self.before_zonking(step).zonked()
    }

    /// The position after the step, with any Zonker that could then leave still there.
    #[inline(always)]
    pub(super) fn before_zonking(mut self, step: PackedStep) -> Self {
        match step {
            PackedStep::Park(_) => {}
            PackedStep::Flea { from, to } => self.carry(from, 1, to),
            PackedStep::Bargain { upper, antique } => {
                self.carry(upper, 1, upper + 1);
                self.bankroll -= if antique { 0 } else { BARGAIN_PRICE };
                self.antiques -= u8::from(antique);
                self.aces -= u8::from(antique);
            }
            PackedStep::Devil { from, to } => {
                self.carry(from, DEVIL, to);
                self.bankroll -= DEVIL_PRICE;
            }
            PackedStep::Haul { upper, lower, banked } => {
                self.take(1 << upper | 1 << lower, (lower - upper - 1) * BARGAIN_PRICE, banked);
            }
            PackedStep::Hangout { upper, lower, banked } => {
                self.take(self.all_of(self.kind(upper)), (lower - upper - 2) * BARGAIN_PRICE, banked);
            }
            PackedStep::Walky { middle, target, banked } => {
                self.take(1 << middle | 1 << target, WALKY_PRICE, banked)
            }
            PackedStep::Antique { middle, target } => {
                self.take(1 << middle | 1 << target, WALKY_PRICE, 0);
                self.antiques += 1;
                self.aces += 1;
            }
            PackedStep::Walk { middle, target, side } => {
                self.carry(middle, 1, target + u8::from(side == Side::After) - u8::from(middle < target));
                self.bankroll -= WALKY_PRICE;
            }
            PackedStep::Zonk(place) => self.remove(1 << place),
        }
        self
    }

    pub fn zonked(mut self) -> Self {
        while self.zonkable() != 0 {
            self.remove(1 << first(self.zonkable()));
        }
        self
    }

    fn take(&mut self, cards: u64, price: u8, banked: u8) {
        let (rank, before) = (self.kind(first(cards)), self.len);
        self.remove(cards);
        let pairs = (before - self.len) / 2;
        self.pairs -= pairs;
        self.bankroll = self.bankroll - price + banked;
        match rank {
            ACE => self.aces -= banked,
            _ if is_stuff(rank) => self.stuff -= pairs,
            _ => self.faces -= banked,
        }
    }

    /// Lists the steps worth trying that touch a place in `focus`. Those that take cards come first.
    pub(super) fn steps(&self, focus: u64, spending: Spending, out: &mut Vec<PackedStep>) {
        let masks = self.masks();
        let spending = if self.pairs <= ANY_BARGAIN { Spending::Lavish } else { spending };
        out.clear();
        self.takes(&masks, focus, spending, out);
        self.flea_hops(&masks, focus, out);
        if spending != Spending::Little {
            self.bargains(&masks, focus, spending, out);
            self.devil_hops(&masks, focus, out);
        }
    }

    fn takes(&self, masks: &Masks, focus: u64, spending: Spending, out: &mut Vec<PackedStep>) {
        let is_early = self.pairs > SHORT_MARKET && spending != Spending::Lavish;
        let (for_haul, for_hangout) = if is_early { EARLY_BARGAINS } else { LATE_BARGAINS };
        let for_haul = if spending == Spending::Little { 0 } else { for_haul };
        let most = self.bankroll.min(for_hangout);
        let short_of_money = if is_early { EARLY_BANKING } else { LATE_BANKING };
        // A pair or a Hangout whose cards are all far from the focus can't reach across it.
        let near = (0..=most).fold(focus, |near, _| widen(near));
        for rank in (ACE..=KING).filter(|&rank| masks.kinds[rank] & near != 0) {
            let cards = masks.kinds[rank];
            let bankings = |count: u8, price: u8| match rank {
                _ if is_stuff(rank) => count..count + 1,
                _ if self.bankroll - price > short_of_money => 0..1,
                _ => 0..count + 1,
            };
            for (upper, lower) in places(cards).zip(places(cards).skip(1)) {
                let (gap, between) = (lower - upper - 1, span(upper, lower));
                if between & focus == 0 {
                    continue;
                }
                if gap <= most.min(for_haul) {
                    out.extend(bankings(2, gap).map(|banked| PackedStep::Haul { upper, lower, banked }));
                }
                if between & masks.kinds[LOT] != 0 && gap <= most + 1 {
                    let bankings = bankings(cards.count_ones() as u8, gap - 1);
                    out.extend(bankings.map(|banked| PackedStep::Hangout { upper, lower, banked }));
                }
            }
            if self.bankroll < WALKY_PRICE {
                continue;
            }
            for middle in places(masks.middles(rank)) {
                for target in places(cards & !(1 << middle)) {
                    if (1 << middle | 1 << target) & focus != 0 {
                        out.extend(is_stuff(rank).then_some(PackedStep::Antique { middle, target }));
                        let walky = |banked: u8| PackedStep::Walky { middle, target, banked };
                        out.extend(bankings(2, WALKY_PRICE).filter(|_| !is_early).map(walky));
                    }
                }
            }
        }
    }

    fn flea_hops(&self, masks: &Masks, focus: u64, out: &mut Vec<PackedStep>) {
        for suit in masks.suits {
            let repels = suit | self.repellent(masks);
            for top in places(suit & suit >> 1 & !(suit << 1)) {
                let spring = (suit >> top).trailing_ones() as u8 - 1;
                let bottom = top + spring;
                let up = below(top) & !below(top.saturating_sub(spring)) & !(repels | repels << 1);
                let down = below(spring) << (bottom + 1) & below(self.len) & !(repels | repels >> 1);
                let hops = places(up).map(|to| (top, to)).chain(places(down).map(|to| (bottom, to)));
                let near = |&(_, to): &(u8, u8)| span(top.min(to), bottom.max(to)) & focus != 0;
                out.extend(hops.filter(near).map(|(from, to)| PackedStep::Flea { from, to }));
            }
        }
    }

    /// Usually it lists only the Bargains that make a run of ranks or of a suit, or move the Lot or a Zonker.
    fn bargains(&self, masks: &Masks, focus: u64, spending: Spending, out: &mut Vec<PackedStep>) {
        if self.bankroll + self.antiques == 0 {
            return;
        }
        let extras = masks.kinds[LOT] | masks.kinds[ZONKER];
        let mut uppers = extras | extras >> 1;
        if spending == Spending::Lavish {
            uppers = !0;
        }
        if self.bankroll > WALKY_PRICE {
            for rank in (ACE..=KING).filter(|&rank| is_stuff(rank)) {
                let (middle, (low, high)) = (masks.kinds[rank], masks.beside(rank));
                for (over, under) in [(low, high), (high, low)] {
                    uppers |= over & middle >> 2 & under >> 3 | over << 2 & middle << 1 & under >> 1;
                    uppers |= middle & over >> 1 & under >> 2 | over << 1 & under & middle >> 1;
                }
            }
        }
        if self.bankroll > 0 {
            for suit in masks.suits {
                let apart = suit & suit >> 2 & !(suit >> 1);
                uppers |= apart | apart << 1;
            }
        }
        let uppers = places(uppers & (focus | focus >> 1) & below(self.len - 1));
        out.extend(uppers.map(|upper| PackedStep::Bargain { upper, antique: self.bankroll == 0 }));
    }

    /// Lists only the hops that bring two cards of a rank together, where the Devil lands or where it was.
    fn devil_hops(&self, masks: &Masks, focus: u64, out: &mut Vec<PackedStep>) {
        let tops = if self.bankroll >= DEVIL_PRICE { masks.devils() } else { 0 };
        for from in places(tops) {
            let others = tops & !span(from.saturating_sub(DEVIL - 1), from + DEVIL - 1);
            // A gap is named by the card under it.
            let mut gaps = (others | others << DEVIL) & !span(from, from + DEVIL);
            if from == 0 || self.kind(from - 1) != self.kind(from + DEVIL) {
                gaps &= masks.kinds[self.kind(from)] << 1 | masks.kinds[self.kind(from + DEVIL - 1)];
            }
            if below(DEVIL) << from & focus == 0 {
                gaps &= focus;
            }
            out.extend(
                places(gaps)
                    .map(|gap| PackedStep::Devil { from, to: if gap > from { gap - DEVIL } else { gap } }),
            );
        }
    }
}

impl Masks {
    /// The cards one rank lower, and those one rank higher.
    pub fn beside(&self, rank: usize) -> (u64, u64) {
        (self.kinds[if rank == ACE { KING } else { rank - 1 }], self.kinds[rank % KING + 1])
    }

    /// The cards of a rank that are the middle of three in rank order.
    pub fn middles(&self, rank: usize) -> u64 {
        let (low, high) = self.beside(rank);
        self.kinds[rank] & (low << 1 & high >> 1 | high << 1 & low >> 1)
    }

    /// The top card of each Devil.
    pub fn devils(&self) -> u64 {
        self.suits.iter().fold(!0, |tops, suit| tops & (suit | suit >> 1 | suit >> 2 | suit >> 3))
    }
}
