//! All that depends on the time between actions: play time, and double taps.

use crate::saves::Moment;

/// Guarded choices ignore taps for this long after a Haul, an ending, or an offer to end the round.
const DOUBLE_TAP_MILLIS: i64 = 300;
/// A longer silence is the player looking out of the window, and counts as only this much.
const LONGEST_THOUGHT_MILLIS: i64 = 120_000;

#[derive(Default)]
pub(super) struct Pace {
    last_action: Option<i64>,
    /// Play time since the last save.
    unsaved: i64,
    startled: Option<i64>,
}

impl Pace {
    pub fn tick(&mut self, now: i64, at_table: bool) {
        if let Some(last) = self.last_action.replace(now).filter(|_| at_table) {
            self.unsaved += now.saturating_sub(last).clamp(0, LONGEST_THOUGHT_MILLIS);
        }
    }

    pub fn pause(&mut self) {
        self.last_action = None;
    }

    pub fn moment(&self, now: i64) -> Moment {
        Moment { now, played: self.unsaved }
    }

    pub fn saved(&mut self) {
        self.unsaved = 0;
    }

    /// Something new has come under the thumb.
    pub fn startle(&mut self, now: i64) {
        self.startled = Some(now);
    }

    pub fn is_double_tap(&self, now: i64) -> bool {
        self.startled.is_some_and(|then| (0..DOUBLE_TAP_MILLIS).contains(&now.saturating_sub(then)))
    }
}
