//! The selected card and its neighbours, fanned under the thumb.

use super::cards::Dresser;
use super::layout::HandSize;
use super::view::MarketView;
use crate::screen::{Cut, Frame, Hand, PlacedCard};
use crate::view::grip::Grip;
use crate::view::viewport::TOUCH;

/// A card in the hand: its place in the Market, how many cards it is from the middle, and where it takes taps.
pub(super) struct Held {
    pub place: usize,
    offset: isize,
    pub target: Frame,
}

/// From left to right. The hand runs the same way as the selected card's row, so that left in one is left in the other.
pub(super) fn held(view: &MarketView) -> Vec<Held> {
    let frame = view.layout.hand;
    let each_side: isize = if frame.width >= 7.0 * TOUCH { 3 } else { 2 };
    let hold = |offset: isize| {
        let place = view.place.checked_add_signed(offset * view.rightward)?;
        let target = frame.columns((offset + each_side) as usize, 1, each_side as usize * 2 + 1, 0.0);
        (place < view.position.market.len()).then_some(Held { place, offset, target })
    };
    (-each_side..=each_side).filter_map(hold).collect()
}

impl Held {
    pub fn frame(&self, view: &MarketView) -> Frame {
        let is_middle = self.offset == 0;
        if view.layout.hand_size == HandSize::Slim {
            return self.target.inset(4.0, if is_middle { 2.0 } else { 4.0 });
        }
        // The neighbours stand aside, so that the selected card covers no rank.
        let (mut centre, away) = (self.target.centre(), self.offset as f32);
        centre.x += self.offset.signum() as f32 * 7.0 - away * 3.4;
        centre.y += if is_middle { -2.0 } else { away * away * 0.6 };
        let height = self.target.height - if is_middle { 4.0 } else { 14.0 };
        let width = (height * 0.76).min(self.target.width + if is_middle { 5.0 } else { 1.0 });
        Frame::around(centre, width, height)
    }
}

pub(super) fn hand(view: &MarketView) -> Hand {
    let (dresser, is_slim) = (Dresser::new(view), view.layout.hand_size == HandSize::Slim);
    let mut held = held(view);
    let step = held[0].target.width;
    // The nearer to the middle, the later it is drawn.
    held.sort_by_key(|held| -held.offset.abs());
    let cards = held.iter().map(|held| PlacedCard {
        cut: if is_slim { Cut::Tile } else { Cut::Held },
        tilt: held.offset as f32 * if is_slim { 1.5 } else { 3.0 },
        pins: Vec::new(),
        lift: Grip::Hand(view.position.market[held.place]).token(view.model).filter(|_| view.is_live),
        ..dresser.dress(held.place, held.frame(view), held.target)
    });
    Hand { frame: view.layout.hand, step, cards: cards.collect(), fixed: view.model.settings.steady }
}
