//! Exhaustive search of a short Market for a better score, depth first. It skips a position that it has met with
//! as much money, one with less than it [needs](Needs), and any Bargain that could as well be made a move later.

use std::ops::ControlFlow::{self, Break, Continue};

use super::needs::{Holdings, Needs};
use super::packed::{Packed, first};
use super::steps::PackedStep;
use super::visited::Visited;
use crate::games::flea_devil::{BARGAIN_PRICE, Move, Position};
use crate::play::{Rules, Status};
use crate::search::budget::Budget;
use crate::search::{Solution, Verdict};

/// With more pairs left, the search seldom ends, and a Market can be too long for [`Packed::key`].
pub(super) const MOST_PAIRS: u8 = 10;
/// So many positions here take about as long as one in a beam.
const POSITIONS_PER_WORK: u8 = 8;

/// Raises `best`, which is a win, until nothing beats it. It says whether it got to the end.
pub(super) fn improve(start: &Position, best: &mut Solution<Move>, budget: &mut Budget) -> bool {
    let openings = match start.parked {
        true => vec![Vec::new()],
        false => start.legal().into_iter().map(|parking| vec![parking]).collect(),
    };
    for opening in openings {
        let Some(parked) = start.after(&opening).ok().filter(|next| next.status() == Status::Playing) else {
            continue;
        };
        while let Break(halt) = Endgame::run(&Packed::of(&parked), best.score, budget) {
            let Halt::Found(steps) = halt else { return false };
            let Some((moves, score)) = replay(parked, &steps) else { return false };
            let moves = [opening.clone(), moves].concat();
            *best = Solution { verdict: Verdict::Winnable, moves, score, optimal: false };
        }
    }
    true
}

/// The rules make every move, so a score that is given is one that they gave. The last step comes first.
fn replay(mut position: Position, steps: &[PackedStep]) -> Option<(Vec<Move>, u32)> {
    let mut line = Vec::new();
    for step in steps.iter().rev() {
        let moves = step.moves(&position.market);
        let next = position.after(&moves);
        debug_assert!(next.is_ok(), "the rules refuse {moves:?}");
        position = next.ok()?;
        line.extend(moves);
    }
    (position.status() == Status::Won).then(|| (line, position.score()))
}

enum Halt {
    /// The steps of a better line, from the last to the first.
    Found(Vec<PackedStep>),
    Spent,
}

impl Halt {
    fn preceded_by(mut self, earlier: impl IntoIterator<Item = PackedStep>) -> Self {
        if let Self::Found(steps) = &mut self {
            steps.extend(earlier);
        }
        self
    }
}

/// What is known of a position that no Bargain for a dollar changes.
#[derive(Clone, Copy)]
struct Means {
    holdings: Holdings,
    need: u8,
    /// Whether the score could still be beaten after an Antique has paid for a Bargain.
    has_spare_antique: bool,
}

/// A new order of the cards, which is built from the top down by pulling cards up. That makes each order just
/// once, with the fewest Bargains.
#[derive(Clone, Copy, Default)]
struct Reordering {
    /// The first place that is still open.
    place: u8,
    /// How far the card above that place was pulled.
    pulled: u8,
    /// The neighbours that have changed order. Any one of these swaps could have been the last.
    swaps: u64,
}

struct Endgame<'a, 'b> {
    needs: Needs,
    visited: Visited,
    /// The steps from every position on the way to this one.
    steps: Vec<PackedStep>,
    budget: &'a mut Budget<'b>,
    uncharged: u8,
}

impl<'a, 'b> Endgame<'a, 'b> {
    fn run(start: &Packed, to_beat: u32, budget: &'a mut Budget<'b>) -> ControlFlow<Halt> {
        let (mut needs, holdings) = (Needs::new(to_beat), Holdings::of(start));
        let need = needs.dollars(holdings);
        Self { needs, visited: Visited::default(), steps: Vec::new(), budget, uncharged: 0 }
            .visit(start, holdings, need)
    }

