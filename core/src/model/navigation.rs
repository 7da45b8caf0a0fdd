//! Opens and closes pages.

use serde::{Deserialize, Serialize};

use super::effect::{Cue, DiskEffect, Effect, Request};
use super::pages::{
    Calendar, Erasing, HistoryList, OpenRound, PageState, Replay, ReviewPage, Statistics, Transfer,
    Unreadable,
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
        let top = self.pages.last();
        let page = match link {
            Link::Home => PageState::Home,
            Link::Menu => PageState::Menu,
            Link::PickDeal => PageState::PickDeal(String::new()),
            Link::Piles => PageState::Piles,
            Link::Score => PageState::Score,
            Link::Rules(chapter) => PageState::Rules(chapter),
            // The list takes the place of a chapter that led to it, which opening another chapter would close anyway.
            Link::Contents if matches!(top, Some(PageState::Rules(_))) => return self.turn(link, now),
            Link::Contents => PageState::Contents,
            Link::Lessons => PageState::Lessons,
            Link::Topics => PageState::Topics,
            Link::Puzzles(topic) => PageState::Puzzles(topic),
            Link::Progress => return load(Request::Progress),
            Link::Settings => PageState::Settings,
            Link::About => PageState::About,
            Link::Privacy => PageState::Privacy,
            Link::Licences(number) => PageState::Licences(number),
            Link::Transfer => PageState::Transfer(Transfer::Idle),
            Link::Erase => PageState::Erase(Erasing::Asking),
            Link::EraseAgain if !matches!(top, Some(PageState::Erase(Erasing::Asking))) => return None,
            Link::EraseAgain => PageState::Erase(Erasing::AskingAgain),
            Link::RealCards => PageState::RealCards,
            Link::Scorekeeper => PageState::Scorekeeper,
            Link::Deck => PageState::Deck(None),
            Link::History => PageState::History(HistoryList::default()),
            Link::Deleted => {
                let filter = Filter { shelf: Shelf::Deleted, ..Filter::default() };
                PageState::Deleted(HistoryList { filter, ..HistoryList::default() })
            }
            Link::Statistics => {
                let division = Division::of(self.settings.showing, self.table().ledger());
                let scope = Scope { division, ..self.last_scope };
                PageState::Statistics(Box::new(Statistics { scope, stats: Stats::default() }))
            }
            Link::Daily(game) => PageState::Daily(Calendar { game, day: self.today, dailies: Vec::new() }),
            Link::Game(id) => return load(Request::Game(id)),
            Link::Round(id, index) => return load(Request::Round(id, index)),
            Link::Correction(id, index) => return load(Request::Correction(id, index)),
            Link::Copies => {
                let PageState::Transfer(Transfer::Imported(report)) = top? else { return None };
                return load(Request::Copies(report.choices.clone()));
            }
            Link::TypedDeck => {
                let record = format!("game: flea-devil\ndeal: {}", self.drafts.deck);
                return Some(vec![Effect::Disk(DiskEffect::ReadRecord(record))]);
            }
            Link::ScoreSheet => {
                self.pages.open(PageState::score_sheet(self.table().game()));
                return Some(Cue::Tick.into());
            }
            Link::TableReview | Link::TableShare if self.table().is_playing() => return None,
            Link::TableReview => {
                let round = OpenRound::last(self.table().game());
                let study = self.table().study().filter(|_| !round.game.kind().has_rounds()).cloned();
                PageState::Review(ReviewPage::new(&round, study)?)
            }
            Link::TableShare => PageState::Share(OpenRound::last(self.table().game())),
            Link::Review => PageState::Review(ReviewPage::new(&top?.round()?, None)?),
            Link::Replay => PageState::Replay(Replay { watched: top?.round()?.excerpt(0)?, playing: None }),
            // A record of a round in play would give away its covered cards.
            Link::Share => PageState::Share(top?.round().filter(OpenRound::has_ended)?),
            Link::BestLine => {
                let PageState::Review(review) = top? else { return None };
                let watched = review.study.as_ref()?.best.clone()?;
                PageState::Replay(Replay { watched, playing: Some(now) })
            }
            Link::BetterLine => {
                let PageState::Review(review) = top? else { return None };
                PageState::Replay(Replay { watched: review.slip()?.better.clone(), playing: Some(now) })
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
