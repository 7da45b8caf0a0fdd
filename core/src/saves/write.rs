//! Every change to the saves. All that one tap changes is one commit, so a kill can't part it.

use super::format::{
    DRAFTS, PUZZLE_BOOK, SETTINGS, SavedRound, entry, game_key, open_key, round_key, side_key,
};
use super::history::{list_round, round_summary_key};
use super::{Counted, Drafts, PuzzleBook, Saves, Settings};
use crate::games::flea_devil::paper;
use crate::games::{AnyGame, GameKind, with_game};
use crate::play::{Deal, Game, LATEST};
use crate::store::{Batch, StoreError};

pub(crate) enum Write {
    /// A game has changed. If `after` has another id, it is a new game, and takes the table.
    Game {
        before: Option<AnyGame>,
        after: AnyGame,
    },
    /// Any of a paper game's rounds have changed. Both games hold all of their rounds.
    Corrected {
        before: Game<paper::PaperPosition>,
        after: Game<paper::PaperPosition>,
    },
    /// Puts a game that was set aside on the table, and sets aside the one that was there.
    TakeUp(AnyGame),
    /// Lays practice or a daily over the player's own game.
    Cover(AnyGame),
    /// Uncovers the player's own game. A daily is kept, and practice is not.
    Uncover(GameKind),
    /// Raises the par of a game's round.
    Par {
        id: String,
        index: usize,
        deal: Deal,
        /// Saving fills this in with the par that was stored.
        was: Option<u32>,
        par: u32,
    },
    /// Hides a game, or brings it back.
    Deleted {
        id: String,
        deleted: bool,
    },
    Settings(Settings),
    Drafts(Drafts),
    Puzzles(PuzzleBook),
}

impl Saves {
    /// Saves all of the writes or none. The games in them are left as they were stored.
    pub fn save(&mut self, writes: &mut [Write]) -> Result<(), StoreError> {
        let mut batch = Batch::default();
        writes.iter_mut().try_for_each(|write| self.add(&mut batch, write))?;
        self.commit(&batch)
    }

    fn add(&mut self, batch: &mut Batch, write: &mut Write) -> Result<(), StoreError> {
        match write {
            Write::Game { before, after } => {
                with_game!(after, game => self.add_change(batch, before.clone().and_then(Into::into), game))?;
            }
            Write::Corrected { before, after } => self.add_correction(batch, before, after)?,
            Write::TakeUp(any) => with_game!(any, game => self.add_take_up(batch, game))?,
            Write::Cover(any) => with_game!(any, game => self.add_cover(batch, game))?,
            Write::Uncover(kind) if self.store.get(&side_key(*kind))?.is_some() => {
                let id = practice_id(*kind);
                batch.journal = true;
                batch.remove.extend([side_key(*kind), game_key(&id), round_key(&id, 1)]);
            }
            Write::Uncover(_) => {}
            // Par can be found again, so it isn't worth a line of the journal.
            Write::Par { id, index, deal, was, par } => {
                let Some(AnyGame::FleaDevil(mut game)) = self.load_with_rounds(id, *index..*index + 1)?
                else {
                    return Ok(());
                };
                *was = game.round_at(*index).and_then(|round| round.par);
                game.note_par(*index, deal, *was, *par);
                self.put_game(batch, None, &game, Some(*index))?;
                list_round(batch, &game, *index);
                self.list(batch, Some(&game.ledger), &game)?;
            }
            Write::Deleted { id, deleted } => {
                let Some(any) = self.load_any(id)? else { return Ok(()) };
                batch.journal = true;
                with_game!(any, before => {
                    let mut game = before.clone();
                    game.ledger.deleted = *deleted && (game.is_over() || game.ledger.set_aside);
                    self.put_game(batch, Some(&before.ledger), &game, None)?;
                });
            }
            Write::Settings(settings) => {
                batch.journal = true;
                batch.put.push(entry(SETTINGS.into(), settings));
            }
            Write::Puzzles(book) => {
                batch.journal = true;
                batch.put.push(entry(PUZZLE_BOOK.into(), book));
            }
            Write::Drafts(drafts) => batch.put.push(entry(DRAFTS.into(), drafts)),
        }
        Ok(())
    }

