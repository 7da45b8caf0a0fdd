//! The Market without sight: what each card says, and its moves as actions.

use super::choices;
use super::view::MarketView;
use crate::cards::Card;
use crate::model::market::{MarketTap, Question};
use crate::model::{Spot, Tap};
use crate::screen::CardAction;
use crate::text::words;
use crate::view::choice::Choice;
use crate::view::{choice, lesson};

/// Android allows a card only 31 actions.
const MOST_ANSWERS: usize = 27;
/// The free Lot can have two Hangouts of each rank.
const MOST_TAKES: usize = 22;

/// Its name, its place, its run and its nearest match. The rest can be cut short by a swipe.
pub(super) fn describe(view: &MarketView, place: usize) -> String {
    let (position, market) = (view.position, &view.position.market);
    let card = words::spoken_card(market[place]);
    let run = Some(market.run(place)).filter(|run| run.len() > 1).map(|run| match place {
        _ if place == run.start => tr!(speech_top_of_run, cards = run.len()),
        _ if place + 1 == run.end => tr!(speech_bottom_of_run, cards = run.len()),
        _ => tr!(speech_inside_run, cards = run.len()),
    });
    let nearest = market.nearest_match(place).map(|other| {
        let places = other.abs_diff(place);
        if other < place { tr!(speech_match_up, places) } else { tr!(speech_match_down, places) }
    });
    let is_in_devil = (place.saturating_sub(3)..=place).any(|top| market.devil(top).is_some());
    let parts = [
        Some(tr!(speech_card_in_market, card, place = place + 1, cards = market.len())),
        run,
        nearest,
        market.is_middle(place).then(|| tr!(speech_middle)),
        is_in_devil.then(|| tr!(speech_in_devil)),
        (position.parked && place == market.divider()).then(|| tr!(speech_divider)),
    ];
    words::list(parts.into_iter().flatten())
}

/// The moves that can be played, the likeliest first. While a question is open, they are its answers.
pub(super) fn actions(view: &MarketView, place: usize) -> Vec<CardAction> {
    let choices = match &view.asked {
        Some(asked) if place == view.place => {
            let showing = asked.showing(MOST_ANSWERS);
            let more = (showing.len() < asked.answers.len())
                .then(|| Choice::new("", tr!(market_more_places), MarketTap::MoreAnswers));
            let answers = showing.iter().map(|answer| answer.choice.clone());
            answers.chain(more).chain([Choice::new("", tr!(speech_cancel), Tap::Back)]).collect()
        }
        None if view.is_live => moves(view, place),
        _ => Vec::new(),
    };
    let spot = Spot::Market(view.position.market[place]);
    let mut actions: Vec<CardAction> =
        choices.into_iter().filter(|choice| !choice.is_barred()).map(|choice| choice.on(spot)).collect();
    // A screen reader finds an action by its label, so no two may share one.
    for at in (0..actions.len()).rev() {
        if let earlier @ 1.. = actions[..at].iter().filter(|other| other.label == actions[at].label).count() {
            actions[at].label = tr!(speech_another_way, action = actions[at].label, number = earlier + 1);
        }
    }
    actions
}

fn moves(view: &MarketView, place: usize) -> Vec<Choice> {
    let (position, market) = (view.position, &view.position.market);
    let go_to = |card: Card, label: String| Choice::new("", label, MarketTap::Select(card));
    let starred = lesson::pointed(view.model).filter(|&starred| starred != market[place]);
    let mut moves = Vec::from_iter(starred.map(|card| go_to(card, tr!(speech_go_to_starred))));
    moves.extend(choices::takes(view.model, position, place).take(MOST_TAKES));
    let kinds = Question::kinds(position, market[place])
        .into_iter()
        .filter(|kind| !matches!(kind, Question::Haul(_) | Question::Hangout(_)))
        .map(|kind| choices::kind(position, kind));
    moves.extend(kinds.filter(|choice| lesson::offers(view.model, &choice.id)));
    let matches = market.matches(place).map(|other| market[other]);
    moves.extend(matches.map(|card| go_to(card, tr!(speech_go_to, card = words::card(card)))));
    moves.push(choice::undo(view.game));
    moves
}
