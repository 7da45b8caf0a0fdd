//! The one checksummed line of text that both files are made of. It names its own keys, so it can
//! be picked out of a ruined file with no help from redb.

use std::collections::BTreeMap;

use super::error::Fault;

/// Later formats must keep the mark, the checksum and the version where they are, so that this one
/// can tell them from damage.
pub(super) const MARK: &str = "fleadevil ";
const VERSION: u32 = 1;
/// No entry is longer, which bounds the memory that reading a ruined file takes.
pub(super) const LONGEST: usize = 8 << 20;
const ESCAPES: [(char, char); 3] = [('\\', '\\'), ('\t', 't'), ('\n', 'n')];

/// The new value of each key, or `None` to remove it.
pub(super) type Changes = BTreeMap<String, Option<String>>;

/// Whether a key is an index or a cache, which a rebuild drops.
pub(super) fn is_derived(key: &str) -> bool {
    key.starts_with('~')
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// Some of a journalled commit.
    Part,
    /// The rest of it, which makes it count.
    End,
    /// Some of a commit that only the database has.
    Loose,
    /// How far the store has got.
    Head,
}

const KINDS: [(Kind, &str); 4] =
    [(Kind::Part, "part"), (Kind::End, "end"), (Kind::Loose, "loose"), (Kind::Head, "head")];

/// Changes, and the commit that made them.
#[derive(Debug)]
pub(super) struct Entry {
    pub revision: u64,
    pub kind: Kind,
    pub changes: Changes,
}

/// Adds a change to the fields of a line.
pub(super) fn push_field(fields: &mut String, key: &str, value: Option<&str>) {
    fields.push_str(if value.is_some() { "\t+" } else { "\t-" });
    push_escaped(fields, key);
    if let Some(value) = value {
        fields.push('\t');
        push_escaped(fields, value);
    }
}

fn push_escaped(out: &mut String, text: &str) {
    if memchr::memchr3(b'\\', b'\t', b'\n', text.as_bytes()).is_none() {
        return out.push_str(text);
    }
    for letter in text.chars() {
        match ESCAPES.iter().find(|(plain, _)| *plain == letter) {
            Some(&(_, escaped)) => out.extend(['\\', escaped]),
            None => out.push(letter),
        }
    }
}

fn unescape(mut text: &str) -> Option<String> {
    let mut out = String::new();
    while let Some((before, after)) = text.split_once('\\') {
        out.push_str(before);
        out.push(ESCAPES.iter().find(|(_, escaped)| after.starts_with(*escaped))?.0);
        text = &after[1..];
    }
    Some(out + text)
}

pub(super) fn line(revision: u64, kind: Kind, fields: &str) -> String {
    let kind = KINDS.iter().find(|(known, _)| *known == kind).map_or("", |(_, word)| word);
    let body = format!("{VERSION} {revision} {kind}{fields}");
    format!("{MARK}{:08x} {body}\n", crc32fast::hash(body.as_bytes()))
}

impl Entry {
    /// The entry in a line, or `None` if it is damaged. Fails only on a newer format.
    pub(super) fn decode(line: &[u8]) -> Result<Option<Entry>, Fault> {
        match checked(line) {
            Some((version, _)) if version > VERSION => Err(Fault::Newer(version)),
            Some((_, rest)) => Ok(Entry::parse(rest)),
            None => Ok(None),
        }
    }

    fn parse(text: &str) -> Option<Entry> {
        let mut fields = text.split('\t');
        let (revision, word) = fields.next()?.split_once(' ')?;
        let mut changes = Changes::new();
        while let Some(field) = fields.next() {
            match field.split_at_checked(1)? {
                ("+", key) => changes.insert(unescape(key)?, Some(unescape(fields.next()?)?)),
                ("-", key) => changes.insert(unescape(key)?, None),
                _ => return None,
            };
        }
        let kind = KINDS.iter().find(|(_, known)| *known == word)?.0;
        Some(Entry { revision: revision.parse().ok()?, kind, changes })
    }
}

/// The version of a line whose checksum holds, and what follows it.
fn checked(line: &[u8]) -> Option<(u32, &str)> {
    let (sum, body) = str::from_utf8(line).ok()?.strip_prefix(MARK)?.strip_suffix('\n')?.split_once(' ')?;
    if sum != format!("{:08x}", crc32fast::hash(body.as_bytes())) {
        return None;
    }
    let (version, rest) = body.split_once(' ')?;
    Some((version.parse().ok()?, rest))
}

/// The sound entry that a line ends with, and where it starts. What comes before may be an entry
/// that has lost its line feed.
pub(super) fn ending(line: &[u8]) -> Result<Option<(usize, Entry)>, Fault> {
    for start in memchr::memmem::find_iter(line, MARK) {
        if let Some(entry) = Entry::decode(&line[start..])? {
            return Ok(Some((start, entry)));
        }
    }
    Ok(None)
}
