//! What a lesson, a puzzle or a hint adds to a table: words, the move to make, and the way on.

use super::choice::Choice;
use crate::cards::Card;
use crate::games::AnyHint;
use crate::games::flea_devil::{Destination, Move, Outline, Side};
use crate::games::reserve::{FlyMove, FlyPosition};
use crate::lessons::{LESSONS, Lesson};
use crate::model::{Answer, AnyTable, Exercise, Model, SideTap, Stage, TableState, with_table};
use crate::play::{Rules, Status};
use crate::text::{learning, market_hints, words};

fn exercise_words(model: &Model) -> Option<String> {
    let (exercise, stage) = model.exercise().zip(model.stage())?;
    let target = exercise.target();
    Some(match (stage, exercise) {
        (Stage::Instructed(instruction), _) => instruction.say(),
        (Stage::Unaided, Exercise::Lesson(lesson)) => words::sentences(
            [lesson.task()].into_iter().chain(target.map(|points| tr!(exercise_target, points))),
        ),
        (Stage::Unaided, Exercise::Puzzle(puzzle)) => learning::task(&puzzle),
        (Stage::Passed, Exercise::Lesson(lesson)) => lesson.ending(),
        (Stage::Passed, Exercise::Puzzle(_)) => tr!(exercise_solved, points = target?),
        (Stage::Missed, _) if model.table().status() == Status::Won => {
            let points = with_table!(model.table(), table => table.game().position().points());
            tr!(exercise_short, points, target = target?)
        }
        (Stage::Missed, _) if model.table().status() == Status::Jamboree => tr!(exercise_jamboree),
        (Stage::Missed, _) => tr!(exercise_lost),
    })
}

pub(super) fn instruction(model: &Model) -> Option<String> {
    if let Some(words) = exercise_words(model) {
        return Some(words);
    }
    let AnyTable::Market(table) = model.table() else { return None };
    (model.is_guided() && table.game().is_playing()).then(|| match &table.coach.answer {
        _ if !table.game().position().parked => tr!(exercise_guided),
        Some(Answer::Hint(AnyHint::FleaDevil(hint))) => words::sentence(&market_hints::brief(&hint.reason)),
        _ => tr!(exercise_thinking),
    })
}

/// For the step that a lesson asks for or the coach gives: the card to take hold of, and where it goes.
/// A Devil is held by the card that lands beside the other.
pub(super) fn shown_path(model: &Model) -> Option<(Card, Destination)> {
    let AnyTable::Market(table) = Some(model.table()).filter(|_| model.is_at_table())? else { return None };
    let position = table.game().position();
    let step = match (model.instruction(), &table.coach.answer) {
        (Some(instruction), _) => &Outline::of(position, &[instruction.asked(position)?]),
        (None, Some(Answer::Hint(AnyHint::FleaDevil(hint)))) => &hint.reason.step,
        _ => return None,
    };
    let ((card, to), market) = (step.path?, &position.market);
    let is_bottom_first = matches!(step.moves[..], [Move::Devil { side: Side::Before, .. }]);
    Some((market.beside(market.place(card)?, if is_bottom_first { 3 } else { 0 })?, to))
}

pub(super) fn pointed(model: &Model) -> Option<Card> {
    shown_path(model).map(|(card, _)| card)
}

/// The lesson whose table is showing. Controls appear there only once they have been taught.
pub(super) fn teaching(model: &Model) -> Option<&'static Lesson> {
    model.lesson(model.settings.showing).filter(|_| model.is_at_table())
}

pub(super) fn offers(model: &Model, control: &str) -> bool {
    teaching(model).is_none_or(|lesson| lesson.has_taught(control))
}

pub(super) fn offers_step(model: &Model, step: &[Move]) -> bool {
    teaching(model).is_none_or(|lesson| lesson.has_taught_step(step))
}

pub(super) fn reserve_move(model: &Model, table: &TableState<FlyPosition>) -> Option<FlyMove> {
    match (model.instruction(), &table.coach.answer) {
        (Some(instruction), _) => instruction.asked(table.game().position()),
        (None, Some(Answer::Hint(AnyHint::Reserve(hint)))) => hint.moves.first().copied(),
        _ => None,
    }
}

/// The choices once an exercise is over.
pub(super) fn onward(model: &Model) -> Option<Vec<Choice>> {
    let (exercise, stage) = model.exercise().zip(model.stage())?;
    let leave = || Choice::new("end-side", tr!(exercise_leave), SideTap::End(exercise.game())).guarded();
    match (stage, exercise) {
        (Stage::Instructed(_) | Stage::Unaided, _) => None,
        (Stage::Missed, _) => {
            Some(vec![leave(), Choice::new("retry", tr!(exercise_retry), SideTap::Retry).main()])
        }
        (Stage::Passed, Exercise::Lesson(_)) => Some(after(model).into()),
        (Stage::Passed, Exercise::Puzzle(puzzle)) => {
            let next = model.puzzles.next(Some(puzzle.topic)).map(|(topic, place)| {
                Choice::new("next-puzzle", tr!(exercise_next_puzzle), SideTap::Puzzle(topic, place))
                    .detail(learning::topic(topic).0)
                    .main()
            });
            Some([leave()].into_iter().chain(next).collect())
        }
    }
}

/// The way out of the lesson on the table, and the way to the next. The likelier comes last.
pub(super) fn after(model: &Model) -> [Choice; 2] {
    let game = model.settings.showing;
    let next = model.lesson(game).map_or(0, |lesson| lesson.index + 1);
    let play = Choice::new("end-side", tr!(exercise_play, game = words::game(game)), SideTap::End(game));
    match LESSONS.get(next) {
        Some(lesson) => {
            let onward = Choice::new("next-lesson", tr!(exercise_next_lesson), SideTap::Lesson(next))
                .detail(lesson.title());
            // After the guided round a player knows enough, and the rest can wait.
            if lesson.game == game && !model.is_guided() {
                [Choice { label: tr!(exercise_skip), ..play }.guarded(), onward.main()]
            } else {
                [onward.guarded(), play.main()]
            }
        }
        None => [Choice::new("again", tr!(exercise_again), SideTap::Lesson(next - 1)).guarded(), play.main()],
    }
}
