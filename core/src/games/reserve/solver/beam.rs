//! Beam search with every card known. A layer is a card of the stock, and within it come waves of
//! cards sent home from the piles and the reserve.

use std::hash::BuildHasher;

use super::HIDDEN;
use super::clearing::is_hopeless;
use super::table::{CoveredOrder, PackedTable, TableStep};
use super::turn;
use crate::search::budget::Budget;
use crate::search::net::{Features, Net};
use crate::search::pool::{Ancestry, BuildMixer, Parent, Pool, Recent, jitter};

/// The most that a variant adds to the logarithm of the odds.
const JITTER: f32 = 0.4;

/// How a beam judges. Each style wins deals on which the others go astray.
#[derive(Clone, Copy)]
pub(super) struct BeamStyle {
    /// Whether it judges as a player would, as one who knows the covered cards, or both.
    blind: bool,
    knowing: bool,
    /// Whether the reserve is played whenever it can be.
    reserve_first: bool,
}

pub(super) const STYLES: [BeamStyle; 4] = [
    BeamStyle { blind: true, knowing: true, reserve_first: true },
    BeamStyle { blind: true, knowing: false, reserve_first: true },
    BeamStyle { blind: false, knowing: true, reserve_first: false },
    BeamStyle { blind: true, knowing: true, reserve_first: false },
];

/// The steps to a win, if it finds one.
pub(super) fn search<const KINDS: usize>(
    net: &Net<HIDDEN>,
    start: PackedTable<KINDS>,
    order: &CoveredOrder,
    width: usize,
    variant: u64,
    style: BeamStyle,
    budget: &mut Budget,
) -> Option<Vec<TableStep>> {
    let mut layer = Pool::new(width);
    let mut wave = Pool::new(width);
    let mut ancestry = Ancestry::new();
    let mut recent = Recent::new(width * 256);
    let mut features = Features::new();
    let mut nodes: Vec<(f32, (PackedTable<KINDS>, Parent<TableStep>))> = vec![(0.0, (start, None))];
    while !nodes.is_empty() {
        for &(_, (table, link)) in &nodes {
            let before = ancestry.add(link);
            if budget.is_spent() {
                return None;
            }
            let forced = if style.reserve_first { turn::forced(&table) } else { table.free_step() };
            for step in table.steps().filter(|&step| forced.is_none_or(|forced| forced == step)) {
                let (next, link) = (order.reveal(table.after(step)), Some((before, step)));
                if next.is_won() {
                    return Some(ancestry.steps(link));
                }
                let hash = BuildMixer::default().hash_one(next);
                if recent.is_new(hash) {
                    budget.spend(3);
                    let blind = if style.blind { next.odds(net, &mut features) } else { 0.0 };
                    let knowing =
                        if style.knowing { next.odds_knowing(order, net, &mut features) } else { 0.0 };
                    let odds = blind + knowing + JITTER * jitter(hash, variant);
                    let pool = if step.deals() { &mut layer } else { &mut wave };
                    if pool.wants(odds) && !is_hopeless(&next, Some(order), budget) {
                        pool.offer(odds, || (next, link));
                    }
                }
            }
        }
        if wave.is_empty() { &mut layer } else { &mut wave }.pour(&mut nodes);
    }
    None
}
