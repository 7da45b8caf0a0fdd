//! Moves in a lesson or a puzzle. They are saved among the drafts, and the table is laid again from those.

use super::effect::{Cause, Effect};
use super::exercise::{Exercise, Stage};
use super::notice::Notice;
use super::state::{Model, with_table};
use super::table::TableGame;
use crate::lessons::Lesson;
use crate::play::{Command, Game, Round};
use crate::saves::{Attempt, Drafts, Settings, Write};

impl Model {
    pub(super) fn command_exercise<R: TableGame>(
        &mut self,
        exercise: Exercise,
        game: &Game<R>,
        command: Command<R::Move>,
    ) -> Option<Vec<Effect>> {
        let mut after = game.clone();
        match (command, exercise, exercise.stage(game.round())) {
            (Command::Undo, ..) => after.undo().ok()?,
            (Command::Redo, ..) => after.redo().ok()?,
            (Command::Play(moves), Exercise::Lesson(lesson), Stage::Instructed(_)) => {
                after.play(moves).ok()?;
                if !obeys(lesson, game.round(), after.round()) {
                    with_table!(self.table_mut(), table => table.close_panels());
                    let made = game.round().moves().count();
                    return Some(self.refuse(Notice::NotTheLesson { lesson: lesson.index, made }));
                }
            }
            (Command::Play(moves), _, Stage::Unaided) => after.play(moves).ok()?,
            _ => return None,
        }
        let round = after.round();
        let steps = round.played().iter().chain(round.undone());
        let attempt = Attempt {
            puzzle: self.drafts.attempt.puzzle.clone(),
            steps: steps.map(|step| step.moves.iter().copied().map(R::write_move).collect()).collect(),
            made: round.played().len(),
        };
        let mut writes = vec![Write::Drafts(Drafts { attempt, asking: None, ..self.drafts.clone() })];
        match (exercise.stage(round), exercise) {
            (Stage::Passed, Exercise::Lesson(lesson)) => {
                let lessons = self.settings.lessons | 1 << lesson.bit;
                writes.push(Write::Settings(Settings { lessons, ..self.settings }));
            }
            (Stage::Passed, Exercise::Puzzle(puzzle)) => {
                let mut book = self.puzzles.clone();
                book.mark_solved(&puzzle);
                writes.push(Write::Puzzles(book));
            }
            _ => {}
        }
        Some(vec![Effect::save(writes, Cause::Step)])
    }
}

/// Whether each move of a step leads where the lesson's own would. A Shortcut may go on past the last instruction.
fn obeys<R: TableGame>(lesson: &Lesson, before: &Round<R>, after: &Round<R>) -> bool {
    let made = before.moves().count();
    let mut position = before.position().clone();
    after.moves().zip(&lesson.instructions).skip(made).all(|(played, instruction)| {
        let mut wanted = position.clone();
        let is_legal = instruction.asked(&position).is_some_and(|asked| wanted.play(asked).is_ok());
        is_legal && position.play(played).is_ok() && position == wanted
    })
}
