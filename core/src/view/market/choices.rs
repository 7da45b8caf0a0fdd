//! A card's kinds of move, as buttons with their prices. One that can't be played says why.

use super::labels::{self, Money};
use crate::cards::Card;
use crate::games::flea_devil::{BARGAIN_PRICE, DEVIL_PRICE, Move, Position, Refusal, Take, WALKY_PRICE};
use crate::model::market::{MarketTap, Question, Way};
use crate::model::{Model, Notice};
use crate::screen::Look;
use crate::text::words;
use crate::view::choice::Choice;
use crate::view::lesson;
use crate::view::rule::Rule;

pub(super) fn rule(question: Question) -> Rule {
    match question {
        Question::Park(_) => Rule::Parking,
        Question::Moves(_) | Question::Drop(..) | Question::Haul(_) => Rule::Haul,
        Question::Hangout(_) => Rule::Hangout,
        Question::Zonk(_) => Rule::ZonkOut,
        Question::Score(_) => Rule::Scoring,
        Question::Bargain(_) => Rule::Bargain,
        Question::Flea(_) => Rule::FleaHop,
        Question::WhichMatch(_) | Question::Walky { .. } => Rule::WalkyTalky,
        Question::WhichDevil(_) | Question::WhichOtherDevil(_) | Question::WhichSide { .. } => Rule::DevilHop,
    }
}

/// It asks `question`, or gives its only answer at once.
pub(super) fn asking(position: &Position, label: String, question: Question) -> Choice {
    Choice::new("", label, MarketTap::from(question.shortest(position)))
}

/// A Haul or a Hangout for `card`. It is gold only if it pays.
pub(super) fn take(position: &Position, card: Card, take: Take) -> Choice {
    let step = take.moves(&position.market, 0);
    let money = Money::of(position, &step);
    let choice = asking(position, labels::name(position, card, &step), Question::Score(take));
    let rule = if matches!(take, Take::Hangout { .. }) { Rule::Hangout } else { Rule::Haul };
    let mut detail = money.or_score(take.cards().0);
    if take.moves_lot(&position.market) {
        detail = format!("{detail} · {}", tr!(market_lot_moves));
    }
    Choice { look: if money.pays() { Look::Main } else { Look::Plain }, ..choice.detail(detail).under(rule) }
}

/// The Hauls and Hangouts of the card at `place` that the Bankroll can pay for, the cheapest first.
pub(super) fn takes(model: &Model, position: &Position, place: usize) -> impl Iterator<Item = Choice> {
    let market = &position.market;
    let all = if position.parked { Take::all(market, place) } else { Vec::new() };
    all.into_iter()
        .filter(|each| each.price(market) <= position.bankroll)
        .filter(|each| {
            lesson::teaching(model).is_none_or(|lesson| lesson.has_taught_step(&each.moves(market, 0)))
        })
        .map(move |each| take(position, market[place], each))
}

/// One of [`Question::kinds`].
pub(super) fn kind(position: &Position, question: Question) -> Choice {
    let (card, answers) = (question.card(), question.answers(position));
    let (id, label, price) = match question {
        Question::Park(_) => ("park", tr!(market_park), 0),
        Question::Haul(_) => ("haul", tr!(market_haul), 0),
        Question::Hangout(_) => ("hangout", tr!(market_hangout), 0),
        Question::Zonk(_) => ("zonk", tr!(market_zonk_out), 0),
        Question::Flea(_) => ("flea", tr!(market_flea_hop), 0),
        Question::Bargain(_) => ("bargain", tr!(market_bargain), BARGAIN_PRICE),
        Question::WhichMatch(_) => ("walky", tr!(market_walky_talky), WALKY_PRICE),
        _ => ("devil", tr!(market_devil_hop), DEVIL_PRICE),
    };
    let choice = match (question, &answers[..]) {
        (_, []) => {
            let detail = if price > 0 { words::dollars(price) } else { String::new() };
            Choice::refused("", label, why_not(position, question)).detail(detail)
        }
        (Question::Haul(_) | Question::Hangout(_), &[Way::Ask(Question::Score(only))]) => {
            take(position, card, only)
        }
        _ => {
            let detail = match &answers[..] {
                [Way::Play(only)] if matches!(only[..], [Move::Flea { .. }]) => {
                    let passed = labels::passed(position, card, only);
                    tr!(market_free_hop, card = passed.map_or(String::new(), words::card))
                }
                [Way::Play(first), ..] => Money::of(position, first).both_sides(),
                [Way::Ask(Question::Score(_)), ..] => tr!(market_ways, ways = answers.len()),
                _ => tr!(market_pay, pay = price),
            };
            let is_free = matches!(question, Question::Park(_) | Question::Zonk(_) | Question::Flea(_));
            let choice = asking(position, label, question).detail(detail);
            Choice { look: if is_free { Look::Main } else { Look::Plain }, ..choice }
        }
    };
    choice.named(id).under(rule(question))
}

fn why_not(position: &Position, question: Question) -> Notice {
    let (market, card) = (&position.market, question.card());
    let place = market.place(card).unwrap_or(0);
    let refused = |made: Move| Notice::Rule(position.after(&[made]).err().unwrap_or(Refusal::RoundOver));
    let short = |price: u8| position.afford(price).err().map(Notice::Rule);
    let cheapest = |hangouts: bool| {
        let is_of_kind = |take: &Take| matches!(take, Take::Hangout { .. }) == hangouts;
        Take::all(market, place).into_iter().filter(is_of_kind).find_map(|take| short(take.price(market)))
    };
    let is_divider = place == market.divider();
    match question {
        Question::Park(_) => refused(Move::Park(card)),
        Question::Hangout(_) | Question::Bargain(_) if is_divider => Notice::Rule(Refusal::DividerStays),
        Question::Hangout(_) if card.is_lot() => cheapest(true).unwrap_or(Notice::NoPairAroundLot),
        Question::Haul(_) | Question::Hangout(_) => {
            cheapest(matches!(question, Question::Hangout(_))).unwrap_or(Notice::NoHangout(card))
        }
        Question::Zonk(_) if card.is_lot() => Notice::NoZonkerByLot,
        Question::Zonk(_) => refused(Move::Zonk(card)),
        Question::Bargain(_) => short(BARGAIN_PRICE).unwrap_or(Notice::Rule(Refusal::DividerStays)),
        Question::Flea(_) => {
            let landing =
                market.spring(place).and_then(|(way, _)| market.landing(place, way, 1, position.options));
            Notice::Rule(landing.err().unwrap_or(Refusal::RoundOver))
        }
        Question::WhichMatch(_) => short(WALKY_PRICE)
            .filter(|_| market.is_middle(place))
            .unwrap_or(Notice::Rule(Refusal::NotAMiddle(card))),
        _ if !market.devils().any(|devil| devil.contains(&place)) => Notice::NotInDevil(card),
        _ => short(DEVIL_PRICE).unwrap_or(Notice::NoOtherDevil),
    }
}
