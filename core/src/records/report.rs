//! A position as outside scripts see it. The JSON of these types is a promise: it only gains fields.

use serde::Serialize;

use crate::games::flea_devil::{self, Tally};
use crate::games::reserve::{self, FlyPlace};
use crate::games::{AnyGame, GameKind, with_game};
use crate::notation::Notation;
use crate::play::{Game, Status};

/// A position. Cards and moves are written as in records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub status: Status,
    /// Every legal move but `concede` and `snafu`. Empty once the round has ended.
    pub legal: Vec<String>,
    #[serde(flatten)]
    pub flea_devil: Option<FleaDevilReport>,
    #[serde(flatten)]
    pub fly: Option<FlyReport>,
    #[serde(flatten)]
    pub kin: Option<KinReport>,
}

/// What Flea Devil adds to a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FleaDevilReport {
    /// Top first, with the divider.
    pub market: Vec<String>,
    pub bankroll: u32,
    pub faces: u32,
    /// Without Antiques.
    pub aces: u32,
    pub antiques: u32,
    /// What is scored so far.
    pub score: u32,
}

/// What Fly adds to a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FlyReport {
    /// The eight heights.
    pub foundations: Vec<usize>,
    /// The five piles, top last.
    pub tableau: Vec<Vec<String>>,
    pub fly_left: usize,
    pub stock_left: usize,
    pub fly_top: Option<String>,
    pub stock_top: Option<String>,
}

/// What Frog, Gnat and Housefly add to a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct KinReport {
    /// The heights. An empty foundation's is 0.
    pub foundations: Vec<usize>,
    /// The piles, top last.
    pub tableau: Vec<Vec<String>>,
    /// The face-up card of each of the reserve's places.
    pub reserve: Vec<Option<String>>,
    pub reserve_left: usize,
    pub stock_left: usize,
    pub stock_top: Option<String>,
}

/// A position, and how its game stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    #[serde(flatten)]
    pub report: Report,
    pub game_over: bool,
    pub by_the_book: bool,
    /// From 1. This and the rest are Flea Devil's alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strikes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strike_limit: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<u32>,
}

impl Report {
    pub(crate) fn of(any: &AnyGame) -> Self {
        fn shared<R: Notation>(position: &R) -> Report {
            let legal = position.legal().into_iter().map(R::write_move).collect();
            Report { status: position.status(), legal, flea_devil: None, fly: None, kin: None }
        }
        let mut report = with_game!(any, game => shared(game.position()));
        match any {
            AnyGame::FleaDevil(game) => report.flea_devil = Some(FleaDevilReport::of(game.position())),
            AnyGame::Reserve(game) if game.kind() == GameKind::Fly => {
                report.fly = Some(FlyReport::of(game.position()))
            }
            AnyGame::Reserve(game) => report.kin = Some(KinReport::of(game.position())),
            AnyGame::Paper(_) => {}
        }
        report
    }
}

impl Standing {
    pub(crate) fn of(any: &AnyGame) -> Self {
        fn standing<R: Notation>(game: &Game<R>, report: Report) -> Standing {
            let tally = R::HAS_ROUNDS.then(|| Tally::of(game));
            Standing {
                report,
                game_over: game.is_over(),
                by_the_book: game.by_the_book(),
                round: tally.map(|_| game.round_count()),
                strikes: tally.map(|tally| tally.strikes),
                strike_limit: tally.map(|tally| tally.strike_limit),
                total: tally.map(|tally| tally.total),
            }
        }
        with_game!(any, game => standing(game, Report::of(any)))
    }
}

impl FleaDevilReport {
    fn of(position: &flea_devil::Position) -> Self {
        Self {
            market: position.market.iter().map(ToString::to_string).collect(),
            bankroll: position.bankroll.into(),
            faces: position.faces.into(),
            aces: position.aces.into(),
            antiques: position.antiques.into(),
            score: position.score(),
        }
    }
}

impl FlyReport {
    fn of(position: &reserve::FlyPosition) -> Self {
        let KinReport { foundations, tableau, mut reserve, reserve_left, stock_left, stock_top } =
            KinReport::of(position);
        Self {
            foundations,
            tableau,
            fly_left: reserve_left,
            stock_left,
            fly_top: reserve.pop().flatten(),
            stock_top,
        }
    }
}

impl KinReport {
    fn of(position: &reserve::FlyPosition) -> Self {
        let name = |dealt: &reserve::Dealt| dealt.card.to_string();
        Self {
            foundations: position.foundations.iter().map(Vec::len).collect(),
            tableau: position.piles.iter().map(|pile| pile.iter().map(name).collect()).collect(),
            reserve: position.reserve().map(|place| position.top(place).as_ref().map(name)).collect(),
            reserve_left: position.reserve_left(),
            stock_left: position.stock_left(),
            stock_top: position.top(FlyPlace::Stock).as_ref().map(name),
        }
    }
}
