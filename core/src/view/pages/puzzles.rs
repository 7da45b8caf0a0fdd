//! The puzzles' topics, and one topic's puzzles.

use super::content::{PageContent, banner, sheet, text};
use super::lines::line;
use crate::model::{Link, Model, SideTap};
use crate::puzzles::Topic;
use crate::text::{learning, words};
use crate::view::choice::Choice;

const COLUMNS: usize = 6;
/// The player's own puzzles have no end, so only the newest are listed.
const MOST_LISTED: usize = 120;

pub(super) fn topics(model: &Model) -> PageContent {
    let lines = Topic::ALL.map(|topic| {
        let ((title, about), (solved, all)) = (learning::topic(topic), tally(model, topic));
        line(title, about, tr!(puzzles_tally, solved, all))
            .opening(format!("topic-{}", topic.name()), Link::Puzzles(topic))
    });
    let blocks =
        vec![banner("", tr!(puzzles_title), tr!(puzzles_subtitle)), sheet(lines), text(tr!(puzzles_proved))];
    PageContent::with_back("puzzles", blocks, next(model, None))
}

pub(super) fn of_topic(model: &Model, topic: Topic) -> PageContent {
    let (puzzles, (solved, all)) = (model.puzzles.of_topic(topic), tally(model, topic));
    let listed = puzzles.iter().enumerate().skip(all.saturating_sub(MOST_LISTED));
    let cells = listed.enumerate().map(|(at, (place, &(_, is_solved)))| {
        let number = place + 1;
        let (picture, spoken) = if is_solved {
            ("point", tr!(puzzles_spoken_solved, number))
        } else {
            ("no-strike", tr!(puzzles_spoken_unsolved, number))
        };
        let cell = line(words::figure(number as u64), "", "").pictured(picture).saying(spoken);
        cell.guarding(format!("puzzle-{number}"), SideTap::Puzzle(topic, place)).cell(at, COLUMNS, None)
    });
    let blocks = vec![
        banner("", learning::topic(topic).0, tr!(puzzles_tally_solved, solved, all)),
        if all == 0 { text(tr!(puzzles_none)) } else { sheet(cells) },
    ];
    PageContent::with_back("topic", blocks, next(model, Some(topic)))
}

/// How many are solved, and how many there are.
fn tally(model: &Model, topic: Topic) -> (usize, usize) {
    let puzzles = model.puzzles.of_topic(topic);
    (puzzles.iter().filter(|&&(_, solved)| solved).count(), puzzles.len())
}

fn next(model: &Model, topic: Option<Topic>) -> Option<Choice> {
    let (topic, place) =
        model.puzzles.next(topic).filter(|&(next, _)| topic.is_none_or(|topic| topic == next))?;
    Some(Choice::new("next-puzzle", tr!(exercise_next_puzzle), SideTap::Puzzle(topic, place)).main())
}
