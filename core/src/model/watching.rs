//! Plays a replay by itself, a step at each wake-up that is due.

use super::pages::{PageState, Replay};
use super::state::Model;

impl Model {
    pub(super) fn replay_mut(&mut self) -> Option<&mut Replay> {
        if let PageState::Replay(replay) = self.pages.last_mut()? { Some(replay) } else { None }
    }

    /// The milliseconds until a replay that is playing shows its next step.
    pub fn next_step_in(&self) -> Option<i32> {
        let PageState::Replay(replay) = self.pages.last()? else { return None };
        let pause: i64 = [1400, 900, 500][self.settings.speed as usize];
        // A clock that was set back doesn't hold it up.
        let left = pause - self.now.saturating_sub(replay.playing?).saturating_abs().min(pause);
        Some(left as i32)
    }

    pub(super) fn play_on(&mut self, now: i64) {
        if self.next_step_in() == Some(0)
            && let Some(replay) = self.replay_mut()
        {
            replay.play(now);
        }
    }

    pub(super) fn stop_replay(&mut self) {
        if let Some(replay) = self.replay_mut() {
            replay.playing = None;
        }
    }
}
