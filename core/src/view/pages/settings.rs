//! The settings: one list of switches and choices.

use super::content::{PageContent, banner, heading, sheet, text};
use super::lines::{line, option};
use crate::games::GameKind;
use crate::model::{Link, Model, Setting};
use crate::notation::cards;
use crate::play::Options;
use crate::saves::{Speed, ThemeChoice};
use crate::screen::SheetLine;
use crate::text::words;
use crate::view::faces;

pub(super) fn settings(model: &Model) -> PageContent {
    let settings = model.settings;
    let hands = [("left", tr!(settings_hand_left), true), ("right", tr!(settings_hand_right), false)]
        .map(|(name, label, left)| (name, label, Setting::LeftHand(left), left == settings.left_hand));
    let themes = ThemeChoice::ALL
        .map(|theme| (theme.name(), theme_label(theme), Setting::Theme(theme), theme == settings.theme));
    let speeds = Speed::ALL
        .map(|speed| (speed.name(), speed_label(speed), Setting::Speed(speed), speed == settings.speed));
    let marks = line(tr!(settings_marks), tr!(settings_marks_detail), "");
    let steady = line(tr!(settings_steady), tr!(settings_steady_detail), "");
    let parking = line(tr!(settings_strict_parking), tr!(settings_strict_parking_detail), "");
    let progress = line(tr!(settings_progress), tr!(settings_progress_detail), "");
    let four_colours = line(tr!(settings_four_colours), tr!(settings_four_colours_detail), "");
    let motion = line(tr!(settings_motion), tr!(settings_motion_detail), "");
    let sound = line(tr!(settings_sound), tr!(settings_sound_detail), "");
    let haptics = line(tr!(settings_haptics), tr!(settings_haptics_detail), "");
    let set_parking = |strict_parking| Setting::Options(Options { strict_parking });
    let blocks = vec![
        banner("", tr!(settings_title), ""),
        heading(tr!(settings_play)),
        sheet([
            choice("hand", tr!(settings_hand), tr!(settings_hand_detail), hands),
            marks.toggling("marks", settings.marks, Setting::Marks),
            steady.toggling("steady", settings.steady, Setting::Steady),
            parking.toggling("strict-parking", settings.options.strict_parking, set_parking),
            progress.toggling("show-progress", settings.progress, Setting::Progress),
        ]),
        heading(tr!(settings_winnable)),
        text(tr!(settings_winnable_help)),
        sheet(GameKind::ALL.iter().filter(|game| game.has_winnable_deals()).map(|&game| {
            let (id, on) = (format!("winnable-{}", game.name()), settings.winnable.has(game));
            let label = tr!(settings_winnable_game, game = words::game(game));
            line(label, "", "").toggling(&id, on, |on| Setting::Winnable(game, on))
        })),
        heading(tr!(settings_look)),
        sheet([
            choice("theme", tr!(settings_theme), String::new(), themes),
            four_colours.toggling("suits", settings.four_colours, Setting::FourColours),
        ]),
        faces::cards(model.theme(), &tr!(settings_suits), &cards("7C 7S 7H 7D")),
        heading(tr!(settings_motion_and_sound)),
        sheet([
            motion.toggling("motion", settings.motion, Setting::Motion),
            choice("speed", tr!(settings_speed), tr!(settings_speed_detail), speeds),
            sound.toggling("sound", settings.sound, Setting::Sound),
            haptics.toggling("haptics", settings.haptics, Setting::Haptics),
        ]),
        heading(tr!(settings_app)),
        sheet([
            line(tr!(transfer_title), tr!(transfer_subtitle), "").opening("transfer", Link::Transfer),
            line(tr!(about_title), tr!(settings_about_detail), "").opening("about", Link::About),
        ]),
    ];
    PageContent::with_back("settings", blocks, [])
}

fn theme_label(theme: ThemeChoice) -> String {
    match theme {
        ThemeChoice::System => tr!(settings_theme_system),
        ThemeChoice::Light => tr!(settings_theme_light),
        ThemeChoice::Dark => tr!(settings_theme_dark),
    }
}

fn speed_label(speed: Speed) -> String {
    match speed {
        Speed::Slow => tr!(settings_speed_slow),
        Speed::Normal => tr!(settings_speed_normal),
        Speed::Fast => tr!(settings_speed_fast),
    }
}

/// Each value has its name in ids, its label, its setting, and whether it is the one that is set.
fn choice<const N: usize>(
    id: &str,
    label: String,
    detail: String,
    values: [(&str, String, Setting, bool); N],
) -> SheetLine {
    let options =
        values.map(|(name, label, setting, chosen)| option(format!("{id}-{name}"), label, setting, chosen));
    line(label, detail, "").picking(id, options.into())
}
