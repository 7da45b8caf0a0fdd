//! A game under any of the rules, for code that holds several kinds.

use super::flea_devil::{self, paper};
use super::{GameKind, reserve, with_variant};
use crate::cards::DealNumber;
use crate::play::{Deal, Game, Ledger, Options, Rules};
use crate::search::Hint;

#[derive(Clone, Debug)]
pub(crate) enum AnyGame {
    FleaDevil(Game<flea_devil::Position>),
    Reserve(Game<reserve::FlyPosition>),
    Paper(Game<paper::PaperPosition>),
}

/// Runs the same code on whichever game it is. Code that needs cards says what to do for paper.
macro_rules! with_game {
    ($any:expr, $game:ident => $body:expr) => {
        $crate::games::with_game!($any, $game => $body, $game => $body)
    };
    ($any:expr, $game:ident => $body:expr, $paper:pat => $otherwise:expr) => {
        match $any {
            $crate::games::AnyGame::FleaDevil($game) => $body,
            $crate::games::AnyGame::Reserve($game) => $body,
            $crate::games::AnyGame::Paper($paper) => $otherwise,
        }
    };
}
pub(crate) use with_game;

impl<R: Rules> Game<R> {
    pub fn kind(&self) -> GameKind {
        GameKind::of(self.variant())
    }
}

impl AnyGame {
    /// A numbered deal, with those of `options` that apply to its game.
    pub fn practice(kind: GameKind, number: DealNumber, options: Options) -> Self {
        let ledger = Ledger::practice(options.within(kind.options()));
        with_variant!(kind, variant => Game::new(variant, ledger, Deal::numbered(variant, number, true)).into())
    }

    pub fn kind(&self) -> GameKind {
        with_game!(self, game => game.kind())
    }

    pub fn ledger(&self) -> &Ledger {
        with_game!(self, game => &game.ledger)
    }

    /// Whether the last rounds of both have the same deal and steps.
    pub fn is_same_round(&self, other: &Self) -> bool {
        fn same<R: Rules>(one: &Game<R>, other: Option<Game<R>>) -> bool {
            other.is_some_and(|other| {
                one.round().deal == other.round().deal && one.round().played() == other.round().played()
            })
        }
        with_game!(self, game => same(game, other.clone().into()))
    }

    /// A round by itself, as practice, after so many steps. A paper round has no steps to show.
    pub fn excerpt(&self, index: usize, steps: usize) -> Option<Self> {
        with_game!(self, game => Some(game.excerpt(index)?.at_step(steps).into()), _ => None)
    }
}

macro_rules! convert {
    ($($case:ident: $position:ty),*) => {$(
        impl From<Game<$position>> for AnyGame {
            fn from(game: Game<$position>) -> Self {
                Self::$case(game)
            }
        }

        impl From<AnyGame> for Option<Game<$position>> {
            fn from(any: AnyGame) -> Self {
                if let AnyGame::$case(game) = any { Some(game) } else { None }
            }
        }
    )*};
}
convert!(FleaDevil: flea_devil::Position, Reserve: reserve::FlyPosition, Paper: paper::PaperPosition);

pub(crate) enum AnyHint {
    FleaDevil(Hint<flea_devil::Move, flea_devil::Reason>),
    Reserve(Hint<reserve::FlyMove, reserve::FlyReason>),
}
