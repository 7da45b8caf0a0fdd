//! Puts the solver to work on whatever the screen is waiting for. That is worked out afresh after
//! every event, so a search for a position that has since changed is dropped, and none runs out of sight.

use super::coach::{Answer, Found, ParOf, Query, Search};
use super::effect::{Cause, Effect};
use super::exercise::Exercise;
use super::log::LogEntry;
use super::notice::Notice;
use super::pages::{OpenRound, PageState, ReviewPage, ScoreSheet};
use super::state::{AnyTable, Model, Showing, with_table};
use crate::games::{AnyGame, AnyHint, with_game};
use crate::play::{Command, Purpose, Status, newest_page};
use crate::saves::{OwnPuzzle, Write};

impl Model {
    /// What the solver should be doing now.
    pub fn wanted_search(&self) -> Option<Search> {
        if self.paused || self.is_transferring() {
            return None;
        }
        // The last round's par is finished even if the player has dealt again.
        let wanted = self
            .search_for_screen()
            .or_else(|| self.last_par().or_else(|| self.coming_par()).map(Search::Par))
            .or_else(|| self.trial());
        wanted.filter(|wanted| self.failed.as_ref() != Some(wanted))
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    fn search_for_screen(&self) -> Option<Search> {
        let table = self.table();
        match self.showing() {
            Showing::Table if table.coach().answer.is_none() && table.is_playing() => {
                let query = table.coach().query.or(self.is_guided().then_some(Query::Hint))?;
                Some(match self.exercise().and_then(Exercise::target) {
                    Some(target) => Search::AdviceFor(target, query, table.game()),
                    None => Search::Advice(query, table.game()),
                })
            }
            // A lost game that has no par is reviewed without being asked.
            Showing::Ending
                if !self.settings.showing.has_rounds()
                    && table.status() == Status::Lost
                    && table.study().is_none() =>
            {
                table.game().excerpt(0, usize::MAX).map(Search::Review)
            }
            Showing::Page(PageState::Review(review)) if review.study.is_none() => {
                Some(Search::Review(review.round.clone()))
            }
            Showing::Page(PageState::Review(review)) => {
                let ReviewPage { round: AnyGame::FleaDevil(round), index, .. } = &**review else {
                    return None;
                };
                Some(Search::Par(ParOf { index: *index, ..ParOf::lacking(round, 0)? }))
            }
            Showing::Page(PageState::Record(round) | PageState::Round(round) | PageState::Share(round)) => {
                let OpenRound { game: AnyGame::FleaDevil(game), index } = round else { return None };
                ParOf::lacking(game, *index).map(Search::Par)
            }
            Showing::Page(PageState::ScoreSheet(ScoreSheet { game: AnyGame::FleaDevil(game), .. })) => {
                let mut indexes = newest_page(game.current().0).rev();
                let lacking = |index| ParOf::lacking(game, index).filter(|_| index < game.totals().rounds);
                indexes.find_map(lacking).map(Search::Par)
            }
            _ => None,
        }
    }

    fn last_par(&self) -> Option<ParOf> {
        self.tables.iter().find_map(|table| {
            let AnyTable::Market(table) = table else { return None };
            let game = table.game();
            let is_exercise = self.open_exercise().is_some_and(|exercise| exercise.game() == game.kind());
            ParOf::lacking(game, game.totals().rounds.checked_sub(1).filter(|_| !is_exercise)?)
        })
    }

    /// Par is found as a round nears its end, so that a win can be set against it at once.
    fn coming_par(&self) -> Option<ParOf> {
        const NEAR_THE_END: usize = 14;
        let AnyTable::Market(table) = self.table() else { return None };
        let game = table.game();
        let is_near =
            self.exercise().is_none() && game.is_playing() && game.position().market.len() <= NEAR_THE_END;
        ParOf::lacking(game, game.current().0 - 1).filter(|_| is_near)
    }

    /// Winnable deals are found ahead of time, for the game that is showing, when nothing else is wanted.
    fn trial(&self) -> Option<Search> {
        let game = Some(self.settings.showing).filter(|&game| self.settings.winnable.has(game))?;
        Some(Search::Trial(game, self.dealer.candidate(game.name())?))
    }

    /// Stops a search that is no longer wanted. The next starts only on a wake-up, so that a tap's own
    /// screen never waits for a thread.
    pub(super) fn steer_search(&mut self, may_start: bool) -> Option<Effect> {
        if self.search.is_none() && !may_start {
            return None;
        }
        let wanted = self.wanted_search();
        if wanted == self.search {
            return None;
        }
        self.search = wanted.filter(|_| may_start);
        Some(Effect::Search(self.search.clone()))
    }

    pub(super) fn note_progress(&mut self, done: f32) {
        if let Some(PageState::Review(review)) = self.pages.last_mut() {
            review.progress = done;
        }
    }

    /// With nothing found, the search panicked.
    pub(super) fn take_result(&mut self, found: Option<Found>, now: i64) -> Option<Vec<Effect>> {
        let raise =
            |of: ParOf, par: u32| Write::Par { id: of.id, index: of.index, deal: of.deal, was: None, par };
        match (found, self.search.take()?) {
            (Some(Found::Answer(answer)), _) => self.leave_the_book(answer, now),
            (Some(Found::Par(par)), Search::Par(of)) => {
                Some(vec![Effect::save(vec![raise(of, par)], Cause::Upkeep)])
            }
            (Some(Found::Trial(won)), Search::Trial(game, number)) => {
                self.dealer.note_trial(game.name(), number, won);
                None
            }
            (Some(Found::Study(study)), Search::Review(round)) => {
                let (par, mut book) = (study.par, self.puzzles.clone());
                for puzzle in &study.puzzles {
                    book.keep(OwnPuzzle { line: puzzle.to_string(), solved: false });
                }
                if self.table().game().is_same_round(&round) {
                    with_table!(self.table_mut(), table => table.reviewed = Some((round, study.clone())));
                }
                let Some(PageState::Review(review)) = self.pages.last_mut() else { return None };
                review.study = Some(study);
                // A review looks harder than par's search did, so its best line is the new par.
                let AnyGame::FleaDevil(round) = &review.round else { return None };
                let of = ParOf { index: review.index, ..ParOf::round(round, 0)? };
                let keeps = (book != self.puzzles).then_some(Write::Puzzles(book));
                let writes = par.map(|par| raise(of, par)).into_iter().chain(keeps);
                Some(vec![Effect::save(writes.collect(), Cause::Upkeep)])
            }
            (_, search) => {
                self.failed = Some(search);
                self.log.warn(LogEntry::SolverFailed);
                self.notice = Some(Notice::SolverFailed);
                None
            }
        }
    }

    fn leave_the_book(&mut self, answer: Answer, now: i64) -> Option<Vec<Effect>> {
        let before = self.table().game();
        if before.ledger().advised || before.ledger().kind == Purpose::Practice {
            self.show_answer(answer);
            return None;
        }
        let when = self.clock.moment(&before.ledger().id, now);
        let after =
            with_game!(&before, game => game.after(Command::Advise, &mut self.dealer, when).ok()?.into());
        Some(vec![Effect::save(vec![Write::Game { before: Some(before), after }], Cause::Advice(answer))])
    }

    pub(super) fn show_answer(&mut self, answer: Answer) {
        if let (AnyTable::Market(table), Answer::Hint(AnyHint::FleaDevil(hint))) = (self.table_mut(), &answer)
            && table.focus.questions.is_empty()
        {
            table.focus.selected = hint.reason.step.path.map_or(table.focus.selected, |(card, _)| card);
        }
        with_table!(self.table_mut(), table => table.coach.answer = Some(answer));
    }
}
