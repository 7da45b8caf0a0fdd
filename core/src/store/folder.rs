//! A store on disk while it is open: reads, commits, and getting going again after either fails.

use std::io;
use std::path::{Path, PathBuf};

use super::database::Database;
use super::directory::Directory;
use super::entry::{Changes, Kind, is_derived};
use super::error::{FailureReason, Fault, StoreError};
use super::files::{self, DATABASE, JOURNAL, LOCK};
use super::head::Head;
use super::journal::{self, Appending};
use super::notice::{self, Repair};
use super::overlay::Overlay;
use super::read_only::ReadOnly;
use super::recovery::{Depth, Recovery};
use super::span::{KeyValues, Span};
use super::volume::{File, Volume};

/// A fault that outlasts this many repairs in one run is not damage, and each repair keeps a full copy.
const MOST_REPAIRS: u32 = 2;

pub(super) struct Folder {
    path: PathBuf,
    /// `None` from a failure until it is next needed.
    database: Option<Database>,
    /// `Some` while the database is open for writing, which it isn't until the first commit.
    journal: Option<File>,
    /// The journal's side of the commit under way.
    appending: Option<Appending>,
    bulk: Bulk,
    head: Head,
    /// The database's header from before a failed commit, until it has been put back.
    owed_header: Option<Vec<u8>>,
    /// How many times the derived keys have been dropped.
    pub rebuilds: u32,
    /// How many times a read or a commit has called for a repair.
    repairs: u32,
    may_have_notice: bool,
    /// Last, so that the lock is released after the files are closed.
    volume: Box<dyn Volume>,
}

#[derive(Clone, Copy, PartialEq)]
enum Bulk {
    None,
    Open,
    /// What it had gathered is gone, so nothing more may be added, and it can't be finished.
    Failed,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Result<Folder, StoreError> {
        Folder::on(volume_at(path).map_err(|fault| fault.at(path))?, path)
    }

    /// Changes nothing on the disk. Whatever is written stays in memory.
    pub(super) fn open_read_only(path: &Path) -> Result<Folder, StoreError> {
        Folder::on(Box::new(ReadOnly::lock(path).map_err(|fault| fault.at(path))?), path)
    }

    fn on(volume: Box<dyn Volume>, path: &Path) -> Result<Folder, StoreError> {
        let mut folder = Folder {
            volume,
            path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            database: None,
            journal: None,
            appending: None,
            bulk: Bulk::None,
            head: Head::default(),
            owed_header: None,
            rebuilds: 0,
            repairs: 0,
            may_have_notice: true,
        };
        folder.recover(Depth::Quick, None).map_err(|fault| fault.at(path))?;
        Ok(folder)
    }

    pub(super) fn take_repairs(&mut self) -> Vec<Repair> {
        if std::mem::take(&mut self.may_have_notice) { notice::take(&*self.volume) } else { Vec::new() }
    }

    /// Removes the files, and starts an empty store.
    pub(super) fn erase(&mut self) -> Result<(), StoreError> {
        self.close();
        files::erase(&*self.volume).map_err(|cause| Fault::Io(cause).at(&self.path))?;
        self.owed_header = None;
        self.head = Head::default();
        self.repairs = 0;
        self.recover(Depth::Quick, None).map_err(|fault| fault.at(&self.path))
    }

    pub(super) fn check(&mut self) -> Result<(), StoreError> {
        self.recover(Depth::Full, None).map_err(|fault| fault.at(&self.path))
    }

    pub(super) fn rows(&mut self, span: &Span) -> Result<KeyValues, StoreError> {
        self.attempt(|folder| folder.readable()?.rows(span))
    }

    pub(super) fn commit(&mut self, mut changes: Changes, journalled: bool) -> Result<(), StoreError> {
        let rebuilds = self.rebuilds;
        self.attempt(|folder| {
            if folder.bulk == Bulk::Open {
                return folder.stage(&changes);
            }
            folder.begin(journalled)?;
            if folder.rebuilds != rebuilds {
                changes.retain(|key, _| !is_derived(key));
            }
            folder.stage(&changes)?;
            folder.finish()
        })
    }

    pub(super) fn begin_bulk(&mut self) -> Result<(), StoreError> {
        self.attempt(|folder| folder.begin(true))?;
        self.bulk = Bulk::Open;
        Ok(())
    }

    pub(super) fn finish_bulk(&mut self) -> Result<(), StoreError> {
        let result = self.attempt(Folder::finish);
        self.bulk = Bulk::None;
        result
    }

    pub(super) fn abandon_bulk(&mut self) {
        // Closed in good order, the file gives back the room that the bulk took.
        (self.database, self.journal) = (None, None);
        self.let_go();
        self.bulk = Bulk::None;
    }

    /// Does some work. If that meets damage it rebuilds, and then tries once more.
    pub(super) fn attempt<T>(
        &mut self,
        mut work: impl FnMut(&mut Folder) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        if self.bulk == Bulk::Failed {
            return Err(Fault::Io(io::Error::other(FailureReason::EarlierStepFailed)).at(&self.path));
        }
        let mut result = work(self);
        if let Err(fault) = &result
            && fault.may_be_damage()
            && self.repairs < MOST_REPAIRS
        {
            let repaired = self.recover(Depth::Rebuild, fault.panic());
            // A repair that found no room keeps no second copy when it is tried again.
            self.repairs += u32::from(!matches!(repaired, Err(Fault::Io(_))));
            result = repaired.and_then(|()| match self.bulk {
                Bulk::None => work(self),
                _ => Err(Fault::Io(io::Error::other(FailureReason::RepairedMidway))),
            });
        }
        if result.is_err() {
            self.let_go();
        }
        result.map_err(|fault| fault.at(&self.path))
    }

