//! Small signs: pins for a card's corner, line icons for controls, and the counters' emblems.

use super::palette::*;
use super::sketch::{Sketch, rounded};

/// Two dp, at the size that line icons are shown.
const PEN: f32 = 10.0;

/// The icons that are one line of ink: each has its name, its width and its path.
pub(super) const LINE_ICONS: &[(&str, f32, &str)] = &[
    ("menu", PEN, "M 14,24 L 86,24 M 14,50 L 86,50 M 14,76 L 86,76"),
    ("piles", 9.0, "M 50,10 L 90,31 L 50,52 L 10,31 Z M 10,51 L 50,72 L 90,51 M 10,70 L 50,91 L 90,70"),
    ("close", PEN, "M 21,21 L 79,79 M 79,21 L 21,79"),
    (
        "delete",
        9.0,
        "M 32,20 L 86,20 Q 94,20 94,28 L 94,72 Q 94,80 86,80 L 32,80 L 6,50 Z \
        M 47,38 L 71,62 M 71,38 L 47,62",
    ),
    ("more", PEN, "M 22,20 L 50,46 L 78,20 M 22,54 L 50,80 L 78,54"),
    ("house", 9.0, "M 8,48 L 50,12 L 92,48 M 21,40 L 21,88 L 41,88 L 41,62 L 59,62 L 59,88 L 79,88 L 79,40"),
    ("share", 9.0, "M 50,62 L 50,10 M 32,27 L 50,9 L 68,27 M 28,46 L 16,46 L 16,90 L 84,90 L 84,46 L 72,46"),
    ("pause", 16.0, "M 32,18 L 32,82 M 68,18 L 68,82"),
    (
        "bin",
        8.0,
        "M 12,26 L 88,26 M 37,24 L 40,10 L 60,10 L 63,24 M 22,28 L 27,90 L 73,90 L 78,28 M 50,44 L 50,72",
    ),
    ("stats", 16.0, "M 20,86 L 20,58 M 50,86 L 50,14 M 80,86 L 80,38"),
    ("practise", PEN, "M 26,14 L 84,50 L 26,86 Z"),
    ("hint", 8.0, "M 37,70 C 37,56 22,54 22,36 C 22,4 78,4 78,36 C 78,54 63,56 63,70 Z M 40,88 L 60,88"),
    ("strike", 18.0, "M 20,20 L 80,80 M 80,20 L 20,80"),
];

pub(super) fn walky(s: &mut Sketch) {
    s.circle(FELT, (50.0, 50.0), 50.0);
    s.line(GOLD, 10.0, "M 37,14 L 37,40");
    s.rect(GOLD, (30.0, 34.0), (40.0, 53.0), 8.0);
    s.rect(FELT, (38.0, 43.0), (24.0, 14.0), 3.0);
    s.circle(FELT, (50.0, 72.0), 7.0);
    s.line(CREAM, 7.0, "M 56,15 Q 68,16 72,26");
}

pub(super) fn horns(s: &mut Sketch) {
    s.circle(FELT, (50.0, 50.0), 50.0);
    s.fill(
        CORAL,
        "M 31,15 Q 27,40 42,46 Q 50,44 58,46 Q 73,40 69,15 C 94,32 88,58 74,68 Q 70,86 50,86 \
        Q 30,86 26,68 C 12,58 6,32 31,15 Z",
    );
    s.both_sides(|s| s.fill(FELT, "M 33,57 L 47,65 Q 35,75 33,57 Z"));
}

pub(super) fn home(s: &mut Sketch) {
    s.circle(FELT, (50.0, 50.0), 50.0);
    s.circle(GOLD, (50.0, 50.0), 44.0);
    s.line(FELT, 14.0, "M 50,76 L 50,26 M 29,46 L 50,25 L 71,46");
}

pub(super) fn point(s: &mut Sketch) {
    s.circle(FELT, (50.0, 50.0), 50.0);
    s.circle(GOLD, (50.0, 50.0), 44.0);
    s.star(FELT, (50.0, 52.0), 34.0);
}

pub(super) fn daily(s: &mut Sketch) {
    s.line(INK, 8.0, &rounded((10.0, 18.0), (80.0, 72.0), 10.0));
    s.line(INK, 8.0, "M 10,42 L 90,42 M 32,8 L 32,24 M 68,8 L 68,24");
    s.circle(INK, (64.0, 66.0), 9.0);
}

pub(super) fn undo(s: &mut Sketch) {
    s.line(INK, PEN, "M 34,14 L 12,36 L 34,58 M 14,36 L 60,36 C 94,36 94,86 60,86 L 40,86");
}

