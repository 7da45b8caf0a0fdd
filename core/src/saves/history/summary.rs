//! What the history needs of a game, so that listing and counting never replay one.

use serde::{Deserialize, Serialize};

use crate::games::GameKind;
use crate::games::flea_devil::{self, paper};
use crate::games::reserve::{self, FlyPlace};
use crate::notation::{Notation, write_cards};
use crate::play::{Game, Ledger, Purpose, Round, Rules, Status, Totals};

/// What is counted in one game's rounds.
pub(crate) trait Counted: Notation {
    /// The kinds of move. These are ids, and the statistics page has the labels.
    const USES: &'static [&'static str];

    /// An index in `USES`.
    fn use_of(made: Self::Move) -> Option<usize>;
}

impl Counted for flea_devil::Position {
    const USES: &'static [&'static str] =
        &["Haul", "Hangout", "Flea Hop", "Bargain", "Devil Hop", "Walky Talky", "Antique", "Zonk Out"];

    fn use_of(made: flea_devil::Move) -> Option<usize> {
        use flea_devil::Move;
        Some(match made {
            Move::Haul { .. } => 0,
            Move::Hangout { .. } => 1,
            Move::Flea { .. } => 2,
            Move::Bargain { .. } => 3,
            Move::Devil { .. } => 4,
            Move::Walky { .. } => 5,
            Move::Antique { .. } => 6,
            Move::Zonk(_) => 7,
            Move::Park(_) | Move::Concede | Move::Snafu => return None,
        })
    }
}

impl Counted for reserve::FlyPosition {
    const USES: &'static [&'static str] =
        &["Stock to a pile", "Stock home", "Pile home", "Reserve home", "Between foundations"];

    fn use_of(made: reserve::FlyMove) -> Option<usize> {
        let reserve::FlyMove::Carry { from, to } = made else { return None };
        Some(match (from, to) {
            (_, FlyPlace::Pile(_)) => 0,
            (FlyPlace::Stock, _) => 1,
            (FlyPlace::Pile(_), _) => 2,
            (FlyPlace::Reserve(_) | FlyPlace::Single(_), _) => 3,
            (FlyPlace::Foundation(_), _) => 4,
        })
    }
}

impl Counted for paper::PaperPosition {
    const USES: &'static [&'static str] = &[];

    fn use_of(_: paper::PaperResult) -> Option<usize> {
        None
    }
}

/// What the statistics need of a finished round.
#[derive(Serialize, Deserialize)]
pub(super) struct RoundSummary {
    pub status: Status,
    pub points: u32,
    pub par: Option<u32>,
    /// How often each of [`Counted::USES`] was made.
    pub uses: Vec<u64>,
    /// A checksum of the deal and the moves, which shows the rounds that two copies of a game share.
    pub digest: u32,
}

impl RoundSummary {
    pub fn of<R: Counted>(round: &Round<R>) -> Self {
        let mut uses = vec![0; R::USES.len()];
        round.moves().filter_map(R::use_of).for_each(|kind| uses[kind] += 1);
        let mut digest = crc32fast::Hasher::new();
        digest.update(write_cards(&round.deal.cards).as_bytes());
        round.moves().for_each(|made| digest.update(R::write_move(made).as_bytes()));
        let points = round.position().points();
        Self { status: round.status(), points, par: round.par, uses, digest: digest.finalize() }
    }
}

/// Derived from the game, and made again whenever the index is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub game: GameKind,
    pub ledger: Ledger,
    pub totals: Totals,
}

impl Summary {
    pub fn of<R: Rules>(game: &Game<R>) -> Self {
        Self { game: game.kind(), ledger: game.ledger.clone(), totals: game.totals() }
    }

    /// Whether the history shows the game.
    pub(super) fn is_listed(&self) -> bool {
        self.ledger.kind != Purpose::Practice && (self.ledger.set_aside || self.totals.rounds > 0)
    }

    pub fn by_the_book(&self) -> bool {
        self.ledger.is_by_the_book(self.totals)
    }
}
