//! How a round or a game ended, and what can follow.

use super::content::{PageContent, banner, sheet, text};
use super::lines::line;
use super::{medals, results, review};
use crate::daily::Day;
use crate::games::flea_devil::{CHALLENGE, Tally};
use crate::games::{flea_devil, reserve};
use crate::model::{AnyTable, Link, Model, SideTap, Source, TableTap, Tap};
use crate::play::{Game, Purpose, Round, Rules, Status, newest_page};
use crate::saves::Counted;
use crate::screen::Block;
use crate::text::{dates, games, words};
use crate::view::choice::Choice;
use crate::view::{choice, lesson};

pub(in crate::view) fn ending(model: &Model) -> PageContent {
    let mut content = match model.table() {
        AnyTable::Market(table) => flea_devil(model, table.game()),
        AnyTable::Reserve(table) => reserve(model, table.game()),
    };
    if let Some(day) = Day::of_id(&model.table().ledger().id) {
        content.blocks.insert(1, daily(model, day));
    }
    if model.table().ledger().kind != Purpose::Practice {
        let stars = match model.table() {
            AnyTable::Market(table) => medals::of_round(model, table.game().round()),
            AnyTable::Reserve(_) => None,
        };
        let lines: Vec<_> = stars.into_iter().chain(medals::suggestion(model)).collect();
        // It stands above the list of rounds, which may be long.
        let last_sheet = content.blocks.iter().rposition(|block| matches!(block, Block::Sheet { .. }));
        let at = last_sheet.unwrap_or(content.blocks.len());
        content.blocks.splice(at..at, (!lines.is_empty()).then(|| sheet(lines)));
    }
    if !model.is_ending_new {
        content.confetti = 0.0;
    }
    content.painted()
}

fn daily(model: &Model, day: Day) -> Block {
    let ledger = model.table().ledger();
    let late = if day.is_kept_by(ledger.started) { tr!(ending_in_a_row) } else { tr!(ending_too_late) };
    let streak =
        line(tr!(ending_streak), late, tr!(ending_streak_days, days = model.streak(model.settings.showing)));
    let which = if ledger.is_later_try() { tr!(ending_later_try) } else { tr!(ending_daily) };
    sheet([line(which, "", dates::day(day)), streak])
}

fn flea_devil(model: &Model, game: &Game<flea_devil::Position>) -> PageContent {
    let (round, position) = (game.round(), game.position());
    let tally = Tally::of(game);
    let (name, picture, title, cause) = match round.status() {
        Status::Won if position.score() == 0 => ("wash", "stall", tr!(ending_wash), tr!(ending_wash_cause)),
        Status::Won => ("won", "trophy", tr!(ending_won, points = position.score()), sum(position)),
        Status::Jamboree => ("jamboree", "jamboree", tr!(ending_jamboree), tr!(ending_jamboree_cause)),
        Status::Snafu if tally.snafus == 1 => ("snafu", "snafu", tr!(page_snafu), tr!(ending_first_snafu)),
        Status::Snafu => ("snafu", "snafu", tr!(page_snafu), tr!(ending_later_snafu)),
        _ => {
            let cause = if was_conceded(round) { tr!(ending_conceded) } else { tr!(ending_no_move) };
            ("lost", "closed", tr!(ending_strike, number = tally.strikes), cause)
        }
    };
    let par = results::against_par(round.status(), position.points(), round.par);
    if game.is_side() {
        let title = if name == "lost" { tr!(ending_not_cleared) } else { title };
        let (page, note) = match game.is_practice() {
            true if model.is_guided() && name == "won" => ("guided-won", text(tr!(ending_first_market))),
            true => {
                let against = model.drafts.target.map(|target| {
                    if position.points() >= target {
                        tr!(ending_target_reached, target)
                    } else {
                        tr!(ending_target_missed, target)
                    }
                });
                ("practice-over", text(words::sentences(against.into_iter().chain([tr!(ending_practice)]))))
            }
            false => ("daily-over", text(results::manner(game))),
        };
        let blocks = vec![banner(picture, title, cause), par, note];
        let confetti = if name == "won" { confetti(round) } else { 0.0 };
        return PageContent { confetti, ..PageContent::new(page, blocks, rows(model, game)) };
    }
    // A game that is over has its summary in place of its last round's score.
    let (name, mut blocks, confetti) = if game.is_over() {
        let (points, manner) = (tally.total, results::manner(game));
        let (title, subtitle) = if game.is_retired() {
            (tr!(ending_retired, points), manner)
        } else {
            (tr!(ending_struck_out, points), format!("{cause}\n{manner}"))
        };
        let (picture, confetti) = if points >= CHALLENGE { ("trophy", 2.0) } else { ("closed", 0.0) };
        ("game-over", vec![banner(picture, title, subtitle)], confetti)
    } else {
        let confetti = if name == "won" || name == "jamboree" { confetti(round) } else { 0.0 };
        (name, vec![banner(picture, title, cause), par], confetti)
    };
    let newest = newest_page(game.current().0);
    let earlier = line(tr!(page_earlier_rounds, rounds = newest.start), tr!(ending_earlier_detail), "");
    let earlier = (newest.start > 0).then_some(earlier);
    let rounds = game.rounds(newest).rev().map(|(index, round)| results::round_line(game, index, round));
    blocks.extend(results::score_blocks(game, rounds.chain(earlier)));
    PageContent { confetti, ..PageContent::new(name, blocks, rows(model, game)) }
}

