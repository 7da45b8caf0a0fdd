//! The taps that move a card.

use crate::games::GameKind;
use crate::games::reserve::{Dealt, FlyMove, FlyPlace, FlyPosition};
use crate::model::Tap;
use crate::model::reserve::ReserveTap;
use crate::text::words;
use crate::view::choice::Choice;

/// Puts the stock's `top` card on a pile.
pub(super) fn put(position: &FlyPosition, top: Dealt, pile: u8) -> Choice {
    let to = FlyPlace::Pile(pile);
    let (card, number) = (words::spoken_card(top.card), pile + 1);
    let spoken = match position.top(to) {
        Some(under) => tr!(speech_put_over, card, number, under = words::spoken_card(under.card)),
        None => tr!(speech_put_on_empty, card, number),
    };
    let change = carry(position, FlyMove::Carry { from: FlyPlace::Stock, to });
    Choice { spoken, ..Choice::new("", words::card(top.card), change) }
}

pub(super) fn carry(position: &FlyPosition, made: FlyMove) -> Tap {
    ReserveTap::of(position, made)
        .map_or(Tap::Nothing, |tap| Tap::Reserve(GameKind::of(position.parameters), tap))
}
