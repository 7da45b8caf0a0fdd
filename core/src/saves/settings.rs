use serde::{Deserialize, Serialize};

use crate::play::{GameKind, Options};

/// What the player has chosen. This is saved as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// Whether the first start's question has been answered.
    pub welcomed: bool,
    pub left_hand: bool,
    pub haptics: bool,
    pub motion: bool,
    /// For the next new game of Flea Devil.
    pub options: Options,
    pub showing: GameKind,
    /// A bit for each lesson that has been finished.
    pub lessons: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            welcomed: false,
            left_hand: false,
            haptics: true,
            motion: true,
            options: Options::default(),
            showing: GameKind::FleaDevil,
            lessons: 0,
        }
    }
}
