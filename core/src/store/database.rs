//! The redb tables. Every call into redb is made here, under the guard.

use std::io;

use redb::{ReadableDatabase, ReadableTable, TableDefinition, WriteTransaction};

use super::entry::{self, Changes, Entry, Kind, LONGEST, is_derived};
use super::error::{FailureReason, Fault};
use super::guard::guarded;
use super::head::Head;
use super::overlay::Overlay;
use super::packing::Packer;
use super::pages::{Brake, Pages};
use super::span::{KeyValues, Span};
use super::volume::File;

type Definition = TableDefinition<'static, &'static str, &'static [u8]>;

const VALUES: Definition = TableDefinition::new("values");
/// A removed key keeps an entry, or a rebuild could revive it from a stale page.
const REMOVED: Definition = TableDefinition::new("removed");
const HEAD: Definition = TableDefinition::new("head");
const CACHE_BYTES: usize = 8 << 20;

pub(super) struct Database {
    /// `None` only while it is dropped, since closing needs the guard too.
    redb: Option<redb::Database>,
    /// What has been staged and not yet committed.
    staged: Option<WriteTransaction>,
    brake: Brake,
    writable: bool,
    packer: Packer,
    pub head: Head,
}

impl Database {
    /// Starts a database in an empty file. It can't be opened until it has had a commit.
    pub(super) fn create(file: File) -> Result<Database, Fault> {
        Database::attach(file, true, false)
    }

    /// Opens a database to write to it. This changes the file, even one that is damaged.
    pub(super) fn open(file: File) -> Result<Database, Fault> {
        Database::attach(file, true, false)?.with_head()
    }

    /// Opens a database to read it, and leaves the file as it is.
    pub(super) fn view(file: File) -> Result<Database, Fault> {
        Database::attach(Overlay::on(file)?, false, false)?.with_head()
    }

    /// Checks every page in use, and that they belong together.
    pub(super) fn verify(file: File) -> Result<(), Fault> {
        Database::attach(Overlay::on(file)?, false, true).map(drop)
    }

    fn attach(file: File, writable: bool, verify: bool) -> Result<Database, Fault> {
        let brake = Brake::default();
        let redb = guarded(|| {
            let mut builder = redb::Builder::new();
            builder.set_cache_size(CACHE_BYTES).set_check_integrity_on_open(verify);
            Ok(Some(builder.create_with_backend(Pages { file, brake: brake.clone() })?))
        })?;
        Ok(Database { redb, staged: None, brake, writable, packer: Packer::new(), head: Head::default() })
    }

    fn with_head(mut self) -> Result<Database, Fault> {
        let head = guarded(|| {
            let table = self.redb()?.begin_read()?.open_table(HEAD)?;
            Head::decode(table.get("")?.ok_or(Fault::Damaged)?.value())?.ok_or(Fault::Damaged)
        });
        self.head = head.inspect_err(|_| drop(self.brake.pull()))?;
        Ok(self)
    }

    fn redb(&self) -> Result<&redb::Database, Fault> {
        Ok(self.redb.as_ref().ok_or(redb::Error::DatabaseClosed)?)
    }

    /// Closes the database without another write, and gives the header to put back after a failed commit.
    pub(super) fn abandon(self) -> Option<Vec<u8>> {
        self.brake.pull().filter(|_| self.writable)
    }

    /// What has been staged counts.
    pub(super) fn rows(&mut self, span: &Span) -> Result<KeyValues, Fault> {
        guarded(|| match &self.staged {
            Some(staged) => rows_in(&staged.open_table(VALUES)?, span, &mut self.packer),
            None => rows_in(&self.redb()?.begin_read()?.open_table(VALUES)?, span, &mut self.packer),
        })
    }

