//! What has been fetched from the history for the pages that show it. None of it is saved.

use super::Study;
use crate::daily::Day;
use crate::play::GameKind;
use crate::saves::{AnyGame, Division, Filter, Summary, Sums, with_game};

#[derive(Default)]
pub(crate) struct Archive {
    pub filter: Filter,
    /// One leaf of the list, with each game's place.
    pub games: Vec<(String, Summary)>,
    /// The last place on each of the newer leaves.
    pub newer: Vec<String>,
    pub has_older: bool,
    /// The selected one of `games`.
    pub line: usize,
    /// The game that was last deleted, while that can be undone with one tap.
    pub deleted: Option<String>,
    /// The game on the score sheet, and the index of its selected round.
    pub opened: Option<AnyGame>,
    pub round: usize,
    /// The round that is being stepped through.
    pub watched: Option<AnyGame>,
    pub division: Division,
    pub by_the_book: bool,
    pub sums: Sums,
    /// The round under review, with its index in its game, and then what the solver made of it.
    pub reviewed: Option<(AnyGame, usize)>,
    pub study: Option<Study>,
    pub calendar: Option<Calendar>,
    /// Why the text that was last pasted or shared is no record.
    pub unreadable: String,
}

/// The month around the selected day.
pub(crate) struct Calendar {
    pub game: GameKind,
    pub today: Day,
    pub day: Day,
    /// Those that have a move.
    pub dailies: Vec<(Day, AnyGame)>,
    pub streak: u32,
}

impl Archive {
    /// The selected round of the opened game by itself, after so many steps.
    pub fn selected_round(&self, steps: usize) -> Option<AnyGame> {
        with_game!(self.opened.as_ref()?, game => Some(game.excerpt(self.round)?.at_step(steps).into()), _ => None)
    }
}

/// How an export or an import stands.
#[derive(Clone, Default)]
pub(crate) enum Transfer {
    #[default]
    Idle,
    Working {
        importing: bool,
        done: f32,
    },
    Ended {
        well: bool,
        title: &'static str,
        words: String,
    },
}
