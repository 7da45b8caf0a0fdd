//! The part of a screen that differs from one to the next, and what every scene reads off the model.

use super::theme::Theme;
use super::viewport::Viewport;
use crate::daily::Day;
use crate::lessons::LESSONS;
use crate::model::pages::PageState;
use crate::model::{Exercise, Model, Notice};
use crate::play::{Deal, Ledger};
use crate::saves::ThemeChoice;
use crate::screen::{self, Button, Frame, KeyBinding, Prompt, Scrubber, Table};
use crate::text::{dates, learning, notices, warnings, words};

#[derive(Default)]
pub(super) struct Scene {
    pub name: &'static str,
    pub title: String,
    pub table: Option<Table>,
    pub page: Option<screen::Page>,
    pub list_pane: Option<screen::Page>,
    pub scrubber: Option<Scrubber>,
    /// What the arrow keys do.
    pub arrows: Vec<KeyBinding>,
    pub tray: Frame,
    pub prompt: Option<Prompt>,
    pub buttons: Vec<Button>,
    /// The answers to the prompt's question, as a screen reader says them.
    pub answers: Vec<String>,
}

impl Model {
    pub(super) fn viewport(&self) -> Viewport {
        Viewport::new(self.window)
    }

    pub(super) fn theme(&self) -> Theme {
        Theme::new(self.chosen_dark().unwrap_or(self.system.dark), self.settings.four_colours)
    }

    pub(super) fn chosen_dark(&self) -> Option<bool> {
        (self.settings.theme != ThemeChoice::System).then_some(self.settings.theme == ThemeChoice::Dark)
    }

    /// The heading for a round that isn't part of a game.
    pub(super) fn side_title(&self, ledger: &Ledger, deal: &Deal) -> String {
        match (self.lesson(self.settings.showing), Day::of_id(&ledger.id)) {
            _ if matches!(self.pages.last(), Some(PageState::Replay(_))) => {
                tr!(table_title_replay, deal = words::deal(deal))
            }
            (Some(lesson), _) => {
                let number = lesson.index + 1;
                tr!(table_title_lesson, number, all = LESSONS.len(), title = lesson.title())
            }
            _ if self.exercise().is_some() => self.puzzle_title().unwrap_or_default(),
            (None, None) if self.settings.showing.has_rounds() && self.drafts.target.is_some() => {
                tr!(table_title_try_again, points = self.drafts.target.unwrap_or(0))
            }
            (None, Some(day)) if ledger.is_later_try() => tr!(table_title_later_try, date = dates::day(day)),
            (None, Some(day)) => tr!(table_title_daily, date = dates::day(day)),
            (None, None) => tr!(table_title_practice, deal = words::deal(deal)),
        }
    }

    fn puzzle_title(&self) -> Option<String> {
        let Exercise::Puzzle(puzzle) = self.exercise()? else { return None };
        let all = self.puzzles.of_topic(puzzle.topic);
        let place = all.iter().position(|(other, _)| *other == puzzle)?;
        let (topic, _) = learning::topic(puzzle.topic);
        Some(tr!(table_title_puzzle, number = place + 1, all = all.len(), topic))
    }

    /// The refusal if there is one, then a question, then word of unsaved moves, and otherwise the tip.
    pub(super) fn prompt(&self, frame: Frame, tip: String, asking: bool) -> Prompt {
        let palette = self.theme().palette;
        let (text, ink) = match (&self.notice, &self.unsaved) {
            (Some(notice @ Notice::NotTheLesson { .. }), _) => (notices::notice(notice), palette.warning),
            (Some(notice), _) => {
                // It covers a lesson's instruction, so it must still show the way.
                let is_led = self.is_at_table() && self.instruction().is_some();
                let reason = words::sentence(&notices::notice(notice));
                (if is_led { tr!(table_refused_in_lesson, reason) } else { reason }, palette.warning)
            }
            _ if asking => (tip, palette.accent),
            (_, Some(why)) => (tr!(table_not_saved, reason = warnings::write_failure(*why)), palette.warning),
            _ => (tip, palette.muted),
        };
        Prompt { frame, text, ink, urgent: ink != palette.muted }
    }
}
