//! What the network sees of a game whose foundations keep to their suits: which unseen cards each pile
//! bars, and which piles are left for each unseen card.

use super::table::{ANY_SUIT, MOST_PILES, PackedTable};
use super::waiting::{Cards, Waiting, each, kinds};
use crate::search::net::{Features, RowBlock};

const SUIT: Cards = (1 << ANY_SUIT) - 1;

const HEADS: RowBlock<1> = RowBlock::at(0, [16]);
const UNSEEN: RowBlock<1> = RowBlock::at(HEADS.end(), [42]);
/// A pile: its place among the piles from the one that bars least, how many cards it bars, and the stock.
const BARS: RowBlock<3> = RowBlock::at(UNSEEN.end(), [4, 10, 4]);
/// The same pile: its place, how many cards its top waits for, and how many it bars.
const WAITS: RowBlock<3> = RowBlock::at(BARS.end(), [3, 7, 6]);
/// A card that bars more than the one under it: how many cards it waits for, how many more it bars, and
/// how many that one bars.
const LAYER: RowBlock<3> = RowBlock::at(WAITS.end(), [7, 4, 4]);
/// A pile and a suit: the pile's place, how many of the suit it bars, and how many it takes.
const SUIT_BARS: RowBlock<3> = RowBlock::at(LAYER.end(), [3, 5, 6]);
/// An unseen card: how many piles take it, how many cards it waits for, and how many wait for it.
const CARD: RowBlock<3> = RowBlock::at(SUIT_BARS.end(), [5, 7, 6]);
/// The same card: the fewest more cards that a pile would bar under it, that pile's place, and the stock.
const COST: RowBlock<3> = RowBlock::at(CARD.end(), [6, 5, 4]);
/// The same card, if few piles take it: the places of the first two, and how
/// many cards it waits for.
const TAKERS: RowBlock<3> = RowBlock::at(COST.end(), [4, 4, 4]);
/// The same card: the cost on its best pile and on its next best, and how many cards it waits for.
const CHOICE: RowBlock<3> = RowBlock::at(TAKERS.end(), [4, 6, 4]);
#[cfg(test)]
pub(super) const ROWS: usize = CHOICE.end();

/// Large counts are told apart less finely than small ones.
const COARSE: [u8; 64] = {
    let (mut coarse, mut count) = ([0; 64], 0);
    while count < 64 {
        coarse[count] = match count {
            0..4 => count as u8,
            4..6 => 4,
            6..9 => 5,
            9..13 => 6,
            13..18 => 7,
            18..24 => 8,
            _ => 9,
        };
        count += 1;
    }
    coarse
};

fn count(cards: Cards) -> usize {
    COARSE[cards.count_ones() as usize % 64].into()
}

/// A table that is lost whatever is turned up has no description. It gives the cards that can't get home.
pub(super) fn describe<const KINDS: usize>(
    table: &PackedTable<KINDS>,
    features: &mut Features,
) -> Result<(), u8> {
    let unseen = kinds(&table.unseen) | (1 << table.stock.top) & !1;
    let Waiting { earlier, later } = Waiting::of(table, |kind| unseen & 1 << kind)?;
    let stock = unseen.count_ones() as usize;
    let stage = stock / 10;
    features.restart(HEADS.row([stock.div_ceil(3)]));
    features.add(UNSEEN.row([stock]));

    let mut piles: [(Cards, Cards); MOST_PILES] = [(0, 0); MOST_PILES];
    let piles = &mut piles[..table.piles()];
    for (pile, (bars, waits)) in piles.iter_mut().enumerate() {
        // The cards that wait for nothing unseen are as good as home.
        let cards = table.pile(pile).iter().map(|&kind| usize::from(kind));
        for kind in cards.take_while(|&kind| earlier[kind] != 0) {
            if later[kind] != *bars {
                let more = count(later[kind] & !*bars);
                features.add(LAYER.row([count(earlier[kind]) - 1, more / 2, count(*bars).div_ceil(2)]));
                (*bars, *waits) = (later[kind], earlier[kind]);
            }
        }
    }
    piles.sort_unstable_by_key(|&(bars, waits)| (bars.count_ones(), waits.count_ones(), bars, waits));
    // With many piles, the worst matter least, so they share their rows.
    let place_of = |place: usize| place * 4 / table.piles();
    for (place, &(bars, waits)) in piles.iter().enumerate().filter(|(_, pile)| pile.0 != 0) {
        features.add(BARS.row([place_of(place), count(bars), stage]));
        features.add(WAITS.row([place_of(place), count(waits) - 1, (count(bars) - 1) * 2 / 3]));
        for suit in (0..4).map(|suit| SUIT << (suit * ANY_SUIT)).filter(|suit| bars & suit != 0) {
            features.add(SUIT_BARS.row([
                place_of(place),
                count(bars & suit) - 1,
                count(unseen & !bars & suit),
            ]));
        }
    }
    for kind in each(unseen) {
        let (before, after) = (count(earlier[kind] ^ 1 << kind), later[kind] ^ 1 << kind);
        if before == 0 {
            features.add(CARD.row([0, 0, count(after) * 2 / 3]));
            continue;
        }
        let (mut takers, mut first, mut second) = (0, MOST_PILES, MOST_PILES);
        let (mut best, mut next_best) = ((9, 0), 9);
        for (place, &(bars, _)) in piles.iter().enumerate().rev().filter(|(_, pile)| pile.0 >> kind & 1 == 0)
        {
            let cost = count(after & !bars);
            (takers, first, second) = (takers + 1, place, first);
            next_best = next_best.min(cost.max(best.0));
            if cost < best.0 {
                best = (cost, place);
            }
        }
        features.add(CARD.row([takers, before, count(after) * 2 / 3]));
        if takers > 0 {
            features.add(COST.row([best.0, best.1, stage]));
            features.add(CHOICE.row([best.0.div_ceil(2), next_best.div_ceil(2), before / 2]));
        }
        if (1..=3).contains(&takers) {
            features.add(TAKERS.row([first, (second - 1).min(2) + usize::from(takers == 1), before / 2]));
        }
    }
    Ok(())
}
