use serde::{Deserialize, Serialize};

use super::{Options, Purpose, Totals};

/// The last millisecond of the year 9998, which every time zone can still write as a date.
pub(crate) const LATEST: i64 = 253_370_764_799_999;

/// What is known of a game beyond its moves. Times are milliseconds, and dates count from 1970.
/// This is saved as it stands, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ledger {
    /// Its name in the store. A further copy of a game has that game's id, a full stop and a number.
    pub id: String,
    pub kind: Purpose,
    pub options: Options,
    pub started: i64,
    pub ended: Option<i64>,
    pub play_time: i64,
    /// Whether something was taken back that paper wouldn't allow.
    pub took_back: bool,
    /// Whether a hint or a verdict was shown during a round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub advised: bool,
    /// When it last changed. This never runs backward, as a phone's clock can, so it orders the history.
    #[serde(default)]
    pub changed: i64,
    /// Deleted games are only hidden, so that deleting can always be undone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// Unfinished, and off the table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub set_aside: bool,
    /// How many minutes local time was ahead of UTC when it last changed, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub utc_offset: Option<i32>,
    /// Its number from 1, if the game was played differently on two devices and every copy is kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copy: Option<u32>,
    /// Whether it was dealt from among the deals that the hints win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub winnable: bool,
}

impl Ledger {
    pub fn new(id: String, options: Options, now: i64) -> Self {
        Self { id, options, started: now, changed: now, ..Self::default() }
    }

    /// Practice has no id until it is stored.
    pub fn practice(options: Options) -> Self {
        Self { kind: Purpose::Practice, options, ..Self::default() }
    }

    /// When it ended, or else when it last changed.
    pub fn date(&self) -> i64 {
        self.ended.unwrap_or(self.changed)
    }

    pub fn is_by_the_book(&self, totals: Totals) -> bool {
        !self.took_back && !self.advised && !totals.picked
    }

    /// The id that all copies of the game share.
    pub fn origin(&self) -> &str {
        self.id.split('.').next().unwrap_or_default()
    }

    /// The id in an export or a listing. It is the same on every device that has the same copies.
    pub fn public_id(&self) -> String {
        const SCATTER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        match (self.copy, u128::from_str_radix(self.origin(), 16)) {
            (Some(copy @ 2..), Ok(origin)) => format!("{:032x}", origin ^ SCATTER.wrapping_mul(copy.into())),
            _ => self.origin().into(),
        }
    }

    /// Whether it is a daily that was tried again on another device, and so counts for nothing.
    pub fn is_later_try(&self) -> bool {
        self.kind == Purpose::Daily && self.copy > Some(1)
    }
}
