//! Games and settings in the store. Every change to a game passes through [`Keeper::apply`], which
//! hands back the changed game only once it is saved.

mod format;
mod settings;

use std::path::Path;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use settings::Settings;

use crate::cards::DealNumber;
use crate::notation::Notation;
use crate::play::{Deal, Game, Objection, Options, Rules};
use crate::store::{Batch, Store, StoreError};
use format::{FINISHED, SETTINGS, SavedGame, SavedRound, game_key, open_key, round_key};

/// A change to a game.
pub(crate) enum Command<R: Rules> {
    /// One step, which one undo takes back.
    Play(Vec<R::Move>),
    Undo,
    Redo,
    Retire,
    /// The next round or game. The options are for a new game.
    Next(Option<Deal>, Options),
}

pub(crate) enum Failure<R: Rules> {
    Refused(Objection<R::Refusal>),
    Unsaved(StoreError),
}

/// When a change was made, and how long the player had been at the table since the last one.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub now: i64,
    pub played: i64,
}

pub(crate) struct Keeper {
    store: Store,
    rng: StdRng,
    /// What the player should be told about damage.
    pub warnings: Vec<String>,
}

impl Keeper {
    /// With no folder, nothing outlives the keeper.
    pub fn open(folder: Option<&Path>, seed: Option<u64>) -> Result<Self, StoreError> {
        let (store, warning) = folder.map_or_else(|| Ok((Store::in_memory()?, None)), Store::open)?;
        let rng = seed.map_or_else(|| StdRng::from_rng(&mut rand::rng()), StdRng::seed_from_u64);
        Ok(Self { store, rng, warnings: warning.into_iter().collect() })
    }

    pub fn settings(&mut self) -> Result<Settings, StoreError> {
        Ok(self.get(SETTINGS)?.unwrap_or_default())
    }

    pub fn save_settings(&mut self, settings: Settings) -> Result<(), StoreError> {
        self.store.commit(&Batch {
            put: vec![entry(SETTINGS.into(), &settings)],
            remove: Vec::new(),
            journal: true,
        })
    }

    /// The game in progress, or a new one. One that can't be read stays in the store.
    pub fn resume<R: Notation>(&mut self, options: Options, now: i64) -> Result<Game<R>, StoreError> {
        if let Some(id) = self.get::<String>(&open_key(R::KIND))? {
            match self.load(&id)? {
                Some(game) => return Ok(game),
                None => self.warnings.push(
                    "The game in progress could not be read, so a new one was dealt. What is left of it is kept.".into(),
                ),
            }
        }
        self.start(None, options, now, Vec::new())
    }

    pub fn apply<R: Notation>(
        &mut self,
        game: &Game<R>,
        command: Command<R>,
        when: Moment,
    ) -> Result<Game<R>, Failure<R>> {
        let mut next = game.clone();
        match command {
            Command::Play(moves) => next.play(moves),
            Command::Undo => next.undo(),
            Command::Redo => next.redo(),
            Command::Retire => next.retire(),
            Command::Next(deal, options) => match game.next_is_new_game() {
                Ok(true) => {
                    let id = &game.ledger.id;
                    let dropped =
                        if game.is_begun() { Vec::new() } else { vec![game_key(id), round_key(id, 1)] };
                    return self.start(deal, options, when.now, dropped).map_err(Failure::Unsaved);
                }
                next_round => {
                    next_round.map(|_| next.deal_round(deal.unwrap_or_else(|| self.shuffle::<R>())))
                }
            },
        }
        .map_err(Failure::Refused)?;

        if !game.is_begun() {
            next.ledger.started = when.now;
        }
        if game.is_playing() {
            next.ledger.play_time += when.played;
        }
        next.ledger.ended = next.is_over().then_some(when.now);
        // Deals, endings and their undoing reach the journal. The moves between them cost one sync, not two.
        let journal = !(game.is_playing() && next.is_playing());
        self.save(&next, Batch { journal, ..Batch::default() }).map_err(Failure::Unsaved)?;
        Ok(next)
    }

    fn start<R: Notation>(
        &mut self,
        deal: Option<Deal>,
        options: Options,
        now: i64,
        remove: Vec<String>,
    ) -> Result<Game<R>, StoreError> {
        let deal = deal.unwrap_or_else(|| self.shuffle::<R>());
        // The clock is mixed in so that a fixed seed can't give one id to two games.
        let id = format!("{:032x}", self.rng.random::<u128>() ^ now as u128);
        let put = vec![entry(open_key(R::KIND), &id)];
        let game = Game::new(id, deal, options, now);
        self.save(&game, Batch { put, remove, journal: true })?;
        Ok(game)
    }

    fn shuffle<R: Rules>(&mut self) -> Deal {
        Deal::numbered::<R>(DealNumber::random(&mut self.rng), false)
    }

    fn save<R: Notation>(&mut self, game: &Game<R>, mut batch: Batch) -> Result<(), StoreError> {
        let (rounds, round) = game.current();
        let mut finish_order = None;
        if game.is_over() {
            finish_order = Some(self.get::<u64>(FINISHED)?.unwrap_or(0) + 1);
            batch.put.push(entry(FINISHED.into(), &finish_order));
        }
        let saved = SavedGame { game: R::KIND, ledger: game.ledger.clone(), rounds, finish_order };
        batch.put.push(entry(game_key(&game.ledger.id), &saved));
        batch.put.push(entry(round_key(&game.ledger.id, rounds), &SavedRound::of(round)));
        self.store.commit(&batch)
    }

    fn load<R: Notation>(&mut self, id: &str) -> Result<Option<Game<R>>, StoreError> {
        let Some(saved) = self.get::<SavedGame>(&game_key(id))? else { return Ok(None) };
        let texts = self.store.scan(&format::rounds_prefix(id))?;
        let restore = |(_, text): &(String, String)| {
            serde_json::from_str::<SavedRound>(text).ok()?.restore(saved.ledger.options)
        };
        let rounds: Option<Vec<_>> = texts.iter().map(restore).collect();
        Ok(rounds
            .filter(|rounds| rounds.len() == saved.rounds)
            .and_then(|rounds| Game::resume(saved.ledger, rounds)))
    }

    fn get<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, StoreError> {
        let Some(text) = self.store.get(key)? else { return Ok(None) };
        let value = serde_json::from_str(&text);
        if let Err(why) = &value {
            self.warnings.push(format!("The saved value \"{key}\" could not be read: {why}."));
        }
        Ok(value.ok())
    }
}

fn entry(key: String, value: &impl Serialize) -> (String, String) {
    (key, serde_json::to_string(value).expect("saved types hold only strings, numbers and flags"))
}
