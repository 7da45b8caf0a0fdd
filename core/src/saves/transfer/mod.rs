//! The whole history as text, and back. `docs/history.md` describes the format.

mod export;
mod heading;
mod merge;
mod reader;
mod replay;

use std::io;

use thiserror::Error;

use crate::notation::Mistake;
use crate::store::StoreError;

/// The most bytes in an import: 4 GiB, which is some three million rounds.
pub const IMPORT_LIMIT: u64 = 4 << 30;
const VERSION: u32 = 1;

/// Why an export or an import was given up. An import that fails changes nothing.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum TransferError {
    #[error(transparent)]
    Refused(#[from] Mistake),
    #[error("the file is over the limit of 4 GiB")]
    TooLarge,
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The text could not be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What an import did with its games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    pub added: u64,
    /// They were here, but had been played further in the file.
    pub advanced: u64,
    /// They were here already.
    pub skipped: u64,
    /// Of those added, the unfinished ones that wait in the history because the table was in use.
    pub set_aside: u64,
}

impl std::fmt::Display for Imported {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let games = |count: u64| format!("{count} game{}", if count == 1 { "" } else { "s" });
        write!(out, "Added {}.", games(self.added))?;
        if self.advanced > 0 {
            write!(out, " Brought {} up to date.", games(self.advanced))?;
        }
        if self.skipped > 0 {
            write!(out, " Skipped {} already here.", games(self.skipped))?;
        }
        if self.set_aside > 0 {
            write!(
                out,
                " Set aside {} in progress, to take up from the app's History.",
                games(self.set_aside)
            )?;
        }
        Ok(())
    }
}
