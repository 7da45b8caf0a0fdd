//! The player's puzzles.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::puzzles::{PUZZLES, Puzzle, Topic};

/// This is saved as it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PuzzleBook {
    /// The numbers, from 1, of the app's puzzles that are solved.
    pub solved: BTreeSet<usize>,
    /// The puzzles made from the player's slips, oldest first.
    pub own: Vec<OwnPuzzle>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnPuzzle {
    pub line: String,
    pub solved: bool,
}

impl PuzzleBook {
    /// A topic's puzzles in order, each with whether it is solved.
    pub fn of_topic(&self, topic: Topic) -> Vec<(Puzzle, bool)> {
        let shipped =
            (1..).zip(PUZZLES.iter()).map(|(number, &puzzle)| (puzzle, self.solved.contains(&number)));
        let own = self.own.iter().filter(|_| topic == Topic::Slips);
        let own = own.filter_map(|own| Some((Puzzle::read(&own.line)?, own.solved)));
        shipped.chain(own).filter(|(puzzle, _)| puzzle.topic == topic).collect()
    }

    pub fn solved_count(&self) -> usize {
        self.solved.len() + self.own.iter().filter(|own| own.solved).count()
    }

    /// The topic of the puzzle to offer, and its place there. Without a `topic`, it is from the one that is least advanced.
    pub fn next(&self, topic: Option<Topic>) -> Option<(Topic, usize)> {
        let first =
            |topic: Topic| Some((topic, self.of_topic(topic).iter().position(|&(_, solved)| !solved)?));
        topic
            .and_then(first)
            .or_else(|| Topic::ALL.into_iter().filter_map(first).min_by_key(|&(_, place)| place))
    }

    /// Keeps one of the player's own, unless it is here already. A solved puzzle stays solved.
    pub fn keep(&mut self, puzzle: OwnPuzzle) {
        match self.own.iter_mut().find(|own| own.line == puzzle.line) {
            Some(own) => own.solved |= puzzle.solved,
            None => self.own.push(puzzle),
        }
    }

    pub fn mark_solved(&mut self, puzzle: &Puzzle) {
        match PUZZLES.iter().position(|shipped| shipped == puzzle) {
            Some(index) => _ = self.solved.insert(index + 1),
            None => self.keep(OwnPuzzle { line: puzzle.to_string(), solved: true }),
        }
    }

    pub(super) fn join(&mut self, other: Self) {
        self.solved.extend(other.solved);
        other.own.into_iter().for_each(|own| self.keep(own));
    }
}
