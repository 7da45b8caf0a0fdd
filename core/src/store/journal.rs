//! The journal: a text file of entries, one to a line, from which the database can be rebuilt.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::entry::{self, Entry};
use super::error::{At, StoreError};
use super::files;

/// A journal that is open for appending.
pub(super) struct Journal {
    path: PathBuf,
    pub file: File,
    /// The end of the last entry whose commit went through.
    len: u64,
}

impl Journal {
    pub(super) fn open(path: PathBuf) -> Result<Journal, StoreError> {
        let file = File::options().append(true).open(&path).at(&path)?;
        let len = file.metadata().at(&path)?.len();
        Ok(Journal { path, file, len })
    }

    /// Appends and syncs an entry, and then runs the commit that it announces. If either fails,
    /// [`Journal::take_back`] is due.
    pub(super) fn append(
        &mut self,
        entry: &Entry,
        commit: impl FnOnce() -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let line = entry.encode();
        self.file.write_all(line.as_bytes()).and_then(|()| self.file.sync_data()).at(&self.path)?;
        commit()?;
        self.len += line.len() as u64;
        Ok(())
    }

    /// Removes whatever a failed commit appended.
    pub(super) fn take_back(&mut self) -> Result<(), StoreError> {
        cut(&self.path, self.len)?;
        *self = Journal::open(self.path.clone())?;
        Ok(())
    }
}

/// Shortens the journal to `len` bytes.
pub(super) fn cut(path: &Path, len: u64) -> Result<(), StoreError> {
    let file = File::options().write(true).open(path).at(path)?;
    if file.metadata().at(path)?.len() > len {
        file.set_len(len).and_then(|()| file.sync_data()).at(path)?;
    }
    Ok(())
}

/// Replaces the journal with one that holds the whole store as of `revision`.
pub(super) fn rewrite(path: &Path, revision: u64, entries: &[Entry]) -> Result<(), StoreError> {
    let text: String = entries.iter().chain([&Entry::bare(revision)]).map(Entry::encode).collect();
    files::write(path, text.as_bytes())
}

/// What a journal was found to hold.
pub(super) struct Reading {
    pub bytes: Vec<u8>,
    /// The sound entry with the highest revision.
    pub newest: Option<Entry>,
    /// Where the last sound entry ends.
    pub end: usize,
    /// Whether anything unreadable comes before that.
    pub has_gaps: bool,
}

impl Reading {
    /// Reads the journal, if there is one.
    pub(super) fn of(path: &Path) -> Result<Option<Reading>, StoreError> {
        let Some(bytes) = files::read(path)? else { return Ok(None) };
        let (mut newest, mut end, mut has_gaps) = (None::<Entry>, 0, false);
        entry::find_all(&bytes, |line, entry| {
            has_gaps |= line.start != end;
            end = line.end;
            if newest.as_ref().is_none_or(|newest| entry.revision >= newest.revision) {
                newest = Some(entry);
            }
        })
        .at(path)?;
        Ok(Some(Reading { bytes, newest, end, has_gaps }))
    }

    /// Whether it is unbroken as far as `revision`. An append that was torn after that does no harm.
    pub(super) fn is_sound_to(&self, revision: u64) -> bool {
        !self.has_gaps && self.newest.as_ref().is_some_and(|newest| newest.revision >= revision)
    }
}
