//! Finds out when the win is certain: there is a way to win however the covered cards lie.

use super::proof::{Draws, Prover};
use super::table::{self, CoveredOrder, PackedTable, with_table};
use crate::games::reserve::{FlyMove, FlyPosition};
use crate::play::{Rules, Status};
use crate::search::Stop;
use crate::search::budget::Budget;

/// With more in the stock, so many draws are possible that a proof is out of reach.
const MOST_STOCK: usize = 4;

/// How hard to look for a certain win.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FinishEffort {
    /// It settles the last cards, and is too short to hold up a move's screen.
    Quick,
    /// It takes a few milliseconds at most.
    Full,
}

impl FlyPosition {
    /// Whether the game has come far enough for a certain win to be proved.
    pub fn may_finish(&self) -> bool {
        self.status() == Status::Playing && self.stock_left() <= MOST_STOCK
    }

    /// The moves that play out a certain win. Whether there are any depends only on what the player can see.
    pub fn finish(&self, depth: FinishEffort) -> Option<Vec<FlyMove>> {
        if !self.may_finish() {
            return None;
        }
        let work = match depth {
            FinishEffort::Quick => 100,
            FinishEffort::Full => 6_000,
        };
        with_table!(self, table => self.certain_line(table, work))
    }

    fn certain_line<const KINDS: usize>(&self, table: PackedTable<KINDS>, work: u64) -> Option<Vec<FlyMove>> {
        let stop = &Stop::default();
        Prover::new(Draws::Unluckiest).wins(table, &mut Budget { left: work, stop }).filter(|&wins| wins)?;
        // A win for every order is a win for the real one, so this search needs no limit.
        let order = CoveredOrder::of(self);
        let mut prover = Prover::new(Draws::Known(&order));
        prover.wins(table, &mut Budget { left: u64::MAX, stop })?;
        let mut position = self.clone();
        prover
            .line()
            .iter()
            .map(|step| step.as_move(&position).filter(|&made| position.play(made).is_ok()))
            .collect()
    }
}
