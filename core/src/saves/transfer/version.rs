//! One copy of a game, reduced to what is needed to compare it with another.

use std::cmp::Reverse;

use crate::notation::RETIRE;
use crate::play::{Ledger, Purpose};
use crate::saves::format::{SavedGame, SavedRound};

#[derive(Clone)]
pub(super) struct Version {
    pub saved: SavedGame,
    /// The par of each round that has a move.
    pub pars: Vec<Option<u32>>,
    /// A checksum for each deal and each move, in order. Moves that can be redone are here too.
    moves: Vec<u32>,
    /// How many of `moves` have not been taken back.
    standing: usize,
    /// A checksum of its rounds as they are stored, without their pars.
    digest: crc32fast::Hasher,
}

impl Version {
    /// It has no moves until it is given its rounds.
    pub fn new(saved: SavedGame) -> Self {
        Self { saved, pars: Vec::new(), moves: Vec::new(), standing: 0, digest: crc32fast::Hasher::new() }
    }

    /// A deal counts only once it has a move, and retiring only while it stands.
    pub fn add_round(&mut self, round: &SavedRound) {
        let SavedGame { game, ledger, .. } = &self.saved;
        let options = Vec::from_iter(ledger.options.names());
        let mut deal = Some(format!("{} {} {options:?} {}", game.name(), ledger.kind.name(), round.deal));
        let steps: Vec<&str> = round.steps.split_terminator(';').collect();
        for (index, step) in steps.iter().enumerate() {
            let stands = index + round.undone < steps.len();
            for made in step.split('+').filter(|&made| stands || made != RETIRE) {
                if let Some(deal) = deal.take_if(|_| made != RETIRE) {
                    self.moves.push(crc32fast::hash(deal.as_bytes()));
                    self.pars.push(round.par);
                }
                self.moves.push(crc32fast::hash(made.as_bytes()));
            }
            if stands {
                self.standing = self.moves.len();
            }
        }
        for part in [&round.deal, &round.steps] {
            self.digest.update(part.as_bytes());
        }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.saved.ledger
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether it has all of the other's moves, and has taken back none that stand there.
    pub fn holds(&self, other: &Self) -> bool {
        self.moves.starts_with(&other.moves) && self.standing >= other.standing
    }

    /// Whether it holds the other, and more.
    pub fn goes_beyond(&self, other: &Self) -> bool {
        self.holds(other) && !other.holds(self)
    }

    /// Whether the other can go, because this one is kept. Between two with the same moves, every
    /// device makes the same choice.
    pub fn replaces(&self, other: &Self) -> bool {
        let preference = |version: &Self| {
            let SavedGame { ledger, rounds, .. } = &version.saved;
            (*rounds, Reverse(ledger.ended), version.digest.clone().finalize(), ledger.utc_offset)
        };
        self.goes_beyond(other) || (self.holds(other) && preference(self) > preference(other))
    }

    /// How far the two went the same way.
    pub fn shared_moves(&self, other: &Self) -> usize {
        self.moves.iter().zip(&other.moves).take_while(|(one, other)| one == other).count()
    }

    /// Takes over what is known of a copy that it holds. A hint that was seen there was seen, for one.
    pub fn inherit(&mut self, other: &Self) {
        if !other.has_moves() {
            return;
        }
        let has_same_moves = other.holds(self);
        let (ledger, theirs) = (&mut self.saved.ledger, other.ledger());
        ledger.took_back |= theirs.took_back;
        ledger.advised |= theirs.advised;
        ledger.started = ledger.started.min(theirs.started);
        ledger.play_time = ledger.play_time.max(theirs.play_time);
        if has_same_moves {
            // A finished game's place only ever moves back, and an unfinished game's only forward.
            let pick = if ledger.ended.is_some() { i64::min } else { i64::max };
            ledger.changed = pick(ledger.changed, theirs.changed);
        }
        self.pars.iter_mut().zip(&other.pars).for_each(|(par, theirs)| *par = (*par).max(*theirs));
    }

    /// Orders copies in the same way on every device. A daily's first try is the first that was finished,
    /// or if none was, the first that was begun.
    pub fn rank(&self) -> impl Ord {
        let ledger = self.ledger();
        let tried =
            (ledger.kind == Purpose::Daily).then_some((ledger.ended.unwrap_or(i64::MAX), ledger.started));
        (tried, &self.moves, self.standing)
    }
}
