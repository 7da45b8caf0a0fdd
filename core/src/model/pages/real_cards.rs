//! What the pages for real cards hold, beyond what is saved.

use crate::games::flea_devil::paper::{self, EasyGo, PaperResult};
use crate::play::Game;

/// The typed card that the next key corrects.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub at: usize,
    /// Whether the key's card goes before it, and not in its place.
    pub inserts: bool,
}

/// A round of a paper game, with the result that it is about to be given.
pub(crate) struct Correction {
    /// It holds all of its rounds.
    pub game: Game<paper::PaperPosition>,
    pub index: usize,
    pub entry: PaperResult,
    /// The last counts that were shown, which come back if the result goes back to a win.
    pub count: EasyGo,
}

impl Correction {
    pub fn new(game: Game<paper::PaperPosition>, index: usize) -> Option<Self> {
        let mut correction = Self { entry: PaperResult::Lost, count: EasyGo::default(), game, index };
        correction.set(correction.game.round_at(index)?.position().0?);
        Some(correction)
    }

    pub fn set(&mut self, entry: PaperResult) {
        match entry {
            PaperResult::Won(count) if !count.is_possible() => return,
            PaperResult::Won(count) => self.count = count,
            _ => {}
        }
        self.entry = entry;
    }
}