    /// Visits each key that isn't derived, removed ones too, with its value.
    pub(super) fn visit(
        &mut self,
        mut visit: impl FnMut(&str, Option<&str>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.with_staged(|staged, packer| {
            for table in [VALUES, REMOVED] {
                for row in staged.open_table(table)?.iter()? {
                    let (key, bytes) = row?;
                    if !is_derived(key.value()) {
                        visit(key.value(), unpack(packer, key.value(), bytes.value())?.1.as_deref())?;
                    }
                }
            }
            Ok(())
        })
    }

    /// Adds changes to the next commit.
    pub(super) fn stage(&mut self, revision: u64, kind: Kind, changes: &Changes) -> Result<(), Fault> {
        self.with_staged(|staged, packer| {
            let (mut values, mut removed) = (staged.open_table(VALUES)?, staged.open_table(REMOVED)?);
            for (key, value) in changes {
                let (key, value) = (key.as_str(), value.as_deref());
                match value {
                    Some(value) if is_derived(key) => drop(values.insert(key, value.as_bytes())?),
                    None if is_derived(key) => drop(values.remove(key)?),
                    _ => {
                        let mut field = String::new();
                        entry::push_field(&mut field, key, value);
                        // That leaves room for the rest of its line in the journal.
                        if field.len() > LONGEST / 2 {
                            return Err(Fault::Io(io::Error::other(FailureReason::ValueTooLong)));
                        }
                        let packed = packer.pack(&entry::line(revision, kind, &field))?;
                        let (into, out_of) = if value.is_some() {
                            (&mut values, &mut removed)
                        } else {
                            (&mut removed, &mut values)
                        };
                        into.insert(key, packed.as_slice())?;
                        out_of.remove(key)?;
                    }
                }
            }
            Ok(())
        })
    }

    /// Stages those of an entry's changes that no later commit has overtaken.
    pub(super) fn stage_if_newest(&mut self, entry: Entry) -> Result<(), Fault> {
        let Entry { revision, mut changes, .. } = entry;
        self.with_staged(|staged, packer| {
            for table in [VALUES, REMOVED] {
                let table = staged.open_table(table)?;
                for key in changes.keys().cloned().collect::<Vec<String>>() {
                    if let Some(held) = table.get(key.as_str())?
                        && unpack(packer, &key, held.value())?.0 > revision
                    {
                        changes.remove(&key);
                    }
                }
            }
            Ok(())
        })?;
        self.stage(revision, Kind::Part, &changes)
    }

    pub(super) fn commit(&mut self, head: Head) -> Result<(), Fault> {
        self.stage(head.revision, Kind::Loose, &Changes::new())?;
        guarded(|| {
            let mut staged = self.staged.take().ok_or(redb::Error::DatabaseClosed)?;
            staged.open_table(HEAD)?.insert("", head.encode().as_bytes())?;
            // This costs a second sync, and spares the start after a kill from reading the whole file.
            staged.set_quick_repair(true);
            Ok(staged.commit()?)
        })?;
        self.head = head;
        Ok(())
    }

    /// As [`Database::commit`], but a power cut soon afterwards may undo it whole.
    pub(super) fn commit_with_barriers(&mut self, head: Head) -> Result<(), Fault> {
        self.brake.clone().with_barriers(|| self.commit(head))
    }

    fn with_staged<T>(
        &mut self,
        work: impl FnOnce(&WriteTransaction, &mut Packer) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        guarded(|| {
            let staged = match self.staged.take() {
                Some(staged) => staged,
                None => self.redb()?.begin_write()?,
            };
            work(self.staged.insert(staged), &mut self.packer)
        })
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if !self.writable {
            self.brake.pull();
        }
        // Every commit is durable already, so a failure to close loses nothing.
        let _ = guarded(|| Ok(self.staged.take().map(drop)));
        let _ = guarded(|| Ok(self.redb.take().map(drop)));
    }
}

fn rows_in(
    table: &impl ReadableTable<&'static str, &'static [u8]>,
    span: &Span,
    packer: &mut Packer,
) -> Result<KeyValues, Fault> {
    let (mut range, mut rows) = (table.range(span.bounds())?, KeyValues::new());
    while rows.len() < span.limit
        && let Some(row) = if span.backward { range.next_back() } else { range.next() }
    {
        let (key, bytes) = row?;
        let (key, bytes) = (key.value(), bytes.value());
        let value = if is_derived(key) {
            String::from_utf8(bytes.to_vec()).ok()
        } else {
            unpack(packer, key, bytes)?.1
        };
        rows.push((key.to_owned(), value.ok_or(Fault::Damaged)?));
    }
    Ok(rows)
}

/// The revision and value in an entry, which must be this key's own.
fn unpack(packer: &mut Packer, key: &str, bytes: &[u8]) -> Result<(u64, Option<String>), Fault> {
    let mut entry = packer.unpack(bytes)?.ok_or(Fault::Damaged)?;
    Ok((entry.revision, entry.changes.remove(key).ok_or(Fault::Damaged)?))
}
