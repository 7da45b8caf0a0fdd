//! A game, or one round of it, that is open to be looked at.

use std::ops::Range;

use crate::games::{AnyGame, with_game};

/// How many of a long game's rounds are read at a time, and the most that are held.
const STEP: usize = 30;
const WINDOW: usize = 120;

pub(crate) struct ScoreSheet {
    pub game: AnyGame,
    /// The indexes of the rounds that are listed.
    pub rounds: Range<usize>,
}

impl ScoreSheet {
    /// The window that lists some earlier rounds too.
    pub fn with_earlier(&self) -> Range<usize> {
        let start = self.rounds.start.saturating_sub(STEP);
        start..self.rounds.end.min(start + WINDOW)
    }

    pub fn with_later(&self) -> Range<usize> {
        let end = with_game!(&self.game, game => game.current().0).min(self.rounds.end + STEP);
        self.rounds.start.max(end.saturating_sub(WINDOW))..end
    }
}

#[derive(Clone)]
pub(crate) struct OpenRound {
    pub game: AnyGame,
    pub index: usize,
}

impl OpenRound {
    /// The last round that has ended, or else the first.
    pub fn last(game: AnyGame) -> Self {
        Self { index: with_game!(&game, game => game.totals().rounds.saturating_sub(1)), game }
    }

    pub fn has_ended(&self) -> bool {
        with_game!(&self.game, game => self.index < game.totals().rounds)
    }

    /// The round by itself, after so many steps.
    pub fn excerpt(&self, steps: usize) -> Option<AnyGame> {
        self.game.excerpt(self.index, steps)
    }
}
