//! The line above the hand, when nothing is being asked or refused. It explains, and never advises.

use super::view::MarketView;
use crate::play::{Rules, Status};
use crate::text::words;

pub(super) fn tip(view: &MarketView) -> String {
    let (position, market) = (view.position, &view.position.market);
    let just_parked = view.game.round().played().len() == 1;
    let is_broke = position.bankroll + position.antiques == 0;
    let card = market[view.place];
    let ready = position.ready().into_iter().find(|ready| ready.contains(&view.place));
    let is_ready = ready.is_some();
    let is_hangout = ready.is_some_and(|ready| market[ready].iter().any(|card| card.is_lot()));
    let drags = !view.model.settings.steady && !view.model.system.screen_reader;
    match position.status() {
        Status::Playing if !position.parked && drags => tr!(market_tip_drag_lot),
        Status::Playing if !position.parked => tr!(market_tip_send_lot),
        Status::Playing if just_parked && market[0].is_zonker() => tr!(market_tip_zonkertop),
        Status::Playing if is_hangout && drags && card.rank().is_some() => tr!(market_tip_drag_hangout),
        Status::Playing if is_ready && drags && card.rank().is_some() => tr!(market_tip_drag_haul),
        Status::Playing if just_parked && !is_ready => tr!(market_tip_find_pair),
        Status::Playing if view.place == market.divider() => tr!(market_tip_divider),
        Status::Playing if card.is_lot() => tr!(market_tip_lot),
        Status::Playing if card.is_zonker() => tr!(market_tip_zonker),
        Status::Playing if is_broke && !market.has_haul() => tr!(market_tip_no_money),
        Status::Playing => nearest_match(view),
        Status::Jamboree => tr!(market_tip_jamboree),
        _ => tr!(market_tip_ended),
    }
}

fn nearest_match(view: &MarketView) -> String {
    let (market, place) = (&view.position.market, view.place);
    let Some(other) = market.nearest_match(place) else { return String::new() };
    let (card, nearest) = (words::card(market[place]), words::card(market[other]));
    match other.abs_diff(place) - 1 {
        0 => tr!(market_tip_beside, card, other = nearest),
        between => tr!(market_tip_between, between, card, other = nearest),
    }
}
