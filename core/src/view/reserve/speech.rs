//! The table without sight: what each top card says, and its moves as actions.

use super::taps::{carry, put};
use crate::cards::{Card, Rank};
use crate::games::reserve::{Dealt, FlyPlace, FlyPosition, Want};
use crate::model::{Model, Spot, with_table};
use crate::screen::CardAction;
use crate::text::words;
use crate::view::choice;
use crate::view::choice::Choice;

/// They are all one stop, since only what they want matters.
pub(super) fn foundations(position: &FlyPosition) -> String {
    let wanted = if position.parameters.by_suit {
        let told = |card: Card| words::list([words::spoken_card(card), whereabouts(position, card)]);
        groups(position.wants().filter_map(Want::card).map(told))
    } else {
        let told = |rank: Rank| match position.wants().filter(|want| want.rank == rank).count() {
            0 => None,
            foundations => Some(tr!(speech_rank_wanted, rank = words::spoken_rank(rank), foundations)),
        };
        words::list(Rank::all().filter_map(told))
    };
    if wanted.is_empty() { tr!(speech_foundations_complete) } else { tr!(speech_foundations_want, wanted) }
}

/// A list whose items have commas of their own.
fn groups(items: impl Iterator<Item = String>) -> String {
    items.reduce(|first, second| tr!(speech_groups, first, second)).unwrap_or_default()
}

/// Where a card is that is not home, in a game that has one of each.
pub(super) fn whereabouts(position: &FlyPosition, card: Card) -> String {
    let pile = position.piles.iter().position(|pile| pile.iter().any(|dealt| dealt.card == card));
    let showing = position.sources().find(|&place| position.top(place).is_some_and(|top| top.card == card));
    match (pile, showing) {
        (Some(pile), _) => tr!(reserve_in_pile, number = pile + 1),
        (None, Some(FlyPlace::Stock)) => tr!(reserve_in_stock),
        (None, Some(_)) => tr!(reserve_in_reserve),
        (None, None) => tr!(reserve_unseen),
    }
}

pub(super) fn unseen(position: &FlyPosition) -> String {
    let cards = if position.parameters.by_suit {
        groups(position.unseen_suits().map(|(suit, cards)| {
            let ranks = words::list(cards.iter().filter_map(|card| card.rank()).map(words::spoken_rank));
            tr!(speech_ranks_of_suit, ranks, suit = words::suit(suit))
        }))
    } else {
        let told =
            |(rank, cards): (Rank, usize)| tr!(speech_cards_of_rank, cards, rank = words::spoken_rank(rank));
        words::list(position.unseen_ranks().map(told))
    };
    if cards.is_empty() { tr!(speech_all_seen) } else { tr!(speech_not_seen, cards) }
}

pub(super) fn empty(place: FlyPlace) -> String {
    tr!(speech_empty_place, place = words::place_key(place), number = words::place_number(place))
}

/// A pile is one stop, however deep it is. Under its top, suits are said only where they matter.
pub(super) fn describe(position: &FlyPosition, from: FlyPlace, top: Dealt) -> String {
    let home = position.send_home(from).map(|_| tr!(speech_can_go_home));
    let rest = match from {
        FlyPlace::Reserve(_) => Some(tr!(speech_left, cards = position.reserve_left())),
        FlyPlace::Stock => Some(tr!(speech_left, cards = position.stock_left())),
        FlyPlace::Single(_) | FlyPlace::Foundation(_) => None,
        FlyPlace::Pile(pile) => {
            let by_suit = position.parameters.by_suit;
            let name = |dealt: &Dealt| {
                if by_suit { words::spoken_card(dealt.card) } else { words::spoken_rank(dealt.rank()) }
            };
            let cards = words::list(position.piles[usize::from(pile)].iter().rev().skip(1).map(name));
            (!cards.is_empty()).then(|| tr!(speech_over, cards))
        }
    };
    words::list([words::place_title(from), words::spoken_card(top.card)].into_iter().chain(home).chain(rest))
}

/// The stock card can be put down from its own place, or from the pile's.
pub(super) fn actions(model: &Model, position: &FlyPosition, from: FlyPlace) -> Vec<CardAction> {
    let home =
        position.send_home(from).map(|home| Choice::new("", tr!(speech_send_home), carry(position, home)));
    let piles = (0..position.parameters.piles)
        .filter(|&pile| from == FlyPlace::Stock || from == FlyPlace::Pile(pile));
    let puts = piles.filter_map(|pile| Some(put(position, position.top(FlyPlace::Stock)?, pile)));
    let undo = Some(with_table!(model.table(), table => choice::undo(table.game())))
        .filter(|undo| !undo.is_barred());
    home.into_iter().chain(puts).chain(undo).map(|choice| choice.on(Spot::Reserve(from))).collect()
}
