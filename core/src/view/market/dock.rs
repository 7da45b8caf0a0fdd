//! Puts the selected card's playable moves, or a question's answers, in their places.

use super::answers::Asked;
use super::choices;
use super::view::{ANSWERS_IN_A_ROW, MarketView};
use crate::model::market::{MarketTap, Question};
use crate::model::{Notice, Tap};
use crate::screen::{Button, Frame, Look};
use crate::view::choice::{Choice, row};
use crate::view::viewport::{GAP, TOUCH};
use crate::view::{choice, coach_panel, lesson};

/// The share of the row that a move which costs money takes, beside the main ones.
const SIDE_SHARE: f32 = 0.22;

pub(super) fn buttons(view: &MarketView) -> Vec<Button> {
    let layout = &view.layout;
    if let Some(asked) = &view.asked {
        return answers(view, asked);
    }
    let mut buttons = if let Some(onward) = lesson::onward(view.model) {
        row(layout.choices, onward, layout.left_hand).collect()
    } else if view.game.is_playing() {
        moves(view)
    } else {
        vec![choice::back_to_ending().at(layout.choices)]
    };
    buttons.extend(layout.arrows.into_iter().flat_map(|frame| arrows(view, frame)));
    buttons.extend(choice::bar(layout.bar, tools(view), layout.left_hand));
    buttons
}

/// From the far side to the thumb they always come in one order: Bargain, the $3 move, and then the
/// Haul and the Hop. Of those two, one that loses money gives up the place under the thumb.
fn moves(view: &MarketView) -> Vec<Button> {
    let (position, card, layout) = (view.position, view.selected(), &view.layout);
    let playable = |question: Question| {
        Some(choices::kind(position, question))
            .filter(|choice| !choice.is_barred() && lesson::offers(view.model, &choice.id))
    };
    if !position.parked {
        let lot = position.market.iter().copied().rfind(|&lot| lot.is_lot() && lot != card).unwrap_or(card);
        let choices = match playable(Question::Park(card)) {
            Some(park) => vec![
                Choice::new("other-lot", tr!(market_other_lot), MarketTap::Select(lot)),
                park.named("main").detail(tr!(market_park_detail)).guarded(),
            ],
            None => vec![Choice::new("main", tr!(market_go_to_lot), MarketTap::Select(lot)).main()],
        };
        return row(layout.choices, choices, layout.left_hand).collect();
    }
    let zonk = playable(Question::Zonk(card)).filter(|_| card.rank().is_none());
    let take = zonk
        .or_else(|| choices::takes(view.model, view.position, view.place).next())
        .map(|take| take.named("main").guarded());
    let mut near: Vec<Choice> = take.into_iter().chain(playable(Question::Flea(card))).collect();
    if near.first().is_some_and(|first| first.look == Look::Main) {
        near.reverse();
    }
    let for_three = playable(Question::WhichMatch(card)).or_else(|| playable(Question::WhichDevil(card)));
    let far: Vec<Choice> = playable(Question::Bargain(card)).into_iter().chain(for_three).collect();

    let whole = layout.choices;
    let side = (whole.width * SIDE_SHARE).floor();
    let taken = far.len() as f32 * (side + GAP);
    let far = (0..).zip(far).map(|(at, choice)| {
        choice.at(Frame { x: whole.x + at as f32 * (side + GAP), width: side, ..whole }
            .mirrored(whole, layout.left_hand))
    });
    let rest =
        Frame { x: whole.x + taken, width: whole.width - taken, ..whole }.mirrored(whole, layout.left_hand);
    if near.is_empty() {
        // With nothing to play under the thumb, the dim button there says why.
        let why =
            Question::kinds(position, card).into_iter().next().map(|kind| choices::kind(position, kind));
        near.extend(why.filter(Choice::is_barred).map(|barred| barred.named("main")));
    }
    far.chain(row(rest, near, layout.left_hand)).collect()
}

fn tools(view: &MarketView) -> Vec<Choice> {
    let has_own = lesson::offers(view.model, "tools");
    let own = if has_own { 1 + usize::from(view.model.settings.marks) } else { 0 };
    let places = ((view.layout.bar.width / TOUCH) as usize).saturating_sub(own);
    let mut tools = coach_panel::shared_tools(view.model, view.game, places);
    if !has_own {
        return tools;
    }
    let moves = Choice::tool("moves", tr!(market_moves), MarketTap::Ask(Question::Moves(view.selected())));
    tools.push(moves.only_if(view.is_live, Notice::RoundOver));
    if view.model.settings.marks {
        let next = Choice::tool("ready", tr!(market_next_pair), MarketTap::NextReady);
        tools.push(next.only_if(!view.position.ready().is_empty(), Notice::NothingReady));
    }
    tools
}

fn arrows(view: &MarketView, frame: Frame) -> Vec<Button> {
    let step = |id: &'static str, label: String, across: i32, down: i32| {
        Choice::tool(id, label, MarketTap::Select(view.stepped(across, down)))
    };
    let rows = vec![
        step("up", tr!(market_up), 0, -1),
        step("down", tr!(market_down), 0, 1),
        Choice::tool("match", tr!(market_match), MarketTap::NextMatch),
    ];
    let mirror = view.layout.left_hand;
    if view.shows_hand {
        return choice::bar(frame, rows, mirror).collect();
    }
    let part = |first: usize, span: usize| frame.columns(first, span, 5, 0.0).mirrored(frame, mirror);
    let sideways = vec![step("left", tr!(market_left), -1, 0), step("right", tr!(market_right), 1, 0)];
    choice::bar(part(0, 2), sideways, false).chain(choice::bar(part(2, 3), rows, mirror)).collect()
}

/// The first answer stands under the thumb, and the rest run away from it.
fn answers(view: &MarketView, asked: &Asked) -> Vec<Button> {
    let layout = &view.layout;
    let named = (1..).zip(view.answers_showing()).map(|(number, answer)| {
        let mut choice = answer.choice.clone();
        if !matches!(asked.question, Question::Moves(_)) {
            choice.id = format!("answer-{number}");
        }
        // It stands where the choice that asked stood.
        if matches!(choice.intent.tap, Tap::Market(MarketTap::Play(_))) { choice.guarded() } else { choice }
    });
    let mut lower: Vec<Choice> = named.collect();
    let upper =
        lower.split_off(if lower.len() > ANSWERS_IN_A_ROW { lower.len().div_ceil(2) } else { lower.len() });
    let rule = Choice::tool("rules", tr!(market_rule), choices::rule(asked.question).open()).named("rule");
    let mut bar = vec![rule, choice::close()];
    if asked.answers.len() > 2 * ANSWERS_IN_A_ROW {
        bar.push(Choice::tool("more", tr!(market_more_places), MarketTap::MoreAnswers).named("more-answers"));
    }
    let rows =
        row(layout.choices, lower, !layout.left_hand).chain(row(layout.upper, upper, !layout.left_hand));
    rows.chain(row(layout.bar, bar, layout.left_hand)).collect()
}
