use crate::play::{Game, GameKind, Ledger};
use crate::{flea_devil, fly};

/// A game of either kind.
#[derive(Clone, Debug)]
pub(crate) enum AnyGame {
    FleaDevil(Game<flea_devil::Position>),
    Fly(Game<fly::Position>),
}

/// Runs the same code on whichever game it is.
macro_rules! with_game {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            $crate::saves::AnyGame::FleaDevil($game) => $body,
            $crate::saves::AnyGame::Fly($game) => $body,
        }
    };
}
pub(crate) use with_game;

impl AnyGame {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::FleaDevil(_) => GameKind::FleaDevil,
            Self::Fly(_) => GameKind::Fly,
        }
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
