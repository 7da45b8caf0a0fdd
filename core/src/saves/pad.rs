//! What the player is in the middle of, besides games. A kill loses none of it.

use serde::{Deserialize, Serialize};

use super::Keeper;
use super::format::entry;
use crate::flea_devil::paper::EasyGo;
use crate::store::{Batch, StoreError};

const PAD: &str = "pad";

/// This is saved as it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pad {
    pub open: Option<PadPage>,
    /// The scorekeeper's count for the round in hand.
    pub count: EasyGo,
    /// The cards of a real deck, as far as they have been typed.
    pub deck: String,
    /// The lesson that is on a table, and how many of its moves are made.
    pub lesson: Option<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PadPage {
    Scorekeeper,
    Deck,
}

impl Keeper {
    pub fn pad(&mut self) -> Result<Pad, StoreError> {
        Ok(self.get(PAD)?.unwrap_or_default())
    }

    pub fn save_pad(&mut self, pad: &Pad) -> Result<(), StoreError> {
        self.commit(&Batch { put: vec![entry(PAD.into(), pad)], ..Batch::default() })
    }
}
