//! The one checksummed line that serves as journal entry and as database value. It names its own
//! keys, so it can be picked out of a ruined file with no help from redb.

use std::collections::BTreeMap;
use std::ops::Range;

use super::error::Fault;

/// Later formats must keep the mark, the checksum and the version where they are, so that this one
/// can tell them from damage.
const MARK: &str = "fleadevil ";
const VERSION: u32 = 1;

/// The new value of each key, or `None` to remove it.
pub(super) type Changes = BTreeMap<String, Option<String>>;

/// Changes, and the commit that made them.
#[derive(Debug)]
pub(super) struct Entry {
    pub revision: u64,
    pub changes: Changes,
}

impl Entry {
    /// An entry that records only a revision.
    pub(super) fn bare(revision: u64) -> Entry {
        Entry { revision, changes: Changes::new() }
    }

    pub(super) fn single(revision: u64, key: &str, value: Option<String>) -> Entry {
        Entry { revision, changes: Changes::from([(key.to_owned(), value)]) }
    }

    pub(super) fn encode(&self) -> String {
        let changes: serde_json::Value = self.changes.clone().into_iter().collect();
        let body = format!("{VERSION} {} {changes}", self.revision);
        format!("{MARK}{:08x} {body}\n", crc32fast::hash(body.as_bytes()))
    }

    pub(super) fn decode(line: &[u8]) -> Result<Entry, Fault> {
        let (version, rest) = checked(line).ok_or(Fault::Damaged)?;
        if version > VERSION {
            return Err(Fault::Newer(version));
        }
        let parse = || {
            let (revision, changes) = rest.split_once(' ')?;
            Some(Entry { revision: revision.parse().ok()?, changes: serde_json::from_str(changes).ok()? })
        };
        parse().ok_or(Fault::Damaged)
    }
}

/// The version of a line whose checksum holds, and what follows it.
fn checked(line: &[u8]) -> Option<(u32, &str)> {
    let (sum, body) = str::from_utf8(line).ok()?.strip_prefix(MARK)?.strip_suffix('\n')?.split_once(' ')?;
    if u32::from_str_radix(sum, 16).ok()? != crc32fast::hash(body.as_bytes()) {
        return None;
    }
    let (version, rest) = body.split_once(' ')?;
    Some((version.parse().ok()?, rest))
}

/// Visits every sound entry in `bytes`, wherever it starts. Fails only on a newer format.
pub(super) fn find_all(bytes: &[u8], mut visit: impl FnMut(Range<usize>, Entry)) -> Result<(), Fault> {
    let mut from = 0;
    while let Some(skipped) = bytes[from..].windows(MARK.len()).position(|word| word == MARK.as_bytes()) {
        let start = from + skipped;
        let Some(length) = bytes[start..].iter().position(|&byte| byte == b'\n') else { break };
        let line = start..start + length + 1;
        from = match Entry::decode(&bytes[line.clone()]) {
            Ok(entry) => {
                visit(line.clone(), entry);
                line.end
            }
            // The damage may be to the line's end, so the next entry can start inside it.
            Err(Fault::Damaged) => start + MARK.len(),
            Err(fault) => return Err(fault),
        };
    }
    Ok(())
}
