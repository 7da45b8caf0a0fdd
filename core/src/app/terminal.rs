//! The saved games, played a line of text at a time.

use std::path::Path;

use thiserror::Error;

use super::pace::Pace;
use crate::flea_devil::Tally;
use crate::notation::{Mistake, Notation, RECORD_LIMIT, Standing, read_choice, tidy, words};
use crate::play::{Game, GameKind, Options, Round};
use crate::saves::{AnyGame, Command, Counted, Failure, Keeper, Moment, with_game};
use crate::store::StoreError;

/// Why a line changed nothing.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum PlayError {
    #[error(transparent)]
    Refused(#[from] Mistake),
    #[error("not saved, so not played: {0}")]
    Unsaved(#[from] StoreError),
}

/// One game, in the same saves as [`App`](crate::App) keeps. Times are milliseconds since 1970.
pub struct Terminal {
    keeper: Keeper,
    game: AnyGame,
    options: Options,
    pace: Pace,
}

impl Terminal {
    /// Resumes the game in `folder`, or deals one. New games get `options`, and those of the app's settings.
    pub fn open(folder: &Path, game: GameKind, mut options: Options, now: i64) -> Result<Self, StoreError> {
        let mut keeper = Keeper::open(Some(folder), None)?;
        options.strict_parking |= keeper.settings()?.options.strict_parking;
        options.strict_parking &= game == GameKind::FleaDevil;
        let game = match game {
            GameKind::FleaDevil => AnyGame::FleaDevil(keeper.resume(options, now)?),
            GameKind::Fly => AnyGame::Fly(keeper.resume(options, now)?),
        };
        let mut pace = Pace::default();
        pace.tick(now, true);
        Ok(Self { keeper, game, options, pace })
    }

    /// What the player should be told about damaged saves, since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.keeper.take_warnings()
    }

    /// Takes a move, `undo`, `redo`, `retire`, `next`, `next NUMBER` or `next CARDS…`, and saves the
    /// result. A blank line or a comment does nothing.
    pub fn play(&mut self, line: &str, now: i64) -> Result<(), PlayError> {
        if line.len() > RECORD_LIMIT {
            return Err(Mistake::new("the line is over the limit of 1 MiB").into());
        }
        let line = tidy(line);
        if words(&line).is_empty() {
            return Ok(());
        }
        self.pace.tick(now, true);
        let when = self.pace.moment(now);
        with_game!(&mut self.game, game => *game = obey(&mut self.keeper, game, &line, self.options, when)?);
        self.pace.saved();
        Ok(())
    }

    pub fn standing(&self) -> Standing {
        match &self.game {
            AnyGame::Fly(game) => standing(game, None),
            any => {
                with_game!(any, game => standing(game, Some(Tally::of(game.rounds().map(Round::position)))))
            }
        }
    }
}

fn standing<R: Notation>(game: &Game<R>, tally: Option<Tally>) -> Standing {
    Standing {
        report: game.position().report(),
        game_over: game.is_over(),
        by_the_book: game.by_the_book(),
        round: tally.map(|_| game.rounds().count()),
        strikes: tally.map(|tally| tally.strikes),
        strike_limit: tally.map(|tally| tally.strike_limit),
        total: tally.map(|tally| tally.total),
    }
}

fn obey<R: Counted>(
    keeper: &mut Keeper,
    game: &Game<R>,
    line: &str,
    options: Options,
    when: Moment,
) -> Result<Game<R>, PlayError> {
    let words = words(line);
    let mut made = None;
    let command = match (words[0].as_str(), &words[1..]) {
        ("undo", []) => Command::Undo,
        ("redo", []) => Command::Redo,
        ("retire", []) if R::KIND == GameKind::FleaDevil => Command::Retire,
        ("retire", []) => {
            return Err(Mistake::new("retiring is for Flea Devil; a game of Fly can be conceded").into());
        }
        (verb @ ("undo" | "redo" | "retire"), _) => {
            return Err(Mistake::new(format!("\"{verb}\" takes nothing after it")).into());
        }
        ("help" | "quit" | "exit", _) => {
            let cause = "a line is a move, undo, redo, retire or next; to leave, end the input (Ctrl-D), as all is saved";
            return Err(Mistake::new(cause).into());
        }
        ("next", []) => Command::Next(None, options),
        ("next", chosen) => Command::Next(Some(read_choice::<R>(&chosen.join(" "))?), options),
        _ => Command::Play(vec![*made.insert(game.position().read_move(&words)?)]),
    };
    keeper.apply(game, command, when).map_err(|failure| match failure {
        Failure::Unsaved(error) => error.into(),
        Failure::Refused(objection) => {
            let why = R::explain_objection(objection);
            made.map_or_else(|| Mistake::new(&why), |made| Mistake::refused::<R>(made, &why)).into()
        }
    })
}
