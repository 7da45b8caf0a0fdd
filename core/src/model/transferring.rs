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
    pub(super) fn tap_transfer(&mut self, tap: TransferTap, now: i64) -> Vec<Effect> {
        match tap {
            TransferTap::Export => self.start_transfer(
                TransferKind::Export,
                Effect::Disk(DiskEffect::Export { utc_offset: self.utc_offset() }),
            ),
            TransferTap::Import => vec![Effect::Disk(DiskEffect::PrepareImport)],
            TransferTap::TakeSettings(wanted) => {
                let Some(PageState::Transfer(Transfer::Preview { takes_settings, .. })) =
                    self.pages.last_mut()
                else {
                    return Vec::new();
                };
                *takes_settings = wanted;
                Cue::Tick.into()
            }
            TransferTap::Confirm => {
                let Some(&PageState::Transfer(Transfer::Preview { takes_settings, .. })) = self.pages.last()
                else {
                    return Vec::new();
                };
                let mode = if takes_settings { ImportMode::GamesAndSettings } else { ImportMode::Games };
                self.start_transfer(TransferKind::Import, Effect::Disk(DiskEffect::Import { size: 0, mode }))
            }
            TransferTap::Erase => {
                let is_asked_twice =
                    matches!(self.pages.last(), Some(PageState::Erase(Erasing::AskingAgain)));
                Vec::from_iter(is_asked_twice.then_some(Effect::Disk(DiskEffect::Erase)))
            }
            TransferTap::Paste => {
                self.errand = Some(Errand::Paste { id: self.errand_id(now) });
                Vec::new()
            }
        }
    }

    pub(super) fn take_transfer_news(&mut self, news: TransferNews, now: i64) -> Vec<Effect> {
        let working = match self.pages.last() {
            Some(&PageState::Transfer(Transfer::Working(direction, _))) => Some(direction),
            _ => None,
        };
        match (news, working) {
            (TransferNews::Progress(done), Some(direction)) => {
                self.pages.show(PageState::Transfer(Transfer::Working(direction, done)))
            }
            (TransferNews::Written { name, path }, _) => {
                self.errand = Some(Errand::SaveFile { id: self.errand_id(now), name, from: path });
                self.pages.show(PageState::Transfer(Transfer::Idle));
            }
            (TransferNews::ReadyForFile(to), _) => {
                self.errand =
                    Some(Errand::OpenFile { id: self.errand_id(now), to, limit: IMPORT_LIMIT.cast_signed() });
            }
            (TransferNews::Picked { size }, _) => {
                let preview = DiskEffect::Import { size, mode: ImportMode::Preview };
                return self.start_transfer(TransferKind::Preview, Effect::Disk(preview));
            }
            (TransferNews::Copying { done, size }, _) => {
                self.pages.show(PageState::Transfer(Transfer::Copying { done, size }))
            }
            (TransferNews::Previewed(imported), _) => {
                // A fresh install has no settings of its own to lose.
                self.pages.show(PageState::Transfer(Transfer::Preview {
                    imported,
                    takes_settings: !self.settings.welcomed,
                }));
                self.guard.arm(now);
            }
            (TransferNews::Erased(stored), _) => return self.show_erased(*stored),
            (TransferNews::Saved, _) => return self.end_transfer(Transfer::Exported),
            (TransferNews::Cancelled, _) => return self.end_transfer(Transfer::Idle),
            (TransferNews::Imported(report, stored), _) => {
                match stored {
                    Err(why) => self.notice = Some(Notice::Store(why)),
                    Ok(stored) => self.take_stored(*stored),
                }
                let mut effects = self.end_transfer(Transfer::Imported(report));
                effects.extend(self.read_again());
                return effects;
            }
            (TransferNews::Failed(why), Some(direction)) => {
                self.log.warn(LogEntry::TransferFailed);
                return self.end_transfer(Transfer::Failed(direction, why));
            }
            (TransferNews::CopyFailed { why, export_waits }, _) => {
                self.log.warn(LogEntry::CopyFailed(why.clone()));
                let is_export = self
                    .errand
                    .as_ref()
                    .map_or(export_waits, |errand| matches!(errand, Errand::SaveFile { .. }));
                let direction = if is_export { TransferKind::Export } else { TransferKind::Import };
                return self.end_transfer(Transfer::Failed(direction, TransferFailure::Copy(why)));
            }
            (TransferNews::Progress(_) | TransferNews::Failed(_), None) => {}
        }
        Vec::new()
    }

    /// Starts again from saves that were erased.
    fn show_erased(&mut self, stored: Stored) -> Vec<Effect> {
        self.take_stored(stored);
        self.warnings.clear();
        self.pages.clear();
        self.pages.open(PageState::Erase(Erasing::Done));
        Cue::Move.into()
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

    fn start_transfer(&mut self, direction: TransferKind, work: Effect) -> Vec<Effect> {
        self.errand = None;
        self.pages.show(PageState::Transfer(Transfer::Working(direction, 0.0)));
        vec![work]
    }

    pub(super) fn end_transfer(&mut self, ending: Transfer) -> Vec<Effect> {
        self.errand = None;
        let cue = match ending {
            Transfer::Idle | Transfer::Working(..) | Transfer::Copying { .. } | Transfer::Preview { .. } => {
                None
            }
            Transfer::Exported | Transfer::Imported(_) => Some(Cue::Gain),
            Transfer::Failed(..) => Some(Cue::Refusal),
        };
        if cue.is_some() || matches!(self.pages.last(), Some(PageState::Transfer(_))) {
            self.pages.show(PageState::Transfer(ending));
        }
        [Effect::Disk(DiskEffect::ClearTransfer)].into_iter().chain(cue.map(Effect::Cue)).collect()
    }
}
