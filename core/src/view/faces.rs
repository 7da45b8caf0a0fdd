//! Cards and figures, in their plainest form. The tables fill in the rest.

use super::theme::{self, Theme};
use crate::cards::Card;
use crate::notation::rank_name;
use crate::play::{Game, Rules};
use crate::screen::{Align, Backdrop, Block, Cut, Face, Frame, Mark, PlacedCard, Readout};
use crate::text::words;

pub(super) fn face(theme: Theme, card: Card) -> Face {
    let Some((rank, suit)) = card.rank().zip(card.suit()) else {
        let paper = if card.is_zonker() { theme::ZONKER_PAPER } else { theme::LOT_PAPER };
        return portrait(theme, ["zonker-1", "zonker-2", "lot-1", "lot-2"][card.index() - 52], paper);
    };
    let portrait = match rank.number() {
        1 => "ace",
        11 => "jack",
        12 => "queen",
        13 => "king",
        _ => "",
    };
    Face {
        rank: rank_name(rank).into(),
        suit: ["clubs", "spades", "hearts", "diamonds"][suit as usize].into(),
        portrait: portrait.into(),
        ink: theme.ink(suit),
        paper: theme.palette.paper,
    }
}

/// A card that is greyed.
pub(super) fn dimmed(theme: Theme, card: Card) -> Face {
    let (ink, paper) = theme.dimmed();
    Face { ink, paper, ..face(theme, card) }
}

pub(super) fn portrait(theme: Theme, picture: &str, paper: i32) -> Face {
    let ink = theme.palette.paper;
    Face { rank: String::new(), suit: String::new(), portrait: picture.into(), ink, paper }
}

/// A card that takes no taps and says nothing.
pub(super) fn placed(id: String, face: Face, frame: Frame) -> PlacedCard {
    PlacedCard {
        id,
        face,
        cut: Cut::Tile,
        frame,
        tilt: 0.0,
        visible: true,
        mark: Mark::Plain,
        pins: Vec::new(),
        badge: String::new(),
        target: frame,
        token: None,
        spoken: String::new(),
        selected: false,
        actions: Vec::new(),
        lift: None,
        fan: None,
    }
}

/// Small, muted text that is spoken as it is written.
pub(super) fn note(theme: Theme, id: &str, frame: Frame, align: Align, text: String) -> Readout {
    Readout {
        id: id.into(),
        frame,
        picture: String::new(),
        spoken: words::spoken(&text),
        value: text,
        caption: String::new(),
        size: 14.0,
        ink: theme.palette.muted,
        plate: 0,
        align,
        token: None,
    }
}

/// A centred note that a screen reader passes over.
pub(super) fn silent(theme: Theme, id: &str, frame: Frame, text: String) -> Readout {
    Readout { spoken: String::new(), ..note(theme, id, frame, Align::Centre, text) }
}

/// A faint picture in the middle of `room`, if that is big enough for one.
pub(super) fn backdrop(picture: &str, room: Frame) -> Option<Backdrop> {
    let side = (room.height - 24.0).min(150.0);
    let frame = Frame::around(room.centre(), side, side);
    (side >= 64.0).then(|| Backdrop { frame, picture: picture.into(), opacity: 0.22 })
}

/// A row of cards on a page.
pub(super) fn cards(theme: Theme, label: &str, cards: &[Card]) -> Block {
    cards_lit(theme, label, cards, |_| true)
}

/// The same, with the cards that aren't lit greyed.
pub(super) fn cards_lit(theme: Theme, label: &str, cards: &[Card], is_lit: impl Fn(Card) -> bool) -> Block {
    let names = words::list(cards.iter().map(|&card| words::spoken_card(card)));
    let spoken = tr!(speech_row_of_cards, label = words::spoken(label), cards = names);
    let faces = cards.iter().map(|&card| if is_lit(card) { face(theme, card) } else { dimmed(theme, card) });
    Block::Cards { label: label.into(), faces: faces.collect(), spoken }
}

/// Whether a game is by the book. Practice is neither.
pub(super) fn book<R: Rules>(theme: Theme, game: &Game<R>, frame: Frame, align: Align) -> Option<Readout> {
    let (text, picture) =
        if game.by_the_book() { (tr!(table_by_the_book), "rules") } else { (tr!(table_off_the_book), "") };
    (!game.is_practice()).then(|| Readout {
        picture: picture.into(),
        size: 13.0,
        ..note(theme, "book", frame, align, text)
    })
}
