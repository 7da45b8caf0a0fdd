//! Writes a motion, one thing after another. Lengths are given at the usual speed.

use super::theme::Theme;
use crate::saves::Speed;
use crate::screen::{Caption, Flight, Frame, Motion, PlacedCard, Point, Table};

/// Lichess and Tatham's puzzles move a piece in about this long.
pub(super) const GLIDE: i32 = 150;

pub(super) fn at_speed(millis: i32, speed: Speed) -> i32 {
    match speed {
        Speed::Slow => millis * 8 / 5,
        Speed::Normal => millis,
        Speed::Fast => millis * 3 / 5,
    }
}

pub(super) struct Timeline {
    /// When the next thing starts.
    pub now: i32,
    theme: Theme,
    flights: Vec<Flight>,
    captions: Vec<Caption>,
    settle: Option<(i32, i32)>,
}

impl Timeline {
    pub fn new(theme: Theme) -> Self {
        Self { now: 0, theme, flights: Vec::new(), captions: Vec::new(), settle: None }
    }

    /// Starts a straight flight now. The caller may change it.
    pub fn fly(&mut self, card: impl ToString, to: Frame, millis: i32) -> &mut Flight {
        let card = card.to_string();
        self.flights.push(Flight { card, start: self.now, millis, to, arc: 0.0, opacity: 1.0, trace: 0 });
        self.flights.last_mut().expect("one was just added")
    }

    /// Starts a caption now, in the colour of text. The caller may change it.
    pub fn show(&mut self, text: impl Into<String>, frame: Frame, size: f32, millis: i32) -> &mut Caption {
        self.captions.push(Caption {
            frame,
            picture: String::new(),
            text: text.into(),
            size,
            ink: self.theme.palette.text,
            plate: 0,
            start: self.now,
            millis,
            rise: 0.0,
        });
        self.captions.last_mut().expect("one was just added")
    }

    /// Every card now goes to its place on the screen.
    pub fn settle(&mut self, millis: i32) {
        self.settle = Some((self.now, millis));
        self.now += millis;
    }

    /// Deals the cards in their order, from a pack at `from`.
    pub fn deal(&mut self, cards: &[PlacedCard], from: Point) {
        const WHOLE: i32 = 420;
        const EACH: i32 = 200;
        let cards: Vec<&PlacedCard> = cards.iter().filter(|card| card.visible).collect();
        for card in &cards {
            self.fly(&card.id, Frame::around(from, card.frame.width, card.frame.height), 0).opacity = 0.0;
        }
        for (at, card) in (0..).zip(&cards) {
            self.now = at * WHOLE / cards.len() as i32;
            self.fly(&card.id, card.frame, EACH);
        }
        self.now += EACH;
        self.settle(GLIDE);
    }

    /// With an `ending`, that table and its tray are shown until the motion is over.
    pub fn finish(mut self, speed: Speed, ending: Option<(Table, Frame)>) -> Motion {
        let (settle_start, settle_millis) = self.settle.unwrap_or((self.now, 0));
        let scale = |millis: i32| at_speed(millis, speed);
        self.flights.sort_by_key(|flight| flight.start);
        let mut end = scale(self.now);
        for flight in &mut self.flights {
            flight.start = scale(flight.start);
            flight.millis = scale(flight.millis);
            end = end.max(flight.start + flight.millis);
        }
        for caption in &mut self.captions {
            caption.millis = scale(caption.start + caption.millis) - scale(caption.start);
            caption.start = scale(caption.start);
            end = end.max(caption.start + caption.millis);
        }
        let (table, tray) = ending.unzip();
        Motion {
            millis: end,
            flights: self.flights,
            captions: self.captions,
            settle_start: scale(settle_start),
            settle_millis: scale(settle_millis),
            table,
            tray: tray.unwrap_or_default(),
        }
    }
}
