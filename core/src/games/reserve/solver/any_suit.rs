//! What the network sees of a game in which any suit will do.

use super::table::{ANY_SUIT, KING, PackedTable};
use crate::search::net::{Features, RowBlock};

pub(super) const PILES: usize = 5;

/// A number for each rank.
type Counts = [u8; ANY_SUIT];

const HEADS: RowBlock<1> = RowBlock::at(0, [16]);
/// The stock and the reserve.
const PACKS: RowBlock<2> = RowBlock::at(HEADS.end(), [16, 14]);
/// Its rank, and how many cards the reserve has.
const RESERVE_TOP: RowBlock<2> = RowBlock::at(PACKS.end(), [14, 5]);
/// How far the nearest foundation is from the reserve's top, and how many cards the reserve has.
const RESERVE_WAIT: RowBlock<2> = RowBlock::at(RESERVE_TOP.end(), [8, 5]);
/// A card in a pile: its rank, and the highest rank over it.
const UNDER: RowBlock<2> = RowBlock::at(RESERVE_WAIT.end(), [14, 14]);
/// The same card: the lowest rank under it, and whether it lies on its own rank or the next.
const OVER: RowBlock<3> = RowBlock::at(UNDER.end(), [14, 14, 3]);
/// A pile's top, and its lowest rank.
const PILE: RowBlock<2> = RowBlock::at(OVER.end(), [14, 14]);
/// A pile's top, and how far the nearest foundation is from it.
const PILE_WAIT: RowBlock<2> = RowBlock::at(PILE.end(), [14, 6]);
/// For each rank that the reserve's top waits for: how many lie in the piles under nothing higher, how
/// many are unseen, and how many cards the reserve has.
const NEEDED: RowBlock<3> = RowBlock::at(PILE_WAIT.end(), [3, 6, 3]);
/// For each rank, how many are not home.
const LEFT: RowBlock<2> = RowBlock::at(NEEDED.end(), [14, 9]);
/// For each rank, the foundations waiting for it and the piles that show it.
const WAITING: RowBlock<3> = RowBlock::at(LEFT.end(), [14, 4, 3]);
/// For each rank, how many of it are under higher cards, and how many are unseen.
const BLOCKED: RowBlock<3> = RowBlock::at(WAITING.end(), [14, 7, 7]);
/// For each rank, how many of it unwind with no help, and how many are unseen.
const UNWOUND: RowBlock<3> = RowBlock::at(BLOCKED.end(), [14, 4, 4]);
/// For each amount of help, how many cards don't unwind, and the stock.
const KNOT: RowBlock<3> = RowBlock::at(UNWOUND.end(), [HELP.len(), 10, 4]);
/// For each amount of help, the highest rank at which a pile sticks, and how many piles stick.
const SNAG: RowBlock<3> = RowBlock::at(KNOT.end(), [HELP.len(), 14, 6]);
#[cfg(test)]
pub(super) const ROWS: usize = SNAG.end();

/// How many cards of each rank that are not in the piles are supposed to come just when wanted.
const HELP: [u8; 3] = [0, 1, 8];

