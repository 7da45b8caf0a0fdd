//! The files' names, and ways to write them that a kill can't leave half done.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::error::{At, StoreError};

pub(super) const DATABASE: &str = "games.redb";
pub(super) const JOURNAL: &str = "journal.txt";
pub(super) const LOCK: &str = "lock";
pub(super) const NOTICE: &str = "notice.txt";

/// A file's bytes, or `None` if there is no such file.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).at(path),
    }
}

/// Has `fill` write an empty draft, which then takes the place of `path` in one step.
pub(super) fn replace(
    path: &Path,
    fill: impl FnOnce(&Path) -> Result<(), StoreError>,
) -> Result<(), StoreError> {
    let draft = path.with_added_extension("new");
    let file = File::create(&draft).at(&draft)?;
    if let Err(error) = fill(&draft).and_then(|()| file.sync_all().at(&draft)) {
        // The disk may be full, and the draft is of no use.
        let _ = fs::remove_file(&draft);
        return Err(error);
    }
    drop(file);
    fs::rename(&draft, path).at(path)?;
    // A rename lasts only once its folder is synced. Windows can't open a folder to do that.
    match path.parent() {
        Some(folder) if cfg!(unix) => File::open(folder).and_then(|folder| folder.sync_all()).at(folder),
        _ => Ok(()),
    }
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    replace(path, |draft| fs::write(draft, bytes).at(draft))
}

/// Keeps a damaged file's bytes under a new name, which it returns. A repair that is cut short and
/// runs again finds its own copy, and makes no other.
pub(super) fn keep(folder: &Path, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
    let mut number = 1;
    loop {
        let kept = format!("{name}.damaged-{number}");
        let path = folder.join(&kept);
        match read(&path)? {
            None => return write(&path, bytes).map(|()| kept),
            Some(held) if held == bytes => return Ok(kept),
            Some(_) => number += 1,
        }
    }
}
