//! The pictures. They live in the core so that every shell draws the same ones.

mod antiques;
mod cards;
mod characters;
mod icons;
mod kin;
mod palette;
mod scenes;
mod sketch;
mod suits;
#[cfg(test)]
mod tests;

use icons::LINE_ICONS;
use palette::INK;
use sketch::Sketch;

/// A drawing on a 100 × 100 grid.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "mirrored"), non_exhaustive)]
pub struct Picture {
    pub shapes: Vec<Shape>,
}

/// One path of a picture.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "mirrored"), non_exhaustive)]
pub struct Shape {
    pub path: String,
    pub colour: Option<i32>,
    pub stroke: f32,
}

/// The picture that a screen names. An unknown name gives a picture with no shapes.
pub fn picture(name: &str) -> Picture {
    let mut sketch = Sketch::default();
    let subject = name.strip_prefix(MEDAL).unwrap_or(name);
    let drawing = PICTURES.iter().find(|(known, _)| *known == subject);
    let icon = LINE_ICONS.iter().find(|(known, ..)| *known == subject);
    let draw: &dyn Fn(&mut Sketch) = match (drawing, icon) {
        (Some((_, draw)), _) => draw,
        (None, Some(&(_, width, path))) => &move |s| s.line(INK, width, path),
        (None, None) => return sketch.finish(),
    };
    if name.starts_with(MEDAL) {
        scenes::medal(&mut sketch, matches!(subject, "trophy" | "jamboree"), draw);
    } else {
        draw(&mut sketch);
    }
    sketch.finish()
}

/// Before a picture's name, sets it on a medal, which suits either theme.
pub(crate) const MEDAL: &str = "medal-";

type Draw = fn(&mut Sketch);

const PICTURES: &[(&str, Draw)] = &[
    ("clubs", |s| s.fill(INK, suits::CLUB)),
    ("spades", |s| s.fill(INK, suits::SPADE)),
    ("hearts", |s| s.fill(INK, suits::HEART)),
    ("diamonds", |s| s.fill(INK, suits::DIAMOND)),
    ("jack", cards::jack),
    ("queen", cards::queen),
    ("king", cards::king),
    ("ace", cards::ace),
    ("zonker-1", characters::zonker_1),
    ("zonker-2", characters::zonker_2),
    ("lot-1", cards::lot_1),
    ("lot-2", cards::lot_2),
    ("lot-parked", cards::lot_parked),
    ("card-back", cards::card_back),
    ("walky", icons::walky),
    ("horns", icons::horns),
    ("home", icons::home),
    ("point", icons::point),
    ("daily", icons::daily),
    ("undo", icons::undo),
    ("redo", icons::redo),
    ("up", icons::up),
    ("down", icons::down),
    ("left", icons::left),
    ("right", icons::right),
    ("match", icons::matching),
    ("ready", icons::ready),
    ("moves", icons::moves),
    ("vase", antiques::vase),
    ("clock", antiques::clock),
    ("lamp", antiques::lamp),
    ("stamp-lost", icons::stamp_lost),
    ("stamp-begun", icons::stamp_begun),
    ("history", icons::history),
    ("rules", icons::rules),
    ("settings", icons::settings),
    ("no-strike", icons::no_strike),
    ("bankroll", icons::bankroll),
    ("easy-go", icons::easy_go),
    ("mascot", characters::mascot),
    ("fly", characters::fly),
    ("frog", kin::frog),
    ("gnat", kin::gnat),
    ("housefly", kin::housefly),
    ("trophy", scenes::trophy),
    ("jamboree", scenes::jamboree),
    ("closed", scenes::closed),
    ("snafu", scenes::snafu),
    ("stall", scenes::stall),
];