    fn add_change<R: Counted>(
        &mut self,
        batch: &mut Batch,
        before: Option<Game<R>>,
        game: &mut Game<R>,
    ) -> Result<(), StoreError> {
        if game.is_over() {
            self.place_last(game)?;
        }
        match before {
            Some(before) if before.ledger.id == game.ledger.id => {
                // Whatever the history shows reaches the journal. The moves in between are spared its sync.
                let in_round =
                    before.is_playing() && game.is_playing() && before.by_the_book() == game.by_the_book();
                batch.journal |= !in_round && !game.is_practice();
                self.put_game(batch, Some(&before.ledger), game, Some(game.current().0 - 1))
            }
            replaced => {
                self.give_table(batch, replaced, game)?;
                self.put_game(batch, None, game, Some(0))
            }
        }
    }

    fn add_correction<R: Counted>(
        &mut self,
        batch: &mut Batch,
        before: &Game<R>,
        game: &mut Game<R>,
    ) -> Result<(), StoreError> {
        if game.is_over() && !before.is_over() {
            self.place_last(game)?;
        }
        batch.journal = true;
        let (id, dealt) = (&game.ledger.id, game.current().0);
        for number in dealt + 1..=before.current().0 {
            batch.remove.extend([round_key(id, number), round_summary_key(id, number)]);
        }
        for (index, round) in game.rounds(0..dealt - 1) {
            batch.put.push(entry(round_key(id, index + 1), &SavedRound::of(round)));
            list_round(batch, game, index);
        }
        self.put_game(batch, Some(&before.ledger), game, Some(dealt - 1))
    }

    /// The history is in the order of `changed`, which must not follow a clock that was set back.
    fn place_last<R: Counted>(&mut self, game: &mut Game<R>) -> Result<(), StoreError> {
        game.ledger.changed = game.ledger.changed.max(self.newest_ending()? + 1).min(LATEST);
        Ok(())
    }

    fn add_take_up<R: Counted>(&mut self, batch: &mut Batch, game: &mut Game<R>) -> Result<(), StoreError> {
        let replaced = self.on_table(game.variant())?.filter(|other| other.ledger.id != game.ledger.id);
        self.give_table(batch, replaced, game)?;
        let before = game.ledger.clone();
        game.ledger.set_aside = false;
        game.ledger.deleted = false;
        self.put_game(batch, Some(&before), game, None)
    }

    /// The game that is `replaced` is dropped if it has no move, and set aside if it is unfinished.
    fn give_table<R: Counted>(
        &mut self,
        batch: &mut Batch,
        replaced: Option<Game<R>>,
        game: &Game<R>,
    ) -> Result<(), StoreError> {
        batch.journal = true;
        batch.put.push(entry(open_key(game.variant()), &game.ledger.id));
        match replaced {
            Some(old) if !old.is_begun() => {
                batch.remove.extend([game_key(&old.ledger.id), round_key(&old.ledger.id, 1)])
            }
            Some(old) if !old.is_over() => {
                let mut aside = old.clone();
                aside.ledger.set_aside = true;
                self.put_game(batch, Some(&old.ledger), &aside, None)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn add_cover<R: Counted>(&mut self, batch: &mut Batch, game: &mut Game<R>) -> Result<(), StoreError> {
        if game.is_practice() {
            game.ledger.id = practice_id(game.kind());
            game.current_mut().forget_undone();
        } else if let Some(first_try) = self.first_ledger(&game.ledger.id)?
            && let Some(stored) = self.load(game.variant(), &first_try.id)?
            && !game.is_begun()
        {
            // The calendar may not have read this day yet, and a fresh deal must not replace a try.
            *game = stored;
        }
        batch.journal = true;
        batch.put.push(entry(side_key(game.kind()), &game.ledger.id));
        self.put_game(batch, None, game, Some(0))
    }
}

/// There is one practice of each game at most, so it needs no id of its own.
fn practice_id(game: GameKind) -> String {
    format!("practice-{}", game.name())
}
