//! A result to post, as a picture and a few lines that give no card away.

use super::content::{PageContent, banner, text};
use super::poster::{self, Pace, Post};
use super::results;
use crate::daily::Day;
use crate::games::{AnyGame, flea_devil, reserve, with_game};
use crate::model::pages::OpenRound;
use crate::model::{Model, Tap};
use crate::notation::{Notation, write_numbered_record};
use crate::play::{Game, Options, Round, Rules, Status};
use crate::text::{dates, games, words};
use crate::view::choice::Choice;

/// How many squares the strip has.
const SQUARES: usize = 10;

pub(super) fn share(model: &Model, open: &OpenRound) -> PageContent {
    let strip = match &open.game {
        AnyGame::FleaDevil(game) => game.round_at(open.index).map(|round| strip(round, market_pace)),
        AnyGame::Reserve(game) => game.round_at(open.index).map(|round| strip(round, reserve_pace)),
        AnyGame::Paper(_) => None,
    };
    let legend = if open.game.kind().has_rounds() { tr!(share_round_legend) } else { tr!(share_game_legend) };
    let blocks =
        vec![banner("", tr!(share_title), tr!(share_subtitle)), text(legend), text(tr!(share_record_help))];
    let told = with_game!(&open.game, game => game.round_at(open.index).map(|round| {
        (post(model, game, round, strip.unwrap_or_default()), record(game, round))
    }));
    let Some((post, record)) = told else { return PageContent::with_back("share", blocks, []) };
    let record =
        Choice { share: Some(record), ..Choice::new("share-record", tr!(share_record), Tap::Nothing) };
    let result = Choice::new("share-result", tr!(share_result), Tap::Nothing).leading();
    let result = Choice { share: Some(post.text()), shares_poster: true, ..result };
    PageContent {
        poster: Some(poster::poster(&post)),
        ..PageContent::with_back("share", blocks, [record, result])
    }
}

fn post<R: Notation>(model: &Model, game: &Game<R>, round: &Round<R>, strip: Vec<Pace>) -> Post {
    let (kind, points, day) = (game.kind(), round.position().points(), Day::of_id(&game.ledger.id));
    let par = round.par.filter(|&par| par > 0).map(|par| match round.status() {
        Status::Won if points >= par => tr!(share_reached_par, par = points),
        Status::Won => tr!(share_part_of_par, share = u64::from(points) * 100 / u64::from(par), par),
        _ => tr!(share_par, par),
    });
    // The streak is today's, so it goes only with a daily that is part of it.
    let days = model.streak(kind);
    let is_in_streak = day.is_some_and(|day| {
        days > 0 && day.is_kept_by(game.ledger.started) && day.plus(days as i32) >= model.today
    });
    let streak = is_in_streak.then(|| tr!(page_days_in_a_row, days));
    let book = (game.by_the_book() && !game.is_practice()).then(|| tr!(page_by_the_book));
    Post {
        title: day.map_or_else(
            || words::game(kind),
            |day| tr!(share_daily, game = words::game(kind), date = dates::day(day)),
        ),
        picture: if round.status() == Status::Won { "trophy" } else { games::picture(kind) },
        result: words::sentence(&results::result(round)),
        par,
        strip,
        marks: streak.into_iter().chain(book).collect::<Vec<_>>().join(" · "),
        deal: words::sentence(&words::deal(&round.deal)),
        record: round.deal.number.map(|_| {
            let options = game.ledger.options;
            written(String::new(), &Round::<R>::new(game.variant(), round.deal.clone(), options), options)
        }),
    }
}

/// The round in equal parts, each judged by the positions at its two ends.
fn strip<R: Rules>(round: &Round<R>, pace: fn(&R, &R) -> Pace) -> Vec<Pace> {
    let positions: Vec<&R> = round.positions().collect();
    let at = |square: usize| positions[(positions.len() - 1) * square / SQUARES];
    (0..SQUARES).map(|square| pace(at(square), at(square + 1))).collect()
}

fn market_pace(from: &flea_devil::Position, to: &flea_devil::Position) -> Pace {
    match (to.score() > from.score(), to.market.len() < from.market.len()) {
        (true, _) => Pace::Great,
        (false, true) => Pace::Some,
        (false, false) => Pace::None,
    }
}

fn reserve_pace(from: &reserve::FlyPosition, to: &reserve::FlyPosition) -> Pace {
    match to.home().saturating_sub(from.home()) {
        0 => Pace::None,
        home if home * SQUARES >= to.parameters.size() => Pace::Great,
        _ => Pace::Some,
    }
}

/// Only the title is translated. It is a comment above the first field, which the reader passes over.
fn record<R: Notation>(game: &Game<R>, round: &Round<R>) -> String {
    let (deal, result) = (words::deal(&round.deal), results::result(round));
    let title = tr!(share_record_title, game = words::game(game.kind()), deal, result);
    written(title.lines().map(|line| format!("# {line}\n")).collect(), round, game.ledger.options)
}

fn written<R: Notation>(mut text: String, round: &Round<R>, options: Options) -> String {
    // Writing to a string can't fail.
    let _ = write_numbered_record(&mut text, round, options);
    text
}
