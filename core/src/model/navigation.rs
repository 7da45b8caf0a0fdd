//! Opens and closes pages.

use serde::{Deserialize, Serialize};

use super::effect::{Cue, DiskEffect, Effect, Request};
use super::pages::{
    Calendar, Erasing, HistoryList, OpenRound, PageState, Replay, ReviewPage, ScoreSheet, Statistics,
    Transfer, Unreadable,
};
use super::state::{Model, with_table};
use crate::games::{AnyGame, GameKind};
use crate::puzzles::Topic;
use crate::saves::{Division, Filter, Scope, Shelf, Stats};

/// A way to a page.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Link {
    Home,
    Menu,
    PickDeal,
    Piles,
    Score,
    Rules(usize),
    Contents,
    Lessons,
    Topics,
    Puzzles(Topic),
    Progress,
    Settings,
    About,
    Privacy,
    Licences(usize),
    Transfer,
    Erase,
    /// The second question of "Erase everything".
    EraseAgain,
    RealCards,
    Scorekeeper,
    Deck,
    History,
    Deleted,
    Statistics,
    /// The calendar, at today.
    Daily(GameKind),
    /// A stored game's score sheet.
    Game(String),
    /// One of its rounds, by its index.
    Round(String, usize),
    /// The same for a paper game.
    Correction(String, usize),
    /// The copies that the last import kept.
    Copies,
    /// These three are about the game on the table.
    ScoreSheet,
    TableReview,
    TableShare,
    /// These three are about the open page's round.
    Review,
    Replay,
    Share,
    /// The review's best line.
    BestLine,
    /// The better line from the review's selected slip.
    BetterLine,
    /// The deck that was typed, as a record.
    TypedDeck,
}

