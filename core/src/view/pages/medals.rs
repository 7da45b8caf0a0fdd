//! The player's progress: a round's stars, the rank and the medals, and what to do next.

use super::content::{PageContent, banner, heading, sheet, text};
use super::lines::line;
use crate::games::flea_devil::Position;
use crate::games::flea_devil::stars::{stars, thresholds};
use crate::lessons::LESSONS;
use crate::model::pages::{FEWEST_RANKED, Medal, Progress, RANK_STEPS};
use crate::model::{Link, Model};
use crate::play::{Round, Rules, Status};
use crate::screen::{Block, SheetLine};
use crate::text::{learning, words};

pub(super) fn page(model: &Model, progress: &Progress) -> PageContent {
    let mut blocks = rank(progress);
    let earned = |count: usize| {
        let rounds = progress.rounds.stars.get(count - 1).copied().unwrap_or(0);
        let (how, rounds) = (tr!(stars_how, count), tr!(stars_rounds, rounds));
        let spoken = words::list([tr!(stars_count, count), how.clone(), rounds.clone()]);
        line(learning::stars(count), how, rounds).saying(spoken)
    };
    blocks.extend([heading(tr!(stars_heading)), sheet([3, 2, 1].map(earned))]);
    let has_earned = |&medal: &Medal| progress.has_earned(medal, model.lessons_done(), &model.puzzles);
    let (won, to_win): (Vec<Medal>, Vec<Medal>) = Medal::ALL.into_iter().partition(has_earned);
    let groups = [
        (tr!(medals_earned, count = won.len()), "point", won),
        (tr!(medals_to_earn, count = to_win.len()), "no-strike", to_win),
    ];
    for (title, picture, medals) in groups {
        let lines = medals.iter().map(|&medal| learning::medal(medal));
        let lines = lines.map(|(name, how)| line(name, how, "").pictured(picture));
        if !medals.is_empty() {
            blocks.extend([heading(title), sheet(lines)]);
        }
    }
    PageContent::with_back("progress", blocks, [])
}

fn rank(progress: &Progress) -> Vec<Block> {
    let Some((mean, rounds)) = progress.form() else {
        let wait = tr!(progress_rank_wait, rounds = FEWEST_RANKED);
        return vec![banner("", tr!(progress_title), tr!(progress_no_rank)), text(wait)];
    };
    let at = RANK_STEPS.iter().rposition(|&least| mean >= least).unwrap_or(0);
    let form = tr!(progress_form, rounds, points = mean);
    let next = RANK_STEPS.get(at + 1).map(|&next| Block::Progress {
        label: tr!(progress_next_rank, rank = at + 2, points = next),
        fraction: (mean - RANK_STEPS[at]) as f32 / (next - RANK_STEPS[at]) as f32,
    });
    let title = banner("", tr!(progress_title), tr!(progress_rank, rank = at + 1));
    [title, text(form)].into_iter().chain(next).collect()
}

/// A won round's stars, once its par is known.
pub(super) fn of_round(model: &Model, round: &Round<Position>) -> Option<SheetLine> {
    let par = round.par.filter(|_| model.settings.progress && round.status() == Status::Won)?;
    let count = stars(round.position().points(), Some(par));
    let next = thresholds(Some(par))
        .get(count - 1)
        .map_or_else(|| tr!(stars_most), |points| tr!(stars_next, points));
    let label = tr!(stars_count, count);
    Some(line(&label, &next, learning::stars(count)).saying(words::list([label, next])))
}

/// One thing that is still to do: today's daily, then a lesson, and then a puzzle.
pub(super) fn suggestion(model: &Model) -> Option<SheetLine> {
    let game = Some(model.settings.showing).filter(|_| model.settings.progress)?;
    let lesson = LESSONS.iter().find(|lesson| lesson.game == game && !lesson.is_in(model.lessons_done()));
    let (label, detail, link) =
        if model.dailies.iter().any(|today| today.game == game && today.daily.is_none()) {
            (tr!(suggestion_daily), tr!(suggestion_daily_detail), Link::Daily(game))
        } else if let Some(lesson) = lesson.filter(|_| model.lessons_done() != 0) {
            (tr!(suggestion_lesson), lesson.title(), Link::Lessons)
        } else {
            let (topic, _) = model.puzzles.next(None)?;
            (tr!(suggestion_puzzle), learning::topic(topic).0, Link::Puzzles(topic))
        };
    Some(line(label, detail, "").opening("suggestion", link))
}
