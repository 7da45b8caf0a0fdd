//! The saved games, played a line of text at a time.

use std::path::Path;

use thiserror::Error;

use super::loading::resume;
use super::task::Task;
use super::warnings;
use crate::cards::DealNumber;
use crate::games::{AnyGame, AnyVariant, GameKind, with_game, with_variant};
use crate::model::PlayClock;
use crate::notation::{Mistake, Notation, RECORD_LIMIT, read_choice, tidy, words};
use crate::play::{Command, Dealer, Game, Moment, Options};
use crate::records::Standing;
use crate::saves::{Saves, Write};
use crate::store::StoreError;

/// Why a line changed nothing.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum PlayError {
    #[error(transparent)]
    Refused(#[from] Mistake),
    #[error("{}", tr!(refusal_unsaved, reason = .0.to_string()))]
    Unsaved(#[from] StoreError),
}

/// One game, in the same saves as [`App`](crate::App) keeps. Times are milliseconds since 1970.
pub struct Terminal {
    saves: Saves,
    game: AnyGame,
    options: Options,
    dealer: Dealer,
    clock: PlayClock,
    /// Whether the app's settings ask for winnable deals of this game.
    winnable: bool,
    /// The search for one, which runs while the player thinks.
    search: Option<Task<Option<DealNumber>>>,
}

impl Terminal {
    /// Resumes the game in `folder`, or deals one. New games get `options`, and those of the app's settings.
    pub fn open(folder: &Path, game: GameKind, options: Options, now: i64) -> Result<Self, StoreError> {
        let mut saves = Saves::open(Some(folder))?;
        let options = options.with(saves.settings()?.options);
        let winnable = saves.settings()?.winnable.has(game);
        let mut dealer = Dealer::new(None);
        let game =
            with_variant!(game, variant => resume(&mut saves, &mut dealer, variant, options, now)?.into());
        let mut clock = PlayClock::default();
        clock.tick(now, None);
        Ok(Self { saves, game, options, dealer, clock, winnable, search: None })
    }

    /// What the player should be told about damaged saves, since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        warnings::take(&mut self.saves)
    }

    /// Takes a move, `undo`, `redo`, `retire`, `switch`, `next`, `next NUMBER` or `next CARDS…`, and saves the
    /// result. A blank line or a comment does nothing.
    pub fn play(&mut self, line: &str, now: i64) -> Result<(), PlayError> {
        if line.len() > RECORD_LIMIT {
            return Err(Mistake::new(tr!(mistake_line_too_large)).into());
        }
        let words = words(&tidy(line));
        if words.is_empty() {
            return Ok(());
        }
        if words == ["switch"] {
            return self.switch();
        }
        let id = self.game.ledger().id.clone();
        self.clock.tick(now, Some(&id));
        let when = self.clock.moment(&id, now);
        self.seek_winnable();
        let before = self.game.clone();
        let after = with_game!(&before, game => self.obey(game, &words, when)?.into());
        let mut writes = [Write::Game { before: Some(before), after }];
        self.saves.save(&mut writes)?;
        if let [Write::Game { after, .. }] = writes {
            self.game = after;
        }
        self.clock.saved(&id);
        Ok(())
    }

    fn obey<R: Notation>(
        &mut self,
        game: &Game<R>,
        words: &[String],
        when: Moment,
    ) -> Result<Game<R>, Mistake> {
        let options = self.options;
        let mut made = None;
        let command = match (words[0].as_str(), &words[1..]) {
            ("undo", []) => Command::Undo,
            ("redo", []) => Command::Redo,
            ("retire", []) => Command::Retire,
            (verb @ ("undo" | "redo" | "retire" | "switch"), _) => {
                return Err(Mistake::new(tr!(refusal_takes_nothing, verb)));
            }
            ("help" | "quit" | "exit", _) => return Err(Mistake::new(tr!(refusal_terminal_help))),
            ("next", []) if self.winnable => Command::NextWinnable(options),
            ("next", []) => Command::Next(None, options),
            ("next", chosen) => Command::Next(Some(read_choice(game.variant(), &chosen.join(" "))?), options),
            _ => Command::Play(vec![*made.insert(game.position().read_move(words)?)]),
        };
        game.after(command, &mut self.dealer, when).map_err(|error| {
            let why = R::explain_error(error);
            made.map_or_else(|| Mistake::new(&why), |made| Mistake::refused::<R>(made, &why))
        })
    }

    /// Gives the dealer what the search has found, and starts it again if the dealer wants more.
    fn seek_winnable(&mut self) {
        let kind = self.game.kind();
        let (AnyVariant::Reserve(parameters), true) = (kind.variant(), self.winnable) else { return };
        let finished = self.search.take_if(|search| search.is_finished());
        if let Some(number) = finished.and_then(Task::result).flatten() {
            self.dealer.note_trial(kind.name(), number, true);
        }
        if self.search.is_none() && self.dealer.candidate(kind.name()).is_some() {
            self.search = Some(Task::start(move |signals| {
                loop {
                    let number = DealNumber::random(&mut rand::rng());
                    if parameters.hints_win(number, &signals.stop)? {
                        return Some(number);
                    }
                }
            }));
        }
    }

    /// Takes up the next game that was set aside, and sets this one aside.
    fn switch(&mut self) -> Result<(), PlayError> {
        let id = self.saves.next_set_aside(self.game.kind(), &self.game.ledger().id)?;
        let game = id.map_or(Ok(None), |id| self.saves.load_any(&id))?;
        let mut writes = [Write::TakeUp(game.ok_or_else(|| Mistake::new(tr!(refusal_none_set_aside)))?)];
        self.saves.save(&mut writes)?;
        if let [Write::TakeUp(game)] = writes {
            self.game = game;
        }
        Ok(())
    }

    pub fn standing(&self) -> Standing {
        Standing::of(&self.game)
    }
}
