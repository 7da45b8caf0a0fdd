//! The icon: the Flea Devil at his stall, between two cards.

use tiny_skia::{PathBuilder, Rect};

use crate::drawing::{Drawing, Layer, Paint, Point};
use crate::motifs::{self, CREAM, FELT, MIDDLE};

/// An adaptive icon's grid. A launcher shows at most the middle 72, and never cuts into a circle of 66.
pub const SIDE: f32 = 108.0;
const SHOWN: f32 = 72.0;
const CENTRE: Point = (SIDE / 2.0, SIDE / 2.0);

/// The middle of the face, in the core's picture.
const FACE: Point = (53.0, 37.0);

pub fn background() -> Drawing {
    motifs::felt((SIDE, SIDE), (54.0, 56.0), 52.0).under(motifs::awning(SIDE, 9, 26.5))
}

pub fn foreground() -> Drawing {
    let card = |(suit, side): (&str, f32)| {
        let pip = motifs::suit(suit).placed(MIDDLE, (50.0 + side * 18.0, 17.5), 0.245, 0.0);
        let card = motifs::blank_card(CREAM).outlined(FELT, 3.6).under(pip);
        card.placed(MIDDLE, (CENTRE.0 + side * 15.3, 62.7), 0.3, side * 26.0)
    };
    let cards: Drawing = [("spades", -1.0), ("hearts", 1.0)].into_iter().map(card).collect();
    cards.under(head().outlined(FELT, 1.3).placed(FACE, (CENTRE.0, 62.0), 0.86, -6.0))
}

/// The head alone, with its eyes and mouth cut out, for a launcher that tints its icons.
pub fn monochrome() -> Drawing {
    let white = Paint::Flat(0xFFFFFFFF);
    let mut layers = head().0;
    let area = |at: &usize| (layers[*at].path.bounds().width() * layers[*at].path.bounds().height()) as u32;
    let face = (0..layers.len()).max_by_key(area).expect("the head has a face");
    let features = layers.split_off(face + 1);
    let face = layers.pop().expect("it was just found");

    // An eye or the mouth is a hole. What starts within one is solid again, and so is the eyelid, which is skin.
    let mut cut = PathBuilder::new();
    cut.push_path(&face.path);
    let (mut holes, mut solids): (Vec<Rect>, Vec<Layer>) = (Vec::new(), Vec::new());
    for feature in features.into_iter().filter(|layer| layer.stroke == 0.0) {
        let bounds = feature.path.bounds();
        let within = |hole: &Rect| hole.left() <= bounds.left() && bounds.right() <= hole.right();
        let overlaps = |hole: &Rect| within(hole) && hole.intersect(&bounds).is_some();
        if feature.paint == face.paint || holes.iter().any(overlaps) {
            solids.push(feature);
        } else {
            holes.push(bounds);
            cut.push_path(&feature.path);
        }
    }
    layers.push(Layer { path: cut.finish().expect("the face isn't empty"), ..face });
    let solids = Drawing(solids).outlined(FELT, 0.3);
    let layers = layers.into_iter().chain(solids.0).map(|layer| Layer { paint: white, ..layer });
    Drawing(layers.collect()).placed(FACE, (CENTRE.0, 60.0), 0.9, -6.0)
}

/// What a launcher shows, as one square picture.
pub fn square(side: f32) -> Drawing {
    background().under(foreground()).placed(CENTRE, (side / 2.0, side / 2.0), side / SHOWN, 0.0)
}

/// The shapes of the core's mascot that lie above his shoulders.
fn head() -> Drawing {
    let mut mascot = Drawing::picture("mascot", FELT);
    mascot.0.retain(|layer| {
        let bounds = layer.path.bounds();
        bounds.left() > 26.0 && bounds.right() < 83.0 && bounds.bottom() < 60.0
    });
    mascot
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster;

    #[test]
    fn the_devil_fills_the_safe_circle_and_no_launcher_cuts_him() {
        for drawing in [foreground(), monochrome()] {
            let pixmap = raster::pixels(&drawing, (108, 108)).unwrap();
            let inked = pixmap.pixels().iter().enumerate().filter(|(_, pixel)| pixel.alpha() > 0);
            let reach = inked.map(|(at, _)| ((at % 108) as f32 - 53.5).hypot((at / 108) as f32 - 53.5));
            let reach = reach.fold(0.0, f32::max);
            assert!((28.0..=33.0).contains(&reach), "it reaches {reach} from the centre");
        }
    }
}