pub(super) fn redo(s: &mut Sketch) {
    s.flipped(undo);
}

pub(super) fn up(s: &mut Sketch) {
    s.line(INK, PEN, "M 16,66 L 50,32 L 84,66");
}

pub(super) fn right(s: &mut Sketch) {
    s.place((50.0, 50.0), 1.0, 90.0, up);
}

pub(super) fn down(s: &mut Sketch) {
    s.place((50.0, 50.0), 1.0, 180.0, up);
}

pub(super) fn left(s: &mut Sketch) {
    s.flipped(right);
}

pub(super) fn matching(s: &mut Sketch) {
    s.both_sides(|s| {
        s.line(INK, 8.0, &rounded((5.0, 19.0), (38.0, 62.0), 7.0));
        s.fill(INK, "M 24,35 L 34,50 L 24,65 L 14,50 Z");
    });
}

/// A daily's stamps differ in shape as well as in colour.
pub(super) fn stamp_lost(s: &mut Sketch) {
    s.rect(BRICK, (6.0, 6.0), (88.0, 88.0), 16.0);
    s.line(CREAM, 14.0, "M 31,31 L 69,69 M 69,31 L 31,69");
}

pub(super) fn stamp_begun(s: &mut Sketch) {
    s.circle(LAGOON, (50.0, 50.0), 48.0);
    s.ring(SKY, 8.0, (50.0, 50.0), 34.0);
    s.fill(SKY, "M 50,16 C 69,16 84,31 84,50 C 84,69 69,84 50,84 Z");
}

pub(super) fn history(s: &mut Sketch) {
    s.ring(INK, 9.0, (50.0, 50.0), 40.0);
    s.line(INK, 9.0, "M 50,28 L 50,52 L 66,62");
}

pub(super) fn rules(s: &mut Sketch) {
    s.both_sides(|s| s.line(INK, 8.0, "M 50,26 Q 32,12 7,18 L 7,78 Q 32,72 50,86 Z"));
}

pub(super) fn settings(s: &mut Sketch) {
    s.line(INK, 8.0, "M 10,28 L 90,28 M 10,72 L 90,72");
    s.circle(INK, (66.0, 28.0), 15.0);
    s.circle(INK, (34.0, 72.0), 15.0);
}

pub(super) fn no_strike(s: &mut Sketch) {
    s.ring(INK, PEN, (50.0, 50.0), 33.0);
}

pub(super) fn bankroll(s: &mut Sketch) {
    s.place((50.0, 44.0), 1.0, -16.0, |s| s.rect(GREEN, (8.0, 26.0), (84.0, 48.0), 6.0));
    s.rect(GREEN, (4.0, 42.0), (92.0, 48.0), 6.0);
    s.rect(MINT, (4.0, 32.0), (92.0, 50.0), 6.0);
    s.both_sides(|s| s.circle(GREEN, (18.0, 57.0), 6.0));
    s.rect(GOLD, (31.0, 30.0), (38.0, 62.0), 3.0);
    s.place((50.0, 60.0), 0.54, 0.0, |s| dollar(s, FELT));
}

pub(super) fn easy_go(s: &mut Sketch) {
    s.place((47.5, 52.0), 0.93, 40.0, |s| {
        tag(s, GOLD);
        s.place((50.0, 62.0), 1.0, -40.0, |s| s.star(BRICK, (50.0, 50.0), 24.0));
    });
    s.line(CREAM, 5.0, "M 66,29.5 C 70,8 88,3 93,12 Q 96,20 89,26");
}

/// A blank price tag, with its hole at the top.
pub(super) fn tag(s: &mut Sketch, paint: Paint) {
    s.soft(paint, 8.0, "M 41,7 L 59,7 L 75,28 L 75,90 L 25,90 L 25,28 Z");
    s.circle(FELT, (50.0, 19.0), 6.0);
}

pub(super) fn dollar(s: &mut Sketch, paint: Paint) {
    s.line(
        paint,
        11.0,
        "M 68,30 C 56,16 31,22 32,36 C 33,53 68,46 69,64 C 69,80 42,83 30,69 \
        M 50,10 L 50,22 M 50,78 L 50,90",
    );
}

pub(super) fn ready(s: &mut Sketch) {
    s.both_sides(|s| s.rect(INK, (4.0, 24.0), (29.0, 52.0), 6.0));
    s.line(INK, 9.0, "M 44,34 L 57,50 L 44,66");
}

pub(super) fn moves(s: &mut Sketch) {
    for x in [16.0, 50.0, 84.0] {
        s.circle(INK, (x, 50.0), 11.0);
    }
}
