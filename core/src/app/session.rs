//! The model, with what must change under the same lock. Nothing here waits for the disk.

use super::searches;
use super::task::Task;
use crate::model::{DiskEffect, Effect, Event, Found, Model, update};
use crate::screen::Screen;
use crate::view::{self, Feedback, Gist};

/// How soon to look at work in hand, and how soon to try the disk again, in milliseconds.
const POLL_MILLIS: i32 = 50;
const RETRY_MILLIS: i32 = 4000;

pub(super) struct Session {
    pub model: Model,
    search: Option<Task<Option<Found>>>,
    serial: i64,
    /// The last screen, while a screen reader is on.
    heard: Option<Gist>,
}

impl Session {
    pub fn new(model: Model) -> Self {
        Self { model, search: None, serial: 0, heard: None }
    }

    /// Applies an event, runs its quick effects, and gives the rest.
    pub fn apply(
        &mut self,
        event: Event,
        now: i64,
        may_wait: bool,
        feedback: &mut Feedback,
    ) -> Vec<DiskEffect> {
        let mut slow = Vec::new();
        for effect in update(&mut self.model, event, now, may_wait) {
            match effect {
                Effect::Disk(effect) => slow.push(effect),
                Effect::Search(search) => self.search = search.map(searches::start),
                Effect::Cue(cue) => feedback.cue = Some(cue),
                Effect::Laid => feedback.laid = true,
                Effect::Step { before, after } => feedback.step = Some((before, after)),
            }
        }
        slow
    }

    /// The search's progress, or its result if it has one.
    pub fn poll_search(&mut self) -> Option<Event> {
        let done = self.search.as_ref()?.done();
        Some(match self.search.take_if(|search| search.is_finished()) {
            Some(search) => Event::SearchEnded(search.result().flatten()),
            None => Event::SearchProgress(done),
        })
    }

    /// The model is left as it was.
    pub fn draw_beneath(&mut self) -> Option<Screen> {
        let depth = self.model.pages.len().checked_sub(1)?;
        let top = self.model.pages.lift(depth);
        let notice = self.model.notice.take();
        let (screen, _) = view::screen(&self.model, &Feedback::default(), None);
        self.model.pages.put_back(top);
        self.model.notice = notice;
        Some(Screen { serial: self.serial, announcement: None, errand: None, ..screen })
    }

    pub fn draw(&mut self, feedback: &Feedback) -> Screen {
        self.serial += 1;
        let model = &self.model;
        let wake_in = if model.is_searching() || model.is_transferring() {
            Some(POLL_MILLIS)
        } else if model.wanted_search().is_some()
            || model.has_unsaved_drafts()
            || model.has_stale_dailies()
            || model.is_finish_pending()
        {
            Some(1)
        } else {
            model.unsaved.is_some().then_some(RETRY_MILLIS)
        };
        let wake_in = wake_in.into_iter().chain(model.next_step_in()).min();
        let (screen, heard) = view::screen(model, feedback, self.heard.as_ref());
        self.heard = heard;
        Screen { serial: self.serial, wake_in, ..screen }
    }
}
