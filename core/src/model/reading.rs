//! Fills the pages from the saves, and keeps them up to date.

use super::effect::{Cue, Effect, Reply, Request};
use super::notice::Notice;
use super::pages::{PageState, Part};
use super::state::{Model, Showing};
use crate::daily::Day;
use crate::play::Purpose;
use crate::saves::Shelf;

impl Request {
    /// What a page shows of the saves.
    pub(super) fn filling(page: &PageState) -> Option<Self> {
        Some(match page {
            PageState::History(list) | PageState::Deleted(list) => Self::History(list.filter, list.held()),
            PageState::Statistics(page) => Self::Statistics(page.scope),
            PageState::Daily(calendar) => Self::Month(calendar.game, calendar.day),
            PageState::ScoreSheet(sheet) => {
                Self::Rounds(sheet.game.ledger().id.clone(), sheet.rounds.clone())
            }
            _ => return None,
        })
    }

    /// Whether a shell asks for it as a list scrolls, with no tap from the player.
    pub(super) fn is_scrolling(&self) -> bool {
        matches!(self, Self::History(_, Part::Above(_) | Part::Below(_)) | Self::Rounds(..))
    }
}

impl Model {
    pub(super) fn read(request: Request) -> Vec<Effect> {
        let cue = (!request.is_scrolling()).then_some(Effect::Cue(Cue::Tick));
        cue.into_iter().chain([Effect::load(request)]).collect()
    }

    /// Reads every open page again, after a change to the history.
    pub(super) fn read_again(&self) -> Vec<Effect> {
        self.pages.iter().filter_map(Request::filling).map(Effect::load).collect()
    }

    pub(super) fn show_loaded(&mut self, reply: Reply) {
        match reply {
            Reply::Open(page) => self.pages.open(page),
            Reply::Refill(page) => self.refill(page),
            Reply::History(filter, part, games) => {
                for page in self.pages.iter_mut() {
                    if let (PageState::History(list), Shelf::All | Shelf::ByTheBook)
                    | (PageState::Deleted(list), Shelf::Deleted) = (page, filter.shelf)
                    {
                        return list.fill(filter, &part, games);
                    }
                }
            }
            Reply::Today(games) => self.dailies = games,
            Reply::UnreadableGame => self.notice = Some(Notice::UnreadableGame),
        }
    }

    fn refill(&mut self, page: PageState) {
        let Some(at) = self.pages.find(&page) else { return };
        match (&self.pages[at], &page) {
            (PageState::ScoreSheet(open), PageState::ScoreSheet(read))
                if open.game.ledger().id != read.game.ledger().id =>
            {
                return;
            }
            (_, PageState::Statistics(read)) => self.last_scope = read.scope,
            _ => {}
        }
        self.pages[at] = page;
    }

    /// Keeps an open calendar on the right date, whatever woke the app. A selection that was on today stays on today.
    pub(super) fn follow_date(&mut self, now: i64) {
        let today = Day::at(now, self.utc_offset());
        for page in self.pages.iter_mut() {
            if let PageState::Daily(calendar) = page
                && calendar.day == self.today
            {
                calendar.day = today;
            }
        }
        (self.now, self.today) = (now, today);
    }

    /// Whether a streak is on show, and the date or a daily has changed since it was read.
    pub fn has_stale_dailies(&self) -> bool {
        let is_offered = self.settings.progress && matches!(self.showing(), Showing::Ending);
        let is_result =
            is_offered || self.table().ledger().kind == Purpose::Daily && !self.table().is_playing();
        let is_shown =
            |page: &PageState| matches!(page, PageState::Home | PageState::Daily(_) | PageState::Share(_));
        self.dailies_read != Some(self.today)
            && !self.is_transferring()
            && (is_result || self.pages.iter().any(is_shown))
    }

    /// It is tried once, so that a failing disk isn't polled.
    pub(super) fn refresh_dailies(&mut self) -> Vec<Effect> {
        if !self.has_stale_dailies() {
            return Vec::new();
        }
        self.dailies_read = Some(self.today);
        let month =
            self.pages.iter().filter(|page| matches!(page, PageState::Daily(_))).filter_map(Request::filling);
        month.chain([Request::Today(self.today)]).map(Effect::load).collect()
    }
}
