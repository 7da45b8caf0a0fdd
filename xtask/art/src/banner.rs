//! Google Play's feature graphic. The store may crop its edges, so all that matters keeps away from them.

use crate::drawing::{Drawing, Point};
use crate::lettering::words;
use crate::motifs::{self, CREAM, FELT, GOLD, MIDDLE};

pub const SIZE: (u32, u32) = (1024, 500);

const ORIGIN: Point = (0.0, 0.0);

pub fn banner() -> Drawing {
    let size = (SIZE.0 as f32, SIZE.1 as f32);
    let title = |text: &str, colour: u32, to: Point| {
        words(text, colour, 30.0).outlined(FELT, 6.0).placed(ORIGIN, to, 0.8, -3.0)
    };
    let card = |(rank, suit, picture, to, degrees): (&str, &str, &str, Point, f32)| {
        let edge = motifs::blank_card(FELT).outlined(FELT, 1.8);
        edge.under(motifs::card(rank, suit, picture)).placed(MIDDLE, to, 1.6, degrees)
    };
    let pair = [("K", "spades", "king", (398.0, 200.0), -6.0), ("K", "hearts", "king", (478.0, 262.0), 14.0)];
    [
        motifs::felt(size, (320.0, 280.0), 560.0),
        motifs::awning(size.0, 15, 34.0),
        pair.into_iter().map(card).collect(),
        Drawing::picture("mascot", FELT).outlined(FELT, 1.0).placed(MIDDLE, (222.0, 282.0), 3.6, 0.0),
        title("FLEA", CREAM, (776.0, 190.0)),
        title("DEVIL", GOLD, (776.0, 316.0)),
        words("SOLITAIRE FOR ONE THUMB", CREAM, 20.0).placed(ORIGIN, (780.0, 412.0), 0.185, -3.0),
    ]
    .into_iter()
    .collect()
}
