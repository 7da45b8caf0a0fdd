//! The list of games. Only a window of it is held, which moves as the player scrolls.

use serde::{Deserialize, Serialize};

use crate::saves::{Filter, Listing, Summary};

/// How many games are read at a time, and the most that are held.
const STEP: usize = 60;
const WINDOW: usize = 240;

#[derive(Default)]
pub(crate) struct HistoryList {
    pub filter: Filter,
    pub games: Listing,
    pub has_above: bool,
    pub has_below: bool,
}

/// Which games of a list to read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Part {
    /// So many in place of those that are held, from a place or from the top.
    From(Option<String>, usize),
    Above(String),
    Below(String),
}

impl Part {
    pub const TOP: Self = Self::From(None, STEP);

    /// One more than it wants, which shows whether the list goes on.
    pub fn limit(&self) -> usize {
        1 + if let Self::From(_, count) = self { (*count).min(WINDOW) } else { STEP }
    }
}

impl HistoryList {
    /// The same window, to read it again.
    pub fn held(&self) -> Part {
        let first = self.games.first().filter(|_| self.has_above).map(|(place, _)| place.clone());
        Part::From(first, self.games.len().max(STEP))
    }

    /// Takes in what was read, unless the window has moved since that was asked for.
    pub fn fill(&mut self, filter: Filter, part: &Part, mut games: Listing) {
        let goes_on = games.len() == part.limit();
        let is_at = |game: Option<&(String, Summary)>, edge: &String| {
            filter == self.filter && game.is_some_and(|(place, _)| place == edge)
        };
        match part {
            Part::From(first, _) => {
                games.truncate(part.limit() - 1);
                *self = Self { filter, games, has_above: first.is_some(), has_below: goes_on };
            }
            Part::Above(edge) if is_at(self.games.first(), edge) => {
                self.games.splice(0..0, games.into_iter().skip(goes_on.into()));
                self.has_above = goes_on;
                self.has_below |= self.games.len() > WINDOW;
                self.games.truncate(WINDOW);
            }
            Part::Below(edge) if is_at(self.games.last(), edge) => {
                self.games.extend(games.into_iter().take(STEP));
                self.has_below = goes_on;
                self.has_above |= self.games.len() > WINDOW;
                self.games.drain(..self.games.len().saturating_sub(WINDOW));
            }
            Part::Above(_) | Part::Below(_) => {}
        }
    }

    pub fn note_par(&mut self, id: &str, index: usize, was: Option<u32>, par: u32) {
        let listed =
            self.games.iter_mut().find(|(_, game)| game.ledger.id == id && index < game.totals.rounds);
        if let Some((_, game)) = listed {
            game.totals.raise_par(was, par);
        }
    }
}
