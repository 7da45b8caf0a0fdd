//! A quick proof of loss. It supposes that the loose cards, whose places are not given, are all at
//! hand whenever they are wanted. If the stacks can't be cleared even so, the game is lost.

use std::collections::HashSet;

use super::crowding::crowding;
use super::table::{ANY_SUIT, BY_SUIT, CoveredOrder, MOST_PILES, PackedTable};
use crate::search::budget::Budget;
use crate::search::pool::BuildMixer;

/// The search gives up after this many dead ends.
const MOST_DEAD_ENDS: usize = 300;
/// This search's steps are far cheaper than judging a table, so several make one unit of work.
const STEPS_IN_A_UNIT: u64 = 5;

/// The piles and the reserve's pile, each with its top last.
type Stacks<'a> = [&'a [u8]; MOST_PILES + 1];

/// It knows the covered cards only if it is given their `order`.
pub(super) fn is_hopeless<const KINDS: usize>(
    table: &PackedTable<KINDS>,
    order: Option<&CoveredOrder>,
    budget: &mut Budget,
) -> bool {
    let (known, top) = (order.map(|order| order.left(table)), [table.reserve.top]);
    if let Some((_, stock)) = known.filter(|_| KINDS == BY_SUIT) {
        // This proves all that the search below would, and more.
        budget.spend(2);
        return crowding(table, stock).is_none();
    }
    let reserve = known.map_or(&top[..table.reserve.left.min(1).into()], |(reserve, _)| reserve);
    let stacks: Stacks =
        std::array::from_fn(|pile| if pile < MOST_PILES { table.pile(pile) } else { reserve });
    let mut stacked: [u8; KINDS] = [0; KINDS];
    stacks.iter().copied().flatten().for_each(|&kind| stacked[usize::from(kind)] += 1);
    let loose = std::array::from_fn(|kind| table.left[kind] - stacked[kind]);
    let mut search = Clearing { loose, dead_ends: HashSet::default(), work: 0 };
    let may_clear = search.may_clear(stacks, stacked);
    budget.spend(search.work / STEPS_IN_A_UNIT);
    !may_clear
}

struct Clearing<const KINDS: usize> {
    loose: [u8; KINDS],
    dead_ends: HashSet<[u8; MOST_PILES + 1], BuildMixer>,
    work: u64,
}

impl<const KINDS: usize> Clearing<KINDS> {
    fn may_clear(&mut self, mut stacks: Stacks, mut stacked: [u8; KINDS]) -> bool {
        self.work += 1;
        // A card can go home only if more of its kind are out than of any kind that goes before it.
        let mut most_below: [u8; KINDS] = [0; KINDS];
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for kind in (1..KINDS).filter(|kind| kind % ANY_SUIT > 0) {
                most_below[kind] = most_below[kind - 1].max(stacked[kind - 1]);
            }
            for stack in &mut stacks {
                // Where that holds even for the last of its kind, it takes nothing from any other.
                let is_free = |&(&kind, _): &(&u8, &[u8])| {
                    self.loose[usize::from(kind)] >= most_below[usize::from(kind)]
                };
                while let Some((&kind, rest)) = stack.split_last().filter(is_free) {
                    *stack = rest;
                    moved = true;
                    stacked[usize::from(kind)] -= 1;
                }
            }
        }
        let heights = stacks.map(|stack| stack.len() as u8);
        if heights == [0; MOST_PILES + 1] || self.dead_ends.len() > MOST_DEAD_ENDS {
            return true;
        }
        if self.dead_ends.contains(&heights) {
            return false;
        }
        for (index, stack) in stacks.into_iter().enumerate() {
            let Some((kind, rest)) = stack.split_last().map(|(&kind, rest)| (usize::from(kind), rest)) else {
                continue;
            };
            if stacked[kind] + self.loose[kind] > most_below[kind] {
                let mut stacks = stacks;
                let mut stacked = stacked;
                stacks[index] = rest;
                stacked[kind] -= 1;
                if self.may_clear(stacks, stacked) {
                    return true;
                }
            }
        }
        self.dead_ends.insert(heights);
        false
    }
}
