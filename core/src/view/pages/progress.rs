//! Whether the player is improving: recent rounds against earlier ones, and the charts of both.

use super::charts::Chart;
use super::content::{heading, text};
use super::lines::line;
use crate::games::GameKind;
use crate::saves::{Played, Stats};
use crate::screen::Block;
use crate::text::dates;
use crate::text::words::{decimal, figure};
use crate::view::theme::Theme;

/// The fewest rounds that are compared on each side, and the most that count as recent.
const FEWEST: u64 = 5;
const MOST_RECENT: u64 = 20;
/// How many rounds the rolling mean covers.
const ROLLING: usize = 10;

/// The variant that a message chooses for what this game counts.
fn unit(game: GameKind) -> &'static str {
    if game.has_rounds() { "round" } else { "game" }
}

pub(super) fn mean(total: u64, how_many: u64) -> u64 {
    (total + how_many / 2) / how_many.max(1)
}

/// Some rounds, added up.
struct RoundTotals {
    rounds: u64,
    wins: u64,
    points: u64,
}

impl RoundTotals {
    fn mean(&self) -> f64 {
        self.points as f64 / self.rounds as f64
    }
}

/// A difference is called a change only if it is over twice its standard error.
pub(super) fn comparison(stats: &Stats, game: GameKind) -> Vec<Block> {
    let unit = unit(game);
    if stats.rounds < 2 * FEWEST {
        let wait = tr!(form_wait, unit, count = 2 * FEWEST - stats.rounds);
        return vec![heading(tr!(form_too_early)), text(wait)];
    }
    let latest = &stats.recent[stats.recent.len() - (stats.rounds / 2).min(MOST_RECENT) as usize..];
    let recent = RoundTotals {
        rounds: latest.len() as u64,
        wins: latest.iter().filter(|round| round.won).count() as u64,
        points: latest.iter().map(|round| u64::from(round.points)).sum(),
    };
    let earlier = RoundTotals {
        rounds: stats.rounds - recent.rounds,
        wins: stats.wins - recent.wins,
        points: stats.points - recent.points,
    };
    let between = |sample: &RoundTotals| sample.points as f64 * sample.mean();
    let variance =
        (stats.squares as f64 - between(&recent) - between(&earlier)).max(0.0) / (stats.rounds - 2) as f64;
    let error = (variance / recent.rounds as f64 + variance / earlier.rounds as f64).sqrt();
    let verdict = match recent.mean() - earlier.mean() {
        gain if gain > 2.0 * error => tr!(form_improving),
        gain if gain < -2.0 * error => tr!(form_below),
        _ => tr!(form_unchanged),
    };
    let tile = |label: String, sample: &RoundTotals| {
        let wins = sample.wins;
        let measure = if game.has_rounds() { tr!(form_mean_score, wins) } else { tr!(form_mean_cards, wins) };
        line(label, measure, figure(mean(sample.points, sample.rounds)))
    };
    let figures = vec![
        tile(tr!(form_last, unit, count = recent.rounds), &recent),
        tile(tr!(form_before, unit, count = earlier.rounds), &earlier),
    ];
    vec![heading(verdict), Block::Figures { figures }]
}

/// A game that is won or lost has a highest score, and its scale ends there.
fn scale(title: &str, columns: usize, game: GameKind, most: u64) -> Chart {
    if game.has_rounds() {
        Chart::new(title, columns, most)
    } else {
        Chart::up_to(title, columns, game.size() as u64)
    }
}

