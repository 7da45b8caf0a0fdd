//! Reading a zip archive, which every kind of Android package is.

use std::io::{Cursor, Read};

use anyhow::{Context, Result};
use zip::ZipArchive;

pub(super) struct Archive<'a>(pub ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        Ok(Self(ZipArchive::new(Cursor::new(bytes)).context("it is not a zip archive")?))
    }

    pub fn names(&mut self) -> Result<Vec<String>> {
        let count = self.0.len();
        let name = |index| Ok(String::from_utf8_lossy(self.0.by_index_raw(index)?.name_raw()).into_owned());
        (0..count).map(name).collect()
    }

    pub fn read(&mut self, name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.by_name(name).with_context(|| format!("it lacks {name}"))?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn read_all(&mut self, wanted: impl Fn(&str) -> bool) -> Result<Vec<Vec<u8>>> {
        self.names()?.iter().filter(|name| wanted(name)).map(|name| self.read(name)).collect()
    }
}
