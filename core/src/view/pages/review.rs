//! Where a round's points went, or where a game of Fly slipped away.

use super::charts::Chart;
use super::content::{PageContent, banner, heading, sheet, text};
use super::lines::line;
use super::results::against_par;
use super::slips;
use crate::games::flea_devil::{Outline, Position};
use crate::games::{AnyGame, with_game};
use crate::model::pages::{PageTap, ReviewPage};
use crate::model::{Link, Model, ReviewedSlip, SideTap, Source, Study};
use crate::play::{Rules, Status};
use crate::puzzles::Topic;
use crate::screen::{Block, SheetLine};
use crate::search::Verdict;
use crate::text::narration::Narrated;
use crate::text::{market_hints, words};
use crate::view::choice::Choice;
use crate::view::theme::Theme;

pub(super) fn review(model: &Model, page: &ReviewPage) -> PageContent {
    let round = &page.round;
    let (deal, status, points, par) = with_game!(round, game => {
        let round = game.round();
        (words::sentence(&words::deal(&round.deal)), round.status(), round.position().points(), round.par)
    });
    let Some(study) = &page.study else {
        let progress = Block::Progress { label: tr!(review_looking), fraction: page.progress };
        let blocks = vec![banner("mascot", tr!(review_title), deal), progress];
        return PageContent::with_back("reviewing", blocks, []);
    };
    let is_unscored = !round.kind().has_rounds();
    let mut blocks = vec![banner("", tr!(review_title), deal)];
    if is_unscored {
        blocks.push(text(fly_verdict(study, round)));
    } else {
        blocks.extend(lesson(study, round).map(heading));
        blocks.push(against_par(status, points, par.max(study.par)));
    }
    let chart = (study.prospects.len() > 1).then(|| graph(model.theme(), study, is_unscored));
    let picked = page.picked;
    let watch =
        study.best.as_ref().map(|_| if is_unscored { tr!(review_watch_win) } else { tr!(review_watch_best) });
    if study.slips.is_empty() {
        let none = if Some(points) < study.par { tr!(review_no_one_slip) } else { tr!(review_no_slip) };
        blocks.extend((status == Status::Won && !is_unscored).then(|| text(none)));
        blocks.extend(puzzle(model, study).map(|puzzle| sheet([puzzle])));
        blocks.extend(chart);
        let watch = watch.map(|label| Choice::new("watch-best", label, Link::BestLine).main());
        return PageContent::with_back("review", blocks, watch);
    }
    blocks.push(heading(if is_unscored { tr!(review_where_it_slipped) } else { tr!(review_what_cost_most) }));
    for (at, slip) in study.slips.iter().enumerate() {
        let cost = if is_unscored || slip.cost == 0 {
            tr!(review_cost_win)
        } else {
            tr!(review_cost_points, points = slip.cost)
        };
        let label = tr!(review_slip, number = slip.step + 1, step = played(round, slip));
        let row = line(label, tr!(review_better, step = better(slip)), cost);
        let row = row.tapping(format!("slip-{}", at + 1), PageTap::Pick(Some(at)));
        blocks.push(sheet([SheetLine { selected: at == picked && study.slips.len() > 1, ..row }]));
        if let (Some((before, played)), Some(reason)) = (market_step(round, slip), &slip.reason) {
            blocks.extend(slips::picture(model.theme(), before, &played, reason));
        }
    }
    let watch = watch.map(|label| line(label, "", "").opening("watch-best", Link::BestLine));
    let more: Vec<SheetLine> = watch.into_iter().chain(puzzle(model, study)).collect();
    blocks.extend((!more.is_empty()).then(|| sheet(more)));
    blocks.extend(chart);
    let from = tr!(review_from_step, number = study.slips[picked.min(study.slips.len() - 1)].step + 1);
    let retry = Choice::new("practise", tr!(review_retry), SideTap::Practise(Source::Slip)).detail(&from);
    let watch = Choice::new("watch-better", tr!(review_better_line), Link::BetterLine).detail(from);
    PageContent::with_back("review", blocks, [retry.guarded(), watch.main()])
}

