//! Games and settings in the store, and the history that they make.

mod dailies;
mod drafts;
mod format;
mod history;
mod loading;
mod puzzle_book;
mod settings;
mod tables;
mod transfer;
mod warning;
mod write;

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

pub(crate) use drafts::{Attempt, DraftPage, Drafts};
pub(crate) use history::{
    Counted, Division, Filter, Listing, Order, ParStats, Played, Scope, Shelf, Stats, Summary, Terms,
};
pub(crate) use puzzle_book::{OwnPuzzle, PuzzleBook};
pub(crate) use settings::{Settings, Speed, ThemeChoice};
pub use transfer::{IMPORT_LIMIT, Imported, TransferError};
pub(crate) use transfer::{ImportMode, ImportReport};
pub(crate) use warning::Warning;
pub(crate) use write::Write;

use crate::play::{Game, Ledger};
use crate::store::{Batch, Store, StoreError, WriteFailure};
use format::{DRAFTS, GAMES, PUZZLE_BOOK, SETTINGS, SavedGame, SavedRound, entry, game_key, round_key};
use history::list_round;

pub(crate) struct Saves {
    store: Store,
    /// Where the player can be told that the files are.
    folder: Option<PathBuf>,
    /// Whether a change that can't be written is held until it can be, and not refused.
    pub holds: bool,
    warnings: Vec<Warning>,
}

impl Saves {
    /// With no folder, nothing is kept after it is dropped.
    pub fn open(folder: Option<&Path>) -> Result<Self, StoreError> {
        Self::with(folder.map_or_else(|| Ok(Store::default()), Store::open)?, folder)
    }

    /// Makes no saves where there are none, and reads a folder that can't be written.
    pub fn open_to_read(folder: &Path) -> Result<Self, StoreError> {
        let store = Store::open_existing(folder)?;
        let warnings = Vec::from_iter(store.is_none().then_some(Warning::NoSaves));
        Ok(Self { warnings, ..Self::with(store.unwrap_or_default(), Some(folder))? })
    }

    fn with(store: Store, folder: Option<&Path>) -> Result<Self, StoreError> {
        let folder = folder.map(|folder| std::path::absolute(folder).unwrap_or_else(|_| folder.into()));
        let mut saves = Self { store, folder, holds: false, warnings: Vec::new() };
        saves.start_index()?;
        Ok(saves)
    }

    /// An index that starts empty never has to be made from a long history.
    fn start_index(&mut self) -> Result<(), StoreError> {
        if self.store.after(GAMES, GAMES, 1)?.is_empty() {
            // If this fails, the index is made when it is needed.
            let _ = self.index();
        }
        Ok(())
    }

    /// Removes every game and setting, with the files that held them.
    pub fn erase(&mut self) -> Result<(), StoreError> {
        self.store.erase()?;
        self.warnings.clear();
        self.start_index()
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// What the player has still to be told about damage.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        let repairs = self.store.take_repairs();
        let mut warnings: Vec<Warning> = match self.store.is_read_only() {
            true => Vec::from_iter((!repairs.is_empty()).then_some(Warning::DamagedAndReadOnly)),
            false => repairs.into_iter().map(Warning::Repaired).collect(),
        };
        warnings.append(&mut self.warnings);
        warnings
    }

    /// Why some changes are not on the disk yet.
    pub fn behind(&self) -> Option<WriteFailure> {
        self.store.behind()
    }

    pub fn catch_up(&mut self) {
        self.store.catch_up();
    }

    pub fn settings(&mut self) -> Result<Settings, StoreError> {
        Ok(self.get(SETTINGS)?.unwrap_or_default())
    }

    pub fn drafts(&mut self) -> Result<Drafts, StoreError> {
        Ok(self.get(DRAFTS)?.unwrap_or_default())
    }

    pub fn puzzle_book(&mut self) -> Result<PuzzleBook, StoreError> {
        Ok(self.get(PUZZLE_BOOK)?.unwrap_or_default())
    }

    /// Adds a game to a batch, with the round at an index if that has changed. If the batch is
    /// journalled, the game's line in the history moves from where `before` had it.
    fn put_game<R: Counted>(
        &mut self,
        batch: &mut Batch,
        before: Option<&Ledger>,
        game: &Game<R>,
        changed: Option<usize>,
    ) -> Result<(), StoreError> {
        let id = &game.ledger.id;
        batch.put.push(entry(game_key(id), &SavedGame::of(game)));
        if let Some((index, round)) = changed.and_then(|index| Some((index, game.round_at(index)?))) {
            batch.put.push(entry(round_key(id, index + 1), &SavedRound::of(round)));
            if batch.journal {
                list_round(batch, game, index);
            }
        }
        if batch.journal { self.list(batch, before, game) } else { Ok(()) }
    }

    /// Commits a batch that has grown long, so that a long task needs little memory.
    fn commit_if_long(&mut self, batch: &mut Batch) -> Result<(), StoreError> {
        const LONG: usize = 2048;
        if batch.put.len() + batch.remove.len() >= LONG {
            self.commit(batch)?;
            *batch = Batch { journal: batch.journal, ..Batch::default() };
        }
        Ok(())
    }

    fn commit(&mut self, batch: &Batch) -> Result<(), StoreError> {
        if self.holds {
            self.store.commit_or_hold(batch);
            return Ok(());
        }
        self.store.commit(batch)
    }

    fn get<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, StoreError> {
        Ok(self.store.get(key)?.and_then(|text| self.parse(key, &text)))
    }

    fn parse<T: DeserializeOwned>(&mut self, key: &str, text: &str) -> Option<T> {
        let value = serde_json::from_str(text);
        if let Err(why) = &value {
            self.warnings.push(Warning::UnreadableValue { key: key.into(), why: why.to_string() });
        }
        value.ok()
    }

    fn warn_unreadable(&mut self, games: usize) {
        if games > 0 {
            self.warnings.push(Warning::UnreadableGames(games));
        }
    }
}

fn journalled() -> Batch {
    Batch { journal: true, ..Batch::default() }
}
