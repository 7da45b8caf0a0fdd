//! A round that is being watched.

use crate::games::{AnyGame, with_game};

pub(crate) struct Replay {
    pub watched: AnyGame,
    /// When the last step was shown, while it plays by itself.
    pub playing: Option<i64>,
}

impl Replay {
    /// How many steps are made, and how many there are.
    pub fn steps(&self) -> (usize, usize) {
        with_game!(&self.watched, game => {
            let made = game.round().played().len();
            (made, made + game.round().undone().len())
        })
    }

    /// Goes to the position after so many steps, and stays there.
    pub fn seek(&mut self, steps: usize) {
        with_game!(&mut self.watched, game => game.current_mut().seek(steps));
        self.playing = None;
    }

    /// Makes the next step, and plays on unless that is the last. From the end it starts again.
    pub fn play(&mut self, now: i64) {
        let (made, all) = self.steps();
        let next = if made == all { 0 } else { made + 1 };
        self.seek(next);
        self.playing = (next < all).then_some(now);
    }
}
