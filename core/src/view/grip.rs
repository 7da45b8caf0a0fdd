//! What a finger has hold of. It travels through the shell as an opaque token.

use serde::{Deserialize, Serialize};

use crate::cards::Card;
use crate::games::reserve;
use crate::model::Model;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Grip {
    Aisle(Card),
    Hand(Card),
    /// The top card of a place, with its order in the deal.
    Top(reserve::FlyPlace, u8),
    Pile(u8),
}

impl Grip {
    /// There is none with steady taps, where a shaky finger must not start a drag or a hold.
    pub fn token(self, model: &Model) -> Option<String> {
        serde_json::to_string(&self).ok().filter(|_| !model.settings.steady)
    }

    pub fn from_token(token: &str) -> Option<Self> {
        serde_json::from_str(token).ok()
    }
}