pub(super) fn latest(theme: Theme, stats: &Stats, game: GameKind) -> Block {
    let (rounds, unit) = (&stats.recent, unit(game));
    let title = if game.has_rounds() { tr!(chart_latest_scores) } else { tr!(chart_latest_cards) };
    let mut chart =
        scale(&title, rounds.len(), game, rounds.iter().map(|round| round.points.into()).max().unwrap_or(0));
    rounds.iter().enumerate().for_each(|(column, round)| chart.bar(column, round.points as f32, theme.bar()));
    let last = rounds.len() - 1;
    if last > 0 {
        chart.label(0.0, tr!(chart_latest_ago, unit, count = last));
    }
    chart.label(last as f32, tr!(chart_latest_end, unit));
    let span = ROLLING.min(rounds.len().div_ceil(2));
    let mean_of =
        |window: &[Played]| window.iter().map(|round| round.points as f32).sum::<f32>() / span as f32;
    let means: Vec<f32> = rounds.windows(span).map(mean_of).collect();
    if span == 1 {
        return chart
            .block(tr!(chart_latest_caption, unit), &tr!(chart_latest_spoken, points = rounds[last].points));
    }
    chart.line(means.iter().enumerate().map(|(at, &mean)| ((at + span - 1) as f32, mean)), 3.0, theme.plot());
    let gist =
        tr!(chart_rolling_spoken, first = decimal(means[0], 0), last = decimal(means[means.len() - 1], 0));
    chart.block(tr!(chart_rolling_caption, unit, count = span), &gist)
}

/// Only for more rounds than [`latest`] shows.
pub(super) fn trend(theme: Theme, stats: &Stats, game: GameKind, utc_offset: i32) -> Option<Block> {
    if stats.rounds <= stats.recent.len() as u64 {
        return None;
    }
    let means: Vec<u64> = stats.trend.iter().map(|spell| mean(spell.points, spell.rounds)).collect();
    let title = tr!(chart_trend_title, unit = unit(game), count = stats.rounds);
    let mut chart = scale(&title, means.len(), game, means.iter().copied().max().unwrap_or(0));
    means.iter().enumerate().for_each(|(column, &mean)| chart.bar(column, mean as f32, theme.bar()));
    let overall = mean(stats.points, stats.rounds);
    chart.level(overall as f32, theme.palette.text);
    let last = means.len() - 1;
    let [from, to] = [stats.trend[0], stats.trend[last]]
        .map(|spell| dates::date(spell.date, spell.utc_offset.unwrap_or(utc_offset)));
    if from == to {
        chart.label(last as f32 / 2.0, from);
    } else {
        chart.label(0.0, from);
        chart.label(last as f32, to);
    }
    let count = mean(stats.rounds, means.len() as u64);
    let gist = tr!(chart_trend_spoken, first = means[0], last = means[last]);
    Some(chart.block(tr!(chart_trend_caption, unit = unit(game), count, mean = overall), &gist))
}

/// The rounds that all have one score are left out, since their bar would flatten the rest.
pub(super) fn spread(theme: Theme, stats: &Stats, game: GameKind) -> Option<Block> {
    let (band, count) = (Stats::band(game) as usize, stats.spread.iter().sum::<u64>());
    let (commonest, &most) = stats.spread.iter().enumerate().max_by_key(|&(_, rounds)| rounds)?;
    let (title, caption) = if game.has_rounds() {
        (tr!(chart_spread_scores), tr!(chart_spread_scores_caption, count, band))
    } else {
        (tr!(chart_spread_losses), tr!(chart_spread_losses_caption, count, band))
    };
    let columns = if game.has_rounds() { stats.spread.len().max(8) } else { game.size() / band };
    let mut chart = Chart::new(&title, columns, most);
    for (column, &rounds) in stats.spread.iter().enumerate().filter(|&(_, &rounds)| rounds > 0) {
        chart.bar(column, rounds as f32, theme.plot());
    }
    let step =
        if game.has_rounds() { columns.div_ceil(6).next_multiple_of(2) * band } else { game.size() / 4 };
    for value in (0..=columns * band).step_by(step) {
        chart.label(value as f32 / band as f32 - 0.5, figure(value as u64));
    }
    let gist = tr!(chart_spread_spoken, start = commonest * band, unit = unit(game), count = most);
    Some(chart.block(caption, &gist))
}
