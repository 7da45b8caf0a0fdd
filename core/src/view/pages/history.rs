//! The list of games, and the list of those that were deleted.

use super::content::{PageContent, banner, heading, sheet, text};
use super::lines::{line, more, option};
use crate::daily::{DAY_MILLIS, Day};
use crate::games::GameKind;
use crate::games::flea_devil::{CHALLENGE, Tally};
use crate::model::pages::{HistoryList, Part};
use crate::model::{Link, Model, Request};
use crate::play::Purpose;
use crate::saves::{Filter, Order, Shelf, Summary};
use crate::screen::{Block, SheetLine};
use crate::text::{dates, games, words};
use crate::view::choice::Choice;

pub(super) fn history(model: &Model, list: &HistoryList) -> PageContent {
    let is_whole = list.filter.game.is_none() && list.filter.shelf == Shelf::All;
    let blocks = if list.games.is_empty() && is_whole {
        vec![banner("stall", tr!(history_title), tr!(history_empty)), text(tr!(history_empty_help))]
    } else {
        let order = match list.filter.order {
            _ if list.games.is_empty() => tr!(history_no_match),
            Order::Newest => tr!(history_newest_first),
            Order::Best => tr!(history_best_first),
        };
        let mut blocks = vec![banner("", tr!(history_title), order), chips(list.filter)];
        blocks.extend(games(model, list));
        blocks
    };
    let bar = [
        Choice::new("deleted", tr!(history_deleted), Link::Deleted),
        Choice::new("transfer", tr!(history_transfer), Link::Transfer),
    ];
    PageContent::with_back("history", blocks, bar)
}

pub(super) fn deleted(model: &Model, list: &HistoryList) -> PageContent {
    let blocks = if list.games.is_empty() {
        vec![banner("closed", tr!(deleted_title), tr!(deleted_empty)), text(tr!(deleted_empty_help))]
    } else {
        let title = banner("", tr!(deleted_title), tr!(deleted_subtitle));
        [title].into_iter().chain(games(model, list)).collect()
    };
    PageContent::with_back("deleted", blocks, [])
}

fn chips(filter: Filter) -> Block {
    let show = |filter: Filter| Request::History(filter, Part::TOP);
    let games = [None].into_iter().chain(GameKind::ALL.iter().copied().map(Some)).map(|game| {
        let id = format!("only-{}", game.map_or("any", GameKind::name));
        let label = game.map_or_else(|| tr!(history_all_games), words::game);
        option(id, label, show(Filter { game, ..filter }), game == filter.game)
    });
    let (by_the_book, is_best) = (filter.shelf == Shelf::ByTheBook, filter.order == Order::Best);
    let shelf = if by_the_book { Shelf::All } else { Shelf::ByTheBook };
    let order = if is_best { Order::Newest } else { Order::Best };
    sheet([
        SheetLine::menu_chip("which-game", tr!(page_game_filter), filter.game.is_some(), games.collect()),
        SheetLine::chip("by-the-book", tr!(page_by_the_book), by_the_book, show(Filter { shelf, ..filter })),
        SheetLine::chip("best", tr!(history_best_first), is_best, show(Filter { order, ..filter })),
    ])
}

