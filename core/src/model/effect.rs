//! What [`update`](super::update) asks the app to do.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::coach::{Answer, Search};
use super::pages::{PageState, Part, Today};
use crate::daily::Day;
use crate::games::flea_devil::paper;
use crate::games::{AnyGame, GameKind, reserve};
use crate::play::Game;
use crate::saves::{Filter, ImportMode, Listing, Scope, Summary, Write};

pub(crate) enum Effect {
    Disk(DiskEffect),
    /// Starts a search in place of any other, or with none stops it.
    Search(Option<Search>),
    /// Something for the player to feel and hear.
    Cue(Cue),
    /// A game on the table has changed, which is shown as motion and announced to a screen reader.
    Step {
        before: AnyGame,
        after: AnyGame,
    },
    /// Another game has been laid on the table.
    Laid,
}

/// An effect that may be slow, and so runs with the model unlocked.
pub(crate) enum DiskEffect {
    /// Saves the writes as one commit. They are shown only once they come back.
    Save(Vec<Write>, Cause),
    /// Tries again to save what the disk refused.
    CatchUp,
    Load(Request),
    /// Reads some text as a record, which may take a while.
    ReadRecord(String),
    /// Finds out whether the win is certain.
    FindFinish(reserve::FlyPosition, reserve::FinishEffort),
    Export {
        utc_offset: i32,
    },
    /// Finds a place for the file that the player is about to pick.
    PrepareImport,
    /// Reads the picked file.
    Import {
        size: i64,
        mode: ImportMode,
    },
    /// Removes everything that is saved.
    Erase,
    CancelTransfer,
    /// Deletes the files that an export or an import passed through.
    ClearTransfer,
}

/// Why something is saved, which decides how it is shown.
pub(crate) enum Cause {
    /// A move, an undo or a deal on the table.
    Step,
    /// Another game comes onto a table.
    Switch(Onward),
    Setting,
    Draft,
    /// A result for the scorekeeper.
    Score,
    /// A game is deleted or restored, or a paper round corrected, from its own page, which then closes.
    Edit(Box<Edit>),
    /// The last of those is taken back.
    UndoEdit,
    /// A game leaves the book before its hint is shown, so that a kill can't put it back.
    Advice(Answer),
    /// The player didn't ask for it, and sees nothing of it.
    Upkeep,
}

/// A change to the history, with what is needed to name it and to take it back.
pub(crate) enum Edit {
    Deleted { game: Summary, deleted: bool },
    Corrected { before: Box<Game<paper::PaperPosition>>, after: Game<paper::PaperPosition>, index: usize },
}

/// What becomes of the open pages when another game comes onto a table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Onward {
    Close,
    /// They wait until the practice or the daily ends.
    Wait,
    /// They close, and any that were waiting go on waiting.
    Stay,
    /// Those that were waiting come back.
    Return,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cue {
    Tick,
    Move,
    /// Cards left play, or a transfer went well.
    Gain,
    Win,
    Loss,
    Refusal,
    /// The sound was turned on.
    SoundSample,
}

/// Something to read from the saves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    /// These four fill a page that is open.
    History(Filter, Part),
    Rounds(String, Range<usize>),
    Statistics(Scope),
    /// The dailies of the month around a day.
    Month(GameKind, Day),
    /// These five open one.
    Game(String),
    Round(String, usize),
    Correction(String, usize),
    /// Every copy of the games with these ids.
    Copies(Vec<String>),
    Progress,
    Today(Day),
}

pub(crate) enum Reply {
    Open(PageState),
    /// Takes the place of the open page of its kind, if there still is one.
    Refill(PageState),
    History(Filter, Part, Listing),
    Today(Vec<Today>),
    UnreadableGame,
}

impl From<Cue> for Vec<Effect> {
    fn from(cue: Cue) -> Self {
        vec![Effect::Cue(cue)]
    }
}

impl Effect {
    pub fn save(writes: Vec<Write>, cause: Cause) -> Self {
        Self::Disk(DiskEffect::Save(writes, cause))
    }

    pub fn load(request: Request) -> Self {
        Self::Disk(DiskEffect::Load(request))
    }
}
