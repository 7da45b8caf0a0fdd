//! All that depends on the time between actions: play time, and double taps.

use crate::saves::Moment;

/// Guarded choices ignore taps for this long after something new has come under the thumb.
const DOUBLE_TAP_MILLIS: i64 = 300;
/// With steady taps, everything does, for this long.
const BOUNCE_MILLIS: i64 = 500;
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

    /// Whether a tap on a guarded choice counts. One that does will change what that choice means.
    pub fn admit(&mut self, now: i64, steady: bool) -> bool {
        let deaf = if steady { BOUNCE_MILLIS } else { DOUBLE_TAP_MILLIS };
        let too_soon = |then: i64| (0..deaf).contains(&now.saturating_sub(then));
        let counts = !self.startled.is_some_and(too_soon);
        if counts {
            self.startle(now);
        }
        counts
    }
}
