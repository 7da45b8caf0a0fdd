//! Export, import and erasing.

use super::content::{PageContent, back, banner, heading, sheet, text};
use super::lines::line;
use crate::model::pages::{Erasing, Transfer, TransferKind};
use crate::model::{Link, Tap, TransferTap};
use crate::saves::Imported;
use crate::screen::{Block, SheetLine};
use crate::text::{imports, notices, words};
use crate::view::choice::Choice;

pub(super) fn transfer(transfer: &Transfer) -> PageContent {
    let blocks = match transfer {
        Transfer::Working(direction, done) => return working(*direction, *done),
        Transfer::Copying { done, size } => return copying(*done, *size),
        Transfer::Preview { imported, takes_settings } => return preview(*imported, *takes_settings),
        Transfer::Exported => {
            vec![banner("stall", tr!(transfer_exported), ""), text(tr!(transfer_exported_help))]
        }
        Transfer::Imported(report) => {
            vec![banner("stall", tr!(transfer_imported), ""), text(report.imported.to_string())]
        }
        Transfer::Failed(direction, why) => {
            let is_export = *direction == TransferKind::Export;
            let title = if is_export { tr!(transfer_not_exported) } else { tr!(transfer_not_imported) };
            vec![banner("snafu", title, ""), text(notices::transfer_failure(why))]
        }
        Transfer::Idle => vec![
            banner("stall", tr!(transfer_title), tr!(transfer_subtitle)),
            heading(tr!(transfer_export_heading)),
            text(tr!(transfer_export_help)),
            heading(tr!(transfer_import_heading)),
            text(tr!(transfer_import_help)),
            sheet([line(tr!(transfer_erase), tr!(transfer_erase_detail), "")
                .pictured("bin")
                .destroying("erase", Link::Erase)]),
        ],
    };
    let import = Choice::new("import", tr!(transfer_import), TransferTap::Import).guarded();
    let export = Choice::new("export", tr!(transfer_export), TransferTap::Export).guarded();
    let mut rows = vec![vec![back(), import, export]];
    if matches!(transfer, Transfer::Imported(report) if !report.choices.is_empty()) {
        rows.insert(0, vec![Choice::new("copies", tr!(transfer_choose_copy), Link::Copies).main()]);
    }
    PageContent::new("transfer", blocks, rows)
}

fn preview(imported: Imported, takes_settings: bool) -> PageContent {
    let mut lines: Vec<SheetLine> = imports::preview(imported)
        .into_iter()
        .map(|change| line(change.label, change.detail, words::figure(change.games)))
        .collect();
    if imported.took_settings {
        let line = line(tr!(transfer_take_settings), tr!(transfer_take_settings_detail), "");
        lines.push(line.toggling("take-settings", takes_settings, TransferTap::TakeSettings));
    }
    let cancel = Choice::new("back", tr!(page_cancel), Tap::Back);
    let confirm = Choice::new("confirm", tr!(transfer_confirm), TransferTap::Confirm).main();
    let blocks = vec![banner("", tr!(transfer_preview), tr!(transfer_preview_subtitle)), sheet(lines)];
    PageContent::new("import-preview", blocks, vec![vec![cancel, confirm]])
}

/// The two answers that go on stand in different rows, so that no run of taps on one spot can erase anything.
pub(super) fn erase(erasing: Erasing) -> PageContent {
    let keep = Choice::new("back", tr!(page_cancel), Tap::Back);
    match erasing {
        Erasing::Asking => {
            let blocks = vec![
                banner("closed", tr!(erase_title), ""),
                text(tr!(erase_what_goes)),
                text(tr!(erase_what_stays)),
            ];
            let go_on = Choice::new("erase-again", tr!(erase_go_on), Link::EraseAgain).destructive();
            PageContent::new("erase", blocks, vec![vec![keep, go_on]])
        }
        Erasing::AskingAgain => {
            let blocks = vec![
                banner("snafu", tr!(erase_again_title), tr!(erase_again_subtitle)),
                text(tr!(erase_again_help)),
            ];
            let erase = Choice::new("erase-now", tr!(erase_now), TransferTap::Erase).destructive();
            let export = Choice::new("export", tr!(erase_export_first), TransferTap::Export).guarded();
            PageContent::new("erase-again", blocks, vec![vec![erase], vec![keep, export]])
        }
        Erasing::Done => {
            let blocks = vec![banner("stall", tr!(erase_done_title), ""), text(tr!(erase_done_help))];
            let afresh = Choice::new("back", tr!(erase_start_afresh), Tap::Back).main();
            PageContent::new("erased", blocks, vec![vec![afresh]])
        }
    }
}

fn working(direction: TransferKind, done: f32) -> PageContent {
    let (title, subtitle) = match direction {
        TransferKind::Preview => (tr!(transfer_reading), tr!(transfer_reading_subtitle)),
        TransferKind::Import => (tr!(transfer_importing), tr!(transfer_importing_subtitle)),
        TransferKind::Export => (tr!(transfer_exporting), tr!(transfer_exporting_subtitle)),
    };
    progress(title, subtitle, percent(done), done)
}

fn copying(done: i64, size: Option<i64>) -> PageContent {
    let share = size.filter(|&size| size > 0).map(|size| (done as f32 / size as f32).clamp(0.0, 1.0));
    let label = share
        .map_or_else(|| tr!(transfer_megabytes, megabytes = words::decimal(done as f64 / 1e6, 1)), percent);
    progress(tr!(transfer_copying), tr!(transfer_copying_subtitle), label, share.unwrap_or(0.0))
}

fn percent(share: f32) -> String {
    tr!(page_percent, share = (share * 100.0) as u32)
}

fn progress(title: String, subtitle: String, label: String, fraction: f32) -> PageContent {
    let blocks = vec![banner("stall", title, subtitle), Block::Progress { label, fraction }];
    let cancel = Choice::new("cancel", tr!(page_cancel), Tap::Back).guarded();
    PageContent::new("working", blocks, vec![vec![cancel]])
}
