//! The database's file, behind a gate that can stop redb from writing to it.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use redb::backends::FileBackend;
use redb::{BackendError, StorageBackend};

/// How many more writes and syncs may go through. redb writes as it closes, which a file that has
/// just failed must be spared.
#[derive(Clone, Debug)]
pub(super) struct Gate(Arc<AtomicU64>);

impl Gate {
    pub(super) fn shut_after(&self, operations: u64) {
        self.0.store(operations, Relaxed);
    }

    fn pass(&self) -> io::Result<()> {
        let passed = self.0.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1));
        passed.map(drop).map_err(|_| io::Error::other("writing has been stopped"))
    }
}

#[derive(Debug)]
pub(super) struct Disk {
    file: FileBackend,
    pub gate: Gate,
}

impl Disk {
    pub(super) fn open(path: &Path) -> io::Result<Disk> {
        let file = FileBackend::new(File::options().read(true).write(true).open(path)?);
        Ok(Disk { file, gate: Gate(Arc::new(AtomicU64::new(u64::MAX))) })
    }
}

impl StorageBackend for Disk {
    fn len(&self) -> Result<u64, BackendError> {
        self.file.len()
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        self.file.read(offset, out)
    }

    fn set_len(&self, len: u64) -> Result<(), BackendError> {
        self.gate.pass()?;
        self.file.set_len(len)
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        self.gate.pass()?;
        self.file.sync_data()
    }

    fn write(&self, offset: u64, data: &[u8]) -> Result<(), BackendError> {
        self.gate.pass()?;
        self.file.write(offset, data)
    }
}
