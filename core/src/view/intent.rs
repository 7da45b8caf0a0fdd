//! What a tap means. It travels through the shell as an opaque token, and names its cards, so a tap
//! that waited in a queue still means what the player saw.

use serde::{Deserialize, Serialize};

use super::PageName;
use super::market::Question;
use crate::cards::Card;
use crate::play::GameKind;
use crate::saves::{Division, Filter};
use crate::{flea_devil, fly};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Intent {
    Glance(Glance),
    Change(Change),
    Consult(Consult),
    /// Costly to take back, and where the second half of a double tap would land.
    Guarded(Box<Intent>),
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
    /// The round that is selected on the score sheet, or else the replay from where it stands.
    Practise {
        from_start: bool,
    },
    PractiseAgain(GameKind),
    EndPractice(GameKind),
    /// Puts a game that was set aside back on the table.
    TakeUp(String),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Setting {
    LeftHand(bool),
    Haptics(bool),
    Motion(bool),
    StrictParking(bool),
    Showing(GameKind),
}

impl Intent {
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
