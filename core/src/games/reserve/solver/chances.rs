//! How likely a table is to be won. It takes no account of the stock's top card.

use super::crowding::crowding;
use super::table::{BY_SUIT, CoveredOrder, Pack, PackedTable};
use super::{HIDDEN, any_suit, by_suit};
use crate::search::net::{Features, Net};

/// The most that a loss is worth, where any suit will do.
const CONSOLATION: f32 = 0.15;
/// The logarithm of the odds that is given to a table that can't be won, and the least for any other.
const NO_ODDS: f32 = -14.0;

impl<const KINDS: usize> PackedTable<KINDS> {
    /// The chance of a win. A loss is worth a little for each card home, which guides play when no win is likely.
    pub fn chances(&self, net: &Net<HIDDEN>, features: &mut Features) -> f32 {
        if self.is_won() {
            return 1.0;
        }
        if KINDS == BY_SUIT {
            // A win may be so unlikely here that any more for a loss would make the hints give up.
            return match by_suit::describe(self, features) {
                Ok(()) if self.stock.left == 0 => 1.0,
                Ok(()) => logistic(net.output(features)),
                Err(stuck) => logistic(NO_ODDS) * (1.0 - f32::from(stuck) / 52.0),
            };
        }
        if self.stock.left == 0 && !self.awaits_card() && self.steps().next().is_none() {
            return CONSOLATION * (1.0 - f32::from(self.left.iter().sum::<u8>()) / 96.0).max(0.0);
        }
        logistic(self.odds(net, features))
    }

    /// The logarithm of the odds.
    pub fn odds(&self, net: &Net<HIDDEN>, features: &mut Features) -> f32 {
        if self.describe(features) { net.output(features) } else { NO_ODDS }
    }

    /// The same for one who knows the covered cards. A reserve's pile is judged as one more pile.
    pub fn odds_knowing(mut self, order: &CoveredOrder, net: &Net<HIDDEN>, features: &mut Features) -> f32 {
        let (reserve, stock) = order.left(&self);
        if KINDS == BY_SUIT {
            return crowding(&self, stock).map_or(f32::MIN, |crowding| -crowding);
        }
        reserve.iter().rev().skip(1).for_each(|&rank| self.unseen[usize::from(rank)] -= 1);
        self.reserve = Pack { top: 0, left: 0 };
        any_suit::describe(&self, reserve, features);
        net.output(features)
    }

    /// Whether one look shows that it is lost, whatever is turned up.
    pub fn is_plainly_lost(&self) -> bool {
        KINDS == BY_SUIT && !self.describe(&mut Features::new())
    }

    /// Says whether there is anything for the network to judge. There isn't if the game is plainly lost.
    pub fn describe(&self, features: &mut Features) -> bool {
        if KINDS == BY_SUIT {
            return by_suit::describe(self, features).is_ok();
        }
        any_suit::describe(self, &[], features);
        true
    }
}

/// This is built from plain arithmetic, since `exp` differs between machines.
pub(super) fn logistic(odds: f32) -> f32 {
    let exp = (0..7).fold(1.0 + odds.clamp(NO_ODDS, -NO_ODDS) / 128.0, |power, _| power * power);
    exp / (1.0 + exp)
}