/// A great round gets a greater show, and one that reaches par the greatest.
fn confetti(round: &Round<flea_devil::Position>) -> f32 {
    let points = round.position().points();
    if points > 0 && round.par.is_some_and(|par| points >= par) {
        3.0
    } else {
        (0.5 + points as f32 / 360.0).min(2.5)
    }
}

/// How a score came about.
fn sum(position: &flea_devil::Position) -> String {
    let faces = tr!(ending_faces, points = position.face_points(), faces = position.faces);
    let multiplier = position.multiplier();
    let times = match (position.aces, position.antiques) {
        (0, 0) => return faces,
        (aces, 0) => tr!(ending_times_aces, multiplier, aces),
        (0, antiques) => tr!(ending_times_antiques, multiplier, antiques),
        (aces, antiques) => tr!(ending_times_both, multiplier, aces, antiques),
    };
    words::list([faces, times])
}

fn reserve(model: &Model, game: &Game<reserve::FlyPosition>) -> PageContent {
    let round = game.round();
    let won = round.status() == Status::Won;
    let (picture, lost) = (games::picture(game.kind()), tr!(ending_game_wins, game = game.kind().name()));
    let title = match (won, was_conceded(round)) {
        (true, _) if game.variant().by_suit => banner("trophy", tr!(ending_all_home), tr!(ending_four_suits)),
        (true, _) => banner("trophy", tr!(ending_all_home), tr!(ending_eight_foundations)),
        (false, true) => banner(picture, lost, tr!(ending_conceded)),
        (false, false) => banner(picture, lost, tr!(ending_stock_gone)),
    };
    let mut blocks = vec![title];
    if !won {
        blocks.push(text(match model.table().study() {
            Some(study) => review::fly_verdict(study, &game.clone().into()),
            None => tr!(ending_studying),
        }));
    }
    blocks.extend(results::fly_blocks(model, game));
    let name = if won { "fly-won" } else { "fly-lost" };
    PageContent { confetti: won.into(), ..PageContent::new(name, blocks, rows(model, game)) }
}

fn was_conceded<R: Rules>(round: &Round<R>) -> bool {
    round.moves().any(|made| made == R::CONCEDE)
}

fn rows<R: Counted>(model: &Model, game: &Game<R>) -> Vec<Vec<Choice>> {
    let tap = |tap: TableTap| Tap::Table(game.kind(), tap);
    let end_side = |label: String| Choice::new("end-side", label, SideTap::End(game.kind()));
    let undo = Choice::new("undo", tr!(page_undo), tap(TableTap::Undo)).guarded();
    let [other, next] = if model.is_guided() && game.round().status() == Status::Won {
        lesson::after(model)
    } else if game.is_practice() {
        [undo, end_side(tr!(page_end_practice))]
    } else if game.is_side() {
        [undo, end_side(tr!(page_done))]
    } else {
        let label = if game.is_over() { tr!(ending_new_game) } else { tr!(ending_next_round) };
        [undo, Choice::new("next", label, tap(TableTap::Next(None)))]
    };
    let again = Choice::tool("redo", tr!(ending_start_over), SideTap::Practise(Source::Again))
        .named("again")
        .guarded();
    let tools = vec![
        if game.is_practice() && !model.is_guided() { again } else { choice::menu() },
        Choice::tool("piles", tr!(ending_table), tap(TableTap::Peek)).named("peek"),
        Choice::tool("share", tr!(ending_share), Link::TableShare).guarded(),
        Choice::tool("stats", tr!(ending_review), Link::TableReview).named("review").guarded(),
    ];
    vec![tools, vec![Choice::new("home", tr!(page_home), Link::Home), other, next.main()]]
}
