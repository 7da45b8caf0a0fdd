//! The list of lessons.

use super::content::{PageContent, banner, sheet};
use super::lines::line;
use crate::lessons::LESSONS;
use crate::model::{Model, SideTap};
use crate::view::choice::Choice;

pub(super) fn lessons(model: &Model) -> PageContent {
    let is_done = |at: usize| LESSONS[at].is_in(model.lessons_done());
    let lines = LESSONS.iter().enumerate().map(|(at, lesson)| {
        let (picture, value) =
            if is_done(at) { ("point", tr!(lessons_done)) } else { ("no-strike", String::new()) };
        line(tr!(lessons_line, number = at + 1, title = lesson.title()), "", value)
            .pictured(picture)
            .tapping(format!("lesson-{}", at + 1), SideTap::Lesson(at))
    });
    let done = (0..LESSONS.len()).filter(|&at| is_done(at)).count();
    let subtitle = tr!(lessons_tally, done, all = LESSONS.len());
    let next = (0..LESSONS.len()).find(|&at| !is_done(at));
    let start = next.map(|at| {
        Choice::new("start-lesson", tr!(lessons_start, number = at + 1), SideTap::Lesson(at)).main()
    });
    PageContent::with_back("lessons", vec![banner("", tr!(lessons_title), subtitle), sheet(lines)], start)
}
