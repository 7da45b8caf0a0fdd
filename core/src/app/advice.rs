//! Takes in what the solver found.

use super::coach::{self, Found, ParOf, Search, Wanted};
use super::{App, Desk, lock};
use crate::play::{GameKind, Purpose, Rules};
use crate::saves::{AnyGame, Command, Keeper};
use crate::solver::Verdict;
use crate::store::StoreError;
use crate::view::{Advice, Notice, PageName};

impl App {
    /// Starts the search that the screen is waiting for, or shows its result.
    pub(super) fn collect_search(&self, keeper: &mut Keeper, now: i64) -> Result<(), StoreError> {
        let mut desk = lock(&self.desk);
        let Some(wanted) = desk.wanted() else { return Ok(()) };
        if desk.search.is_none() {
            desk.search = Some(Search::start(wanted.clone(), &desk.state));
        }
        desk.state.studied = desk.search.as_ref().map_or(0.0, |search| search.task.done());
        let Some(search) = desk.search.take_if(|search| search.task.is_finished()) else { return Ok(()) };
        match (search.task.result().flatten(), wanted) {
            (Some(Found::Advice(advice)), _) => {
                drop(desk);
                self.note_advice(keeper, now)?;
                let focus = &mut lock(&self.desk).state.focus;
                if let Advice::Hint { cards, .. } = &advice
                    && focus.questions.is_empty()
                {
                    focus.selected = cards.last().copied().unwrap_or(focus.selected);
                }
                focus.advice = Some(advice);
            }
            (Some(Found::Par(par)), Wanted::Par(of)) => {
                drop(desk);
                self.note_par(keeper, &of, par)?;
            }
            (Some(Found::Study(study)), _) => {
                let best = study.prospects[0];
                desk.state.archive.study = Some(study);
                // A review looks harder than par's search did. Unless the line is the player's own, it is the new par.
                let Some((AnyGame::FleaDevil(round), index)) = &desk.state.archive.reviewed else {
                    return Ok(());
                };
                if best.verdict == Verdict::Winnable && best.score > round.position().points() {
                    let of = ParOf::new(round, *index, &round.round().deal);
                    drop(desk);
                    self.note_par(keeper, &of, best.score)?;
                }
            }
            (_, wanted) => {
                desk.failed = Some(wanted);
                desk.state.focus.notice = Some(Notice::Refusal("the solver stopped unexpectedly".into()));
            }
        }
        Ok(())
    }

    /// A game leaves the book before its hint is shown, so that a kill can't put it back.
    fn note_advice(&self, keeper: &mut Keeper, now: i64) -> Result<(), StoreError> {
        let desk = lock(&self.desk);
        let (state, when) = (&desk.state, desk.pace.moment(now));
        if state.ledger().advised || state.ledger().kind == Purpose::Practice {
            return Ok(());
        }
        let (showing, flea_devil, fly) =
            (state.settings.showing, state.flea_devil.clone(), state.fly.clone());
        drop(desk);
        match showing {
            GameKind::FleaDevil => {
                let game = super::change::apply(keeper, &flea_devil, Command::Advise, when)?;
                lock(&self.desk).state.flea_devil = game.unwrap_or(flea_devil);
            }
            GameKind::Fly => {
                let game = super::change::apply(keeper, &fly, Command::Advise, when)?;
                lock(&self.desk).state.fly = game.unwrap_or(fly);
            }
        }
        lock(&self.desk).pace.saved();
        Ok(())
    }

    fn note_par(&self, keeper: &mut Keeper, of: &ParOf, par: u32) -> Result<(), StoreError> {
        {
            let state = &mut lock(&self.desk).state;
            let archive = &mut state.archive;
            let dailies =
                archive.calendar.iter_mut().flat_map(|calendar| &mut calendar.dailies).map(|(_, game)| game);
            let others = archive
                .opened
                .iter_mut()
                .chain(archive.reviewed.iter_mut().map(|(game, _)| game))
                .chain(dailies);
            let others =
                others.filter_map(|any| if let AnyGame::FleaDevil(game) = any { Some(game) } else { None });
            for game in others.chain([&mut state.flea_devil]).filter(|game| game.ledger.id == of.id) {
                game.note_par(of.index, &of.deal, par);
            }
            let listed = archive.games.iter_mut().find(|(_, game)| game.id == of.id);
            if let Some((.., noted)) = listed.and_then(|(_, game)| game.outcomes.get_mut(of.index)) {
                *noted = (*noted).max(Some(par));
            }
        }
        keeper.note_par(&of.id, of.index, &of.deal, par)
    }
}

impl Desk {
    /// What the solver should be doing now. A search for anything else is stopped.
    pub(super) fn wanted(&mut self) -> Option<Wanted> {
        let state = &mut self.state;
        if state.page() == Some(PageName::Ending) && coach::is_lost_fly(state) && !state.is_reviewing_table()
        {
            super::glance::review_table(state);
        }
        let wanted = coach::wanted(state)
            .filter(|wanted| !self.paused && self.job.is_none() && self.failed.as_ref() != Some(wanted));
        self.search.take_if(|search| Some(&search.wanted) != wanted.as_ref());
        wanted
    }
}
