//! The redb tables. Every call into redb is made here, under the guard.

use redb::{ReadableDatabase, ReadableTable, StorageBackend, TableDefinition};

use super::entry::{Changes, Entry};
use super::error::Fault;
use super::guard::guarded;
use super::span::{Rows, Span};

/// A removed key keeps an entry, or a rebuild would revive it from a stale page.
const VALUES: TableDefinition<&str, &[u8]> = TableDefinition::new("values");
const HEAD: TableDefinition<&str, &[u8]> = TableDefinition::new("head");
const REVISION: &str = "revision";
const JOURNALLED: &str = "journalled";
const CACHE_BYTES: usize = 2 << 20;

/// How far a database has got.
#[derive(Clone, Copy, Default)]
pub(super) struct Head {
    /// The last commit.
    pub revision: u64,
    /// The last commit that went to the journal too.
    pub journalled: u64,
}

pub(super) struct Database {
    /// `None` only while it is dropped, since closing needs the guard too.
    redb: Option<redb::Database>,
    pub head: Head,
}

impl Database {
    /// Fills an empty backend with entries of one key each.
    pub(super) fn create(
        backend: impl StorageBackend,
        revision: u64,
        entries: &[Entry],
    ) -> Result<Database, Fault> {
        let mut database = Database::attach(backend)?;
        database.write(entries, Head { revision, journalled: revision }, &mut Changes::new())?;
        Ok(database)
    }

    /// Opens a database and verifies its pages. This writes to the backend, even when it is damaged.
    pub(super) fn open(backend: impl StorageBackend) -> Result<Database, Fault> {
        let mut database = Database::attach(backend)?;
        database.head = database.with(|redb| {
            let table = redb.begin_read()?.open_table(HEAD)?;
            let read = |key| -> Result<u64, Fault> {
                Ok(Entry::decode(table.get(key)?.ok_or(Fault::Damaged)?.value())?.revision)
            };
            Ok(Head { revision: read(REVISION)?, journalled: read(JOURNALLED)? })
        })?;
        Ok(database)
    }

    fn attach(backend: impl StorageBackend) -> Result<Database, Fault> {
        guarded(|| {
            let mut builder = redb::Builder::new();
            builder.set_cache_size(CACHE_BYTES).set_check_integrity_on_open(true);
            Ok(Database { redb: Some(builder.create_with_backend(backend)?), head: Head::default() })
        })
    }

    fn with<T>(&self, work: impl FnOnce(&redb::Database) -> Result<T, Fault>) -> Result<T, Fault> {
        guarded(|| work(self.redb.as_ref().ok_or(redb::Error::DatabaseClosed)?))
    }

    pub(super) fn rows(&self, span: &Span) -> Result<Rows, Fault> {
        self.with(|redb| {
            let table = redb.begin_read()?.open_table(VALUES)?;
            let (mut range, mut rows) = (table.range(span.bounds())?, Rows::new());
            while rows.len() < span.limit
                && let Some(row) = if span.backward { range.next_back() } else { range.next() }
            {
                let (key, line) = row?;
                rows.extend(unpack(key.value(), line.value())?.1.map(|value| (key.value().into(), value)));
            }
            Ok(rows)
        })
    }

    /// Checks and visits each key with the prefix, removed ones too, with its revision and value.
    pub(super) fn visit(
        &self,
        prefix: &str,
        mut visit: impl FnMut(&str, u64, Option<String>),
    ) -> Result<(), Fault> {
        self.with(|redb| {
            let table = redb.begin_read()?.open_table(VALUES)?;
            for row in table.range(prefix..)? {
                let (key, line) = row?;
                // Checked first, so that a damaged key can't end the scan early.
                let (revision, value) = unpack(key.value(), line.value())?;
                if !key.value().starts_with(prefix) {
                    break;
                }
                visit(key.value(), revision, value);
            }
            Ok(())
        })
    }

    /// The entry that would make these changes the next commit.
    pub(super) fn next(&self, changes: Changes) -> Entry {
        Entry { revision: self.head.revision + 1, changes }
    }

    /// Commits an entry. `replaced` gets the old values, which a caller needs if the commit fails.
    pub(super) fn commit(
        &mut self,
        entry: &Entry,
        journalled: bool,
        replaced: &mut Changes,
    ) -> Result<(), Fault> {
        let journalled = if journalled { entry.revision } else { self.head.journalled };
        self.write(std::slice::from_ref(entry), Head { revision: entry.revision, journalled }, replaced)
    }

    /// Undoes the failed commit that followed `before`. It may have reached the disk in whole or in
    /// part, so the old values get a later revision, which outranks it in a rebuild too.
    pub(super) fn restore(&mut self, before: Head, changes: Changes) -> Result<(), Fault> {
        let revision = before.revision + 2;
        self.write(&[Entry { revision, changes }], Head { revision, ..before }, &mut Changes::new())
    }

    fn write(&mut self, entries: &[Entry], head: Head, replaced: &mut Changes) -> Result<(), Fault> {
        self.with(|redb| {
            let transaction = redb.begin_write()?;
            let mut values = transaction.open_table(VALUES)?;
            for entry in entries {
                for (key, value) in &entry.changes {
                    let line = Entry::single(entry.revision, key, value.clone()).encode();
                    let old = match values.insert(key.as_str(), line.as_bytes())? {
                        Some(old) => unpack(key, old.value())?.1,
                        None => None,
                    };
                    replaced.insert(key.clone(), old);
                }
            }
            let mut marks = transaction.open_table(HEAD)?;
            marks.insert(REVISION, Entry::bare(head.revision).encode().as_bytes())?;
            marks.insert(JOURNALLED, Entry::bare(head.journalled).encode().as_bytes())?;
            drop((values, marks));
            Ok(transaction.commit()?)
        })?;
        self.head = head;
        Ok(())
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        // Every commit is durable already, so a failure to close loses nothing.
        let _ = guarded(|| {
            self.redb = None;
            Ok(())
        });
    }
}

/// The revision and value in a line, which must be this key's own.
fn unpack(key: &str, line: &[u8]) -> Result<(u64, Option<String>), Fault> {
    let mut entry = Entry::decode(line)?;
    Ok((entry.revision, entry.changes.remove(key).ok_or(Fault::Damaged)?))
}