/// The games that are held, under their headings, between the ends at which more can be read.
fn games(model: &Model, list: &HistoryList) -> Vec<Block> {
    let end = |place: &str, side: &str, label: String, part: fn(String) -> Part| {
        let request = Request::History(list.filter, part(place.into()));
        sheet([more(format!("more-{side}-{place}"), label, request)])
    };
    let titled: Vec<(String, &Summary)> =
        list.games.iter().map(|(_, game)| (title(model, list.filter.order, game), game)).collect();
    let mut blocks = Vec::new();
    if let Some((place, _)) = list.games.first().filter(|_| list.has_above) {
        blocks.push(end(place, "above", tr!(history_more_above), Part::Above));
    }
    let mut used: Vec<&str> = Vec::new();
    for group in titled.chunk_by(|one, other| one.0 == other.0) {
        // A day comes round again if the phone's clock was set back, and a shell needs every heading to differ.
        let title = &group[0].0;
        blocks.push(match used.iter().filter(|known| *known == title).count() {
            0 => heading(title),
            times => heading(tr!(history_part, heading = title, number = times + 1)),
        });
        used.push(title);
        blocks.push(sheet(group.iter().map(|(_, game)| {
            let id = &game.ledger.id;
            game_line(model, game, list.filter.order == Order::Best)
                .opening(format!("game-{id}"), Link::Game(id.clone()))
        })));
    }
    if let Some((place, _)) = list.games.last().filter(|_| list.has_below) {
        blocks.push(end(place, "below", tr!(history_more_below), Part::Below));
    }
    blocks
}

fn title(model: &Model, order: Order, game: &Summary) -> String {
    let (ended, offset) = match (order, game.ledger.ended) {
        (Order::Best, _) => return words::game(game.game),
        (Order::Newest, None) => return tr!(history_not_finished),
        (Order::Newest, Some(ended)) => (ended, game.ledger.utc_offset.unwrap_or(model.utc_offset())),
    };
    let day = dates::numeric_date(ended, offset);
    let ended_on = |when: i64| dates::numeric_date(when, model.utc_offset()) == day;
    if ended_on(model.now) {
        tr!(history_today)
    } else if ended_on(model.now.saturating_sub(DAY_MILLIS)) {
        tr!(history_yesterday)
    } else {
        dates::weekday_and_date(ended, offset)
    }
}

/// A game that doesn't know its own offset from UTC is dated with today's.
pub(super) fn game_line(model: &Model, summary: &Summary, with_date: bool) -> SheetLine {
    let Summary { game, ledger, totals } = summary;
    let offset = ledger.utc_offset.unwrap_or(model.utc_offset());
    let mut clauses = vec![match (ledger.ended, ledger.set_aside) {
        (Some(ended), _) if with_date => dates::date_and_time(ended, offset),
        (Some(ended), _) => dates::time(ended, offset),
        (None, true) => tr!(history_set_aside),
        (None, false) => tr!(history_in_progress),
    }];
    if game.has_rounds() && ledger.kind != Purpose::Daily {
        clauses.push(tr!(page_rounds, rounds = totals.rounds));
        clauses.extend(totals.best.map(|points| tr!(history_best, points)));
        clauses.push(tr!(history_strikes, strikes = Tally::from(*totals).strikes));
    }
    clauses.extend(totals.par().map(|par| tr!(page_par, par)));
    clauses.extend(ledger.options.strict_parking.then(|| tr!(history_strict)));
    clauses.extend(ledger.winnable.then(|| tr!(history_winnable)));
    clauses.extend(summary.by_the_book().then(|| tr!(history_by_the_book)));
    let value = match ledger.ended {
        _ if game.has_rounds() => words::figure(totals.points),
        _ if totals.wins > 0 => tr!(page_won),
        Some(_) => tr!(history_cards_home, home = totals.points, size = game.size()),
        None => "…".into(),
    };
    let purpose = match (Day::of_id(&ledger.id), ledger.kind) {
        (Some(day), _) => Some(tr!(history_daily_for, date = dates::day(day))),
        (None, Purpose::Ordinary) => None,
        (None, Purpose::Practice) => Some(tr!(history_practice)),
        (None, Purpose::Daily) => Some(tr!(history_daily)),
        (None, Purpose::Paper) => Some(tr!(history_paper)),
    };
    let name = [words::game(*game)].into_iter().chain(purpose).chain(words::copy(ledger));
    let picture = if totals.points >= CHALLENGE { "trophy" } else { games::picture(*game) };
    line(words::list(name), clauses.join(" · "), value).pictured(picture)
}
