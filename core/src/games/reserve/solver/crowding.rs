//! Looks ahead through a known stock, where foundations keep to their suits. Cards that come one after
//! another, each waiting for the one before, need a pile each for as long as the first can't go home.

use super::table::{BY_SUIT, MOST_PILES, PackedTable};
use super::waiting::{Cards, Waiting, each};

/// What a card adds to the crowding, by the fewest piles that are ever to spare while it waits.
const STRAIN: [f32; MOST_PILES + 1] = [1.0, 0.35, 0.1, 0.02, 0.0, 0.0, 0.0];

/// How short of piles the cards to come will be. There is no figure if they must run out, and the game
/// is lost. `stock` has its top last.
pub(super) fn crowding<const KINDS: usize>(table: &PackedTable<KINDS>, stock: &[u8]) -> Option<f32> {
    // A card's bit is its turn, counted from the stock's top.
    let mut bits: [Cards; BY_SUIT] = [0; BY_SUIT];
    stock.iter().rev().enumerate().for_each(|(turn, &kind)| bits[usize::from(kind)] = 1 << turn);
    let Waiting { earlier, later } = Waiting::of(table, |kind| bits[kind]).ok()?;
    let kind_at = |turn: usize| usize::from(stock[stock.len() - 1 - turn]);
    let after = |turn: usize| Cards::MAX << turn << 1;
    // The turns at which a card is sure not to be home yet.
    let stays = |kind: usize| earlier[kind].checked_ilog2().map_or(0, |last| (1 << last) - 1);

    let mut crowding = 0.0;
    for turn in 0..stock.len() {
        let stay: Cards = stays(kind_at(turn));
        if stay >> turn == 0 {
            continue;
        }
        // For each pile, the turns at which it bars this card, and so all that wait for this card.
        let barred: [Cards; MOST_PILES] = std::array::from_fn(|pile| {
            let mut cards = table.pile(pile).iter().map(|&kind| usize::from(kind));
            cards.find(|&kind| later[kind] >> turn & 1 == 1).map_or(0, stays)
        });
        // The cards that can end a line of so many, from this one.
        let (mut ends, mut length, mut least_spare): (Cards, usize, usize) = (1 << turn, 1, MOST_PILES);
        while ends != 0 {
            let closed = barred.iter().filter(|&&turns| turns >> ends.trailing_zeros() & 1 == 1).count();
            least_spare = least_spare.min(table.piles().checked_sub(closed + length)?);
            ends = each(ends).fold(0, |next, end| next | later[kind_at(end)] & after(end)) & stay;
            length += 1;
        }
        crowding += STRAIN[least_spare];
    }
    Some(crowding)
}
