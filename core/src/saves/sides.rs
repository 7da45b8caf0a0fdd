//! Games on the side: practice and dailies. One lies over the game on its table, and leaves that alone.

use super::format::{SavedGame, entry, game_key, round_key, side_key};
use super::{Counted, Keeper, journalled};
use crate::daily::Day;
use crate::play::{Game, GameKind, Ledger, Options, Purpose};
use crate::store::{Batch, StoreError};

impl Keeper {
    /// As [`Keeper::resume`], but a game on the side comes first.
    pub fn table<R: Counted>(&mut self, options: Options, now: i64) -> Result<Game<R>, StoreError> {
        self.named_at(&side_key(R::KIND))?.map_or_else(|| self.resume(options, now), Ok)
    }

    /// Lays down an [excerpt](Game::excerpt), in place of any earlier practice.
    pub fn practise<R: Counted>(&mut self, mut excerpt: Game<R>) -> Result<(), StoreError> {
        excerpt.ledger.id = practice_id(R::KIND);
        excerpt.round_mut(0).forget_undone();
        self.lay_down(&excerpt)
    }

    /// Lays down a date's daily as it was left, unless it is over: only the first try counts.
    pub fn play_daily<R: Counted>(&mut self, day: Day, now: i64) -> Result<(), StoreError> {
        let id = day.id(R::KIND);
        let game = self.load(&id)?.unwrap_or_else(|| {
            Game::<R>::new(
                Ledger { kind: Purpose::Daily, ..Ledger::new(id, Options::default(), now) },
                day.deal::<R>(),
            )
        });
        if game.is_over() { Ok(()) } else { self.lay_down(&game) }
    }

    /// Uncovers the game on the table. A daily is kept, and practice is not.
    pub fn end_side(&mut self, game: GameKind) -> Result<(), StoreError> {
        if self.store.get(&side_key(game))?.is_none() {
            return Ok(());
        }
        let id = practice_id(game);
        self.commit(&Batch { remove: vec![side_key(game), game_key(&id), round_key(&id, 1)], ..journalled() })
    }

    /// The dailies in a row that were finished on time. Today's may be still to come, and after a
    /// flight to the west, tomorrow's may be done.
    pub fn streak(&mut self, game: GameKind, today: Day) -> Result<u32, StoreError> {
        let mut streak = 0;
        for back in -1.. {
            let day = today.plus(-back);
            let ledger = self.get::<SavedGame>(&game_key(&day.id(game)))?.map(|saved| saved.ledger);
            match ledger.is_some_and(|ledger| ledger.ended.is_some() && day.is_kept_by(ledger.started)) {
                true => streak += 1,
                false if streak == 0 && back < 1 => {}
                false => break,
            }
        }
        Ok(streak)
    }

    fn lay_down<R: Counted>(&mut self, game: &Game<R>) -> Result<(), StoreError> {
        let mut batch = Batch { put: vec![entry(side_key(R::KIND), &game.ledger.id)], ..journalled() };
        self.write(&mut batch, None, game, ..)?;
        self.commit(&batch)
    }
}

/// There is one practice of each game at most, so it needs no id of its own.
fn practice_id(game: GameKind) -> String {
    format!("practice-{}", game.name())
}
