//! The line above the hand, when nothing is being asked or refused. It explains, and never advises.

use super::Stall;
use crate::play::{Rules, Status};
use crate::view::words;

pub(super) fn tip(stall: &Stall) -> String {
    let (position, market) = (stall.position, &stall.position.market);
    let just_parked = stall.game.round().played().len() == 1;
    let is_broke = position.bankroll + position.antiques == 0;
    let card = market[stall.place];
    let tip = match position.status() {
        Status::Playing if !position.parked => "Send one of the two Lots to the bottom to begin",
        Status::Playing if just_parked && market[0].is_zonker() => "Zonkertop! A Zonker on top is good luck",
        Status::Playing if just_parked => "Find a pair to haul, or hop to make one",
        Status::Playing if stall.place == market.divider() => "The divider. Nothing lands below it",
        Status::Playing if card.is_lot() => "A pair around this Lot makes a Hangout",
        Status::Playing if card.is_zonker() => "It leaves from beside a Lot or the other Zonker",
        Status::Playing if is_broke && !market.has_haul() => {
            "No money: hop to make a pair, or concede in the Menu"
        }
        Status::Playing => return nearest_match(stall),
        Status::Jamboree => "No Haul was within four free moves",
        _ => "The Market as the round ended",
    };
    tip.into()
}

fn nearest_match(stall: &Stall) -> String {
    let (market, place) = (&stall.position.market, stall.place);
    let Some(other) = market.nearest_match(place) else {
        return String::new();
    };
    let (card, nearest) = (words::card(market[place]), words::card(market[other]));
    match other.abs_diff(place) - 1 {
        0 => format!("{card} is beside {nearest}"),
        between => format!("{} between {card} and {nearest}", words::count(between as u32, "card")),
    }
}
