//! Taps that read the history, or tidy it.

use std::sync::Mutex;

use super::{Desk, glance, lock};
use crate::daily::Day;
use crate::saves::{Filter, Keeper, with_game};
use crate::store::StoreError;
use crate::view::{Calendar, Consult, Notice, PageName, State};

const GAMES_ON_A_LEAF: usize = 7;

/// The desk is never locked while the store is read.
pub(super) fn consult(
    keeper: &mut Keeper,
    desk: &Mutex<Desk>,
    consult: Consult,
    now: i64,
) -> Result<(), StoreError> {
    let (filter, mut newer, last, line, has_older) = {
        let archive = &lock(desk).state.archive;
        (
            archive.filter,
            archive.newer.clone(),
            archive.games.last().cloned(),
            archive.line,
            archive.has_older,
        )
    };
    match consult {
        Consult::History(filter) => {
            leaf(keeper, desk, filter, Vec::new(), 0)?;
            let state = &mut lock(desk).state;
            state.archive.deleted = None;
            show(state, PageName::History);
        }
        Consult::Older if has_older => {
            newer.extend(last.map(|(place, _)| place));
            leaf(keeper, desk, filter, newer, 0)?;
        }
        Consult::Newer if newer.pop().is_some() => leaf(keeper, desk, filter, newer, usize::MAX)?,
        Consult::Game(id) => {
            let game = keeper.load_any(&id)?;
            let state = &mut lock(desk).state;
            let line = state.archive.games.iter().position(|(_, game)| game.id == id);
            state.archive.line = line.unwrap_or(state.archive.line);
            match game {
                Some(game) => glance::open_game(state, game),
                None => state.focus.notice = Some(Notice::Refusal("this game can't be read".into())),
            }
        }
        Consult::Delete(id, deleted) => {
            keeper.set_deleted(&id, deleted)?;
            leaf(keeper, desk, filter, newer, line)?;
            let state = &mut lock(desk).state;
            state.focus.pages.retain(|&page| page != PageName::ScoreSheet);
            state.archive.deleted = deleted.then_some(id);
            show(state, PageName::History);
        }
        Consult::Statistics(division, by_the_book) => {
            let sums = keeper.statistics(division, by_the_book)?;
            let state = &mut lock(desk).state;
            (state.archive.division, state.archive.by_the_book, state.archive.sums) =
                (division, by_the_book, sums);
            show(state, PageName::Statistics);
        }
        Consult::Daily(game, day) => {
            let today = Day::at(now, lock(desk).state.utc_offset);
            let day = day.unwrap_or(today);
            let (first, mut dailies) = (day.plus(1 - i32::from(day.date().day())), Vec::new());
            for each in (0..day.date().days_in_month()).map(|days| first.plus(days.into())) {
                let daily =
                    keeper.load_any(&each.id(game))?.filter(|any| with_game!(any, game => game.is_begun()));
                dailies.extend(daily.map(|daily| (each, daily)));
            }
            let calendar = Calendar { game, today, day, dailies, streak: keeper.streak(game, today)? };
            let state = &mut lock(desk).state;
            state.archive.calendar = Some(calendar);
            show(state, PageName::Daily);
        }
        Consult::Paste
        | Consult::Older
        | Consult::Newer
        | Consult::Export
        | Consult::Import
        | Consult::Cancel => {}
    }
    Ok(())
}

/// Fetches the leaf after the `newer` ones, and selects the line nearest to `line`.
pub(super) fn leaf(
    keeper: &mut Keeper,
    desk: &Mutex<Desk>,
    filter: Filter,
    mut newer: Vec<String>,
    line: usize,
) -> Result<(), StoreError> {
    let mut games = keeper.page(filter, newer.last().map(String::as_str), GAMES_ON_A_LEAF + 1)?;
    if games.is_empty() && newer.pop().is_some() {
        return leaf(keeper, desk, filter, newer, usize::MAX);
    }
    let archive = &mut lock(desk).state.archive;
    archive.has_older = games.len() > GAMES_ON_A_LEAF;
    games.truncate(GAMES_ON_A_LEAF);
    archive.line = line.min(games.len().saturating_sub(1));
    (archive.filter, archive.newer, archive.games) = (filter, newer, games);
    Ok(())
}

pub(super) fn show(state: &mut State, page: PageName) {
    let pages = &mut state.focus.pages;
    pages.truncate(pages.iter().position(|&open| open == page).unwrap_or(pages.len()));
    pages.push(page);
}
