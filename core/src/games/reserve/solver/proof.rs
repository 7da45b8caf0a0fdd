//! Exhaustive search, for one order of the covered cards or for all of them.

use std::collections::HashMap;

use super::clearing::is_hopeless;
use super::table::{CoveredOrder, PackedTable, TableStep};
use crate::search::budget::Budget;
use crate::search::pool::BuildMixer;

/// This keeps a search within about 16 MB, or 30 MB where suits matter. Past it, the search goes on without remembering more.
const MOST_TABLES: usize = 110_000;

#[derive(Clone, Copy)]
pub(super) enum Draws<'a> {
    Known(&'a CoveredOrder),
    /// A win needs only one order.
    Luckiest,
    /// A win must come whatever is turned up.
    Unluckiest,
}

pub(super) struct Prover<'a, const KINDS: usize> {
    draws: Draws<'a>,
    settled: HashMap<PackedTable<KINDS>, bool, BuildMixer>,
    /// The steps of the wins found, last first.
    steps: Vec<TableStep>,
}

impl<'a, const KINDS: usize> Prover<'a, KINDS> {
    pub fn new(draws: Draws<'a>) -> Self {
        Self { draws, settled: HashMap::default(), steps: Vec::new() }
    }

    /// The way to the win that was just found, with known draws.
    pub fn line(&self) -> Vec<TableStep> {
        self.steps.iter().rev().copied().collect()
    }

    /// There is no answer if the budget runs out. What was settled is kept for the next call.
    pub fn wins(&mut self, table: PackedTable<KINDS>, budget: &mut Budget) -> Option<bool> {
        if table.awaits_card() {
            return self.wins_draw(table, budget);
        }
        if table.is_won() {
            return Some(true);
        }
        if let Some(step) = table.free_step() {
            return self.wins_after(table, step, budget);
        }
        if let Some(&wins) = self.settled.get(&table) {
            return Some(wins);
        }
        if budget.is_spent() {
            return None;
        }
        let order = if let Draws::Known(order) = self.draws { Some(order) } else { None };
        let mut wins = false;
        if !is_hopeless(&table, order, budget) {
            for step in table.steps() {
                wins = self.wins_after(table, step, budget)?;
                if wins {
                    break;
                }
            }
        }
        if self.settled.len() == MOST_TABLES / 16 {
            // Growing once, early, leaves no long pause in which a stop would go unseen.
            self.settled.reserve(MOST_TABLES - self.settled.len());
        }
        if self.settled.len() < MOST_TABLES {
            self.settled.insert(table, wins);
        }
        Some(wins)
    }

    pub fn wins_after(
        &mut self,
        table: PackedTable<KINDS>,
        step: TableStep,
        budget: &mut Budget,
    ) -> Option<bool> {
        budget.spend(1);
        let wins = self.wins(table.after(step), budget)?;
        if wins && matches!(self.draws, Draws::Known(_)) {
            self.steps.push(step);
        }
        Some(wins)
    }

    fn wins_draw(&mut self, table: PackedTable<KINDS>, budget: &mut Budget) -> Option<bool> {
        match self.draws {
            Draws::Known(order) => self.wins(order.reveal(table), budget),
            // Low cards are likeliest to win, and high ones to lose.
            Draws::Luckiest => {
                let mut outcomes = table.draws().map(|kind| self.wins(table.turned_up(kind), budget));
                outcomes.find(|&wins| wins != Some(false)).unwrap_or(Some(false))
            }
            Draws::Unluckiest => {
                let mut outcomes = table.draws().rev().map(|kind| self.wins(table.turned_up(kind), budget));
                outcomes.find(|&wins| wins != Some(true)).unwrap_or(Some(true))
            }
        }
    }
}
