//! Fly and its kin. Advice works on a [`table::Table`], which has no room for the order of the covered cards.

mod any_suit;
mod beam;
mod by_suit;
mod chances;
mod clearing;
mod crowding;
mod finish;
mod hint;
mod networks;
mod proof;
mod reasons;
mod table;
mod turn;
mod waiting;

#[cfg(test)]
mod fitting;
#[cfg(test)]
mod tests;

pub(crate) use self::finish::FinishEffort;
use self::proof::{Draws, Prover};
pub(crate) use self::reasons::{Benefit, FlyReason};
use self::table::{
    BY_SUIT, CoveredOrder, MOST_PILES, MOST_SINGLES, MOST_STOCK, PackedTable, TableStep, with_table,
};
use crate::games::reserve::{FlyMove, FlyPosition, Parameters};
use crate::play::{Rules, Status};
use crate::search::budget::Budget;
use crate::search::{Effort, Hint, Solution, Solve, Stop, Verdict};

const HIDDEN: usize = 64;

const FIRST_WIDTH: usize = 4;
/// This keeps a beam within about 20 MB.
const WIDEST: usize = 512;
const LEAST_WORK: u64 = 1_000;

/// Gives the parameters back. A game that the tables and networks here can't hold fails to compile.
pub(crate) const fn checked(parameters: Parameters) -> Parameters {
    let Parameters { packs, piles, reserve, reserve_pile, by_suit, aces_in_stock, .. } = parameters;
    let suits_its_network = match by_suit {
        true => packs == 1 && reserve_pile.is_none() && !aces_in_stock && piles as usize <= MOST_PILES,
        false => reserve_pile.is_some() && piles as usize == any_suit::PILES && reserve <= 13,
    };
    assert!(
        suits_its_network
            && parameters.singles() as usize <= MOST_SINGLES
            && parameters.most_stock() <= MOST_STOCK,
        "the solver doesn't fit this game"
    );
    parameters
}

/// Whether one look shows that it can't be won. Many lost games don't show it.
pub(super) fn is_plainly_lost(position: &FlyPosition) -> bool {
    with_table!(position, table => table.is_plainly_lost())
}

impl Solve for FlyPosition {
    type Reason = FlyReason;

    fn solve(&self, effort: Effort, stop: &Stop) -> Solution<FlyMove> {
        Solution::of_ending(self)
            .unwrap_or_else(|| with_table!(self, table => solve(self, table, effort, stop)))
    }

    fn outlook(&self, stop: &Stop) -> Verdict {
        if let Some(ending) = Solution::<FlyMove>::of_ending(self) {
            return ending.verdict;
        }
        let wins = |draws: Draws| {
            let mut budget = Budget { left: Effort::ANY_WIN.work / 4, stop };
            with_table!(self, table => Prover::new(draws).wins(table, &mut budget))
        };
        // The search takes every free step before it looks, and those alone can use up its work.
        if is_plainly_lost(self) || wins(Draws::Luckiest) == Some(false) {
            Verdict::Unwinnable
        } else if wins(Draws::Unluckiest) == Some(true) {
            Verdict::Winnable
        } else {
            Verdict::Unknown
        }
    }

    fn hint(&self, stop: &Stop) -> Option<Hint<FlyMove, FlyReason>> {
        if self.status() != Status::Playing {
            return None;
        }
        with_table!(self, table => {
            let step = hint::choose(networks::of(self.parameters), table, stop).filter(|_| !stop.is_raised())?;
            Some(Hint { moves: vec![step.as_move(self)?], reason: reasons::reason(self, table, step)? })
        })
    }

    fn winnings(&self) -> u32 {
        1
    }
}

/// Takes turns between ever wider beams and an exhaustive search.
fn solve<const KINDS: usize>(
    position: &FlyPosition,
    table: PackedTable<KINDS>,
    effort: Effort,
    stop: &Stop,
) -> Solution<FlyMove> {
    let (net, order) = (networks::of(position.parameters), CoveredOrder::of(position));
    let mut budget = Budget { left: effort.work, stop };
    let mut prover = Prover::new(Draws::Known(&order));
    for (pass, &style) in (0_u64..).zip(beam::STYLES.iter().cycle()) {
        let width = (FIRST_WIDTH << (pass / 2).min(16)).min(WIDEST);
        let (before, variant) = (budget.left, effort.variant | pass << 32);
        if let Some(steps) = beam::search(net, table, &order, width, variant, style, &mut budget) {
            return replay(position.clone(), &steps);
        }
        // A beam that ran dry at once would cost nothing, and be tried for ever.
        budget.spend(LEAST_WORK);
        if effort.variant == 0 {
            // The share grows, as a proof cut too short gets nowhere.
            let share = (before - budget.left) / if KINDS == BY_SUIT { 1 } else { 8 } + pass * LEAST_WORK;
            match budget.lend(share, |budget| prover.wins(table, budget)) {
                Some(true) => return replay(position.clone(), &prover.line()),
                Some(false) => return Solution::without_win(Verdict::Unwinnable),
                None => {}
            }
        }
        if budget.is_spent() {
            break;
        }
    }
    Solution::without_win(Verdict::Unknown)
}

/// The rules make every move, so a win that is given is one that they gave.
fn replay(mut position: FlyPosition, steps: &[TableStep]) -> Solution<FlyMove> {
    let play = |step: &TableStep| step.as_move(&position).filter(|&made| position.play(made).is_ok());
    let moves: Vec<FlyMove> = steps.iter().map_while(play).collect();
    debug_assert_eq!(position.status(), Status::Won);
    Solution::of_ending(&position)
        .filter(|ending| ending.verdict == Verdict::Winnable)
        .map_or(Solution::without_win(Verdict::Unknown), |won| Solution { moves, ..won })
}