fn lesson(study: &Study, round: &AnyGame) -> Option<String> {
    let (AnyGame::FleaDevil(round), Some(AnyGame::FleaDevil(best))) = (round, &study.best) else {
        return None;
    };
    slips::lesson(round.round(), best.clone().at_step(usize::MAX).round())
}

/// The first puzzle that the review made.
fn puzzle(model: &Model, study: &Study) -> Option<SheetLine> {
    let made = study.puzzles.first()?;
    let place = model.puzzles.of_topic(Topic::Slips).iter().position(|(puzzle, _)| puzzle == made)?;
    let detail = tr!(review_puzzle_detail, points = made.target, cards = made.start.market.len());
    Some(line(tr!(review_puzzle), detail, "").guarding("own-puzzle", SideTap::Puzzle(Topic::Slips, place)))
}

/// In Flea Devil, the position before a slip and the step that was made there.
fn market_step<'a>(round: &'a AnyGame, slip: &ReviewedSlip) -> Option<(&'a Position, Outline)> {
    let AnyGame::FleaDevil(game) = round else { return None };
    let before = game.round().positions().nth(slip.step)?;
    Some((before, Outline::of(before, &game.round().played()[slip.step].moves)))
}

fn played(round: &AnyGame, slip: &ReviewedSlip) -> String {
    if let Some((_, step)) = market_step(round, slip) {
        return market_hints::step(&step);
    }
    with_game!(round, game => {
        let round = game.round();
        let before = round.positions().nth(slip.step);
        before.map_or(String::new(), |before| before.narrate(&round.played()[slip.step].moves))
    }, _ => String::new())
}

fn better(slip: &ReviewedSlip) -> String {
    if let Some(reason) = &slip.reason {
        return market_hints::step(&reason.step);
    }
    with_game!(&slip.better, game => game.position().narrate(&game.round().undone()[0].moves), _ => String::new())
}

/// Judged with every card known.
pub(super) fn fly_verdict(study: &Study, round: &AnyGame) -> String {
    let status = with_game!(round, game => game.round().status());
    match (study.prospects[0].verdict, study.slips.first()) {
        _ if status == Status::Won => tr!(review_won),
        (Verdict::Winnable, Some(slip)) => {
            let (number, step) = (slip.step + 1, played(round, slip));
            match study.prospects[slip.step + 1].verdict {
                Verdict::Unwinnable => tr!(review_slipped_at, number, step),
                _ => tr!(review_no_win_after, number, step),
            }
        }
        (Verdict::Winnable, None) => tr!(review_still_winnable),
        (Verdict::Unwinnable, _) => tr!(review_unwinnable),
        _ => tr!(review_undecided),
    }
}

fn graph(theme: Theme, study: &Study, is_unscored: bool) -> Block {
    let scores: Vec<f32> = study.prospects.iter().map(|prospect| prospect.score as f32).collect();
    let title = if is_unscored { tr!(review_chart_win) } else { tr!(review_chart_score) };
    let mut chart = Chart::new(&title, scores.len(), scores[0] as u64);
    if is_unscored {
        chart.name_levels([&tr!(review_chart_no), &tr!(review_chart_yes)]);
    }
    chart.line((0..).zip(&scores).map(|(step, &score)| (step as f32, score)), 3.0, theme.plot());
    for slip in &study.slips {
        chart.line([(slip.step as f32 + 1.0, scores[slip.step + 1])], 11.0, theme.palette.warning);
    }
    let last = scores.len() - 1;
    chart.label(0.0, tr!(review_chart_deal));
    chart.label(last as f32, tr!(review_chart_step, number = last));
    let caption =
        if study.slips.is_empty() { tr!(review_chart_caption) } else { tr!(review_chart_caption_with_slips) };
    let gist = tr!(review_chart_spoken, first = study.prospects[0].score, last = study.prospects[last].score);
    chart.block(caption, &gist)
}
