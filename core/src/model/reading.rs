//! Fills the pages from the saves, and keeps them up to date.

use super::effect::{Cue, Effect, Reply, Request};
use super::notice::Notice;
use super::pages::{Calendar, Copies, Correction, OpenRound, PageState, Part, ScoreSheet, Statistics};
use super::state::{Model, Showing};
use crate::daily::Day;
use crate::games::{AnyGame, with_game};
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
        let page = match reply {
            Reply::Game(game) => game.map(|game| PageState::ScoreSheet(ScoreSheet::new(game))),
            Reply::Round(game, index) => game.and_then(|game| round_page(game, index)),
            Reply::Correction(game, index) => game
                .and_then(Option::from)
                .and_then(|game| Correction::new(game, index))
                .map(PageState::Correction),
            Reply::Copies(games) => Some(PageState::Copies(Copies { games, picked: 0 })),
            Reply::Progress(progress) => Some(PageState::Progress(progress)),
            Reply::Rounds(None, _) => None,
            Reply::Today(games) => return self.dailies = games,
            reply => return self.fill(reply),
        };
        match page {
            Some(page) => self.pages.open(page),
            None => self.notice = Some(Notice::UnreadableGame),
        }
    }

    fn fill(&mut self, reply: Reply) {
        let is_for = |page: &&mut PageState| match (&reply, &**page) {
            (Reply::History(filter, ..), PageState::History(_)) => filter.shelf != Shelf::Deleted,
            (Reply::History(filter, ..), PageState::Deleted(_)) => filter.shelf == Shelf::Deleted,
            (Reply::Rounds(Some(game), _), PageState::ScoreSheet(sheet)) => {
                game.ledger().id == sheet.game.ledger().id
            }
            (Reply::Statistics(..), PageState::Statistics(_)) | (Reply::Month(..), PageState::Daily(_)) => {
                true
            }
            _ => false,
        };
        let Some(page) = self.pages.iter_mut().find(is_for) else { return };
        match (reply, page) {
            (Reply::History(filter, part, games), PageState::History(list) | PageState::Deleted(list)) => {
                list.fill(filter, &part, games)
            }
            (Reply::Rounds(Some(game), rounds), PageState::ScoreSheet(sheet)) => {
                *sheet = ScoreSheet { game, rounds }
            }
            (Reply::Statistics(scope, stats), PageState::Statistics(page)) => {
                self.last_scope = scope;
                **page = Statistics { scope, stats: *stats };
            }
            (Reply::Month(game, day, dailies), PageState::Daily(calendar)) => {
                *calendar = Calendar { game, day, dailies }
            }
            _ => {}
        }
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

/// A game of one round has no page but its score sheet.
fn round_page(game: AnyGame, index: usize) -> Option<PageState> {
    let has_rounds =
        with_game!(&game, game => game.round_at(index).map(|_| game.kind().has_rounds() && !game.is_side()))?;
    Some(match game {
        AnyGame::FleaDevil(_) if has_rounds => PageState::Round(OpenRound { game, index }),
        _ => PageState::ScoreSheet(ScoreSheet::new(game)),
    })
}
