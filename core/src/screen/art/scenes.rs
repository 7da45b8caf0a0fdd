//! Large pictures, for endings and empty screens.

use super::icons::tag;
use super::palette::*;
use super::sketch::{Sketch, Xy};
use super::suits::{CLUB, DIAMOND, HEART, SPADE};

/// A scalloped disc behind a picture. A win's has rays.
pub(super) fn medal(s: &mut Sketch, is_won: bool, subject: impl FnOnce(&mut Sketch)) {
    let (rim, face) = if is_won { (GOLD, PLUM) } else { (WOOD, LAGOON) };
    for scallop in 0..28u8 {
        s.place((50.0, 50.0), 1.0, f32::from(scallop) * 360.0 / 28.0, |s| s.circle(rim, (50.0, 6.0), 5.2));
    }
    s.circle(rim, (50.0, 50.0), 46.0);
    s.circle(face, (50.0, 50.0), 44.5);
    for ray in (0..12u8).filter(|_| is_won) {
        s.place((50.0, 50.0), 1.0, f32::from(ray) * 30.0, |s| {
            s.fill(GRAPE, "M 50,50 L 44.2,5.9 Q 50,5.1 55.8,5.9 Z")
        });
    }
    s.place((50.0, 50.0), 0.7, 0.0, subject);
}

/// Second-hand, with the tag still on.
pub(super) fn trophy(s: &mut Sketch) {
    s.both_sides(|s| s.line(BRASS, 5.0, "M 30,21 L 15,21 C 12,38 22,47 36,49"));
    s.fill(BRASS, "M 45,56 L 55,56 Q 54,72 64,77 L 36,77 Q 46,72 45,56 Z");
    s.fill(GOLD, "M 27,13 L 73,13 C 74,44 66,62 50,62 C 34,62 26,44 27,13 Z");
    s.rect(BRASS, (24.0, 9.0), (52.0, 7.0), 3.5);
    s.line(CREAM, 2.6, "M 33,22 Q 33,36 36,44");
    s.star(RED, (51.0, 35.0), 13.0);
    s.rect(WOOD, (30.0, 76.0), (40.0, 15.0), 3.0);
    s.rect(WALNUT, (25.0, 89.0), (50.0, 7.0), 2.5);
    s.rect(GOLD, (40.0, 80.0), (20.0, 6.0), 1.5);
    s.place((84.0, 63.0), 0.24, -16.0, |s| {
        tag(s, CREAM);
        s.line(RED, 9.0, "M 41,50 L 53,42 L 53,78");
    });
    s.line(RED, 1.4, "M 78,40 L 82,55.5");
    for (centre, scale) in [((13.0, 60.0), 0.16), ((89.0, 9.0), 0.13), ((20.0, 76.0), 0.08)] {
        s.place(centre, scale, 0.0, |s| {
            s.fill(CREAM, "M 50,0 Q 56,44 100,50 Q 56,56 50,100 Q 44,56 0,50 Q 44,44 50,0 Z")
        });
    }
}

pub(super) fn jamboree(s: &mut Sketch) {
    let flags = [
        (12.0, 9.5, 19.0, RED),
        (31.0, 14.5, 10.0, GOLD),
        (50.0, 16.0, 0.0, TEAL),
        (69.0, 14.5, -10.0, VIOLET),
        (88.0, 9.5, -19.0, CORAL),
    ];
    for (x, y, turn, paint) in flags {
        s.place((x, y), 1.0, turn, |s| s.fill(paint, "M 42,50 L 58,50 L 50,68 Z"));
    }
    s.line(CREAM, 1.6, "M 2,6 Q 50,26 98,6");
    s.line(TEAL, 3.0, "M 42,62 C 38,52 52,52 47,42");
    s.line(CORAL, 3.0, "M 49,68 C 58,52 66,68 71,54 Q 74,46 82,48");
    s.line(VIOLET, 3.0, "M 54,77 C 66,70 68,86 80,78");
    s.place((32.0, 77.0), 1.0, 45.0, |s| {
        s.soft(GOLD, 2.0, "M 35,38 L 65,38 L 50,76 Z");
        s.fill(RED, "M 37,46 L 63,46 L 60.3,53 L 39.7,53 Z M 42.3,59 L 57.7,59 L 55.3,65 L 44.7,65 Z");
        s.ellipse(BRASS, (50.0, 38.0), (16.0, 4.5));
    });
    s.star(GOLD, (61.0, 45.0), 7.0);
    s.star(CREAM, (88.0, 64.0), 6.0);
    s.star(CORAL, (20.0, 47.0), 5.5);
    for (dot, paint) in [
        ((33.0, 42.0), CREAM),
        ((91.0, 40.0), TEAL),
        ((74.0, 68.0), GOLD),
        ((62.0, 90.0), RED),
        ((88.0, 88.0), GOLD),
        ((10.0, 64.0), VIOLET),
    ] {
        s.circle(paint, dot, 2.4);
    }
}

