//! What a lesson or a hint adds to a table: words, a star on the card to play, and the way on.

use super::choice::Choice;
use super::{Advice, Change, State, words};
use crate::cards::Card;
use crate::lessons::LESSONS;
use crate::play::GameKind;
use crate::{flea_devil, fly};

pub(super) fn script_words(state: &State) -> Option<String> {
    let (lesson, made) = state.script(state.settings.showing)?;
    Some(lesson.beat(made).map_or(lesson.ending, |beat| beat.say).into())
}

pub(super) fn instruction(state: &State) -> Option<String> {
    script_words(state).or_else(|| {
        (state.is_guided() && state.is_playing()).then(|| match &state.focus.advice {
            _ if !state.flea_devil.position().parked => {
                "A whole deck now. The star marks a good move, and Hint can play it for you. First, park a Lot.".into()
            }
            Some(Advice::Hint { why, .. }) => words::sentence(why),
            _ => "Thinking…".into(),
        })
    })
}

pub(super) fn pointed(state: &State) -> Option<Card> {
    match (state.script(GameKind::FleaDevil), &state.focus.advice) {
        _ if state.page().is_some() => None,
        (Some((lesson, made)), _) => lesson.beat(made)?.point,
        (None, Some(Advice::Hint { cards, .. })) => cards.last().copied(),
        _ => None,
    }
}

/// Horns only puzzle a newcomer, until the lesson that is about them.
pub(super) fn shows_devils(state: &State) -> bool {
    let round = state.flea_devil.round();
    let mut moves = round.played().iter().chain(round.undone()).flat_map(|step| step.moves.iter());
    state.script(GameKind::FleaDevil).is_none()
        || state.page().is_some()
        || moves.any(|made| matches!(made, flea_devil::Move::Devil { .. }))
}

pub(super) fn fly_move(state: &State) -> Option<fly::Move> {
    match (state.script(GameKind::Fly), &state.focus.advice) {
        (Some(_), _) => state.fly.round().undone().first()?.moves.first().copied(),
        (None, Some(Advice::Hint { step: Change::Fly(next, _), .. })) => Some(*next),
        _ => None,
    }
}

/// The choices once a script is played out.
pub(super) fn onward(state: &State) -> Option<Vec<Choice>> {
    let (lesson, made) = state.script(state.settings.showing)?;
    lesson.beat(made).is_none().then(|| after(state).into())
}

/// The way out of the lesson on the table, and the way to the next. The likelier comes last.
pub(super) fn after(state: &State) -> [Choice; 2] {
    let game = state.settings.showing;
    let next = state.lesson(game).map_or(0, |(_, index, _)| index + 1);
    let play = Choice::new("end-side", format!("Play {}", words::game(game)), Change::EndSide(game));
    match LESSONS.get(next) {
        Some(lesson) => {
            let onward = Choice::new("next-lesson", "Next lesson", Change::Lesson(next)).detail(lesson.title);
            if lesson.game == game {
                [Choice { label: "Skip the rest".into(), ..play }.guarded(), onward.main()]
            } else {
                [onward.guarded(), play.main()]
            }
        }
        None => [Choice::new("again", "Once more", Change::Lesson(next - 1)).guarded(), play.main()],
    }
}
