//! Chooses the line that a hint starts.
//!
//! Following hints can't go on for ever, because no play can. A Flea Hop leaves fewer neighbours that share
//! a suit, and every other move uses up cards, money or an Antique.

use std::collections::{HashSet, VecDeque};

use super::beam::Widths;
use super::ceiling::ceiling;
use super::line::BestLine;
use super::proof;
use crate::games::flea_devil::{Move, Position};
use crate::play::{Rules, Status};
use crate::search::budget::Budget;
use crate::search::pool::BuildMixer;
use crate::search::{Solution, Stop, Verdict};

/// Only the first step is given, and distant layers have little bearing on it.
const WIDTHS: Widths = Widths { near: 64, horizon: 9, far: 3 };
/// The work for a proof when the beam finds no win.
const RESCUE: u64 = 40_000;
/// The most positions that are searched for a way out.
const MOST_POSITIONS: usize = 12_000;

/// The line to follow, which has at least one step. The round must be in play.
pub(super) fn choose(position: &Position, budget: &mut Budget) -> Vec<Vec<Move>> {
    let line = plan(position, budget);
    if line.is_empty() { vec![vec![way_out(position, budget.stop).unwrap_or(Move::Concede)]] } else { line }
}

/// Follows every hint, and keeps any line that one starts and that beats `best`. So par is never below
/// what following the hints scores.
pub(super) fn improve(start: &Position, best: &mut Solution<Move>, stop: &Stop) {
    let (mut position, mut moves) = (*start, Vec::new());
    while position.status() == Status::Playing && best.is_beaten_by(ceiling(&position)) && !stop.is_raised() {
        let line = choose(&position, &mut Budget { left: u64::MAX, stop });
        let planned = [&moves[..], &line.concat()].concat();
        if let Ok(end) = start.after(&planned)
            && end.status() == Status::Won
            && best.is_beaten_by(end.score())
        {
            let (score, optimal) = (end.score(), end.score() == ceiling(start));
            *best = Solution { verdict: Verdict::Winnable, moves: planned, score, optimal };
        }
        let Ok(next) = position.after(&line[0]) else { return };
        position = next;
        moves.extend(&line[0]);
    }
}

/// The best line that a hint's worth of searching finds. It is empty if no way to take cards was found.
fn plan(position: &Position, budget: &mut Budget) -> Vec<Vec<Move>> {
    let line = BestLine::search(position, WIDTHS, 0, budget);
    if line.score.is_some() {
        return line.steps;
    }
    let rescue = proof::any_win(position, &mut Budget { left: RESCUE, stop: budget.stop });
    let is_jamboree =
        |made: &Move| position.after(&[*made]).is_ok_and(|next| next.status() == Status::Jamboree);
    if rescue.verdict == Verdict::Winnable {
        return rescue.moves.into_iter().map(|made| vec![made]).collect();
    }
    position.legal().into_iter().find(is_jamboree).map_or(line.steps, |parking| vec![vec![parking]])
}

/// The first move of the shortest way to a move that is not a Flea Hop. The beam is narrow, so it can miss one.
pub(super) fn way_out(start: &Position, stop: &Stop) -> Option<Move> {
    let mut seen: HashSet<_, BuildMixer> = HashSet::from_iter([start.market]);
    let mut open = VecDeque::from([(None, *start)]);
    while let Some((first, position)) = open.pop_front().filter(|_| !stop.is_raised()) {
        let legal = position.legal();
        if let Some(&other) = legal.iter().find(|made| !matches!(made, Move::Flea { .. })) {
            return first.or(Some(other));
        }
        if seen.len() < MOST_POSITIONS {
            let hopped = |hop: Move| Some((first.or(Some(hop)), position.after(&[hop]).ok()?));
            open.extend(legal.into_iter().filter_map(hopped).filter(|(_, next)| seen.insert(next.market)));
        }
    }
    None
}