pub(super) fn closed(s: &mut Sketch) {
    s.rect(STEEL, (14.0, 26.0), (72.0, 62.0), 0.0);
    for y in (42..86).step_by(7) {
        s.line(SLATE, 1.5, &format!("M 15,{y} L 85,{y}"));
    }
    s.both_sides(|s| s.rect(WALNUT, (10.0, 26.0), (6.0, 66.0), 0.0));
    s.rect(WOOD, (6.0, 88.0), (88.0, 7.0), 2.0);
    awning(s, [BRICK, LINEN]);
    s.place((50.0, 60.0), 1.0, -8.0, |s| {
        s.line(FELT, 1.4, "M 36,42 L 50,32 L 64,42");
        s.rect(CREAM, (29.0, 41.0), (42.0, 21.0), 3.0);
        s.line(
            BRICK,
            2.6,
            "M 35,46 L 45,46 L 35,57 L 45,57 M 49,49 L 56,49 L 49,57 L 56,57 M 60,52 L 65,52 L 60,57 L 65,57",
        );
    });
    s.ring(LINEN, 2.0, (50.0, 83.0), 4.0);
    s.rect(GOLD, (43.5, 83.0), (13.0, 10.0), 2.0);
    s.circle(FELT, (50.0, 88.0), 1.7);
}

pub(super) fn snafu(s: &mut Sketch) {
    s.ellipse(SHADE, (50.0, 87.0), (47.0, 9.0));
    s.line(STEEL, 1.8, "M 12,13 L 14,22 M 22,7 L 24,16 M 94,27 L 91,36 M 93,43 L 91,49 M 46,16 L 46,28");
    dropped(s, (22.0, 78.0), -80.0, (FELT, CLUB));
    dropped(s, (76.0, 75.0), 62.0, (RED, DIAMOND));
    s.place((50.0, 69.0), 1.0, 14.0, |s| {
        card(s);
        s.rect(RED, (38.5, 33.5), (23.0, 33.0), 2.0);
        s.place((50.0, 50.0), 0.21, 0.0, super::cards::card_back);
    });
    dropped(s, (26.0, 42.0), -38.0, (RED, HEART));
    dropped(s, (72.0, 29.0), 24.0, (FELT, SPADE));
}

fn dropped(s: &mut Sketch, centre: Xy, degrees: f32, (paint, suit): (Paint, &str)) {
    s.place(centre, 1.0, degrees, |s| {
        card(s);
        s.place((50.0, 50.0), 0.17, 0.0, |s| s.fill(paint, suit));
    });
}

fn card(s: &mut Sketch) {
    s.rect(FELT, (35.0, 30.0), (30.0, 40.0), 4.5);
    s.rect(CREAM, (36.0, 31.0), (28.0, 38.0), 3.5);
}

pub(super) fn stall(s: &mut Sketch) {
    s.rect(SHADE, (13.0, 26.0), (74.0, 46.0), 0.0);
    s.both_sides(|s| s.rect(WALNUT, (10.0, 26.0), (4.5, 69.0), 1.0));
    awning(s, [RED, CREAM]);
    bric_a_brac(s);
    s.rect(WOOD, (13.0, 72.0), (74.0, 20.0), 0.0);
    s.line(WALNUT, 1.2, "M 14,80 L 86,80 M 14,86 L 86,86");
    s.rect(LINEN, (6.0, 69.0), (88.0, 5.0), 2.0);
    s.place((70.0, 83.0), 0.19, -14.0, |s| {
        tag(s, GOLD);
        s.star(BRICK, (50.0, 60.0), 22.0);
    });
}

/// A lamp, a teapot and an alarm clock.
fn bric_a_brac(s: &mut Sketch) {
    s.line(BRASS, 2.0, "M 26,52 L 26,62");
    s.ellipse(VIOLET, (26.0, 64.0), (5.0, 6.0));
    s.soft(GOLD, 1.5, "M 22,42 L 30,42 L 34.5,54 L 17.5,54 Z");

    s.line(TEAL, 2.4, "M 43,58 C 34,55 35,67 43,66 M 56,65 Q 61,64 62,56");
    s.ellipse(TEAL, (49.5, 62.0), (9.0, 8.0));
    s.line(CREAM, 1.6, "M 45,55 L 54,55");
    s.circle(CREAM, (49.5, 52.5), 1.8);
    s.circle(CREAM, (49.5, 63.0), 2.4);

    s.circle(GOLD, (69.5, 52.5), 3.2);
    s.circle(GOLD, (80.5, 52.5), 3.2);
    s.line(GOLD, 1.8, "M 71,66 L 69,69 M 79,66 L 81,69");
    s.circle(CORAL, (75.0, 60.0), 8.5);
    s.circle(CREAM, (75.0, 60.0), 6.2);
    s.line(FELT, 1.3, "M 75,56 L 75,60 L 78,62");
}

fn awning(s: &mut Sketch, stripes: [Paint; 2]) {
    for (stripe, paint) in (0..7u8).zip(stripes.into_iter().cycle()) {
        let (top, hem) = (15.0 + 10.0 * f32::from(stripe), 4.5 + 13.0 * f32::from(stripe));
        // Each stripe reaches a little under the next, so that no seam shows between them.
        let (top_end, hem_end) = (top + 10.3, hem + 13.3);
        s.fill(paint, &format!("M {top},6 L {top_end},6 L {hem_end},27 C {hem_end},37 {hem},37 {hem},27 Z"));
    }
    s.rect(WOOD, (12.0, 4.0), (76.0, 4.0), 2.0);
}
