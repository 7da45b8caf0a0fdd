//! Where a round's points went.

use std::cmp::Reverse;

use super::{Effort, Solution, Solve, Stop, Verdict};
use crate::play::{Round, Step};

const SLIPS: usize = 3;
/// The work of the first look, shared among all the positions.
const SURVEY: u64 = Effort::PAR.work;
/// A drop may only mean that one search was luckier than the next, so the largest are searched again.
const SECOND_LOOKS: usize = 8;
const SECOND_LOOK: Effort = Effort::of(Effort::PAR.work / 6);

/// A round, judged with every card known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review<M> {
    /// For the deal, then for the position after each step. The scores never rise.
    pub prospects: Vec<Prospect>,
    /// The best line from the deal. It may be the player's own.
    pub par: Solution<M>,
    /// The steps that cost most, worst first. Fly has at most one: the step after which no win was found.
    pub slips: Vec<Slip<M>>,
}

/// The best that was found from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prospect {
    pub verdict: Verdict,
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slip<M> {
    /// Counted from 0, so it is made from `prospects[step]`.
    pub step: usize,
    /// In points. It is 0 where only a Wash was lost.
    pub cost: u32,
    /// From the position before the step, to the win.
    pub better: Vec<M>,
}

/// Tells `progress` how far it is, from 0 to 1. There is no review when it is stopped.
pub(crate) fn review<R: Solve>(
    round: &Round<R>,
    stop: &Stop,
    progress: &mut dyn FnMut(f32),
) -> Option<Review<R::Move>> {
    let positions: Vec<&R> = round.positions().collect();
    let mut lines =
        Lines { steps: round.played(), best: vec![Solution::without_win(Verdict::Unknown); positions.len()] };
    let mut look = |lines: &mut Lines<R::Move>, at: usize, effort: Effort, done: f32| {
        if !lines.best[at].is_final() {
            lines.learn(at, positions[at].solve(effort, stop));
        }
        progress(done);
        (!stop.is_raised()).then_some(())
    };
    look(&mut lines, 0, Effort::PAR, 0.3)?;
    let glance = Effort::of((SURVEY / positions.len() as u64).min(SECOND_LOOK.work));
    for (count, at) in (1..positions.len()).rev().enumerate() {
        look(&mut lines, at, glance, 0.3 + 0.3 * count as f32 / positions.len() as f32)?;
    }
    let mut looked = Vec::new();
    for count in 0..SECOND_LOOKS {
        let mut afters = lines.drops().into_iter().take(SLIPS).map(|step| step + 1);
        let Some(at) = afters.find(|at| !looked.contains(at)) else { break };
        look(&mut lines, at, SECOND_LOOK, 0.6 + 0.4 * count as f32 / SECOND_LOOKS as f32)?;
        looked.push(at);
    }
    progress(1.0);
    let slip = |step: usize| Slip { step, cost: lines.cost(step), better: lines.best[step].moves.clone() };
    Some(Review {
        prospects: lines
            .best
            .iter()
            .map(|best| Prospect { verdict: best.verdict, score: best.score })
            .collect(),
        slips: lines.drops().into_iter().take(SLIPS).map(slip).collect(),
        par: lines.best[0].clone(),
    })
}

/// The best line known from each position of a round.
struct Lines<'a, M> {
    steps: &'a [Step<M>],
    best: Vec<Solution<M>>,
}

impl<M: Copy + PartialEq> Lines<'_, M> {
    /// Takes in a finding, with all that follows from it for the positions before and after.
    fn learn(&mut self, at: usize, found: Solution<M>) {
        self.keep(at, found);
        for step in (0..at).rev() {
            let later = &self.best[step + 1];
            if later.verdict == Verdict::Winnable {
                let moves = [&self.steps[step].moves[..], &later.moves].concat();
                self.keep(step, Solution { moves, optimal: false, ..*later });
            }
        }
        for step in at..self.steps.len() {
            let earlier = &self.best[step];
            if let Some(rest) = earlier.moves.strip_prefix(&self.steps[step].moves[..]) {
                self.keep(step + 1, Solution { moves: rest.to_vec(), ..*earlier });
            } else if earlier.verdict == Verdict::Unwinnable {
                self.keep(step + 1, Solution::without_win(Verdict::Unwinnable));
            }
        }
    }

    fn keep(&mut self, at: usize, found: Solution<M>) {
        if found.merit() > self.best[at].merit() {
            self.best[at] = found;
        }
    }

    fn cost(&self, step: usize) -> u32 {
        self.best[step].score - self.best[step + 1].score
    }

    /// The steps that lost points or the win, worst first.
    fn drops(&self) -> Vec<usize> {
        let wins = |at: usize| self.best[at].verdict == Verdict::Winnable;
        let dropped = |&step: &usize| self.cost(step) > 0 || wins(step) && !wins(step + 1);
        let mut drops: Vec<usize> = (0..self.steps.len()).filter(dropped).collect();
        drops.sort_by_key(|&step| Reverse(self.cost(step)));
        drops
    }
}
