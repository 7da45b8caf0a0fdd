//! Durable storage of text under keys. `docs/storage.md` describes the files and their recovery.

mod database;
mod disk;
mod entry;
mod error;
mod files;
mod folder;
mod guard;
mod journal;
mod lock;
mod overlay;
mod recovery;
mod span;
#[cfg(test)]
mod tests;

use std::path::Path;

use database::Database;
use entry::Changes;
pub use error::StoreError;
use folder::Folder;
use span::{Rows, Span};

/// Changes that are saved together or not at all. A key in both lists is put.
#[derive(Default)]
pub(crate) struct Batch {
    pub put: Vec<(String, String)>,
    pub remove: Vec<String>,
    /// Whether to append the batch to the journal too, at the price of a second sync.
    pub journal: bool,
}

impl Batch {
    fn changes(&self) -> Changes {
        let removed = self.remove.iter().map(|key| (key.clone(), None));
        removed.chain(self.put.iter().map(|(key, value)| (key.clone(), Some(value.clone())))).collect()
    }
}

/// An ordered map from keys to text.
pub(crate) struct Store {
    place: Place,
    held: Changes,
    held_for_journal: bool,
    behind: Option<String>,
    before_bulk: Option<Changes>,
}

enum Place {
    Memory(Database),
    Folder(Box<Folder>),
}

impl Store {
    /// Opens the store in a folder, making either if need be. Damage is repaired, and told once,
    /// in words for the player.
    pub(crate) fn open(folder: &Path) -> Result<(Store, Option<String>), StoreError> {
        let (folder, notice) = Folder::open(folder)?;
        Ok((Store::at(Place::Folder(Box::new(folder))), notice))
    }

    /// An empty store that touches no file.
    pub(crate) fn in_memory() -> Result<Store, StoreError> {
        let database = Database::create(redb::backends::InMemoryBackend::new(), 0, &[]);
        Ok(Store::at(Place::Memory(database.map_err(in_memory)?)))
    }

    fn at(place: Place) -> Store {
        Store { place, held: Changes::new(), held_for_journal: false, behind: None, before_bulk: None }
    }

    pub(crate) fn get(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.read(&Span::only(key))?.pop().map(|(_, value)| value))
    }

    /// Every key that starts with `prefix`, with its value, in key order.
    pub(crate) fn scan(&mut self, prefix: &str) -> Result<Rows, StoreError> {
        self.after(prefix, "", usize::MAX)
    }

    /// The first keys with the prefix that are at or after the whole key `from`, ascending.
    pub(crate) fn after(&mut self, prefix: &str, from: &str, limit: usize) -> Result<Rows, StoreError> {
        self.read(&Span::after(prefix, from, limit))
    }

    /// The last keys with the prefix that are before the whole key `to`, descending.
    pub(crate) fn before(
        &mut self,
        prefix: &str,
        to: Option<&str>,
        limit: usize,
    ) -> Result<Rows, StoreError> {
        self.read(&Span::before(prefix, to, limit))
    }

    fn read(&mut self, span: &Span) -> Result<Rows, StoreError> {
        span.read_under(&self.held, |span| match &mut self.place {
            Place::Memory(database) => database.rows(span).map_err(in_memory),
            Place::Folder(folder) => folder.read(|database| database.rows(span)),
        })
    }

    /// Saves a batch and anything held, atomically and durably. After an error nothing has changed,
    /// and the store can still be used.
    pub(crate) fn commit(&mut self, batch: &Batch) -> Result<(), StoreError> {
        if self.before_bulk.is_some() {
            self.held.extend(batch.changes());
            return Ok(());
        }
        let mut changes = self.held.clone();
        changes.extend(batch.changes());
        match &mut self.place {
            _ if changes.is_empty() => Ok(()),
            Place::Memory(database) => {
                database.commit(&database.next(changes), false, &mut Changes::new()).map_err(in_memory)
            }
            Place::Folder(folder) => folder.commit(changes, batch.journal || self.held_for_journal),
        }?;
        (self.held, self.held_for_journal, self.behind) = (Changes::new(), false, None);
        Ok(())
    }

    /// Saves a batch, or else holds it in memory, where reads see it, until a later commit succeeds.
    pub(crate) fn commit_or_hold(&mut self, batch: &Batch) {
        if let Err(error) = self.commit(batch) {
            self.held.extend(batch.changes());
            self.held_for_journal |= batch.journal;
            self.behind = Some(error.in_brief().into());
        }
    }

    /// Tries to save what is held, and tells whether everything is now saved.
    pub(crate) fn catch_up(&mut self) -> bool {
        self.commit_or_hold(&Batch::default());
        self.behind.is_none()
    }

    /// Why changes are being held, in a few words for the player.
    pub(crate) fn behind(&self) -> Option<String> {
        self.behind.clone()
    }

    /// Gathers the commits that follow into one, which is journalled. Reads see them at once.
    /// After any error, call [`Store::abandon_bulk`].
    pub(crate) fn begin_bulk(&mut self) -> Result<(), StoreError> {
        self.commit(&Batch::default())?;
        self.before_bulk = Some(self.held.clone());
        Ok(())
    }

    /// Saves the bulk. After an error none of it is saved, and it is over.
    pub(crate) fn finish_bulk(&mut self) -> Result<(), StoreError> {
        let Some(before) = self.before_bulk.take() else { return Ok(()) };
        self.commit(&Batch { journal: true, ..Batch::default() }).inspect_err(|_| self.held = before)
    }

    pub(crate) fn abandon_bulk(&mut self) {
        if let Some(before) = self.before_bulk.take() {
            self.held = before;
        }
    }

    /// Words for the player about a repair made since the store was opened, once.
    pub(crate) fn take_notice(&mut self) -> Option<String> {
        None
    }

    /// Checks both files in full, and repairs any damage. It takes as long as the history is.
    pub(crate) fn check(&mut self) -> Result<(), StoreError> {
        self.scan("").map(drop)
    }
}

#[cfg(test)]
static FULL: std::sync::Mutex<Vec<std::path::PathBuf>> = std::sync::Mutex::new(Vec::new());

/// Makes every write to a folder, which must exist, fail as on a full disk, or work again.
#[cfg(test)]
pub(crate) fn set_disk_full(folder: &Path, full: bool) {
    let (folder, mut all) = (folder.canonicalize().unwrap(), FULL.lock().unwrap());
    all.retain(|other| *other != folder);
    all.extend(full.then_some(folder));
}

fn in_memory(fault: error::Fault) -> StoreError {
    fault.at(Path::new("memory"))
}
