//! What a shell can tell the core.

use crate::model::Intent;

/// Something that the player or the system did.
///
/// Send one that [is instant](Action::is_instant) at once. The others may wait for the disk: send them
/// in order, off the UI thread. Each case is documented on its mirror in `bindings/src/mirrors/`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "mirrored"), non_exhaustive)]
pub enum Action {
    Tap { token: String },
    Back,
    Browse { across: i32, down: i32 },
    Release,
    Resize { width: f32, height: f32, left: f32, top: f32, right: f32, bottom: f32, text_scale: f32 },
    Pause,
    Resume { utc_offset: i32 },
    Wake,
    FileSaved,
    FileOpened { size: i64 },
    FileCancelled,
    FileFailed { why: String },
    Receive { text: String },
    Adapt { dark: bool, reduced_motion: bool, screen_reader: bool },
    FileProgress { done: i64, size: Option<i64> },
    ReceiveFile { bytes: Vec<u8> },
    Scrub { step: i32 },
    Localize { languages: Vec<String>, twelve_hours: bool, first_weekday: i32 },
}

impl Action {
    /// Whether it never writes or waits for a write, as a tap that only moves the selection doesn't.
    pub fn is_instant(&self) -> bool {
        if let Self::Tap { token } = self {
            return Intent::from_token(token).is_some_and(|intent| intent.tap.only_selects());
        }
        matches!(
            self,
            Self::Browse { .. }
                | Self::Release
                | Self::Scrub { .. }
                | Self::Resize { .. }
                | Self::Adapt { .. }
                | Self::Localize { .. }
                | Self::Pause
                | Self::Resume { .. }
        )
    }
}
