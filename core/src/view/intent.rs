//! What a tap means. It travels through the shell as an opaque token, and names its cards, so a tap
//! that waited in a queue still means what the player saw.

use serde::{Deserialize, Serialize};

use super::market::Question;
use super::{PageName, Query};
use crate::cards::Card;
use crate::daily::Day;
use crate::flea_devil::paper::Entry;
use crate::play::GameKind;
use crate::saves::{Division, Filter, Lighting};
use crate::{flea_devil, fly};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Intent {
    Glance(Glance),
    Change(Change),
    Consult(Consult),
    /// Costly to take back, and where the second half of a double tap would land.
    Guarded(Box<Intent>),
    /// A screen reader's action on a card. The reader then follows what becomes of that place.
    At(Spot, Box<Intent>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Spot {
    Market(Card),
    Fly(fly::Place),
}

/// Moves the focus, and writes nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Glance {
    Select(Card),
    /// Cards to the right, and rows down.
    Step(i32, i32),
    NextMatch,
    Ask(Question),
    NextLeaf,
    Refuse(String),
    Open(PageName),
    /// In place of the page that is open.
    Turn(PageName),
    Back,
    Peek,
    Digit(u8),
    Delete,
    /// Selects a line of the history.
    Line(usize),
    /// Opens the score sheet of the game on the table.
    ScoreSheet,
    /// Selects a round of the score sheet.
    Round(usize),
    /// Starts to step through that round.
    Replay,
    /// Steps on, or back.
    Seek(isize),
    /// Selects an entry of a short list: a lesson, a slip, or the suit of the next card typed.
    Pick(Option<usize>),
    /// Opens the coach's panel, with a question or without.
    Coach(Option<Query>),
    /// Reviews the round on the table, or else the selected one.
    Review {
        table: bool,
    },
    /// Steps through the review's best line, or the better line from its selected slip.
    WatchBest {
        slip: bool,
    },
    /// Opens the deck that was typed, as a record.
    OpenDeck,
    /// For a button whose tap the shell handles.
    Stay,
}

/// Reads the history, or tidies it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Consult {
    History(Filter),
    Newer,
    Older,
    Game(String),
    /// With false, restores it.
    Delete(String, bool),
    /// With whether to count only games by the book.
    Statistics(Division, bool),
    /// The calendar, at a date or at today.
    Daily(GameKind, Option<Day>),
    Paste,
    Export,
    Import,
    Cancel,
}

/// Is saved before it is shown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Change {
    FleaDevil(Vec<flea_devil::Move>),
    /// With the dealt order of the card that was tapped.
    Fly(fly::Move, Option<u8>),
    Finish,
    Retire,
    Undo(GameKind),
    Redo(GameKind),
    /// With the deal's number, if the player chose one.
    Next(GameKind, Option<String>),
    Set(Setting),
    Practise(Source),
    Daily(GameKind, Day),
    Lesson(usize),
    /// The first start's other way in: the hand, and then the first lesson.
    Learn {
        left_hand: bool,
    },
    /// Leaves practice, a daily or a lesson.
    EndSide(GameKind),
    Pad(Jotting),
    Paper(Scoring),
    /// Puts a game that was set aside back on the table.
    TakeUp(String),
}

/// Where practice starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Source {
    /// The selected round's deal.
    Deal,
    /// After the selected round's last move.
    LastMove,
    Replay,
    /// Before the review's selected slip.
    Slip,
    Again(GameKind),
    Number(GameKind, String),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Jotting {
    /// Faces, Aces and Antiques to add.
    Count([i8; 3]),
    Card(Card),
    Erase,
    Clear,
    /// Notes which page is open.
    Page,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Scoring {
    /// With what is counted on the pad.
    Won,
    Other(Entry),
    Undo,
    Retire,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Setting {
    LeftHand(bool),
    Haptics(bool),
    Motion(bool),
    StrictParking(bool),
    Showing(GameKind),
    Theme(Lighting),
    FourColours(bool),
    Sound(bool),
    Steady(bool),
}

impl Intent {
    pub fn at(self, spot: Spot) -> Self {
        Self::At(spot, Box::new(self))
    }

    pub fn token(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_token(token: &str) -> Option<Self> {
        serde_json::from_str(token).ok()
    }
}

impl From<Glance> for Intent {
    fn from(glance: Glance) -> Self {
        Self::Glance(glance)
    }
}

impl From<Change> for Intent {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}

impl From<Consult> for Intent {
    fn from(consult: Consult) -> Self {
        Self::Consult(consult)
    }
}
