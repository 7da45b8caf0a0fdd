//! Cards, as hints name them.

use crate::cards::{Card, Rank};
use crate::notation::rank_name;

/// `7` or `King`.
pub(super) fn rank(rank: Rank) -> &'static str {
    match rank.number() {
        1 => "Ace",
        11 => "Jack",
        12 => "Queen",
        13 => "King",
        _ => rank_name(rank),
    }
}

/// `7s` or `Kings`.
pub(super) fn ranks(card: Card) -> String {
    format!("{}s", card.rank().map_or("card", rank))
}

/// `the 7 of clubs`.
pub(super) fn card(card: Card) -> String {
    const SUITS: [&str; 4] = ["clubs", "spades", "hearts", "diamonds"];
    match card.rank().zip(card.suit()) {
        Some((number, suit)) => format!("the {} of {}", rank(number), SUITS[suit as usize]),
        None if card.is_zonker() => "the Zonker".into(),
        None => "the Parking Lot".into(),
    }
}