    fn charge(&mut self) -> ControlFlow<Halt> {
        self.uncharged = (self.uncharged + 1) % POSITIONS_PER_WORK;
        if self.uncharged == 0 {
            self.budget.spend(1);
            if self.budget.is_spent() {
                return Break(Halt::Spent);
            }
        }
        Continue(())
    }

    /// Tries each move with no Bargain before it, then with one, and so on while there is money to spare.
    fn visit(&mut self, packed: &Packed, holdings: Holdings, need: u8) -> ControlFlow<Halt> {
        let Some(spare) = packed.bankroll.checked_sub(need) else { return Continue(()) };
        if packed.pairs == 0 {
            return Break(Halt::Found(Vec::new()));
        }
        self.charge()?;
        if !self.visited.is_richest(packed, spare) {
            return Continue(());
        }
        let has_spare_antique = packed.antiques > 0 && {
            let paid = packed.before_zonking(PackedStep::Bargain { upper: 0, antique: true });
            self.needs.dollars(holdings.scored_as(&paid)) <= packed.bankroll
        };
        let means = Means { holdings, need, has_spare_antique };
        self.expand(packed, means, 0)?;
        (1..=spare / BARGAIN_PRICE)
            .try_for_each(|bargains| self.reorder(packed, means, bargains, Reordering::default()))
    }

    /// Expands every order of the open places that takes just so many Bargains.
    fn reorder(
        &mut self,
        packed: &Packed,
        means: Means,
        bargains: u8,
        so_far: Reordering,
    ) -> ControlFlow<Halt> {
        self.charge()?;
        let end = match so_far.swaps {
            0 => packed.len,
            swaps => first(swaps) + packed.reach(bargains, packed.bankroll - means.need),
        };
        for to in so_far.place..end.min(packed.len - 1) {
            for pulled in 1..=bargains.min(packed.len - 1 - to) {
                let mut next = *packed;
                next.carry(to + pulled, 1, to);
                next.bankroll -= pulled * BARGAIN_PRICE;
                // A card that comes from as far as the one above it did was below that one before.
                let in_order = if to == so_far.place && pulled >= so_far.pulled { 1 << to >> 1 } else { 0 };
                let swaps = so_far.swaps & !in_order | 1 << to;
                let flow = match bargains - pulled {
                    0 => self.expand(&next, means, swaps),
                    left => self.reorder(&next, means, left, Reordering { place: to + 1, pulled, swaps }),
                };
                let made = (to..to + pulled).map(|upper| PackedStep::Bargain { upper, antique: false });
                flow.map_break(|halt| halt.preceded_by(made))?;
            }
        }
        Continue(())
    }

    /// Makes each move that may depend on all of the `swaps`.
    fn expand(&mut self, packed: &Packed, means: Means, swaps: u64) -> ControlFlow<Halt> {
        self.charge()?;
        let earlier = self.steps.len();
        packed.singles(swaps, packed.bankroll - means.need, &mut self.steps);
        if means.has_spare_antique {
            packed.antique_bargains(swaps, &mut self.steps);
        }
        for index in earlier..self.steps.len() {
            let step = self.steps[index];
            let next = packed.before_zonking(step);
            let (holdings, need) = match step {
                PackedStep::Haul { upper: place, .. }
                | PackedStep::Hangout { upper: place, .. }
                | PackedStep::Antique { middle: place, .. }
                | PackedStep::Bargain { upper: place, .. } => {
                    let rest = means.holdings.without(packed.kind(place), packed.pairs - next.pairs);
                    (rest.scored_as(&next), self.needs.dollars(rest.scored_as(&next)))
                }
                _ => (means.holdings, means.need),
            };
            self.visit(&next, holdings, need).map_break(|halt| halt.preceded_by([step]))?;
        }
        self.steps.truncate(earlier);
        Continue(())
    }
}
