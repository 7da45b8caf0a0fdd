//! A turn is the cards sent home from the piles and the reserve, and then the move of the stock's card.

use super::HIDDEN;
use super::table::{PackedTable, TableStep};
use crate::search::net::{Features, Net};

/// How many ways of playing from the piles are weighed for each one that is followed to the turn's end.
const WAYS_WEIGHED: usize = 5;

/// How a turn can end.
#[derive(Clone, Copy)]
pub(super) struct TurnEnd<const KINDS: usize> {
    pub first: TableStep,
    pub table: PackedTable<KINDS>,
    pub chances: f32,
}

pub(super) struct Turn<'a> {
    net: &'a Net<HIDDEN>,
    features: Features,
    /// The tables judged so far.
    pub work: u64,
}

impl<'a> Turn<'a> {
    pub fn new(net: &'a Net<HIDDEN>) -> Self {
        Self { net, features: Features::new(), work: 0 }
    }

    /// The endings of the `breadth` best ways to play from the piles, best first. There are none if the game is over.
    pub fn endings<const KINDS: usize>(
        &mut self,
        table: PackedTable<KINDS>,
        breadth: usize,
    ) -> Vec<TurnEnd<KINDS>> {
        let mut endings = Vec::with_capacity(6 * breadth);
        for (_, first, table) in self.ways(table, breadth).into_iter().take(breadth) {
            if let Some(first) = first.filter(|_| table.stock.left == 0) {
                endings.push(TurnEnd { first, table, chances: self.judge(&table) });
            }
            for step in Self::choices(&table).filter(|step| step.deals()) {
                let table = table.after(step);
                endings.push(TurnEnd { first: first.unwrap_or(step), table, chances: self.judge(&table) });
            }
        }
        endings.sort_by(|first, second| second.chances.total_cmp(&first.chances));
        endings
    }

    /// The tables at which the turn can go on to its end, best first, each with its first step.
    /// With no stock, a turn ends when the reserve has a card to turn up, or the game is over.
    fn ways<const KINDS: usize>(
        &mut self,
        start: PackedTable<KINDS>,
        breadth: usize,
    ) -> Vec<(f32, Option<TableStep>, PackedTable<KINDS>)> {
        let mut ways = vec![(f32::MAX, None, start)];
        let mut open = vec![0];
        let may_end = |table: &PackedTable<KINDS>| match table.stock.left {
            0 => table.awaits_card() || table.steps().next().is_none(),
            _ => forced(table).is_none_or(TableStep::deals),
        };
        while let Some(best) =
            (0..open.len()).max_by(|&a, &b| f32::total_cmp(&ways[open[a]].0, &ways[open[b]].0))
        {
            let (_, first, table) = ways[open.swap_remove(best)];
            for step in Self::choices(&table).filter(|step| !step.deals()) {
                let mut next = table.after(step);
                while let Some(forced) = forced(&next).filter(|_| !may_end(&next)) {
                    next = next.after(forced);
                }
                if ways.iter().all(|way| way.2 != next) {
                    open.extend((next.stock.left > 0 || !may_end(&next)).then_some(ways.len()));
                    ways.push((self.judge(&next), first.or(Some(step)), next));
                }
            }
            if ways.len() > WAYS_WEIGHED * breadth {
                break;
            }
        }
        // With no stock, a table that was played on from stands for nothing but the ones after it.
        let mut index = 0..;
        ways.retain(|way| index.next().is_some_and(|index| open.contains(&index)) || may_end(&way.2));
        ways.sort_by(|first, second| second.0.total_cmp(&first.0));
        ways
    }

    fn choices<const KINDS: usize>(table: &PackedTable<KINDS>) -> impl Iterator<Item = TableStep> {
        let forced = forced(table);
        table.steps().filter(move |&step| forced.is_none_or(|forced| step == forced))
    }

    pub fn judge<const KINDS: usize>(&mut self, table: &PackedTable<KINDS>) -> f32 {
        self.work += 1;
        table.chances(self.net, &mut self.features)
    }
}

/// A step that is made without weighing the others. Playing from the reserve is nearly always right.
pub(super) fn forced<const KINDS: usize>(table: &PackedTable<KINDS>) -> Option<TableStep> {
    table.free_step().or_else(|| {
        (table.stock.left > 0 && table.waiting(table.reserve.top) > 0).then_some(TableStep::Reserve)
    })
}
