//! Chooses a move from what can be seen: a certain win if there is one, or else the best chances a
//! few turns ahead. Every move takes a card nearer home, so hints can't loop.

use super::HIDDEN;
use super::proof::{Draws, Prover};
use super::table::{PackedTable, TableStep};
use super::turn::{Turn, TurnEnd, forced};
use crate::search::Stop;
use crate::search::budget::Budget;
use crate::search::net::Net;

const WORK: u64 = 30_000;
const DEEPEST: u8 = 8;
const BREADTH: usize = 3;
/// The endings that get a deeper look, and how far behind the best they may be, as a logarithm of odds.
const RIVALS: usize = 4;
const CLOSE: f32 = 0.4;
/// The work for seeking a certain win, and the stock from which that starts.
const PROOF_WORK: u64 = 15_000;
const PROOF_STOCK: u8 = 4;

pub(super) fn choose<const KINDS: usize>(
    net: &Net<HIDDEN>,
    table: PackedTable<KINDS>,
    stop: &Stop,
) -> Option<TableStep> {
    if let Some(step) = table.free_step().or_else(|| certain_win(table, stop)).or_else(|| forced(&table)) {
        return Some(step);
    }
    let mut search = Lookahead { turn: Turn::new(net), stop };
    let mut endings = search.turn.endings(table, 4 * BREADTH);
    for turns in 1..=DEEPEST {
        let best = *endings.first()?;
        endings.truncate(RIVALS);
        endings.retain(|ending| is_close(ending, &best));
        // Each turn multiplies the work by about the number of kinds that can be drawn.
        let is_too_deep = search.turn.work * table.draws().count() as u64 > 2 * WORK;
        if is_too_deep
            || best.table.is_plainly_lost()
            || endings.iter().all(|ending| ending.first == best.first)
        {
            break;
        }
        let deeper = |ending: &TurnEnd<KINDS>| {
            Some(TurnEnd { chances: search.chances(ending.table, turns)?, ..*ending })
        };
        let Some(deeper) = endings.iter().map(deeper).collect() else { break };
        endings = deeper;
        endings.sort_by(|first, second| second.chances.total_cmp(&first.chances));
    }
    Some(endings.first()?.first)
}

fn certain_win<const KINDS: usize>(table: PackedTable<KINDS>, stop: &Stop) -> Option<TableStep> {
    if table.stock.left > PROOF_STOCK {
        return None;
    }
    let mut prover = Prover::new(Draws::Unluckiest);
    let mut budget = Budget { left: PROOF_WORK, stop };
    table.steps().find(|&step| prover.wins_after(table, step, &mut budget) == Some(true))
}

/// Whether a deeper look might put it ahead.
fn is_close<const KINDS: usize>(ending: &TurnEnd<KINDS>, best: &TurnEnd<KINDS>) -> bool {
    best.chances - ending.chances <= CLOSE * best.chances * (1.0 - best.chances)
}

struct Lookahead<'a> {
    turn: Turn<'a>,
    stop: &'a Stop,
}

impl Lookahead<'_> {
    /// The chances after playing this many more turns, at least one, unless the work runs out.
    fn chances<const KINDS: usize>(&mut self, table: PackedTable<KINDS>, turns: u8) -> Option<f32> {
        if table.awaits_card() {
            let (mut sum, mut shares) = (0.0, 0.0);
            for kind in table.draws() {
                let share = table.share(kind);
                sum += share * self.chances(table.turned_up(kind), turns)?;
                shares += share;
            }
            return Some(sum / shares);
        }
        if self.turn.work > WORK || self.stop.is_raised() {
            return None;
        }
        let endings = self.turn.endings(table, BREADTH);
        let Some(best) = endings.first() else { return Some(self.turn.judge(&table)) };
        if turns == 1 { Some(best.chances) } else { self.chances(best.table, turns - 1) }
    }
}
