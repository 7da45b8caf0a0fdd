//! What the history adds up to.

use super::content::{PageContent, banner, heading, sheet, text};
use super::lines::{line, option};
use super::progress::{self, mean};
use crate::games::reserve::{FlyPlace, Parameters};
use crate::games::{AnyVariant, GameKind, flea_devil, reserve};
use crate::model::pages::Statistics;
use crate::model::{Link, Model, Request};
use crate::saves::{Counted, Division, ParStats, Scope, Stats, Terms};
use crate::screen::{Block, SheetLine};
use crate::text::words::figure;
use crate::text::{dates, words};

const PERIODS: [(Option<u16>, &str); 4] =
    [(None, "all-time"), (Some(7), "week"), (Some(30), "month"), (Some(365), "year")];

pub(super) fn statistics(model: &Model, page: &Statistics) -> PageContent {
    let (Statistics { scope, stats }, theme) = (page, model.theme());
    let game = scope.division.game;
    let counted = if game.has_rounds() {
        tr!(page_rounds, rounds = stats.rounds)
    } else {
        tr!(page_games, games = stats.rounds)
    };
    let subtitle = format!("{} · {counted}", name(scope.division).1);
    let mut blocks = vec![banner("", tr!(statistics_title), subtitle), chips(*scope)];
    if stats.rounds == 0 {
        let none = if game.has_rounds() { tr!(statistics_no_rounds) } else { tr!(statistics_no_games) };
        blocks.push(text(none));
        return PageContent::with_back("stats", blocks, []);
    }
    let (figures, uses) = match game.variant() {
        AnyVariant::FleaDevil(_) => (flea_devil_figures(stats), flea_devil_uses().into()),
        AnyVariant::Reserve(parameters) => (reserve_figures(stats, game), reserve_uses(parameters)),
    };
    blocks.extend(progress::comparison(stats, game));
    blocks.push(progress::latest(theme, stats, game));
    blocks.extend([heading(tr!(statistics_records)), sheet(records(stats, game))]);
    blocks.extend([heading(tr!(statistics_in_all)), Block::Figures { figures }]);
    blocks.extend(progress::trend(theme, stats, game, model.utc_offset()));
    blocks.extend(progress::spread(theme, stats, game));
    blocks.extend((!stats.uses.is_empty()).then(|| heading(tr!(statistics_moves))));
    blocks.extend(moves(stats, &uses, game));
    let is_dated = scope.days.is_some() && game.has_rounds();
    blocks.extend(is_dated.then(|| text(tr!(statistics_dated))));
    PageContent::with_back("stats", blocks, [])
}

/// A division's id and its name.
fn name(Division { game, terms }: Division) -> (String, String) {
    let title = words::game(game);
    let (id, name) = match terms {
        Terms::Usual => ("", title),
        Terms::StrictParking => ("-strict", tr!(statistics_strict_parking, game = title)),
        Terms::Paper => ("-paper", tr!(statistics_paper, game = title)),
        Terms::Winnable => ("-winnable", tr!(statistics_winnable, game = title)),
    };
    (format!("{}{id}", game.name()), name)
}

fn chips(scope: Scope) -> Block {
    let divisions = Division::all().map(|division| {
        let (id, label) = name(division);
        option(id, label, Request::Statistics(Scope { division, ..scope }), division == scope.division)
    });
    let periods = PERIODS.map(|(days, id)| {
        let label = days.map_or_else(|| tr!(statistics_all_time), |days| tr!(statistics_last_days, days));
        option(id, label, Request::Statistics(Scope { days, ..scope }), days == scope.days)
    });
    let book = Request::Statistics(Scope { by_the_book: !scope.by_the_book, ..scope });
    sheet([
        SheetLine::menu_chip("which-game", tr!(page_game_filter), true, divisions.collect()),
        SheetLine::menu_chip("period", tr!(statistics_dates), scope.days.is_some(), periods.into()),
        SheetLine::chip("by-the-book", tr!(page_by_the_book), scope.by_the_book, book),
    ])
}

fn records(stats: &Stats, game: GameKind) -> Vec<SheetLine> {
    let (label, among) = if game.has_rounds() {
        (tr!(page_best_round), tr!(page_of_rounds, rounds = stats.rounds))
    } else {
        (tr!(statistics_most_home), tr!(statistics_of_games, games = stats.rounds))
    };
    let round = stats.best_round_at.clone().map(|(id, index)| {
        line(label, among, figure(stats.best_round)).opening("best-round", Link::Round(id, index))
    });
    let whole = stats.best_game_at.clone().filter(|_| game.has_rounds());
    let whole = whole.map(|id| {
        line(tr!(statistics_best_game), "", figure(stats.best_game)).opening("best-game", Link::Game(id))
    });
    let now = tr!(statistics_streak_now, wins = stats.streak);
    let streak = line(tr!(statistics_streak), now, figure(stats.best_streak));
    round.into_iter().chain(whole).chain([streak]).collect()
}

