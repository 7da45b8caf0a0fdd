//! The list of pages, and the taps that stay within one.

use serde::{Deserialize, Serialize};

use super::{
    Calendar, Copies, Correction, Cursor, Erasing, HistoryList, OpenRound, Progress, Replay, ReviewPage,
    ScoreSheet, Transfer,
};
use crate::daily::Day;
use crate::games::flea_devil::paper::{Count, PaperResult};
use crate::games::{AnyGame, with_game};
use crate::model::notice::Notice;
use crate::notation::Mistake;
use crate::play::newest_page;
use crate::puzzles::Topic;
use crate::saves::{DraftPage, Scope, Stats};

/// The digits of 10^20.
const MOST_DIGITS: usize = 21;

pub(crate) enum PageState {
    Home,
    /// The actions of the game on the table.
    Menu,
    /// With the digits so far.
    PickDeal(String),
    Piles,
    /// How the round on the table is scored.
    Score,
    Rules(usize),
    Contents,
    Lessons,
    Topics,
    Puzzles(Topic),
    Progress(Box<Progress>),
    Settings,
    About,
    Privacy,
    Licences(usize),
    History(HistoryList),
    Deleted(HistoryList),
    Statistics(Box<Statistics>),
    ScoreSheet(ScoreSheet),
    Round(OpenRound),
    Share(OpenRound),
    Replay(Replay),
    Review(Box<ReviewPage>),
    Daily(Calendar),
    Transfer(Transfer),
    Copies(Copies),
    Erase(Erasing),
    RealCards,
    Scorekeeper,
    Correction(Correction),
    Deck(Option<Cursor>),
    Record(OpenRound),
    NoRecord(Unreadable),
}

pub(crate) struct Statistics {
    pub scope: Scope,
    pub stats: Stats,
}

/// Why some text is no record.
pub(crate) enum Unreadable {
    Empty,
    WholeHistory,
    Mistake(Mistake),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum PageTap {
    Digit(u8),
    DeleteDigit,
    /// Steps a replay on, or back.
    Seek(isize),
    /// Sets a replay playing.
    Play,
    /// Selects an entry of the page's list: a copy, a slip or a typed card.
    Pick(Option<usize>),
    /// Says whether the next key's card goes before the selected one.
    Insert(bool),
    /// Selects a day of the month that is showing.
    Day(Day),
    /// These two change a round that is being corrected.
    Result(PaperResult),
    Count(Count, u8),
}

impl PageState {
    pub fn score_sheet(game: AnyGame) -> Self {
        let rounds = with_game!(&game, game => newest_page(game.current().0));
        Self::ScoreSheet(ScoreSheet { game, rounds })
    }

    /// A game of one round has no page but its score sheet.
    pub fn of_round(game: AnyGame, index: usize) -> Option<Self> {
        let is_held = with_game!(&game, game => game.round_at(index).is_some());
        let has_rounds = matches!(&game, AnyGame::FleaDevil(game) if !game.is_side());
        let page = if has_rounds { Self::Round(OpenRound { game, index }) } else { Self::score_sheet(game) };
        is_held.then_some(page)
    }

    /// Gives `Ok(false)` for a tap that was meant for another page.
    pub fn update(&mut self, tap: PageTap, now: i64) -> Result<bool, Notice> {
        match (self, tap) {
            (Self::PickDeal(digits), PageTap::Digit(_)) if digits.len() == MOST_DIGITS => {
                return Err(Notice::TooManyDigits(MOST_DIGITS));
            }
            (Self::PickDeal(digits), PageTap::Digit(digit)) => {
                digits.extend(char::from_digit(digit.into(), 10))
            }
            (Self::PickDeal(digits), PageTap::DeleteDigit) => digits.truncate(digits.len().saturating_sub(1)),
            (Self::Replay(replay), PageTap::Seek(by)) => {
                replay.seek(replay.steps().0.saturating_add_signed(by))
            }
            (Self::Replay(replay), PageTap::Play) => replay.play(now),
            (Self::Daily(calendar), PageTap::Day(day))
                if day.first_of_month() == calendar.day.first_of_month() =>
            {
                calendar.day = day
            }
            (Self::Correction(correction), PageTap::Result(entry)) => correction.set(entry),
            (Self::Correction(correction), PageTap::Count(which, how_many)) => {
                correction.set(PaperResult::Won(correction.count.with(which, how_many)))
            }
            (Self::Copies(copies), PageTap::Pick(Some(at))) => copies.picked = at,
            (Self::Review(review), PageTap::Pick(Some(slip))) => review.picked = slip,
            (Self::Deck(cursor), PageTap::Pick(at)) => *cursor = at.map(|at| Cursor { at, inserts: false }),
            (Self::Deck(Some(cursor)), PageTap::Insert(inserts)) => cursor.inserts = inserts,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The round that its buttons review, replay, share and practise.
    pub fn round(&self) -> Option<OpenRound> {
        match self {
            Self::Round(round) | Self::Record(round) => Some(round.clone()),
            Self::ScoreSheet(sheet) => Some(OpenRound::last(sheet.game.clone())),
            Self::Daily(calendar) => calendar.daily(calendar.day).cloned().map(OpenRound::last),
            _ => None,
        }
    }

    /// A restart comes back to these pages.
    pub fn draft(&self) -> Option<DraftPage> {
        match self {
            Self::Scorekeeper => Some(DraftPage::Scorekeeper),
            Self::Deck(_) => Some(DraftPage::Deck),
            _ => None,
        }
    }

    /// The stored games that it shows, for keeping their pars up to date.
    pub fn games_mut(&mut self) -> Vec<&mut AnyGame> {
        match self {
            Self::ScoreSheet(sheet) => vec![&mut sheet.game],
            Self::Round(round) | Self::Share(round) | Self::Record(round) => vec![&mut round.game],
            Self::Review(review) => vec![&mut review.round],
            Self::Copies(copies) => copies.games.iter_mut().collect(),
            Self::Daily(calendar) => calendar.dailies.iter_mut().map(|(_, game)| game).collect(),
            _ => Vec::new(),
        }
    }
}
