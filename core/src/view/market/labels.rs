//! What a step is called, what it costs and what it earns.

use crate::cards::{Card, Rank};
use crate::games::flea_devil::{Move, Position, is_royalty};
use crate::text::words;

/// Both sides of a step's money.
#[derive(Clone, Copy)]
pub(super) struct Money {
    pub pay: u8,
    pub earn: u8,
    pub spends_antique: bool,
}

impl Money {
    pub fn of(position: &Position, step: &[Move]) -> Self {
        let pay = Move::price(step);
        let earn = position.after(step).map_or(0, |after| after.bankroll + pay - position.bankroll);
        Self { pay, earn, spends_antique: Move::spend_antique(step) }
    }

    /// Gold means this: it is free, or it earns what it costs.
    pub fn pays(self) -> bool {
        !self.spends_antique && self.earn >= self.pay
    }

    pub fn both_sides(self) -> String {
        match (self.pay, self.earn) {
            _ if self.spends_antique => tr!(market_spend_antique),
            (0, 0) => tr!(free),
            (0, earn) => tr!(market_earn, earn),
            (pay, 0) => tr!(market_pay, pay),
            (pay, earn) => tr!(market_pay_and_earn, pay, earn),
        }
    }

    /// For a Haul or a Hangout of `card` that banks all that it takes. Royalties can be scored instead.
    pub fn or_score(self, card: Card) -> String {
        match (is_royalty(card), self.pay) {
            (false, _) => self.both_sides(),
            (true, 0) => tr!(market_score_or_earn, earn = self.earn),
            (true, pay) => tr!(market_pay_and_score_or_earn, pay, earn = self.earn),
        }
    }
}

/// The score as the player works it out: `78 × 4`.
pub(super) fn sum(position: &Position) -> String {
    product(position.face_points(), position.multiplier())
}

pub(super) fn product(points: impl Into<u64>, times: impl Into<u64>) -> String {
    format!("{} × {}", words::figure(points), words::figure(times))
}

/// The card that `card` comes to rest beside when a step moves it along: the last one that it passes.
pub(super) fn passed(position: &Position, card: Card, step: &[Move]) -> Option<Card> {
    let to = position.after(step).ok()?.market.place(card)?;
    position.market.get(to).copied().filter(|&other| other != card)
}

/// The cards of the Market that match `card`.
pub(super) fn matching(position: &Position, card: Card) -> impl Iterator<Item = Card> {
    position.market.iter().copied().filter(move |other| other.matches(card))
}

/// `Hangout, four 9s`.
fn hangout(position: &Position, card: Card) -> String {
    let is_four = matching(position, card).count() == 4;
    let rank = card.rank().map_or(0, Rank::number);
    if is_four { tr!(market_hangout_of_four, rank) } else { tr!(market_hangout_of_two, rank) }
}

/// What a step does with `card`, in a few words.
pub(super) fn name(position: &Position, card: Card, step: &[Move]) -> String {
    let past = || passed(position, card, step).map_or(String::new(), words::card);
    match step.last() {
        Some(Move::Park(_)) => tr!(market_park),
        Some(&Move::Haul { upper, lower, .. }) => {
            tr!(market_haul_with, card = words::card(if upper == card { lower } else { upper }))
        }
        Some(&Move::Hangout { upper, .. }) => hangout(position, upper),
        Some(Move::Bargain { .. }) => tr!(market_bargain_past, card = past()),
        Some(Move::Flea { .. }) => tr!(market_hop_past, card = past()),
        Some(&Move::Devil { moved, .. }) => {
            let bottom = words::card(devil_bottom(position, moved));
            tr!(market_devil_hop_of, top = words::card(moved), bottom)
        }
        Some(&Move::Walky { target, .. }) => tr!(market_walky_talky_to, card = words::card(target)),
        Some(Move::Antique { .. }) => tr!(market_make_antique),
        Some(Move::Zonk(_)) => tr!(market_zonk_out),
        Some(Move::Concede | Move::Snafu) | None => String::new(),
    }
}

/// The cards of the Devil whose top card this is.
pub(super) fn devil_cards(position: &Position, top: Card) -> &[Card] {
    let market = &position.market;
    market.place(top).and_then(|top| market.devil(top)).map_or(&[], |devil| &market[devil])
}

pub(super) fn devil_bottom(position: &Position, top: Card) -> Card {
    *devil_cards(position, top).last().unwrap_or(&top)
}
