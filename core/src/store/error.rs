//! What can go wrong: as callers see it, and as the store's own parts do.

use std::io;
use std::path::{Path, PathBuf};

/// Why the saved games could not be opened, read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// Another process, or another part of this one, has the folder open.
    #[error("the saved games in {} are already in use", path.display())]
    InUse {
        /// The folder.
        path: PathBuf,
    },
    /// A later version of the app wrote the save. It is left as it is.
    #[error("the saved games in {} were written by a newer version of the app (format {version})", path.display())]
    Newer {
        /// The folder.
        path: PathBuf,
        /// The version of the format that it is in.
        version: u32,
    },
    /// A read or a write failed.
    #[error("cannot use {}: {cause}", path.display())]
    Io {
        /// The folder.
        path: PathBuf,
        /// What went wrong, and with which file.
        cause: io::Error,
    },
}

impl StoreError {
    /// Why a write failed, in a few words for the player.
    pub(super) fn in_brief(&self) -> &'static str {
        use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        match self {
            StoreError::Io { cause, .. } => match cause.kind() {
                StorageFull | QuotaExceeded => "the storage is full",
                PermissionDenied | ReadOnlyFilesystem => "the storage is read-only",
                _ => "the storage is not working",
            },
            _ => "the saved games can't be changed",
        }
    }
}

/// A failure that has no path yet, and that tells damage from a failing disk.
#[derive(Debug)]
pub(super) enum Fault {
    Damaged,
    InUse,
    Newer(u32),
    Io(io::Error),
}

impl Fault {
    pub(super) fn at(self, path: &Path) -> StoreError {
        let path = path.to_owned();
        match self {
            Fault::InUse => StoreError::InUse { path },
            Fault::Newer(version) => StoreError::Newer { path, version },
            Fault::Io(cause) => StoreError::Io { path, cause },
            Fault::Damaged => {
                let cause = "the saved games are damaged";
                StoreError::Io { path, cause: io::Error::new(io::ErrorKind::InvalidData, cause) }
            }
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
