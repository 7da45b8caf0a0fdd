//! A store on disk while it is open: commits, and getting going again after one fails.

use std::fs;
use std::path::{Path, PathBuf};

use super::database::{Database, Head};
use super::disk::{Disk, Gate};
use super::entry::Changes;
use super::error::{At, Fault, StoreError};
use super::files::{self, DATABASE, JOURNAL, NOTICE};
use super::journal::Journal;
use super::lock::Lock;
use super::recovery;

pub(super) struct Folder {
    /// The database's file.
    path: PathBuf,
    /// `None` from a failure until it has been reopened.
    pub live: Option<Live>,
    pub journal: Journal,
    /// The head and values that a failed commit was replacing, until they have been restored.
    undo: Option<(Head, Changes)>,
    /// Last, so that it is released after the files are closed.
    lock: Lock,
}

pub(super) struct Live {
    database: Database,
    pub gate: Gate,
}

impl Live {
    fn open(path: &Path) -> Result<Live, StoreError> {
        let disk = Disk::open(path).at(path)?;
        Ok(Live { gate: disk.gate.clone(), database: Database::open(disk).at(path)? })
    }

    /// Closes the database without another write.
    fn abandon(self) {
        self.gate.shut_after(0);
    }
}

impl Folder {
    pub(super) fn open(folder: &Path) -> Result<(Folder, Option<String>), StoreError> {
        fs::create_dir_all(folder).at(folder)?;
        let folder = folder.canonicalize().at(folder)?;
        let mut lock = Lock::take(&folder)?;
        recovery::put_in_order(&folder, &mut lock)?;
        let path = folder.join(DATABASE);
        let live = Live::open(&path)?;
        lock.witness(live.database.head.revision);
        let journal = Journal::open(folder.join(JOURNAL))?;

        let notice_path = folder.join(NOTICE);
        let notice = files::read(&notice_path)?.map(|text| String::from_utf8_lossy(&text).into_owned());
        if notice.is_some() {
            fs::remove_file(&notice_path).at(&notice_path)?;
        }
        Ok((Folder { path, live: Some(live), journal, undo: None, lock }, notice))
    }

    pub(super) fn read<T>(
        &mut self,
        read: impl FnOnce(&Database) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let live = self.take_live()?;
        let result = read(&live.database).at(&self.path);
        match result {
            Ok(_) => self.live = Some(live),
            Err(_) => live.abandon(),
        }
        result
    }

    pub(super) fn commit(&mut self, changes: Changes, journalled: bool) -> Result<(), StoreError> {
        #[cfg(test)]
        if super::FULL.lock().unwrap().iter().any(|folder| self.path.starts_with(folder)) {
            return Err(Fault::Io(std::io::ErrorKind::StorageFull.into()).at(&self.path));
        }
        let mut live = self.take_live()?;
        let entry = live.database.next(changes);
        let mut replaced = Changes::new();
        let mut commit = || live.database.commit(&entry, journalled, &mut replaced).at(&self.path);
        let result = if journalled { self.journal.append(&entry, commit) } else { commit() };
        if result.is_ok() {
            self.lock.witness(entry.revision);
            self.live = Some(live);
        } else {
            self.undo = Some((live.database.head, replaced));
            live.abandon();
            // At once, in case there is no next call. If this fails too, the next call tries again.
            self.live = self.reopen().ok();
        }
        result
    }

    fn take_live(&mut self) -> Result<Live, StoreError> {
        self.live.take().map_or_else(|| self.reopen(), Ok)
    }

    fn reopen(&mut self) -> Result<Live, StoreError> {
        self.journal.take_back()?;
        if recovery::inspect(&self.path).at(&self.path)?.revision < self.lock.witnessed() {
            return Err(Fault::Damaged.at(&self.path));
        }
        let mut live = Live::open(&self.path)?;
        if let Some((head, values)) = &self.undo {
            live.database.restore(*head, values.clone()).at(&self.path)?;
            self.lock.witness(live.database.head.revision);
            self.undo = None;
        }
        Ok(live)
    }
}
