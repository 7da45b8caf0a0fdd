//! Reads stored games. A round is played through the rules again, so a save passes the same checks as a tap.

use std::ops::Range;

use super::format::{
    GAMES, SavedGame, SavedRound, entry, game_key, round_key, rounds_prefix, totals_key, with_saved_variant,
};
use super::{Counted, Saves};
use crate::games::AnyGame;
use crate::play::{Game, ROUNDS_IN_A_PAGE, Round, Totals, Variant, newest_page};
use crate::store::{Batch, StoreError};

/// How many keys are read at a time, where there may be any number.
const KEYS_AT_A_TIME: usize = 256;

/// It holds nothing for a game that is missing, or that no longer replays.
pub(super) type Loaded<V> = Result<Option<Game<<V as Variant>::Position>>, StoreError>;

impl Saves {
    /// The game holds its newest page of rounds.
    pub fn load_any(&mut self, id: &str) -> Result<Option<AnyGame>, StoreError> {
        self.load_with_rounds(id, 0..0)
    }

    /// The game also holds the rounds at these indexes.
    pub fn load_with_rounds(
        &mut self,
        id: &str,
        indexes: Range<usize>,
    ) -> Result<Option<AnyGame>, StoreError> {
        let Some(saved) = self.get::<SavedGame>(&game_key(id))? else { return Ok(None) };
        with_saved_variant!(saved, variant => {
            let Some(game) = self.resume(variant, &saved)? else { return Ok(None) };
            Ok(self.hold(game, indexes)?.map(AnyGame::from))
        })
    }

    pub(super) fn load<V: Variant<Position: Counted>>(&mut self, variant: V, id: &str) -> Loaded<V> {
        self.get(&game_key(id))?.map_or(Ok(None), |saved| self.resume(variant, &saved))
    }

    /// Reads only the newest page of a long game, if the totals of its earlier rounds are stored.
    fn resume<V: Variant<Position: Counted>>(&mut self, variant: V, saved: &SavedGame) -> Loaded<V> {
        let id = &saved.ledger.id;
        if saved.rounds <= ROUNDS_IN_A_PAGE {
            return self.replay(variant, saved, |_, _| Ok(()));
        }
        let is_current = |earlier: &Totals| earlier.rounds + 1 == saved.rounds && earlier.best.is_some();
        if let Some(earlier) = self.get(&totals_key(id))?.filter(is_current) {
            let current = self.get::<SavedRound>(&round_key(id, saved.rounds))?;
            let current = current.and_then(|round| round.restore(variant, saved.ledger.options));
            let Some(current) = current else { return Ok(None) };
            return self
                .hold(Game::resume(saved.ledger.clone(), earlier, current), newest_page(saved.rounds));
        }
        let game = self.replay(variant, saved, |_, _| Ok(()))?;
        let put = Vec::from_iter(game.as_ref().map(|game| entry(totals_key(id), &game.earlier())));
        // If the totals can't be stored, the game is only replayed again next time.
        let _ = self.commit(&Batch { put, ..Batch::default() });
        Ok(game)
    }

    fn hold<R: Counted>(&mut self, mut game: Game<R>, indexes: Range<usize>) -> Loaded<R::Variant> {
        for index in indexes.start..indexes.end.min(game.current().0) {
            if game.round_at(index).is_none() {
                let saved = self.get::<SavedRound>(&round_key(&game.ledger.id, index + 1))?;
                let round = saved.and_then(|round| round.restore(game.variant(), game.ledger.options));
                let Some(round) = round else { return Ok(None) };
                game.hold(index, round);
            }
        }
        Ok(Some(game))
    }

    /// Plays every round again, and shows `visit` the game as each one becomes its current round.
    pub(super) fn replay<V: Variant<Position: Counted>>(
        &mut self,
        variant: V,
        saved: &SavedGame,
        mut visit: impl FnMut(&mut Self, &Game<V::Position>) -> Result<(), StoreError>,
    ) -> Loaded<V> {
        let mut game: Option<Game<V::Position>> = None;
        let mut is_sound = true;
        self.each_row(&rounds_prefix(&saved.ledger.id), |saves, _, text| {
            let restore = |round: SavedRound| round.restore(variant, saved.ledger.options);
            let round: Option<Round<_>> = serde_json::from_str(text).ok().and_then(restore);
            is_sound &= round.is_some() && !game.as_ref().is_some_and(Game::is_playing);
            let Some(round) = round.filter(|_| is_sound) else { return Ok(()) };
            match &mut game {
                Some(game) => game.push_round(round),
                None => game = Some(Game::of_round(saved.ledger.clone(), round)),
            }
            game.as_ref().map_or(Ok(()), |game| visit(saves, game))
        })?;
        Ok(game.filter(|game| is_sound && game.current().0 == saved.rounds))
    }

    /// The game with this id, and every other copy of it.
    pub(super) fn copies(&mut self, origin: &str) -> Result<Vec<SavedGame>, StoreError> {
        let rows = self.store.scan(&game_key(origin))?;
        Ok(rows.iter().filter_map(|(key, text)| self.parse(key, text)).collect())
    }

    /// Every copy of a game that isn't deleted, in the order of their numbers.
    pub fn load_copies(&mut self, origin: &str) -> Result<Vec<AnyGame>, StoreError> {
        let mut games = Vec::new();
        for saved in self.copies(origin)?.iter().filter(|saved| !saved.ledger.deleted) {
            games.extend(self.load_any(&saved.ledger.id)?);
        }
        games.sort_by_key(|game| game.ledger().copy);
        Ok(games)
    }

    /// Visits the ledger of every stored game, in the order of their ids.
    pub(super) fn each_game(
        &mut self,
        mut visit: impl FnMut(&mut Self, SavedGame) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        self.each_row(GAMES, |saves, key, text| {
            saves.parse(key, text).map_or(Ok(()), |saved| visit(saves, saved))
        })
    }

    /// Visits every key that starts with `prefix`, with its value, and holds only a few at a time.
    pub(super) fn each_row(
        &mut self,
        prefix: &str,
        mut visit: impl FnMut(&mut Self, &str, &str) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let mut from = String::new();
        loop {
            let rows = self.store.after(prefix, &from, KEYS_AT_A_TIME)?;
            rows.iter().try_for_each(|(key, text)| visit(self, key, text))?;
            let Some((last, _)) = rows.get(KEYS_AT_A_TIME - 1) else { return Ok(()) };
            from = format!("{last}\0");
        }
    }
}
