//! One user of a folder at a time. The lock file also witnesses the last commit.

use std::collections::BTreeSet;
use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::entry::Entry;
use super::error::{At, StoreError};
use super::files::LOCK;

/// Android has no file locks, so the process also keeps its own list.
fn open_folders() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static OPEN: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Lock {
    folder: PathBuf,
    file: File,
}

impl Lock {
    /// Locks a folder, whose path must be canonical, until this is dropped.
    pub(super) fn take(folder: &Path) -> Result<Lock, StoreError> {
        let in_use = || StoreError::InUse { path: folder.to_owned() };
        let mut open = open_folders();
        if open.contains(folder) {
            return Err(in_use());
        }
        let path = folder.join(LOCK);
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(&path).at(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(in_use()),
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                return Err(error).at(&path);
            }
            _ => {}
        }
        open.insert(folder.to_owned());
        Ok(Lock { folder: folder.to_owned(), file })
    }

    /// Notes a commit that is already durable. redb takes damage to its last commit for a crash, and
    /// silently goes back one; this shows that up. It may lag but never leads, so it needs no sync.
    pub(super) fn witness(&mut self, revision: u64) {
        let line = Entry::bare(revision).encode();
        // The commit stands whether or not this is written.
        let _ = self.file.rewind().and_then(|()| self.file.write_all(line.as_bytes()));
    }

    /// A revision that the database is known to have reached.
    pub(super) fn witnessed(&mut self) -> u64 {
        let mut bytes = Vec::new();
        let _ = self.file.rewind().and_then(|()| self.file.read_to_end(&mut bytes));
        let line = bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        Entry::decode(line).map_or(0, |entry| entry.revision)
    }

    /// Forgets a database that has been deleted.
    pub(super) fn forget(&mut self) -> Result<(), StoreError> {
        self.file.set_len(0).and_then(|()| self.file.sync_all()).at(&self.folder.join(LOCK))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone would leave the lock with any child that is just being spawned.
        let _ = self.file.unlock();
        open_folders().remove(&self.folder);
    }
}
