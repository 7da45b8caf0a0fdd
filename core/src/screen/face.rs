//! Arranges what is printed on a card, so that every shell draws the same face.

use super::frame::{Frame, Point};
use super::table::{Cut, Face};

/// A rank's letters or a picture, and its place on the card. One of the two texts is empty.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "mirrored"), non_exhaustive)]
pub struct FacePart {
    pub letters: String,
    pub picture: String,
    pub frame: Frame,
}

/// What to print on a card of this size, measured from its top left corner. The design follows from the
/// cut alone, and every length is in proportion to the card.
pub fn face_parts(face: &Face, cut: Cut, width: f32, height: f32) -> Vec<FacePart> {
    let card = Frame::new(0.0, 0.0, width, height);
    let mut parts = match cut {
        _ if face.rank.is_empty() => {
            vec![picture(&face.portrait, card.centre(), card.width.min(card.height) * 0.9)]
        }
        Cut::Held if !face.portrait.is_empty() => with_portrait(face, card),
        Cut::Tile | Cut::Held => stacked(face, card),
        Cut::Strip => side_by_side(face, card),
    };
    parts.retain(|part| !part.letters.is_empty() || !part.picture.is_empty());
    parts
}

fn stacked(face: &Face, card: Frame) -> Vec<FacePart> {
    if face.suit.is_empty() {
        return rank_alone(face, card);
    }
    let rank_height = (card.height * 0.38).min(card.width * 0.44);
    let suit_side = (card.height * 0.39).min(card.width * 0.56);
    let gap = card.height * 0.06;
    let Point { x, y } = card.centre();
    let top = y - (rank_height + gap + suit_side) / 2.0 + card.height * 0.01;
    vec![
        rank(face, Point { x, y: top + rank_height / 2.0 }, card.width * 0.78, rank_height),
        picture(&face.suit, Point { x, y: top + rank_height + gap + suit_side / 2.0 }, suit_side),
    ]
}

fn side_by_side(face: &Face, area: Frame) -> Vec<FacePart> {
    if face.suit.is_empty() {
        return rank_alone(face, area);
    }
    let height = (area.height * 0.62).min(area.width * 0.32);
    let apart = (area.width * 0.22).min(height * 0.9);
    let Point { x, y } = area.centre();
    vec![
        rank(face, Point { x: x - apart, y }, (area.width * 0.44).min(height * 1.6), height),
        picture(&face.suit, Point { x: x + apart * 1.1, y }, height * 1.12),
    ]
}

/// The limit by width keeps "10" from being condensed past reading, and the margin leaves room for Q's tail.
fn rank_alone(face: &Face, area: Frame) -> Vec<FacePart> {
    vec![rank(face, area.centre(), area.width * 0.88, (area.height * 0.72).min(area.width * 0.62))]
}

fn with_portrait(face: &Face, card: Frame) -> Vec<FacePart> {
    let index = Frame::new(card.width * 0.04, card.height * 0.04, card.width * 0.9, card.height * 0.38);
    let centre = Point { x: card.width / 2.0, y: card.height * 0.67 };
    let mut parts = side_by_side(face, index);
    parts.push(picture(&face.portrait, centre, (card.width * 0.86).min(card.height * 0.58)));
    parts
}

fn rank(face: &Face, centre: Point, width: f32, height: f32) -> FacePart {
    let frame = Frame::around(centre, width, height);
    FacePart { letters: face.rank.clone(), picture: String::new(), frame }
}

fn picture(name: &str, centre: Point, side: f32) -> FacePart {
    FacePart { letters: String::new(), picture: name.into(), frame: Frame::around(centre, side, side) }
}
