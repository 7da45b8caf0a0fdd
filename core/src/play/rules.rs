use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use crate::cards::{Card, DealNumber};

/// Which solitaire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GameKind {
    #[default]
    FleaDevil,
    Fly,
}

/// Changes to the rules. All are off by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// In Flea Devil, a Flea Hop may not land beside a Parking Lot.
    pub strict_parking: bool,
}

/// How a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    Playing,
    Won,
    Lost,
    Jamboree,
    Snafu,
}

/// A position in one of the games.
pub(crate) trait Rules: Clone + Debug {
    type Move: Copy + Debug + PartialEq;
    type Refusal: Debug;

    const KIND: GameKind;
    const CONCEDE: Self::Move;

    /// The cards of a deal, in any order.
    fn cards() -> Vec<Card>;

    fn numbered(number: DealNumber) -> Vec<Card>;

    /// `deal` must be an ordering of [`Rules::cards`].
    fn start(deal: &[Card], options: Options) -> Self;

    fn status(&self) -> Status;

    /// What a round that ended here is worth: its score, or in Fly the cards that are home.
    fn points(&self) -> u32;

    /// The one way to move. A refused move changes nothing.
    fn play(&mut self, to_play: Self::Move) -> Result<(), Self::Refusal>;

    /// Every move that `play` accepts, once each, but for those that give up.
    fn legal(&self) -> Vec<Self::Move>;

    /// Whether this move, made from here, could not be taken back on paper.
    fn is_binding(&self, to_play: Self::Move) -> bool;

    /// Whether a game whose rounds stand like this is over.
    fn ends_game<'a>(rounds: impl Iterator<Item = &'a Self>) -> bool
    where
        Self: 'a;
}
