//! The first start, the credits, and word of a damaged save.

use super::content::{PageContent, banner, heading, sheet, text};
use super::lines::line;
use crate::model::{Link, Model, Setting, SideTap, Tap};
use crate::screen::SheetLine;
use crate::text::report::report;
use crate::text::warnings::warning;
use crate::view::choice::Choice;

pub(in crate::view) fn welcome() -> PageContent {
    let blocks = vec![
        banner("mascot", tr!(flea_devil), tr!(welcome_subtitle)),
        text(tr!(welcome_market)),
        text(tr!(welcome_fly)),
        text(tr!(welcome_lessons)),
        sheet([
            line(tr!(welcome_rules), "", "").opening("rules", Link::Rules(0)),
            line(tr!(welcome_import), "", "").opening("transfer", Link::Transfer),
        ]),
    ];
    let hands = [("left", true), ("right", false)];
    let hand = |is_left: bool| if is_left { tr!(welcome_left_hand) } else { tr!(welcome_right_hand) };
    let learn = hands.map(|(side, left_hand)| {
        let choice = Choice::new(format!("learn-{side}"), tr!(welcome_learn), SideTap::Learn { left_hand });
        choice.detail(hand(left_hand)).main().keeping_side()
    });
    let skip = hands.map(|(side, left)| {
        let choice = Choice::new(format!("{side}-hand"), tr!(welcome_skip), Setting::LeftHand(left));
        choice.detail(hand(left)).guarded().keeping_side()
    });
    let tip = Some(tr!(welcome_which_hand));
    PageContent { tip, ..PageContent::new("welcome", blocks, vec![learn.into(), skip.into()]).painted() }
}

pub(super) fn about(model: &Model) -> PageContent {
    let blocks = vec![
        banner("mascot", tr!(about_title), tr!(about_version, version = env!("CARGO_PKG_VERSION"))),
        text(tr!(about_inventor)),
        text(tr!(about_family)),
        sheet([
            SheetLine::web("author", tr!(about_inventor_site), "https://onsug.com"),
            SheetLine::web("pysol", "PySolFC", "https://pysolfc.sourceforge.io"),
        ]),
        heading(tr!(about_languages)),
        text(tr!(about_translations)),
        heading(tr!(about_terms)),
        sheet([
            line(tr!(privacy_title), tr!(about_privacy_detail), "").opening("privacy", Link::Privacy),
            line(tr!(about_licences), tr!(about_licences_detail), "").opening("licences", Link::Licences(0)),
        ]),
        heading(tr!(about_trouble)),
        text(tr!(about_report_help)),
    ];
    let report =
        Choice { share: Some(report(model)), ..Choice::new("report", tr!(about_report), Tap::Nothing) };
    PageContent::with_back("about", blocks, [report])
}

pub(super) fn privacy() -> PageContent {
    let blocks = vec![
        banner("", tr!(privacy_title), ""),
        text(tr!(privacy_summary)),
        heading(tr!(privacy_kept_heading)),
        text(tr!(privacy_kept)),
        heading(tr!(privacy_leaving_heading)),
        text(tr!(privacy_sent)),
        text(tr!(privacy_backup)),
        text(tr!(privacy_clipboard)),
        heading(tr!(privacy_removing_heading)),
        text(tr!(privacy_removing)),
    ];
    PageContent::with_back("privacy", blocks, [])
}

pub(in crate::view) fn damage(model: &Model) -> PageContent {
    let mut blocks = vec![banner("snafu", tr!(damage_title), "")];
    blocks.extend(model.warnings.iter().map(|each| text(warning(each, None))));
    PageContent::new("damage", blocks, vec![vec![Choice::new("back", tr!(page_carry_on), Tap::Back).main()]])
}
