//! What the icon and the banner share: the felt, the awning and the cards.

use crate::drawing::{Drawing, Paint, Point};
use crate::lettering;

pub const FELT: u32 = 0xFF12292B;
pub const CREAM: u32 = 0xFFFBF5E6;
pub const GOLD: u32 = 0xFFFFC247;
pub const RED: u32 = 0xFFD9503F;
/// Darker than the cards, so that the icon keeps its edge on a white page.
const CANVAS: u32 = 0xFFFFE2A8;
const SHADOW: u32 = 0x55061416;

/// The middle of the core's grid.
pub const MIDDLE: Point = (50.0, 50.0);

/// The table, under a lamp.
pub fn felt((width, height): Point, lamp: Point, reach: f32) -> Drawing {
    let glow = Paint::Glow { centre: lamp, radius: reach, inner: 0xFF2FB5A8, outer: 0xFF0F4549 };
    Drawing::fill(glow, &format!("M 0 0 L {width} 0 L {width} {height} L 0 {height} Z"))
}

/// Hangs from the top, with its scallops below `hem`.
pub fn awning(width: f32, stripes: u8, hem: f32) -> Drawing {
    let stripe = width / f32::from(stripes);
    let cloth = |index: u8, colour: u32, hem: f32| {
        let (left, right, low) =
            (stripe * f32::from(index), stripe * f32::from(index + 1), hem + stripe * 0.58);
        let data =
            format!("M {left} 0 L {right} 0 L {right} {hem} C {right} {low} {left} {low} {left} {hem} Z");
        Drawing::fill(Paint::Flat(colour), &data)
    };
    let shadow = (0..stripes).map(|index| cloth(index, SHADOW, hem + stripe * 0.14));
    // A backing, so that the felt doesn't show in the seams.
    let backing = Drawing::fill(Paint::Flat(RED), &format!("M 0 0 L {width} 0 L {width} {hem} L 0 {hem} Z"));
    let cloths = (0..stripes).map(|index| cloth(index, if index % 2 == 0 { RED } else { CANVAS }, hem));
    shadow.chain([backing]).chain(cloths).collect()
}

/// 70 wide and 100 high, in the middle of the grid.
pub fn blank_card(colour: u32) -> Drawing {
    let data =
        "M 25 0 L 75 0 Q 85 0 85 10 L 85 90 Q 85 100 75 100 L 25 100 Q 15 100 15 90 L 15 10 Q 15 0 25 0 Z";
    Drawing::fill(Paint::Flat(colour), data)
}

pub fn suit(name: &str) -> Drawing {
    Drawing::picture(name, ink(name))
}

fn ink(suit: &str) -> u32 {
    if ["hearts", "diamonds"].contains(&suit) { 0xFFC9302C } else { FELT }
}

/// A Royalty as the game shows it: its rank and suit, over its picture.
pub fn card(rank: &str, suit_name: &str, picture: &str) -> Drawing {
    let ink = ink(suit_name);
    blank_card(CREAM)
        .under(lettering::words(rank, ink, 24.0).placed((0.0, 0.0), (33.0, 20.0), 0.2, 0.0))
        .under(suit(suit_name).placed(MIDDLE, (63.0, 20.0), 0.26, 0.0))
        .under(Drawing::picture(picture, ink).placed(MIDDLE, (50.0, 66.0), 0.54, 0.0))
}