/// `sixth` is a further pile, if it has any cards.
pub(super) fn describe<const KINDS: usize>(
    table: &PackedTable<KINDS>,
    sixth: &[u8],
    features: &mut Features,
) {
    let stage = match table.stock.left {
        few @ 0..3 => few,
        more => 3 + (more - 3) / 6,
    };
    let [stage, reserve_left, reserve_top] = [stage, table.reserve.left, table.reserve.top].map(usize::from);
    features.restart(HEADS.row([stage]));
    features.add(PACKS.row([stage, reserve_left]));
    features.add(RESERVE_TOP.row([reserve_top, reserve_left.div_ceil(3)]));
    let mut waits = [0; 14];
    (2..=KING)
        .filter(|&rank| table.waiting(rank) == 0)
        .for_each(|rank| waits[usize::from(rank)] = waits[usize::from(rank - 1)] + 1);
    features.add(RESERVE_WAIT.row([waits[reserve_top], reserve_left.div_ceil(3)]));
    let (mut showing, mut blocked, mut piled): (Counts, Counts, Counts) = Default::default();
    let piles: [&[u8]; PILES + 1] =
        std::array::from_fn(|pile| if pile < PILES { table.pile(pile) } else { sixth });
    for pile in piles.into_iter().take(PILES + usize::from(!sixth.is_empty())) {
        let mut highest = 0;
        let mut lowest = KING;
        let mut top = 0_u8;
        for &rank in pile.iter().rev() {
            features.add(UNDER.row([rank.into(), highest.into()]));
            blocked[usize::from(rank)] += u8::from(highest > rank);
            highest = highest.max(rank);
        }
        for &rank in pile {
            let covered = if top == 0 { 0 } else { lowest.min(rank) };
            features.add(OVER.row([rank.into(), covered.into(), top.wrapping_sub(rank).into()]));
            piled[usize::from(rank)] += 1;
            lowest = lowest.min(rank);
            top = rank;
        }
        showing[usize::from(top)] += 1;
        features.add(PILE.row([top.into(), lowest.into()]));
        features.add(PILE_WAIT.row([top.into(), waits[usize::from(top)]]));
    }
    let unwound = describe_unwinding(table, piles, &piled, stage, features);
    for rank in 1..=KING {
        let at = usize::from(rank);
        let unseen = usize::from(table.unseen[at] + u8::from(table.stock.top == rank));
        if (reserve_top - waits[reserve_top]..reserve_top).contains(&at) {
            features.add(NEEDED.row([(piled[at] - blocked[at]).into(), unseen, reserve_left / 5]));
        }
        // A rank that is all home has nothing more to tell.
        if table.left[at] == 0 {
            continue;
        }
        features.add(LEFT.row([at, table.left[at].into()]));
        features.add(WAITING.row([at, table.waiting(rank).into(), showing[at].into()]));
        features.add(BLOCKED.row([at, blocked[at].into(), unseen]));
        features.add(UNWOUND.row([at, unwound[at].into(), unseen]));
    }
}

/// Plays the game backward from its end. A pile's bottom card comes off once more of every higher
/// rank have: the last card home is a King, and before it comes a Queen. Gives those that need no help.
fn describe_unwinding<const KINDS: usize>(
    table: &PackedTable<KINDS>,
    mut piles: [&[u8]; PILES + 1],
    piled: &Counts,
    stage: usize,
    features: &mut Features,
) -> Counts {
    let (mut unwound, mut unhelped): (Counts, Counts) = Default::default();
    for (level, help) in HELP.into_iter().enumerate() {
        let helpers: Counts = std::array::from_fn(|rank| help.min(table.left[rank] - piled[rank]));
        let mut moved = true;
        while std::mem::take(&mut moved) {
            let mut room = [u8::MAX; 14];
            (2..13)
                .rev()
                .for_each(|rank| room[rank] = room[rank + 1].min(unwound[rank + 1] + helpers[rank + 1]));
            for pile in &mut piles {
                while let [rank, rest @ ..] = *pile
                    && let rank = usize::from(*rank)
                    && unwound[rank] < room[rank]
                {
                    unwound[rank] += 1;
                    room[rank - 1] = room[rank].min(unwound[rank] + helpers[rank]);
                    *pile = rest;
                    moved = true;
                }
            }
        }
        let knot: usize = piles.iter().map(|pile| pile.len()).sum();
        let snags = || piles.iter().filter_map(|pile| pile.first().copied());
        features.add(KNOT.row([level, knot.div_ceil(4), stage.div_ceil(3)]));
        features.add(SNAG.row([level, snags().max().unwrap_or(0).into(), snags().count()]));
        if help == 0 {
            unhelped = unwound;
        }
    }
    unhelped
}
