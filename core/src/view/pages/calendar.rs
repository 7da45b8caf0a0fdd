//! The calendar of daily deals.

use super::content::{PageContent, banner, heading, sheet, text};
use super::lines::line;
use super::results;
use crate::daily::Day;
use crate::games::{AnyGame, GameKind, with_game};
use crate::model::pages::{Calendar, PageTap};
use crate::model::{Intent, Link, Model, Notice, Request, SideTap};
use crate::play::{Rules, Status};
use crate::screen::{Control, Keystroke, SheetLine};
use crate::text::{dates, words};
use crate::view::choice::Choice;
use crate::view::keys;

const WEEK: usize = 7;

pub(super) fn page(model: &Model, calendar: &Calendar) -> PageContent {
    let (game, day) = (calendar.game, calendar.day);
    let streak = match model.streak(game) {
        0 => tr!(daily_no_streak),
        days => tr!(page_days_in_a_row, days),
    };
    let chips = GameKind::with_dailies().map(|each| {
        let id = format!("daily-{}", each.name());
        SheetLine::chip(&id, words::game(each), each == game, Request::Month(each, day))
    });
    // A date that was reached in the east stays within reach in the west.
    let latest = model.today.plus(2);
    let go_to = |to: Day| (Day::FIRST..=latest).contains(&to).then(|| select(calendar, to));
    let next_month = day.month().last().unwrap_or(day).plus(1);
    let turns = [
        go_to(day.first_of_month().plus(-1)),
        go_to(if next_month == model.today.first_of_month() { model.today } else { next_month }),
    ];
    let days = day.month().map(|each| cell(model, calendar, each));
    let blocks = vec![
        banner("", tr!(daily_title, game = words::game(game)), streak),
        sheet(chips),
        sheet(head(model, day, &turns).into_iter().chain(days)),
        heading(tr!(daily_help_heading)),
        text(tr!(daily_help)),
    ];
    let arrows = [(Keystroke::Left, -1), (Keystroke::Right, 1), (Keystroke::Up, -7), (Keystroke::Down, 7)];
    let arrows =
        arrows.into_iter().filter_map(|(key, days)| Some(keys::bind(key, go_to(day.plus(days))?))).collect();
    let tip = Some(format!("{} · {}", dates::day(day), standing(model, calendar)));
    PageContent { turns, arrows, tip, ..PageContent::with_back("daily", blocks, bar(model, calendar)) }
}

/// Another month has to be read first.
fn select(calendar: &Calendar, day: Day) -> Intent {
    if day.first_of_month() == calendar.day.first_of_month() {
        PageTap::Day(day).into()
    } else {
        Request::Month(calendar.game, day).into()
    }
}

/// The month between its two arrows, over the days of the week.
fn head(model: &Model, day: Day, [previous, next]: &[Option<Intent>; 2]) -> Vec<SheetLine> {
    let arrow = |turn: &Option<Intent>, id: &str, picture: &str, to: Day, column: usize| {
        let arrow = line(dates::short_month(to), "", "").pictured(picture).tapping(id, turn.clone()?);
        Some(arrow.saying(tr!(daily_go_to, month = dates::month(to))).cell(column, WEEK, None))
    };
    let month = SheetLine { strong: true, ..line(dates::month(day), "", "").saying(dates::month(day)) };
    let between_arrows = Control::Cell { column: 1, span: WEEK as i32 - 2, columns: WEEK as i32, face: None };
    let weekdays = model.locale.first_weekday.cycle_forward().take(WEEK).map(dates::weekday).enumerate();
    arrow(previous, "previous-month", "left", day.first_of_month().plus(-1), 0)
        .into_iter()
        .chain([month.with_control(between_arrows)])
        .chain(arrow(next, "next-month", "right", day.first_of_month().plus(31), WEEK - 1))
        .chain(weekdays.map(|(column, name)| line(name, "", "").cell(column, WEEK, None)))
        .collect()
}

fn cell(model: &Model, calendar: &Calendar, day: Day) -> SheetLine {
    let (date, daily) = (day.date(), calendar.daily(day));
    let mut cell = line(date.day().to_string(), "", "").pictured(daily.map_or("", results::stamp));
    if day <= model.today || daily.is_some() {
        let today = if day == model.today { tr!(daily_today) } else { String::new() };
        let spoken = words::listed([&dates::day(day), &today, &daily.map(outcome).unwrap_or_default()]);
        cell = cell.tapping(format!("day-{}", date.day()), PageTap::Day(day)).saying(spoken);
    }
    let column = date.weekday().since(model.locale.first_weekday) as usize;
    SheetLine { strong: day == model.today, selected: day == calendar.day, ..cell.cell(column, WEEK, None) }
}

fn outcome(daily: &AnyGame) -> String {
    match with_game!(daily, game => game.position().status()) {
        Status::Playing => tr!(daily_begun),
        Status::Won | Status::Jamboree => tr!(daily_won),
        Status::Lost | Status::Snafu => tr!(daily_lost),
    }
}

fn standing(model: &Model, calendar: &Calendar) -> String {
    let day = calendar.day;
    match calendar.daily(day) {
        Some(daily) => {
            let result = with_game!(daily, daily => results::result(daily.round()));
            if day.is_kept_by(daily.ledger().started) { result } else { tr!(daily_played_late, result) }
        }
        None if day > model.today => tr!(daily_to_come),
        None if day == model.today => tr!(daily_open),
        None if day.is_kept_by(model.now) => {
            tr!(daily_missed, deadline = dates::date_and_time(day.deadline(), model.utc_offset()))
        }
        None => tr!(daily_too_late),
    }
}

fn bar(model: &Model, calendar: &Calendar) -> Vec<Choice> {
    let play = |label: String| Choice::new("play-daily", label, SideTap::Daily(calendar.day));
    match calendar.daily(calendar.day).map(AnyGame::ledger) {
        Some(ledger) if ledger.ended.is_some() => vec![
            Choice::new("open", tr!(page_score_sheet), Link::Game(ledger.id.clone())),
            Choice::new("share", tr!(page_share), Link::Share).main(),
        ],
        Some(_) => vec![play(tr!(page_carry_on)).main()],
        None => vec![play(tr!(daily_play)).only_if(calendar.day <= model.today, Notice::DailyToCome).main()],
    }
}
