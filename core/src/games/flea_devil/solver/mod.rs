//! Flea Devil: a beam search finds good lines, and exhaustive searches prove what they can.

mod beam;
mod ceiling;
mod endgame;
mod hint;
mod lanes;
mod line;
mod needs;
mod outline;
mod packed;
mod proof;
mod reasons;
mod singles;
mod spread;
mod steps;
mod visited;
mod waiting;
mod worth;

use std::sync::LazyLock;

#[cfg(test)]
mod fitting;
#[cfg(test)]
mod tests;

use self::beam::Widths;
use self::line::BestLine;
pub(crate) use self::outline::Outline;
pub(crate) use self::reasons::{Aim, Gain, Goal, Reason};
pub(crate) use self::waiting::Delay;
use crate::games::flea_devil::{Move, Position};
use crate::play::{Rules, Status};
use crate::search::budget::Budget;
use crate::search::net::Net;
use crate::search::{Effort, Hint, Solution, Solve, Stop, Verdict};

const HIDDEN: usize = 32;

static NET: LazyLock<Net<HIDDEN>> = LazyLock::new(|| Net::read(include_bytes!("weights.bin")));

const FIRST_WIDTH: usize = 3;
/// This keeps a beam within about 30 MB.
const WIDEST: usize = 5_000;
/// A beam narrows for so many last pairs, but only after so many layers.
const EASY_PAIRS: u8 = 7;
const NEAREST_HORIZON: u8 = 9;
/// The most work for one proof, so that a search with no allowance goes back to its beams.
const LONGEST_PROOF: u64 = 4_000_000;
/// Following the hints takes the rest of par's work.
const PAR_WITHOUT_HINTS: Effort = Effort::of(2_200_000);

impl Solve for Position {
    type Reason = Reason;

    fn solve(&self, effort: Effort, stop: &Stop) -> Solution<Move> {
        if let Some(ending) = Solution::of_ending(self) {
            return ending;
        }
        if effort != Effort::PAR || self.parked {
            return search(self, effort, stop);
        }
        let mut best = search(self, PAR_WITHOUT_HINTS, stop);
        if !best.is_final() {
            hint::improve(self, &mut best, stop);
        }
        best
    }

    fn outlook(&self, stop: &Stop) -> Verdict {
        self.solve(Effort::ANY_WIN, stop).verdict
    }

    fn hint(&self, stop: &Stop) -> Option<Hint<Move, Reason>> {
        let line = (self.status() == Status::Playing)
            .then(|| hint::choose(self, &mut Budget { left: u64::MAX, stop }))?;
        (!stop.is_raised()).then(|| Hint { reason: reasons::reason(self, &line), moves: line[0].clone() })
    }

    fn winnings(&self) -> u32 {
        self.score()
    }
}

impl Position {
    /// The hint that starts a line of single moves, unless that is empty.
    pub fn explain(&self, moves: &[Move]) -> Option<Hint<Move, Reason>> {
        let line = self.steps(moves);
        Some(Hint { moves: line.first()?.clone(), reason: reasons::reason(self, &line) })
    }
}

/// Runs wider and wider beams, with proofs between them, until the work is spent or the answer is final.
fn search(position: &Position, effort: Effort, stop: &Stop) -> Solution<Move> {
    let mut budget = Budget { left: effort.work, stop };
    let mut best = Solution::without_win(Verdict::Unknown);
    let mut width = FIRST_WIDTH;
    let mut variant = effort.variant;
    let mut may_prove = effort.variant == 0;
    loop {
        let before = budget.left;
        let line = BestLine::search(position, widths(position, width), variant, &mut budget);
        let work = before - budget.left;
        if let Some(score) = line.score.filter(|&score| best.is_beaten_by(score)) {
            let optimal = score == ceiling::ceiling(position);
            best = Solution { verdict: Verdict::Winnable, moves: line.steps.concat(), score, optimal };
            may_prove = effort.variant == 0;
        }
        let is_done =
            |best: &Solution<Move>| best.is_final() || effort.any_win && best.verdict == Verdict::Winnable;
        if may_prove && width > FIRST_WIDTH {
            if best.verdict == Verdict::Unknown {
                let share = (budget.left / 2).min(LONGEST_PROOF);
                best = budget.lend(share, |budget| proof::any_win(position, budget));
            }
            if best.verdict == Verdict::Winnable && !is_done(&best) && pairs(position) <= endgame::MOST_PAIRS
            {
                let share = (budget.left / 4 * 3).min(LONGEST_PROOF);
                best.optimal = budget.lend(share, |budget| endgame::improve(position, &mut best, budget));
            }
            may_prove = false;
        }
        // A beam that ran dry at once would cost nothing, and be tried for ever.
        budget.spend(width as u64);
        match budget.next_width(width, work + width as u64) {
            Some(next) if !is_done(&best) => {
                variant += u64::from(width == WIDEST) << 32;
                width = next.min(WIDEST);
            }
            _ => return best,
        }
    }
}

/// A quarter of the width plays the last pairs as well as the whole.
fn widths(position: &Position, width: usize) -> Widths {
    let horizon = pairs(position).saturating_sub(EASY_PAIRS).max(NEAREST_HORIZON);
    Widths { near: width, horizon, far: (width / 4).max(FIRST_WIDTH) }
}

fn pairs(position: &Position) -> u8 {
    position.market.iter().filter(|card| card.rank().is_some()).count() as u8 / 2
}
