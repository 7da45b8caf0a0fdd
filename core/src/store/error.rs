//! What can go wrong: as callers see it, and as the store's own parts do.

use std::io;
use std::path::{Path, PathBuf};

/// Why the saved games could not be opened, read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// Another process, or another part of this one, has the folder open.
    #[error("{}", tr!(store_in_use, folder = path.display().to_string()))]
    InUse {
        /// The folder.
        path: PathBuf,
    },
    /// A later version of the app wrote the save. It is left as it is.
    #[error("{}", tr!(store_newer, folder = path.display().to_string(), version = version.to_string()))]
    Newer {
        /// The folder.
        path: PathBuf,
        /// The version of the format that it is in.
        version: u32,
    },
    /// A read or a write failed.
    #[error("{}", tr!(store_unusable, folder = path.display().to_string(), reason = cause.to_string()))]
    Io {
        /// The folder.
        path: PathBuf,
        /// What went wrong, and with which file.
        cause: io::Error,
    },
}

/// The store's own reasons for an [`io::Error`]. They are worded only when shown, since one error is
/// told to the player in their language and logged in English.
#[derive(Debug, thiserror::Error)]
pub(super) enum FailureReason {
    #[error("{}", tr!(store_database_failed, reason = .0))]
    Panicked(String),
    #[error("{}", tr!(store_damaged))]
    Damaged,
    #[error("{}", tr!(store_earlier_step_failed))]
    EarlierStepFailed,
    #[error("{}", tr!(store_repaired_midway))]
    RepairedMidway,
    #[error("{}", tr!(store_value_too_long))]
    ValueTooLong,
    #[error("{}", tr!(store_not_compressed))]
    NotCompressed,
    #[error("{}", tr!(store_writing_stopped))]
    WritingStopped,
}

/// Why changes can't be written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WriteFailure {
    Full,
    ReadOnly,
    /// The disk failed in some other way.
    Broken,
    /// The folder is in use, or of a newer format.
    Refused,
}

impl StoreError {
    pub(super) fn write_failure(&self) -> WriteFailure {
        use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        match self {
            StoreError::Io { cause, .. } => match cause.kind() {
                StorageFull | QuotaExceeded => WriteFailure::Full,
                PermissionDenied | ReadOnlyFilesystem => WriteFailure::ReadOnly,
                _ => WriteFailure::Broken,
            },
            _ => WriteFailure::Refused,
        }
    }
}

/// A failure that has no path yet, and that tells damage from a failing disk.
#[derive(Debug)]
pub(super) enum Fault {
    Damaged,
    /// redb panicked with this message. That may be damage, or a bug that no rebuild can cure.
    Panicked(String),
    InUse,
    Newer(u32),
    Io(io::Error),
}

impl Fault {
    pub(super) fn may_be_damage(&self) -> bool {
        matches!(self, Fault::Damaged | Fault::Panicked(_))
    }

    pub(super) fn panic(&self) -> Option<String> {
        if let Fault::Panicked(message) = self { Some(message.clone()) } else { None }
    }

    pub(super) fn at(self, path: &Path) -> StoreError {
        let path = path.to_owned();
        match self {
            Fault::InUse => StoreError::InUse { path },
            Fault::Newer(version) => StoreError::Newer { path, version },
            Fault::Io(cause) => StoreError::Io { path, cause },
            Fault::Panicked(message) => {
                StoreError::Io { path, cause: io::Error::other(FailureReason::Panicked(message)) }
            }
            Fault::Damaged => StoreError::Io {
                path,
                cause: io::Error::new(io::ErrorKind::InvalidData, FailureReason::Damaged),
            },
        }
    }
}

impl<E: Into<redb::Error>> From<E> for Fault {
    fn from(error: E) -> Fault {
        use io::ErrorKind::{InvalidData, UnexpectedEof};
        match error.into() {
            // These two are how a wrong checksum and a page beyond the file's end are reported.
            redb::Error::Io(cause) if matches!(cause.kind(), InvalidData | UnexpectedEof) => Fault::Damaged,
            redb::Error::Io(cause) => Fault::Io(cause),
            error @ (redb::Error::PreviousIo | redb::Error::ValueTooLarge(_)) => {
                Fault::Io(io::Error::other(error.to_string()))
            }
            _ => Fault::Damaged,
        }
    }
}
