//! What a tap means. It travels through the shell as an opaque token, and names its cards, so a tap
//! that waited in a queue still means what the player saw.

use serde::{Deserialize, Serialize};

use super::PageName;
use super::market::Question;
use crate::cards::Card;
use crate::play::GameKind;
use crate::{flea_devil, fly};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Intent {
    Glance(Glance),
    Change(Change),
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
