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
#[cfg(test)]
mod tests;

use std::path::Path;

use database::Database;
use entry::Changes;
pub use error::StoreError;
use folder::Folder;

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
pub(crate) struct Store(Place);

enum Place {
    Memory(Database),
    Folder(Box<Folder>),
}

impl Store {
    /// Opens the store in a folder, making either if need be. Damage is repaired, and told once,
    /// in words for the player.
    pub(crate) fn open(folder: &Path) -> Result<(Store, Option<String>), StoreError> {
        let (folder, notice) = Folder::open(folder)?;
        Ok((Store(Place::Folder(Box::new(folder))), notice))
    }

    /// An empty store that touches no file.
    pub(crate) fn in_memory() -> Result<Store, StoreError> {
        let database = Database::create(redb::backends::InMemoryBackend::new(), 0, &[]);
        Ok(Store(Place::Memory(database.map_err(in_memory)?)))
    }

    pub(crate) fn get(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        match &mut self.0 {
            Place::Memory(database) => database.get(key).map_err(in_memory),
            Place::Folder(folder) => folder.read(|database| database.get(key)),
        }
    }

    /// Every key that starts with `prefix`, with its value, in key order.
    pub(crate) fn scan(&mut self, prefix: &str) -> Result<Vec<(String, String)>, StoreError> {
        match &mut self.0 {
            Place::Memory(database) => database.scan(prefix).map_err(in_memory),
            Place::Folder(folder) => folder.read(|database| database.scan(prefix)),
        }
    }

    /// Saves a batch, atomically and durably. After an error nothing has changed, and the store
    /// can still be used.
    pub(crate) fn commit(&mut self, batch: &Batch) -> Result<(), StoreError> {
        let changes = batch.changes();
        match &mut self.0 {
            _ if changes.is_empty() => Ok(()),
            Place::Memory(database) => {
                database.commit(&database.next(changes), false, &mut Changes::new()).map_err(in_memory)
            }
            Place::Folder(folder) => folder.commit(changes, batch.journal),
        }
    }
}

fn in_memory(fault: error::Fault) -> StoreError {
    fault.at(Path::new("memory"))
}