fn win_rate(stats: &Stats, basis: String) -> SheetLine {
    // Only a clean sweep reads 100%, and only no win at all 0%.
    let share = mean(stats.wins * 100, stats.rounds)
        .clamp((stats.wins > 0).into(), 99 + u64::from(stats.wins == stats.rounds));
    line(tr!(statistics_won), basis, tr!(page_percent, share))
}

fn time_played(stats: &Stats) -> SheetLine {
    let finished = tr!(statistics_finished, games = stats.games);
    line(tr!(statistics_time), finished, dates::duration(stats.play_time))
}

fn flea_devil_figures(stats: &Stats) -> Vec<SheetLine> {
    let rounds = stats.rounds;
    let mean_score = figure(mean(stats.points, rounds));
    let mut figures = vec![
        win_rate(stats, tr!(statistics_wins_of_rounds, wins = stats.wins, rounds)),
        line(tr!(statistics_mean_score), tr!(statistics_over_rounds, rounds), mean_score),
        line(tr!(statistics_challenges), tr!(statistics_challenges_detail), figure(stats.challenges)),
        time_played(stats),
        line(tr!(statistics_washes), tr!(statistics_in_rounds, rounds), figure(stats.washes)),
        line(tr!(statistics_jamborees), tr!(statistics_in_rounds, rounds), figure(stats.jamborees)),
    ];
    let ParStats { rounds: with_par, points, pars, reached } = stats.with_par;
    if pars > 0 {
        let basis = tr!(statistics_par_known, known = with_par, rounds);
        let share = tr!(page_percent, share = mean(points * 100, pars));
        figures.push(line(tr!(statistics_of_par), basis, share));
        let among = tr!(statistics_in_rounds, rounds = with_par);
        figures.push(line(tr!(statistics_reached_par), among, figure(reached)));
    }
    figures
}

fn reserve_figures(stats: &Stats, game: GameKind) -> Vec<SheetLine> {
    let games = stats.rounds;
    let out_of = tr!(statistics_mean_home_detail, size = game.size(), games);
    let mean_time = dates::duration(stats.play_time / games as i64);
    vec![
        win_rate(stats, tr!(statistics_wins_of_games, wins = stats.wins, games)),
        line(tr!(statistics_mean_home), out_of, figure(mean(stats.points, games))),
        time_played(stats),
        line(tr!(statistics_mean_time), tr!(statistics_over_games, games), mean_time),
    ]
}

/// In the order of [`Counted::USES`].
fn flea_devil_uses() -> [String; flea_devil::Position::USES.len()] {
    [
        tr!(statistics_haul),
        tr!(statistics_hangout),
        tr!(statistics_flea_hop),
        tr!(statistics_bargain),
        tr!(statistics_devil_hop),
        tr!(statistics_walky_talky),
        tr!(statistics_antique),
        tr!(statistics_zonk_out),
    ]
}

/// In the order of [`Counted::USES`], whose last is a move that only some games have.
fn reserve_uses(parameters: Parameters) -> Vec<String> {
    let reserve = words::place_key(parameters.reserve_pile.map_or(FlyPlace::Single(0), FlyPlace::Reserve));
    let usual: [String; reserve::FlyPosition::USES.len() - 1] = [
        tr!(statistics_stock_to_pile),
        tr!(statistics_stock_home),
        tr!(statistics_pile_home),
        tr!(statistics_reserve_home, reserve),
    ];
    let shift = parameters.foundations_give.then(|| tr!(statistics_between_foundations));
    usual.into_iter().chain(shift).collect()
}

fn moves(stats: &Stats, names: &[String], game: GameKind) -> Vec<Block> {
    let most = stats.uses.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(kind, &uses): (&String, &u64)| {
        let mean = words::decimal(uses as f64 / stats.rounds as f64, 1);
        let label = if game.has_rounds() {
            tr!(statistics_uses_in_rounds, kind, uses, mean)
        } else {
            tr!(statistics_uses_in_games, kind, uses, mean)
        };
        Block::Progress { label, fraction: uses as f32 / most as f32 }
    };
    names.iter().zip(&stats.uses).map(bar).collect()
}
