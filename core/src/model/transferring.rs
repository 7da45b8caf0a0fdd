//! Export, import and erasing. The app reads and writes a file in its own folder, and the shell carries that
//! to or from wherever the player picks.

use serde::{Deserialize, Serialize};

use super::effect::{Cue, DiskEffect, Effect};
use super::log::LogEntry;
use super::notice::Notice;
use super::pages::{Erasing, Errand, PageState, Transfer, TransferFailure, TransferKind};
use super::state::{Model, Stored};
use crate::saves::{IMPORT_LIMIT, ImportMode, ImportReport, Imported};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum TransferTap {
    Export,
    Import,
    /// Says whether the previewed import is to take the file's settings.
    TakeSettings(bool),
    /// Makes the previewed import.
    Confirm,
    Paste,
    /// Answers the second question of "Erase everything".
    Erase,
}

/// What the shell or the app reports of a transfer.
pub(crate) enum TransferNews {
    Progress(f32),
    /// The export is at `path`, to be saved as `name`.
    Written {
        name: String,
        path: String,
    },
    Copying {
        done: i64,
        size: Option<i64>,
    },
    Saved,
    /// The shell can put the picked file at this path.
    ReadyForFile(String),
    Picked {
        size: i64,
    },
    Previewed(Imported),
    /// With the saves as they now are, or the system's reason why they can't be read.
    Imported(ImportReport, Result<Box<Stored>, String>),
    /// With the saves of a fresh install.
    Erased(Box<Stored>),
    Cancelled,
    Failed(TransferFailure),
    /// After a kill under the picker, only a waiting export's file tells which way the copy went.
    CopyFailed {
        why: String,
        export_waits: bool,
    },
}

impl Model {
    pub(super) fn tap_transfer(&mut self, tap: TransferTap, now: i64) -> Option<Vec<Effect>> {
        match (tap, self.pages.last_mut()) {
            (TransferTap::Export, _) => {
                let utc_offset = self.utc_offset();
                Some(self.start_transfer(TransferKind::Export, DiskEffect::Export { utc_offset }))
            }
            (TransferTap::Import, _) => Some(vec![Effect::Disk(DiskEffect::PrepareImport)]),
            (
                TransferTap::TakeSettings(wanted),
                Some(PageState::Transfer(Transfer::Preview { takes_settings, .. })),
            ) => {
                *takes_settings = wanted;
                Some(Cue::Tick.into())
            }
            (TransferTap::Confirm, Some(PageState::Transfer(Transfer::Preview { takes_settings, .. }))) => {
                let mode = if *takes_settings { ImportMode::GamesAndSettings } else { ImportMode::Games };
                Some(self.start_transfer(TransferKind::Import, DiskEffect::Import { size: 0, mode }))
            }
            (TransferTap::Erase, Some(PageState::Erase(Erasing::AskingAgain))) => {
                Some(vec![Effect::Disk(DiskEffect::Erase)])
            }
            (TransferTap::Paste, _) => {
                self.errand = Some(Errand::Paste { id: self.errand_id(now) });
                None
            }
            (TransferTap::TakeSettings(_) | TransferTap::Confirm | TransferTap::Erase, _) => None,
        }
    }

    pub(super) fn take_transfer_news(&mut self, news: TransferNews, now: i64) -> Option<Vec<Effect>> {
        let working = match self.pages.last() {
            Some(&PageState::Transfer(Transfer::Working(direction, _))) => Some(direction),
            _ => None,
        };
        match news {
            TransferNews::Progress(done) => self.show_transfer(Transfer::Working(working?, done)),
            TransferNews::Written { name, path } => {
                self.errand = Some(Errand::SaveFile { id: self.errand_id(now), name, from: path });
                self.show_transfer(Transfer::Idle);
            }
            TransferNews::ReadyForFile(to) => {
                let limit = IMPORT_LIMIT.cast_signed();
                self.errand = Some(Errand::OpenFile { id: self.errand_id(now), to, limit });
            }
            TransferNews::Picked { size } => {
                let preview = DiskEffect::Import { size, mode: ImportMode::Preview };
                return Some(self.start_transfer(TransferKind::Preview, preview));
            }
            TransferNews::Copying { done, size } => self.show_transfer(Transfer::Copying { done, size }),
            TransferNews::Previewed(imported) => {
                // A fresh install has no settings of its own to lose.
                self.show_transfer(Transfer::Preview { imported, takes_settings: !self.settings.welcomed });
                self.guard.arm(now);
            }
            TransferNews::Erased(stored) => {
                self.take_stored(*stored);
                self.warnings.clear();
                self.pages.clear();
                self.pages.open(PageState::Erase(Erasing::Done));
                return Some(Cue::Move.into());
            }
            TransferNews::Saved => return Some(self.end_transfer(Transfer::Exported)),
            TransferNews::Cancelled => return Some(self.end_transfer(Transfer::Idle)),
            TransferNews::Imported(report, stored) => {
                match stored {
                    Err(why) => self.notice = Some(Notice::Store(why)),
                    Ok(stored) => self.take_stored(*stored),
                }
                let mut effects = self.end_transfer(Transfer::Imported(report));
                effects.extend(self.read_again());
                return Some(effects);
            }
            TransferNews::Failed(why) => {
                let failed = Transfer::Failed(working?, why);
                self.log.warn(LogEntry::TransferFailed);
                return Some(self.end_transfer(failed));
            }
            TransferNews::CopyFailed { why, export_waits } => {
                self.log.warn(LogEntry::CopyFailed(why.clone()));
                let direction = match self.errand {
                    Some(Errand::SaveFile { .. }) => TransferKind::Export,
                    None if export_waits => TransferKind::Export,
                    _ => TransferKind::Import,
                };
                return Some(self.end_transfer(Transfer::Failed(direction, TransferFailure::Copy(why))));
            }
        }
        None
    }

    fn show_transfer(&mut self, transfer: Transfer) {
        self.pages.show(PageState::Transfer(transfer));
    }

    fn take_stored(&mut self, Stored { tables, paper, settings, drafts, puzzles }: Stored) {
        self.tables = tables;
        self.paper = paper;
        self.settings = settings;
        self.drafts = drafts;
        self.puzzles = puzzles;
        (self.waiting, self.dailies_read) = (None, None);
        self.lay_tables();
    }

    fn start_transfer(&mut self, direction: TransferKind, work: DiskEffect) -> Vec<Effect> {
        self.errand = None;
        self.show_transfer(Transfer::Working(direction, 0.0));
        vec![Effect::Disk(work)]
    }

    pub(super) fn end_transfer(&mut self, ending: Transfer) -> Vec<Effect> {
        self.errand = None;
        let cue = match ending {
            Transfer::Exported | Transfer::Imported(_) => Some(Cue::Gain),
            Transfer::Failed(..) => Some(Cue::Refusal),
            _ => None,
        };
        if cue.is_some() || matches!(self.pages.last(), Some(PageState::Transfer(_))) {
            self.show_transfer(ending);
        }
        [Effect::Disk(DiskEffect::ClearTransfer)].into_iter().chain(cue.map(Effect::Cue)).collect()
    }
}
