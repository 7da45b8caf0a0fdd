//! The pages. Each carries the data that it shows, so it can't be open without it.

mod calendar;
mod copies;
mod history;
mod page;
mod progress;
mod real_cards;
mod replay;
mod review;
mod score_sheet;
mod stack;
mod transfer;

pub(crate) use calendar::{Calendar, Today};
pub(crate) use copies::Copies;
pub(crate) use history::{HistoryList, Part};
pub(crate) use page::{PageState, PageTap, Statistics, Unreadable};
pub(crate) use progress::{FEWEST_RANKED, Medal, Progress, RANK_STEPS};
pub(crate) use real_cards::{Correction, Cursor};
pub(crate) use replay::Replay;
pub(crate) use review::ReviewPage;
pub(crate) use score_sheet::{OpenRound, ScoreSheet};
pub(crate) use stack::{Lifted, Stack};
pub use transfer::Errand;
pub(crate) use transfer::{Erasing, Transfer, TransferFailure, TransferKind};
