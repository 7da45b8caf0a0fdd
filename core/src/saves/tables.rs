//! The games on the tables. Every change to one passes through [`Keeper::apply`], which hands back
//! the changed game only once it is saved.

use rand::RngExt;

use super::format::{entry, game_key, open_key, round_key};
use super::{Counted, Keeper, LATEST, journalled};
use crate::cards::DealNumber;
use crate::play::{Deal, Game, Ledger, Objection, Options, Rules};
use crate::store::{Batch, StoreError};

/// A change to a game.
pub(crate) enum Command<R: Rules> {
    /// One step, which one undo takes back.
    Play(Vec<R::Move>),
    Undo,
    Redo,
    Retire,
    /// Notes that a hint or a verdict is about to be shown.
    Advise,
    /// The next round or game. The options are for a new game.
    Next(Option<Deal>, Options),
}

pub(crate) enum Failure<R: Rules> {
    Refused(Objection<R::Refusal>),
    Unsaved(StoreError),
}

impl<R: Rules> From<StoreError> for Failure<R> {
    fn from(error: StoreError) -> Self {
        Self::Unsaved(error)
    }
}

/// When a change was made, and how long the player had been at the table since the last one.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub now: i64,
    pub played: i64,
}

impl Keeper {
    /// The game in progress, or a new one. One that can't be read stays in the store.
    pub fn resume<R: Counted>(&mut self, options: Options, now: i64) -> Result<Game<R>, StoreError> {
        if let Some(id) = self.get::<String>(&open_key::<R>())? {
            match self.load(&id)? {
                Some(game) => return Ok(game),
                None => self.warnings.push(
                    "The game in progress could not be read, so a new one was dealt. What is left of it is kept.".into(),
                ),
            }
        }
        self.start(None, options, now, journalled())
    }

    pub fn apply<R: Counted>(
        &mut self,
        game: &Game<R>,
        command: Command<R>,
        when: Moment,
    ) -> Result<Game<R>, Failure<R>> {
        let (mut next, now) = (game.clone(), when.now.clamp(0, LATEST));
        match command {
            Command::Play(moves) => next.play(moves),
            Command::Undo => next.undo(),
            Command::Redo => next.redo(),
            Command::Advise => {
                next.ledger.advised = true;
                Ok(())
            }
            Command::Next(..) if game.is_side() => Err(Objection::GameOver),
            Command::Retire => next.retire(),
            Command::Next(deal, options) => match game.next_is_new_game() {
                Ok(true) => {
                    let mut batch = journalled();
                    self.clear(&mut batch, game)?;
                    return Ok(self.start(deal, options, now, batch)?);
                }
                next_round => {
                    next_round.map(|_| next.deal_round(deal.unwrap_or_else(|| self.shuffle::<R>())))
                }
            },
        }
        .map_err(Failure::Refused)?;

        if !game.is_begun() {
            next.ledger.started = now;
        }
        if game.is_playing() {
            next.ledger.play_time = next.ledger.play_time.saturating_add(when.played);
        }
        next.ledger.ended = next.is_over().then_some(now);
        let newest = if next.is_over() { self.newest_ending()? } else { 0 };
        next.ledger.changed = now.max(newest.max(game.ledger.changed) + 1).min(LATEST);
        next.ledger.deleted = false;
        // Whatever the history shows reaches the journal. The moves in between are spared its sync.
        let in_round = game.is_playing() && next.is_playing() && game.by_the_book() == next.by_the_book();
        let mut batch = Batch { journal: !in_round && !game.is_practice(), ..Batch::default() };
        self.write(&mut batch, Some(game), &next, next.current().0 - 1..)?;
        self.commit(&batch)?;
        Ok(next)
    }

    /// Puts an unfinished game on the table, and sets aside the one that was there.
    pub fn take_up<R: Counted>(&mut self, before: &Game<R>) -> Result<(), StoreError> {
        let mut batch = Batch { put: vec![entry(open_key::<R>(), &before.ledger.id)], ..journalled() };
        if let Some(on_table) = self.on_table::<R>()?.filter(|game| game.ledger.id != before.ledger.id) {
            self.clear(&mut batch, &on_table)?;
        }
        let mut game = before.clone();
        (game.ledger.set_aside, game.ledger.deleted) = (false, false);
        self.write(&mut batch, Some(before), &game, ..0)?;
        self.commit(&batch)
    }

    pub fn on_table<R: Counted>(&mut self) -> Result<Option<Game<R>>, StoreError> {
        self.named_at(&open_key::<R>())
    }

    pub(super) fn named_at<R: Counted>(&mut self, key: &str) -> Result<Option<Game<R>>, StoreError> {
        self.get::<String>(key)?.map_or(Ok(None), |id| self.load(&id))
    }

    /// Takes a game off the table. One with no move is dropped, and an unfinished one is set aside.
    fn clear<R: Counted>(&mut self, batch: &mut Batch, game: &Game<R>) -> Result<(), StoreError> {
        if !game.is_begun() {
            batch.remove.extend([game_key(&game.ledger.id), round_key(&game.ledger.id, 1)]);
        } else if !game.is_over() {
            let mut aside = game.clone();
            aside.ledger.set_aside = true;
            self.write(batch, Some(game), &aside, aside.current().0 - 1..)?;
        }
        Ok(())
    }

    fn start<R: Counted>(
        &mut self,
        deal: Option<Deal>,
        options: Options,
        now: i64,
        mut batch: Batch,
    ) -> Result<Game<R>, StoreError> {
        let deal = deal.unwrap_or_else(|| self.shuffle::<R>());
        // The clock is mixed in so that a fixed seed can't give one id to two games.
        let id = format!("{:032x}", self.rng.random::<u128>() ^ now as u128);
        batch.put.push(entry(open_key::<R>(), &id));
        let game =
            Game::new(Ledger { kind: R::PURPOSE, ..Ledger::new(id, options, now.clamp(0, LATEST)) }, deal);
        self.write(&mut batch, None, &game, ..)?;
        self.commit(&batch).map(|()| game)
    }

    fn shuffle<R: Rules>(&mut self) -> Deal {
        let deal = Deal::numbered::<R>(DealNumber::random(&mut self.rng), false);
        // Real cards were shuffled by hand.
        Deal { number: deal.number.filter(|_| !deal.cards.is_empty()), ..deal }
    }
}
