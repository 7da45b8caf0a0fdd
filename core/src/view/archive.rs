//! What has been fetched from the history for the pages that show it. None of it is saved.

use super::screen::Errand;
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
}

impl Archive {
    /// The score sheet's selected round by itself, wound back to its deal.
    pub fn selected_round(&self) -> Option<AnyGame> {
        with_game!(self.opened.as_ref()?, game => {
            let mut excerpt = game.excerpt(self.round)?;
            excerpt.round_mut(0).seek(0);
            Some(excerpt.into())
        })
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
    /// The system's picker is open.
    Picking(Errand),
    Ended {
        well: bool,
        title: &'static str,
        words: String,
    },
}