impl Model {
    pub(super) fn open(&mut self, link: Link, now: i64) -> Option<Vec<Effect>> {
        let load = |request: Request| Some(vec![Effect::Cue(Cue::Tick), Effect::load(request)]);
        if matches!(
            link,
            Link::Menu
                | Link::Transfer
                | Link::Erase
                | Link::EraseAgain
                | Link::Game(_)
                | Link::Correction(..)
        ) {
            self.guard.arm(now);
        }
        let page = match (link, self.pages.last()) {
            (Link::Home, _) => PageState::Home,
            (Link::Menu, _) => PageState::Menu,
            (Link::PickDeal, _) => PageState::PickDeal(String::new()),
            (Link::Piles, _) => PageState::Piles,
            (Link::Score, _) => PageState::Score,
            (Link::Rules(chapter), _) => PageState::Rules(chapter),
            // The list takes the place of a chapter that led to it, which opening another chapter would close anyway.
            (Link::Contents, Some(PageState::Rules(_))) => return self.turn(Link::Contents, now),
            (Link::Contents, _) => PageState::Contents,
            (Link::Lessons, _) => PageState::Lessons,
            (Link::Topics, _) => PageState::Topics,
            (Link::Puzzles(topic), _) => PageState::Puzzles(topic),
            (Link::Progress, _) => return load(Request::Progress),
            (Link::Settings, _) => PageState::Settings,
            (Link::About, _) => PageState::About,
            (Link::Privacy, _) => PageState::Privacy,
            (Link::Licences(number), _) => PageState::Licences(number),
            (Link::Transfer, _) => PageState::Transfer(Transfer::Idle),
            (Link::Erase, _) => PageState::Erase(Erasing::Asking),
            (Link::EraseAgain, Some(PageState::Erase(Erasing::Asking))) => {
                PageState::Erase(Erasing::AskingAgain)
            }
            (Link::RealCards, _) => PageState::RealCards,
            (Link::Scorekeeper, _) => PageState::Scorekeeper,
            (Link::Deck, _) => PageState::Deck(None),
            (Link::History, _) => PageState::History(HistoryList::default()),
            (Link::Deleted, _) => {
                PageState::Deleted(HistoryList::new(Filter { shelf: Shelf::Deleted, ..Filter::default() }))
            }
            (Link::Statistics, _) => {
                let division = Division::of(self.settings.showing, self.table().ledger());
                PageState::Statistics(Box::new(Statistics {
                    scope: Scope { division, ..self.last_scope },
                    stats: Stats::default(),
                }))
            }
            (Link::Daily(game), _) => {
                PageState::Daily(Calendar { game, day: self.today, dailies: Vec::new() })
            }
            (Link::Game(id), _) => return load(Request::Game(id)),
            (Link::Round(id, index), _) => return load(Request::Round(id, index)),
            (Link::Correction(id, index), _) => return load(Request::Correction(id, index)),
            (Link::Copies, Some(PageState::Transfer(Transfer::Imported(report)))) => {
                return load(Request::Copies(report.choices.clone()));
            }
            (Link::TypedDeck, _) => {
                let record = format!("game: flea-devil\ndeal: {}", self.drafts.deck);
                return Some(vec![Effect::Disk(DiskEffect::ReadRecord(record))]);
            }
            (Link::ScoreSheet, _) => {
                self.pages.open(PageState::ScoreSheet(ScoreSheet::new(self.table().game())));
                return Some(Cue::Tick.into());
            }
            (Link::TableReview, _) if !self.table().is_playing() => {
                let OpenRound { game, index } = OpenRound::last(self.table().game());
                let study = self.table().study().filter(|_| !game.kind().has_rounds()).cloned();
                PageState::Review(ReviewPage::new(&game, index, study)?)
            }
            (Link::TableShare, _) if !self.table().is_playing() => {
                PageState::Share(OpenRound::last(self.table().game()))
            }
            (Link::Review, Some(page)) => {
                let OpenRound { game, index } = page.round()?;
                PageState::Review(ReviewPage::new(&game, index, None)?)
            }
            (Link::Replay, Some(page)) => PageState::Replay(Replay::new(page.round()?.excerpt(0)?)),
            // A record of a round in play would give away its covered cards.
            (Link::Share, Some(page)) => PageState::Share(page.round().filter(OpenRound::has_ended)?),
            (Link::BestLine, Some(PageState::Review(review))) => {
                PageState::Replay(Replay::playing(review.study.as_ref()?.best.clone()?, now))
            }
            (Link::BetterLine, Some(PageState::Review(review))) => {
                PageState::Replay(Replay::playing(review.slip()?.better.clone(), now))
            }
            (
                Link::Copies
                | Link::EraseAgain
                | Link::TableReview
                | Link::TableShare
                | Link::Review
                | Link::Replay
                | Link::Share
                | Link::BestLine
                | Link::BetterLine,
                _,
            ) => {
                return None;
            }
        };
        let request = Request::filling(&page);
        self.pages.open(page);
        request.map_or(Some(Cue::Tick.into()), load)
    }

    /// Opens a page in place of the one that is showing.
    pub(super) fn turn(&mut self, link: Link, now: i64) -> Option<Vec<Effect>> {
        self.pages.pop()?;
        self.open(link, now)
    }

    pub(super) fn back(&mut self) -> Vec<Effect> {
        if !self.warnings.is_empty() {
            self.warnings.clear();
        } else if matches!(self.pages.last(), Some(PageState::Transfer(Transfer::Preview { .. }))) {
            return self.end_transfer(Transfer::Idle);
        } else if self.pages.pop().is_none() {
            with_table!(self.table_mut(), table => table.back());
        }
        Cue::Tick.into()
    }

    pub(super) fn show_record(&mut self, record: Result<AnyGame, Unreadable>) -> Vec<Effect> {
        // Text can arrive over any page, and Back should lead to where records are opened.
        let stays = |page: &&PageState| {
            matches!(page, PageState::Home | PageState::RealCards) || page.draft().is_some()
        };
        let depth = self.pages.iter().take_while(stays).count();
        self.pages.truncate(depth);
        self.notice = None;
        let cue = if record.is_ok() { Cue::Tick } else { Cue::Refusal };
        self.pages
            .open(record.map_or_else(PageState::NoRecord, |game| PageState::Record(OpenRound::last(game))));
        cue.into()
    }
}
