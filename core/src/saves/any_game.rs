use crate::flea_devil::paper;
use crate::play::{Game, GameKind, Ledger};
use crate::{flea_devil, fly};

/// A game of any kind.
#[derive(Clone, Debug)]
pub(crate) enum AnyGame {
    FleaDevil(Game<flea_devil::Position>),
    Fly(Game<fly::Position>),
    Paper(Game<paper::Position>),
}

/// Runs the same code on whichever game it is. Code that needs cards says what to do for paper.
macro_rules! with_game {
    ($any:expr, $game:ident => $body:expr) => {
        $crate::saves::with_game!($any, $game => $body, $game => $body)
    };
    ($any:expr, $game:ident => $body:expr, $paper:pat => $otherwise:expr) => {
        match $any {
            $crate::saves::AnyGame::FleaDevil($game) => $body,
            $crate::saves::AnyGame::Fly($game) => $body,
            $crate::saves::AnyGame::Paper($paper) => $otherwise,
        }
    };
}
pub(crate) use with_game;

impl AnyGame {
    pub fn kind(&self) -> GameKind {
        if matches!(self, Self::Fly(_)) { GameKind::Fly } else { GameKind::FleaDevil }
    }

    pub fn ledger(&self) -> &Ledger {
        with_game!(self, game => &game.ledger)
    }
}

impl From<Game<flea_devil::Position>> for AnyGame {
    fn from(game: Game<flea_devil::Position>) -> Self {
        Self::FleaDevil(game)
    }
}

impl From<Game<fly::Position>> for AnyGame {
    fn from(game: Game<fly::Position>) -> Self {
        Self::Fly(game)
    }
}

impl From<Game<paper::Position>> for AnyGame {
    fn from(game: Game<paper::Position>) -> Self {
        Self::Paper(game)
    }
}
