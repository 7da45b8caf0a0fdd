//! Adds the games of an export to those that are here, or finds out what that would do.

use std::io::Read;

use super::merge::Merger;
use super::order::Ending;
use super::reader::Reader;
use super::{IMPORT_LIMIT, ImportReport, TransferError};
use crate::play::Purpose;
use crate::saves::{PuzzleBook, Saves, Scope, Settings, Write};

/// What an import is to keep.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ImportMode {
    /// It keeps nothing, and reports what taking everything would do.
    Preview,
    Games,
    GamesAndSettings,
}

impl Saves {
    /// Saves all of it, or on any error none of it. Exports that were joined end to end read as one.
    pub fn import(&mut self, input: impl Read, mode: ImportMode) -> Result<ImportReport, TransferError> {
        let mut input = input.take(IMPORT_LIMIT + 1);
        self.index()?;
        self.store.begin_bulk()?;
        let holds = std::mem::take(&mut self.holds);
        let result = Reader::new(&mut input).and_then(|reader| self.merge_all(reader, mode));
        let result = if input.limit() == 0 { Err(TransferError::TooLarge) } else { result };
        self.holds = holds;
        if result.is_err() || mode == ImportMode::Preview {
            self.store.abandon_bulk();
            return result;
        }
        self.store.finish_bulk()?;
        // The sums are kept now, while the player expects to wait. If they can't be, they are counted later.
        let _ = self.statistics(Scope::default(), 0);
        result
    }

    fn merge_all(&mut self, mut reader: Reader, mode: ImportMode) -> Result<ImportReport, TransferError> {
        let mut merger = Merger::default();
        let mut theirs = Vec::new();
        while reader.has_more()? {
            if let Some((settings, puzzles)) = reader.opening()? {
                let own = self.settings()?;
                let takes = mode != ImportMode::Games;
                // Finished lessons are progress, and no choice, so they always add up.
                let settings = Settings {
                    lessons: own.lessons | settings.lessons,
                    introduced: own.introduced,
                    ..if takes { settings } else { own }
                };
                self.save(&mut [Write::Settings(settings)])?;
                if puzzles != PuzzleBook::default() {
                    let mut book = self.puzzle_book()?;
                    book.join(puzzles);
                    self.save(&mut [Write::Puzzles(book)])?;
                }
                merger.report.imported.took_settings = takes;
            }
            let mut games = 0;
            while let Some(game) = reader.game(games)? {
                let ending = Ending::of(&game.saved.ledger);
                let id = merger.merge(self, game)?;
                theirs.extend(ending.map(|ending| Ending { id, ..ending }));
                games += 1;
            }
        }
        if theirs.iter().any(|ending| merger.arrived.contains(&ending.id)) {
            let mut ours = Vec::new();
            self.each_game(|_, saved| {
                let is_ours =
                    saved.ledger.kind != Purpose::Practice && !merger.arrived.contains(&saved.ledger.id);
                ours.extend(Ending::of(&saved.ledger).filter(|_| is_ours));
                Ok(())
            })?;
            if !ours.is_empty() {
                self.restore_dates(ours)?;
                self.restore_dates(theirs)?;
            }
        }
        Ok(merger.report)
    }
}
