//! Opening a folder in whatever state it was left. Each step can be cut short and run again.

use std::collections::BTreeMap;
use std::path::Path;

use super::database::{Database, Head};
use super::disk::Disk;
use super::entry::{self, Changes, Entry};
use super::error::{At, Fault, StoreError};
use super::files::{self, DATABASE, JOURNAL, NOTICE};
use super::journal::{self, Reading};
use super::lock::Lock;
use super::overlay::Overlay;

/// Checks every page and value of a database, without writing to it.
pub(super) fn inspect(path: &Path) -> Result<Head, Fault> {
    let database = Database::open(Overlay::open(path).map_err(Fault::Io)?)?;
    database.visit("", |_, _, _| {})?;
    Ok(database.head)
}

/// Leaves a sound database in the folder, and a journal that agrees with it. What the player
/// should know goes to the notice file, so that a kill can't make a repair silent.
pub(super) fn put_in_order(folder: &Path, lock: &mut Lock) -> Result<(), StoreError> {
    let path = folder.join(DATABASE);
    let journal = Reading::of(&folder.join(JOURNAL))?;
    if !path.try_exists().at(&path)? {
        if journal.is_some() {
            return rebuild(folder, journal, lock.witnessed());
        }
        // The database comes first, because a journal on its own means that one was lost.
        lock.forget()?;
        create(&path, 0, &[])?;
        return journal::rewrite(&folder.join(JOURNAL), 0, &[]);
    }
    // The journal is written first, so a kill can leave it one commit ahead, but no more.
    let announced = journal.as_ref().and_then(|journal| journal.newest.as_ref());
    let reached = lock.witnessed().max(announced.map_or(0, |entry| entry.revision.saturating_sub(1)));
    match inspect(&path) {
        Ok(head) if head.revision >= reached => reconcile(folder, journal, head),
        Ok(_) | Err(Fault::Damaged) => rebuild(folder, journal, reached),
        Err(fault) => Err(fault.at(&path)),
    }
}

fn create(path: &Path, revision: u64, entries: &[Entry]) -> Result<(), StoreError> {
    files::replace(path, |draft| {
        Database::create(Disk::open(draft).at(draft)?, revision, entries).map(drop).at(draft)
    })
}

/// Brings a sound database and its journal into step.
fn reconcile(folder: &Path, journal: Option<Reading>, head: Head) -> Result<(), StoreError> {
    let (path, journal_path) = (folder.join(DATABASE), folder.join(JOURNAL));
    let open = || Database::open(Disk::open(&path).at(&path)?).at(&path);
    if let Some(journal) = journal {
        if let Some(entry) = journal.newest.as_ref().filter(|entry| entry.revision > head.revision) {
            open()?.commit(entry, true, &mut Changes::new()).at(&path)?;
        }
        if journal.is_sound_to(head.journalled) {
            return journal::cut(&journal_path, journal.end as u64);
        }
        let kept = files::keep(folder, JOURNAL, &journal.bytes)?;
        let notice = format!(
            "The spare copy of your saved games was damaged, and has been written again. No game was lost. \
             The damaged file is kept as {kept} in {}.",
            folder.display()
        );
        files::write(&folder.join(NOTICE), notice.as_bytes())?;
    }
    let database = open()?;
    let mut entries = Vec::new();
    database.visit("", |key, revision, value| entries.push(Entry::single(revision, key, value))).at(&path)?;
    journal::rewrite(&journal_path, database.head.revision, &entries)
}

/// Makes both files anew, from the newest readable copy of each key in either.
fn rebuild(folder: &Path, journal: Option<Reading>, reached: u64) -> Result<(), StoreError> {
    let (path, journal_path) = (folder.join(DATABASE), folder.join(JOURNAL));
    let ruin = files::read(&path)?;
    let mut salvage = Salvage { revision: reached, newest: BTreeMap::new() };
    salvage.search(ruin.as_deref().unwrap_or_default()).at(&path)?;
    salvage.search(journal.as_ref().map_or(&[], |journal| &journal.bytes)).at(&journal_path)?;

    let mut kept = Vec::new();
    if let Some(ruin) = &ruin {
        kept.push(files::keep(folder, DATABASE, ruin)?);
    }
    let journal_is_whole = match &journal {
        Some(journal) if journal.is_sound_to(0) && journal.end == journal.bytes.len() => true,
        Some(journal) => {
            kept.push(files::keep(folder, JOURNAL, &journal.bytes)?);
            false
        }
        None => false,
    };
    files::write(&folder.join(NOTICE), rebuilt_notice(folder, &kept, journal_is_whole).as_bytes())?;

    // Two ahead, so that a kill between these writes can't pass for one in the middle of a commit.
    let revision = salvage.revision + 2;
    let entries: Vec<Entry> =
        salvage.newest.into_iter().filter(|(key, _)| !key.starts_with('~')).map(|(_, entry)| entry).collect();
    journal::rewrite(&journal_path, revision, &entries)?;
    create(&path, revision, &entries)
}

fn rebuilt_notice(folder: &Path, kept: &[String], journal_is_whole: bool) -> String {
    let lost = if journal_is_whole { "" } else { ", and so may some earlier games" };
    let kept = match kept {
        [] => format!("The file {DATABASE} was missing from"),
        [one] => format!("The damaged file is kept as {one} in"),
        both => format!("The damaged files are kept as {} in", both.join(" and ")),
    };
    format!(
        "Your saved games were damaged, and have been rebuilt from what could be read. \
         The moves since the last finished round may be lost{lost}. {kept} {}.",
        folder.display()
    )
}

/// The newest entry found for each key, and the highest revision seen.
struct Salvage {
    revision: u64,
    newest: BTreeMap<String, Entry>,
}

impl Salvage {
    fn search(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        entry::find_all(bytes, |_, Entry { revision, changes }| {
            self.revision = self.revision.max(revision);
            for (key, value) in changes {
                if self.newest.get(&key).is_none_or(|held| revision >= held.revision) {
                    let entry = Entry::single(revision, &key, value);
                    self.newest.insert(key, entry);
                }
            }
        })
    }
}
