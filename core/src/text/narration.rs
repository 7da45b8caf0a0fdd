//! Steps, told in a few words.

use super::market_hints::side_key;
use super::words::{card, place_key, place_number};
use crate::games::flea_devil;
use crate::games::reserve::{self, FlyPlace};
use crate::notation::Notation;

pub(crate) trait Narrated: Notation {
    /// A step that is made from here.
    fn narrate(&self, moves: &[Self::Move]) -> String;
}

impl Narrated for flea_devil::Position {
    fn narrate(&self, moves: &[flea_devil::Move]) -> String {
        use flea_devil::Move;
        let Some((&last, earlier)) = moves.split_last() else { return String::new() };
        let step = match last {
            Move::Park(_) => tr!(told_park),
            Move::Haul { upper, lower, score } => {
                tr!(told_haul, card = card(upper), other = card(lower), score)
            }
            Move::Hangout { upper, lower, score } => {
                tr!(told_hangout, card = card(upper), other = card(lower), score)
            }
            Move::Bargain { upper, lower, .. } => tr!(told_swap, card = card(upper), other = card(lower)),
            Move::Flea { card: flea, over, .. } => tr!(told_hop, card = card(flea), over),
            Move::Devil { moved, side, target } => {
                tr!(told_devil, card = card(moved), side = side_key(side), other = card(target))
            }
            Move::Walky { middle, side, target } => {
                tr!(told_walk, card = card(middle), side = side_key(side), other = card(target))
            }
            Move::Antique { middle, target } => tr!(step_antique, card = card(middle), other = card(target)),
            Move::Zonk(_) => tr!(told_zonk),
            Move::Concede => tr!(step_concede),
            Move::Snafu => tr!(told_snafu),
        };
        match earlier {
            [] => step,
            [Move::Walky { .. }] => tr!(told_after_walk, step),
            bargains => tr!(told_after_bargains, count = bargains.len(), step),
        }
    }
}

impl Narrated for reserve::FlyPosition {
    fn narrate(&self, moves: &[reserve::FlyMove]) -> String {
        let [reserve::FlyMove::Carry { from, to }] = *moves else {
            return if moves.len() > 1 { tr!(told_finish) } else { tr!(step_concede) };
        };
        let card = self.top(from).map_or(String::new(), |top| card(top.card));
        match (from, to) {
            (_, FlyPlace::Pile(_)) => tr!(told_put, card, number = place_number(to)),
            (FlyPlace::Foundation(_), _) => tr!(told_shift, card),
            _ => tr!(told_send_home, card, place = place_key(from), number = place_number(from)),
        }
    }
}