    fn recover(&mut self, depth: Depth, panic: Option<String>) -> Result<(), Fault> {
        self.close();
        self.put_header_back()?;
        self.may_have_notice = true;
        let mut recovery = Recovery { volume: &*self.volume, panic, rebuilt: false };
        let view = recovery.run(depth);
        self.rebuilds += u32::from(recovery.rebuilt);
        self.head = self.database.insert(view?).head.clone();
        Ok(())
    }

    fn close_database(&mut self) {
        self.owed_header = self.database.take().and_then(Database::abandon).or(self.owed_header.take());
        self.journal = None;
    }

    /// Closes the files without another write.
    fn close(&mut self) {
        self.close_database();
        self.appending = None;
        if self.bulk == Bulk::Open {
            self.bulk = Bulk::Failed;
        }
    }

    /// Gives up the commit under way, and takes its traces out of both files if it can.
    fn let_go(&mut self) {
        let appended = self.appending.is_some();
        self.close();
        // Until the database is sure to be without the commit, the journal must keep it.
        if self.put_header_back().is_ok()
            && appended
            && self.file(DATABASE).is_ok_and(|file| file.sync().is_ok())
        {
            let end = self.readable().map(|database| database.head.last_line.end);
            let _ = end.and_then(|end| Ok(cut(&self.file(JOURNAL)?, end)?));
        }
    }

    fn put_header_back(&mut self) -> Result<(), Fault> {
        if let Some(header) = &self.owed_header {
            let (file, mut found) = (self.file(DATABASE)?, vec![0; header.len()]);
            if file.read(0, &mut found).is_err() || found != *header {
                file.write(0, header)?;
            }
            self.owed_header = None;
        }
        Ok(())
    }

    fn view(&self) -> Result<Database, Fault> {
        let file = Overlay::on(self.file(DATABASE)?)?;
        file.write(0, self.owed_header.as_deref().unwrap_or_default())?;
        Database::view(file)
    }

    fn file(&self, name: &str) -> Result<File, Fault> {
        self.volume.find(name)?.ok_or(Fault::Damaged)
    }

    fn readable(&mut self) -> Result<&mut Database, Fault> {
        let database = match self.database.take() {
            Some(database) => database,
            None => self.view()?,
        };
        let database = self.database.insert(database);
        if database.head.revision < self.head.revision {
            return Err(Fault::Damaged);
        }
        self.head = database.head.clone();
        Ok(database)
    }

    fn begin(&mut self, journalled: bool) -> Result<(), Fault> {
        let journal = match self.journal.clone() {
            Some(journal) if journal.size()? == self.head.last_line.end => journal,
            _ => self.open_for_writing()?,
        };
        let (end, revision) = (self.head.last_line.end, self.head.revision + 1);
        self.appending = journalled.then(|| Appending::at(journal, end, revision));
        Ok(())
    }

    fn open_for_writing(&mut self) -> Result<File, Fault> {
        self.readable()?;
        let agrees = match self.volume.find(JOURNAL)? {
            Some(journal) => journal::agrees(&journal, &self.head)?,
            None => self.head.last_line.end == 0,
        };
        if !agrees {
            self.recover(Depth::Quick, None)?;
        }
        self.close();
        self.put_header_back()?;
        self.database = Some(Database::open(self.file(DATABASE)?)?);
        let journal = self.volume.make(JOURNAL)?;
        // A kill can come between making or renaming a file and syncing its name.
        self.volume.sync()?;
        cut(&journal, self.head.last_line.end)?;
        Ok(self.journal.insert(journal).clone())
    }

    fn stage(&mut self, changes: &Changes) -> Result<(), Fault> {
        let kind = if self.appending.is_some() { Kind::Part } else { Kind::Loose };
        let revision = self.head.revision + 1;
        self.readable()?.stage(revision, kind, changes)?;
        let Some(appending) = &mut self.appending else { return Ok(()) };
        let mut lasting = changes.iter().filter(|(key, _)| !is_derived(key));
        lasting.try_for_each(|(key, value)| appending.push(key, value.as_deref()))
    }

    fn finish(&mut self) -> Result<(), Fault> {
        let head = match &mut self.appending {
            Some(appending) if !appending.is_empty() => appending.finish()?,
            _ => Head { revision: self.head.revision + 1, ..self.head.clone() },
        };
        // A move within a round is not journalled, and is not worth the wait for a full sync.
        let commit = if self.appending.is_some() { Database::commit } else { Database::commit_with_barriers };
        if let Err(fault) = commit(self.readable()?, head.clone()) {
            self.close_database();
            // redb tidies up after a commit is durable, and that can fail too.
            if !self.view().is_ok_and(|view| view.head.revision == head.revision) {
                return Err(fault);
            }
        }
        if let Ok(lock) = self.volume.make(LOCK) {
            head.witness(&lock);
        }
        (self.head, self.appending) = (head, None);
        Ok(())
    }
}

fn volume_at(path: &Path) -> Result<Box<dyn Volume>, Fault> {
    #[cfg(test)]
    if let Some(volume) = super::tests::mounted_at(path) {
        return Ok(volume);
    }
    Ok(Box::new(Directory::lock(path)?))
}

/// Removes what a commit that was cut short appended.
fn cut(journal: &File, end: u64) -> io::Result<()> {
    if journal.size()? > end {
        journal.resize(end)?;
        journal.sync()?;
    }
    Ok(())
}
