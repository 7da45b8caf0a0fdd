//! How an export or an import stands, and what the shell is asked to do for it.

use crate::saves::{ImportReport, Imported, TransferError};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TransferKind {
    Export,
    /// The file is read to see what importing it would do.
    Preview,
    Import,
}

pub(crate) enum Transfer {
    Idle,
    /// With the share that is done, from 0 to 1.
    Working(TransferKind, f32),
    /// The shell is copying the file to or from another app, and has got so many bytes in.
    Copying {
        done: i64,
        size: Option<i64>,
    },
    Exported,
    /// What importing the picked file would do, with whether the player wants its settings.
    Preview {
        imported: Imported,
        takes_settings: bool,
    },
    Imported(ImportReport),
    Failed(TransferKind, TransferFailure),
}

/// How far "Erase everything" has got.
#[derive(Clone, Copy)]
pub(crate) enum Erasing {
    Asking,
    AskingAgain,
    Done,
}

pub(crate) enum TransferFailure {
    /// The shell could not copy the file, for the system's reason.
    Copy(String),
    Core(TransferError),
    /// The work panicked.
    Stopped,
}

/// A job for the system, such as picking a file.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "mirrored"), non_exhaustive)]
pub enum Errand {
    SaveFile { id: i64, name: String, from: String },
    OpenFile { id: i64, to: String, limit: i64 },
    Paste { id: i64 },
    StopCopy { id: i64 },
}
