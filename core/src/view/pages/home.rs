//! The home page: a card for each game, and for each thing to do besides.

use super::content::{PageContent, banner, sheet};
use super::lines::line;
use super::results;
use crate::games::flea_devil::Tally;
use crate::games::{GameKind, with_game};
use crate::lessons::LESSONS;
use crate::model::{AnyTable, Intent, Link, Model, Setting, SideTap, with_table};
use crate::play::{Game, Rules};
use crate::screen::{Control, SheetLine};
use crate::text::{games, words};
use crate::view::choice::Choice;

pub(super) fn home(model: &Model) -> PageContent {
    let saved = if model.unsaved.is_some() { tr!(home_unsaved) } else { tr!(home_saved) };
    let games = model.tables.iter().map(|table| own_game(model, table));
    let sides = model.tables.iter().filter_map(|table| side_game(model, table));
    let done = LESSONS.iter().filter(|lesson| lesson.is_in(model.lessons_done())).count();
    let solved = match model.puzzles.solved_count() {
        0 => tr!(home_puzzles_unsolved),
        solved => tr!(home_puzzles_solved, solved),
    };
    let tile = |id: &str, picture: &str, label: String, detail: String, link: Link| {
        line(label, detail, "").pictured(picture).tapping(id, link)
    };
    let progress = tile("progress", "trophy", tr!(home_progress), tr!(home_progress_detail), Link::Progress);
    let lessons = tr!(home_lessons_done, done, lessons = LESSONS.len());
    let rules = tr!(home_rules_detail, game = words::game(model.settings.showing));
    let others = [
        tile("lessons", "point", tr!(home_lessons), lessons, Link::Lessons),
        tile("puzzles", "hint", tr!(home_puzzles), solved, Link::Topics),
        tile("rules", "rules", tr!(page_rules), rules, Link::Contents),
        tile("real-cards", "piles", tr!(home_real_cards), tr!(home_real_cards_detail), Link::RealCards),
    ];
    let tiles = sides
        .chain(games)
        .chain(daily(model))
        .chain(others)
        .chain(model.settings.progress.then_some(progress));
    let blocks =
        vec![banner("", tr!(home_title), saved), sheet(tiles.map(|tile| tile.with_control(Control::Tile)))];
    let bar = [
        Choice::tool("settings", tr!(home_settings), Link::Settings),
        Choice::tool("stats", tr!(home_statistics), Link::Statistics),
        Choice::tool("history", tr!(home_history), Link::History),
    ];
    PageContent::with_back("home", blocks, bar).painted()
}

/// It always leads to the player's own game, and so ends whatever covers that.
fn own_game(model: &Model, table: &AnyTable) -> SheetLine {
    let (kind, is_covered) = with_table!(table, table => (table.own.kind(), table.side.is_some()));
    let (detail, value) = match table {
        AnyTable::Market(table) => {
            let game = &table.own;
            let carry_on = || tr!(home_continue_round, number = game.round_count());
            (standing(game, carry_on), tr!(page_points, points = Tally::of(game).total))
        }
        AnyTable::Reserve(table) => {
            let game = &table.own;
            let carry_on = || match game.round().deal.number {
                Some(number) => tr!(home_continue_deal, number = number.to_string()),
                None => tr!(home_continue_own_deal),
            };
            let home = tr!(home_cards_home, home = game.position().home(), size = kind.size());
            (standing(game, carry_on), home)
        }
    };
    let is_begun = with_table!(table, table => table.own.is_begun());
    let value = if is_begun { value } else { games::length(kind) };
    let tile = line(words::game(kind), detail, value).pictured(games::picture(kind));
    let (id, strong) = (format!("play-{}", kind.name()), kind == model.settings.showing && !is_covered);
    let tap: Intent = if is_covered { SideTap::Own(kind).into() } else { Setting::Showing(kind).into() };
    SheetLine { strong, ..tile.tapping(id, tap) }
}

/// A game that isn't begun says how hard it is, to help in choosing one.
fn standing<R: Rules>(game: &Game<R>, carry_on: impl FnOnce() -> String) -> String {
    match (game.is_begun(), game.is_over()) {
        (false, _) => games::difficulty(game.kind()),
        (true, false) => carry_on(),
        (true, true) => tr!(home_finished),
    }
}

/// Practice, a daily, a lesson or a puzzle that is still being played.
fn side_game(model: &Model, table: &AnyTable) -> Option<SheetLine> {
    let kind = with_table!(table, table => table.side.as_ref().filter(|side| side.is_playing())?.kind());
    let side = match model.open_exercise() {
        _ if model.lesson(kind).is_some() => "lesson",
        Some(exercise) if exercise.game() == kind => "puzzle",
        _ => table.ledger().kind.name(),
    };
    let tile = line(tr!(home_continue_side, side), words::game(kind), "").pictured("practise");
    let tile = tile.tapping(format!("continue-{}", kind.name()), Setting::Showing(kind));
    Some(SheetLine { strong: true, ..tile })
}

/// That of the game that is showing, if it has one.
fn daily(model: &Model) -> Option<SheetLine> {
    let has_daily = |&game: &GameKind| GameKind::with_dailies().any(|with| with == game);
    let game = Some(model.settings.showing).filter(has_daily).or(GameKind::with_dailies().next())?;
    let daily = model.dailies.iter().find(|today| today.game == game).and_then(|today| today.daily.as_ref());
    let result = daily.map_or_else(
        || tr!(home_daily_unplayed),
        |daily| with_game!(daily, daily => results::result(daily.round())),
    );
    let streak = match model.streak(game) {
        0 => String::new(),
        days => tr!(page_days_in_a_row, days),
    };
    let tile = line(tr!(home_daily), format!("{} · {result}", words::game(game)), streak);
    Some(tile.pictured(daily.map_or("daily", results::stamp)).tapping("daily", Link::Daily(game)))
}
