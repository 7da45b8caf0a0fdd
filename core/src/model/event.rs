//! What can happen to the model: the player's taps, the system's news, and the results of effects.

use serde::{Deserialize, Serialize};

use super::coach::Found;
use super::drafts::{DraftEdit, Scoring};
use super::editing::EditTap;
use super::effect::{Cause, Reply, Request};
use super::market::MarketTap;
use super::moves::TableTap;
use super::navigation::Link;
use super::notice::Notice;
use super::pages::{PageTap, Unreadable};
use super::reserve::ReserveTap;
use super::setting::Setting;
use super::side_games::SideTap;
use super::surroundings::{System, Window};
use super::transferring::{TransferNews, TransferTap};
use crate::cards::Card;
use crate::games::{AnyGame, GameKind, reserve};
use crate::language::Locale;
use crate::saves::{Warning, Write};
use crate::store::{StoreError, WriteFailure};

pub(crate) enum Event {
    Tap(Intent),
    /// The system's Back, which no guard holds up.
    Back,
    /// A drag on the hand has reached a card. `held` keeps the hand from turning round under the finger.
    Browse {
        card: Card,
        held: Option<isize>,
    },
    Release,
    /// A replay's slider is at this step.
    Scrub(usize),
    Resize(Window),
    Adapt(System),
    Localize(Locale),
    Pause,
    Resume {
        utc_offset: i32,
    },
    Wake,
    Receive(String),

    Saved(Vec<Write>, Cause),
    Loaded(Box<Reply>),
    StoreFailed(StoreError),
    /// What the saves have to say after being used.
    StoreReport {
        warnings: Vec<Warning>,
        unsaved: Option<WriteFailure>,
    },
    RecordRead(Result<AnyGame, Unreadable>),
    /// The moves that finish a certain win from this position, if it is one.
    FinishFound(reserve::FlyPosition, Option<Vec<reserve::FlyMove>>),
    SearchProgress(f32),
    SearchEnded(Option<Found>),
    Transfer(TransferNews),
}

/// What a tap means. It travels through the shell as an opaque token, and names its cards, so a tap
/// that waited in a queue still means what the player saw.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Intent {
    pub tap: Tap,
    /// It is costly to take back, and stands where the second half of a double tap would land.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guarded: bool,
    /// The card that it is an action on. A screen reader follows what becomes of that place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spot: Option<Spot>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Spot {
    Market(Card),
    Reserve(reserve::FlyPlace),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Tap {
    Back,
    Refuse(Notice),
    /// For a button whose tap the shell handles.
    Nothing,
    Open(Link),
    /// Opens a page in place of the one that is showing.
    Turn(Link),
    Page(PageTap),
    /// Changes what an open page shows of the saves.
    Read(Request),
    Edit(EditTap),
    Transfer(TransferTap),
    Set(Setting),
    Draft(DraftEdit),
    Score(Scoring),
    Side(SideTap),
    /// These two name their game, so that a tap that waited can't land on another's table.
    Table(GameKind, TableTap),
    Reserve(GameKind, ReserveTap),
    Market(MarketTap),
}

impl Tap {
    pub fn only_selects(&self) -> bool {
        matches!(
            self,
            Self::Market(
                MarketTap::Touch(_) | MarketTap::Select(_) | MarketTap::NextMatch | MarketTap::NextReady
            )
        )
    }
}

impl Intent {
    pub fn at(self, spot: Spot) -> Self {
        Self { spot: Some(spot), ..self }
    }

    pub fn token(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_token(token: &str) -> Option<Self> {
        serde_json::from_str(token).ok()
    }
}

impl From<Tap> for Intent {
    fn from(tap: Tap) -> Self {
        Self { tap, guarded: false, spot: None }
    }
}

macro_rules! intents {
    ($($case:ident: $tap:ty),*) => {$(
        impl From<$tap> for Intent {
            fn from(tap: $tap) -> Self {
                Tap::$case(tap).into()
            }
        }
    )*};
}
intents!(Refuse: Notice, Open: Link, Page: PageTap, Read: Request, Edit: EditTap, Transfer: TransferTap);
intents!(Set: Setting, Draft: DraftEdit, Score: Scoring, Side: SideTap, Market: MarketTap);
