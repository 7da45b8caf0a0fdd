//! The database's file as redb sees it. redb trusts what it reads, so each page is stored with a
//! checksum, and a damaged one never reaches it.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use redb::{BackendError, StorageBackend};

use super::error::FailureReason;
use super::volume::File;

pub(super) const PAGE: usize = 4096;
/// A page and its checksum.
pub(super) const STORED: usize = PAGE + 4;

/// Stops all writing. redb writes as it closes, which a file that has just failed must be spared.
#[derive(Clone, Debug, Default)]
pub(super) struct Brake(Arc<Mutex<Writing>>);

#[derive(Debug, Default)]
struct Writing {
    stopped: bool,
    /// Whether a barrier will do where redb asks for a sync.
    barriers_only: bool,
    /// The header as of the last sync, if it has been written since.
    synced_header: Option<Vec<u8>>,
}

impl Brake {
    /// Gives the header to put back, if one was written and never synced. The header is what makes
    /// a commit count.
    pub(super) fn pull(&self) -> Option<Vec<u8>> {
        let mut writing = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        writing.stopped = true;
        writing.synced_header.take()
    }

    /// Does `work` with barriers in place of its syncs.
    pub(super) fn with_barriers<T>(&self, work: impl FnOnce() -> T) -> T {
        let set = |on: bool| self.0.lock().unwrap_or_else(PoisonError::into_inner).barriers_only = on;
        set(true);
        let result = work();
        set(false);
        result
    }

    fn pass(&self) -> io::Result<MutexGuard<'_, Writing>> {
        let writing = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if writing.stopped { Err(io::Error::other(FailureReason::WritingStopped)) } else { Ok(writing) }
    }
}

#[derive(Debug)]
pub(super) struct Pages {
    pub file: File,
    pub brake: Brake,
}

/// The first page is redb's header, which has its own checksums, and is written in place.
fn is_header(offset: u64, length: usize) -> bool {
    offset == 0 && length <= PAGE
}

/// The number of the first of some whole pages. Only a damaged header makes redb ask for anything else.
fn first_page(offset: u64, length: usize) -> io::Result<u64> {
    let whole = offset.is_multiple_of(PAGE as u64) && length.is_multiple_of(PAGE);
    if whole { Ok(offset / PAGE as u64) } else { Err(io::ErrorKind::InvalidData.into()) }
}

/// It covers the page's number, so that a sound page in the wrong place is damage too.
fn checksum(number: u64, page: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(number as u32);
    hasher.update(page);
    hasher.finalize().to_le_bytes()
}

impl StorageBackend for Pages {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(self.file.size()? / STORED as u64 * PAGE as u64)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        if is_header(offset, out.len()) {
            return Ok(self.file.read(0, out)?);
        }
        let mut stored = [0; STORED];
        for (number, page) in (first_page(offset, out.len())?..).zip(out.chunks_mut(PAGE)) {
            self.file.read(number * STORED as u64, &mut stored)?;
            page.copy_from_slice(&stored[..PAGE]);
            if stored[PAGE..] != checksum(number, page) {
                return Err(io::Error::from(io::ErrorKind::InvalidData).into());
            }
        }
        Ok(())
    }

    fn set_len(&self, len: u64) -> Result<(), BackendError> {
        drop(self.brake.pass()?);
        Ok(self.file.resize(len.div_ceil(PAGE as u64) * STORED as u64)?)
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        let mut writing = self.brake.pass()?;
        if writing.barriers_only { self.file.barrier() } else { self.file.sync() }?;
        writing.synced_header = None;
        Ok(())
    }

    fn write(&self, offset: u64, data: &[u8]) -> Result<(), BackendError> {
        let mut writing = self.brake.pass()?;
        if is_header(offset, data.len()) {
            if writing.synced_header.is_none() {
                let mut header = vec![0; data.len()];
                self.file.read(0, &mut header)?;
                writing.synced_header = Some(header);
            }
            return Ok(self.file.write(0, data)?);
        }
        let first = first_page(offset, data.len())?;
        let mut stored = Vec::with_capacity(data.len() / PAGE * STORED);
        for (number, page) in (first..).zip(data.chunks(PAGE)) {
            stored.extend_from_slice(page);
            stored.extend(checksum(number, page));
        }
        Ok(self.file.write(first * STORED as u64, &stored)?)
    }
}
