//! How far a store has got. The database holds this, and the lock file a copy: the witness.

use std::ops::Range;

use super::entry::{self, Entry, Kind};
use super::error::Fault;
use super::files;
use super::volume::File;

#[derive(Clone, Debug, Default)]
pub(super) struct Head {
    /// The last commit.
    pub revision: u64,
    /// The last commit that went to the journal too.
    pub journalled: u64,
    /// The bytes of the journal that end that commit.
    pub last_line: Range<u64>,
}

const FIELDS: [&str; 3] = ["journalled", "from", "to"];

impl Head {
    pub(super) fn encode(&self) -> String {
        let mut fields = String::new();
        for (name, number) in FIELDS.iter().zip([self.journalled, self.last_line.start, self.last_line.end]) {
            entry::push_field(&mut fields, name, Some(&number.to_string()));
        }
        entry::line(self.revision, Kind::Head, &fields)
    }

    /// `None` if the line is damaged.
    pub(super) fn decode(line: &[u8]) -> Result<Option<Head>, Fault> {
        Ok(Entry::decode(line)?.and_then(|Entry { revision, changes, .. }| {
            let [journalled, from, to] = FIELDS.map(|name| changes.get(name)?.as_ref()?.parse::<u64>().ok());
            Some(Head { revision, journalled: journalled?, last_line: from?..to? })
        }))
    }

    /// Notes a commit that is already durable, which shows up a file that later goes back in time.
    /// The witness may lag but never leads, so it needs no sync.
    pub(super) fn witness(&self, lock: &File) {
        // The commit stands whether or not this is written.
        let _ = lock.write(0, self.encode().as_bytes());
    }

    /// A point that the store is known to have reached.
    pub(super) fn witnessed(lock: &File) -> Result<Option<Head>, Fault> {
        Head::decode(files::chunk(lock, 0)?.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default())
    }
}
