//! Beam search with every card known. A layer is a card of the stock, and within it come waves of
//! cards sent home from the piles and the Fly.

use std::hash::BuildHasher;

use super::NET;
use super::clearing::is_hopeless;
use super::table::{Order, Step, Table};
use super::turn::Turn;
use crate::solver::budget::Budget;
use crate::solver::net::Features;
use crate::solver::pool::{Link, Mixed, Pool, Recent, Trail, jitter};

/// This keeps the way back within about 24 MB.
const MOST_EXPANDED: u32 = 2_000_000;

/// The steps to a win, if it finds one.
pub(super) fn search(
    start: Table,
    order: &Order,
    width: usize,
    variant: u64,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    let (mut layer, mut wave) = (Pool::new(width), Pool::new(width));
    let (mut trail, mut recent, mut features) = (Trail::new(), Recent::new(width * 256), Features::new());
    let mut nodes: Vec<(f32, (Table, Link<Step>))> = vec![(0.0, (start, None))];
    while !nodes.is_empty() {
        for &(_, (table, link)) in &nodes {
            let before = trail.add(link);
            if budget.is_spent() || before > MOST_EXPANDED {
                return None;
            }
            for step in Turn::choices(&table) {
                let (next, link) = (order.reveal(table.after(step)), Some((before, step)));
                if next.is_won() {
                    return Some(trail.steps(link));
                }
                let hash = Mixed::default().hash_one(next);
                if recent.is_new(hash) {
                    budget.spend(1);
                    let odds = next.odds(&NET, &mut features) + jitter(hash, variant);
                    let pool = if step.deals() { &mut layer } else { &mut wave };
                    if pool.wants(odds) && !is_hopeless(&next, &order.fly[..next.fly.left.into()], budget) {
                        pool.offer(odds, || (next, link));
                    }
                }
            }
        }
        if wave.is_empty() { &mut layer } else { &mut wave }.pour(&mut nodes);
    }
    None
}
