use super::screen::Palette;
use crate::cards::Suit;

const fn rgb(colour: u32) -> i32 {
    (0xff00_0000 | colour).cast_signed()
}

pub(super) const PALETTE: Palette = Palette {
    felt: rgb(0x12292b),
    tray: rgb(0x1b3b3d),
    button: rgb(0x2b5756),
    text: rgb(0xfbf5e6),
    muted: rgb(0xa9c4c0),
    gold: rgb(0xffc247),
    on_gold: rgb(0x2a1d05),
    warning: rgb(0xffa394),
    awning: rgb(0xd9503f),
};

pub(super) const LANE: i32 = rgb(0x356360);
pub(super) const PATH: i32 = rgb(0xa9c4c0);
pub(super) const ZONKER_PAPER: i32 = rgb(0x7a49b5);
pub(super) const LOT_PAPER: i32 = rgb(0x35506b);
pub(super) const SELECTED_PAPER: i32 = rgb(0xffe29a);

/// Each suit has its own colour, as well as its own shape.
pub(super) fn ink(suit: Suit) -> i32 {
    rgb([0x0f6e35, 0x1b2127, 0xbe221d, 0x1258b8][suit as usize])
}

/// The band that joins a run.
pub(super) fn band(suit: Suit) -> i32 {
    rgb([0x4fd083, 0xb4bdc6, 0xff7a6e, 0x66adff][suit as usize])
}

/// The paper of a card in a run.
pub(super) fn wash(suit: Suit) -> i32 {
    rgb([0xcdf0d5, 0xdadfe4, 0xffd9d2, 0xd2e6ff][suit as usize])
}
