//! Which cards wait for which, where foundations keep to their suits. Every card is there once, so it must
//! wait for the lower cards of its suit and for those that cover it. The game is lost just when a card
//! waits for itself. So a pile *bars* each card of the stock that waits for the pile's top.

use super::table::{BY_SUIT, PackedTable};

/// A bit for each of some cards.
pub(super) type Cards = u64;

/// For each kind that is not home, the stock's cards that it waits for and those that wait for it. A card of
/// the stock is among its own.
pub(super) struct Waiting {
    pub earlier: [Cards; BY_SUIT + 1],
    pub later: [Cards; BY_SUIT + 1],
}

impl Waiting {
    /// Plays the game out as if the whole stock were at hand. If that fails, it counts the cards that are stuck.
    /// `bit` gives each of the stock's kinds its bit, and any other 0.
    pub fn of<const KINDS: usize>(
        table: &PackedTable<KINDS>,
        bit: impl Fn(usize) -> Cards,
    ) -> Result<Self, u8> {
        let (mut over, mut under) = ([0_u8; BY_SUIT], [0_u8; BY_SUIT]);
        for pile in 0..table.piles() {
            for pair in table.pile(pile).windows(2) {
                (over[usize::from(pair[0])], under[usize::from(pair[1])]) = (pair[1], pair[0]);
            }
        }
        let mut waiting = Self { earlier: [0; BY_SUIT + 1], later: [0; BY_SUIT + 1] };
        let (mut left, mut line, mut played) = (kinds(&table.left), [0_u8; BY_SUIT], 0);
        loop {
            let before = played;
            for mut kind in each(left & !(left << 1)) {
                while left >> kind & 1 == 1 && left >> over[kind] & 1 == 0 {
                    waiting.earlier[kind] =
                        waiting.earlier[kind - 1] | waiting.earlier[usize::from(over[kind])] | bit(kind);
                    left ^= 1 << kind;
                    line[played] = kind as u8;
                    (kind, played) = (kind + 1, played + 1);
                }
            }
            if left == 0 {
                break;
            } else if played == before {
                return Err(left.count_ones() as u8);
            }
        }
        for kind in line[..played].iter().rev().map(|&kind| usize::from(kind)) {
            waiting.later[kind] =
                waiting.later[kind + 1] | waiting.later[usize::from(under[kind])] | bit(kind);
        }
        Ok(waiting)
    }
}

/// A bit for each kind whose count is 1.
pub(super) fn kinds(counts: &[u8]) -> Cards {
    counts.iter().rev().fold(0, |kinds, &count| kinds << 1 | Cards::from(count))
}

/// The numbers of the bits, from the lowest.
pub(super) fn each(mut cards: Cards) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let kind = (cards != 0).then(|| cards.trailing_zeros() as usize);
        cards &= cards.wrapping_sub(1);
        kind
    })
}
