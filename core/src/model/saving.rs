//! Shows what has been saved. The model's games, settings and drafts change nowhere else.

use super::effect::{Cause, Cue, Edit, Effect, Onward};
use super::exercise::Stage;
use super::pages::PageState;
use super::state::{HeldPages, Model, with_table};
use super::table::TableGame;
use crate::games::{AnyGame, GameKind, with_game};
use crate::play::{Game, Purpose, Status};
use crate::saves::Write;

impl Model {
    pub(super) fn show_saved(&mut self, writes: Vec<Write>, cause: Cause, now: i64) -> Vec<Effect> {
        let before = self.table().game();
        let settings_before = self.settings;
        let is_switch = matches!(cause, Cause::Switch(_));
        let changes_history =
            matches!(cause, Cause::Edit(_) | Cause::UndoEdit | Cause::Switch(Onward::Return));
        let edited = writes.iter().find_map(|write| {
            if let Write::Corrected { after, .. } = write { Some(after.clone()) } else { None }
        });
        let is_step = matches!(cause, Cause::Step);
        writes.into_iter().for_each(|write| self.take_in(write, is_step, now));
        let cue = match cause {
            Cause::Upkeep => return Vec::new(),
            Cause::Advice(answer) => {
                self.show_answer(answer);
                return Vec::new();
            }
            Cause::Step => {
                if let Some(exercise) = self.exercise() {
                    let after = exercise.table(&self.drafts.attempt);
                    with_table!(self.table_mut(), table => table.advance(after, now));
                }
                self.pages.clear();
                self.is_ending_new = true;
                match self.stage() {
                    Some(Stage::Missed) => Cue::Loss,
                    _ => with_table!(self.table(), table => step_cue(before.clone().into(), table.game())),
                }
            }
            Cause::Switch(onward) => {
                self.lay_tables();
                self.move_pages(onward, settings_before.showing);
                self.is_ending_new = false;
                Cue::Move
            }
            Cause::Edit(mut edit) => {
                // Saving may have moved the game's place in the history.
                if let (Edit::Corrected { after, .. }, Some(saved)) = (&mut *edit, edited) {
                    *after = saved;
                }
                self.pages.pop();
                self.last_edit = Some(*edit);
                self.guard.arm(now);
                Cue::Move
            }
            Cause::UndoEdit | Cause::Score => Cue::Move,
            Cause::Setting if settings_before.showing != self.settings.showing => {
                self.tables.iter_mut().for_each(|any| with_table!(any, table => table.close_panels()));
                self.pages.clear();
                Cue::Tick
            }
            Cause::Setting if self.settings.sound && !settings_before.sound => Cue::SoundSample,
            Cause::Setting => Cue::Tick,
            Cause::Draft => {
                if let Some(PageState::Deck(cursor)) = self.pages.last_mut() {
                    *cursor = None;
                }
                Cue::Tick
            }
        };

        if matches!(cue, Cue::Gain | Cue::Win) || !self.table().is_playing() {
            self.guard.arm(now);
        }
        let step = is_step.then(|| Effect::Step { before, after: self.table().game() });
        let mut effects = if changes_history { self.read_again() } else { Vec::new() };
        effects.extend([Effect::Cue(cue)].into_iter().chain(step).chain(is_switch.then_some(Effect::Laid)));
        effects
    }

    fn move_pages(&mut self, onward: Onward, under: GameKind) {
        // The game's own sheet is only a way in, so there is nothing in it to come back to.
        let is_worth_it =
            self.pages.iter().any(|page| !matches!(page, PageState::Menu | PageState::PickDeal(_)));
        let pages = self.pages.lift(0);
        match (onward, self.waiting.take()) {
            (Onward::Wait, _) if is_worth_it => {
                self.waiting = Some(HeldPages { pages, under, side: self.settings.showing })
            }
            (Onward::Stay, waiting) => self.waiting = waiting,
            (Onward::Return, Some(waiting)) => self.pages.put_back(waiting.pages),
            _ => self.open_draft(),
        }
    }

    fn take_in(&mut self, write: Write, is_step: bool, now: i64) {
        if let Write::Game { before: Some(before), .. } = &write {
            self.clock.saved(&before.ledger().id);
            if before.ledger().kind == Purpose::Daily {
                self.dailies_read = None;
            }
        }
        match write {
            Write::Game { after: AnyGame::Paper(game), .. } | Write::TakeUp(AnyGame::Paper(game)) => {
                self.paper = Some(game)
            }
            Write::Corrected { after, .. } if self.is_keeping(&after.ledger.id) => self.paper = Some(after),
            Write::Game { after, .. } => with_table!(&mut self.tables[after.kind() as usize], table => {
                if is_step { table.advance(after, now) } else { table.replace(after) }
            }),
            Write::TakeUp(game) => with_table!(&mut self.tables[game.kind() as usize], table => {
                table.side = None;
                table.replace(game);
            }),
            Write::Cover(game) => {
                with_table!(&mut self.tables[game.kind() as usize], table => table.side = game.into())
            }
            Write::Uncover(kind) => with_table!(&mut self.tables[kind as usize], table => table.side = None),
            Write::Settings(settings) => self.settings = settings,
            Write::Drafts(drafts) => self.drafts = drafts,
            Write::Puzzles(book) => self.puzzles = book,
            Write::Par { id, index, deal, was, par } => {
                for any in &mut self.tables {
                    with_table!(any, table => {
                        let games = table.side.iter_mut().chain([&mut table.own]);
                        games.filter(|game| game.ledger.id == id).for_each(|game| game.note_par(index, &deal, was, par));
                    });
                }
                let waiting = self.waiting.iter_mut().flat_map(|waiting| &mut waiting.pages.pages);
                for page in self.pages.iter_mut().chain(waiting) {
                    for any in page.games_mut().into_iter().filter(|game| game.ledger().id == id) {
                        with_game!(any, game => game.note_par(index, &deal, was, par));
                    }
                    if let PageState::History(list) = page {
                        list.note_par(&id, index, was, par);
                    }
                }
            }
            Write::Deleted { .. } | Write::Corrected { .. } => {}
        }
    }
}

fn step_cue<R: TableGame>(before: Option<Game<R>>, after: &Game<R>) -> Cue {
    let gained = before.is_some_and(|before| {
        before.round().deal == after.round().deal && R::gained(before.position(), after.position())
    });
    match after.round().status() {
        _ if after.is_retired() => Cue::Move,
        Status::Won | Status::Jamboree => Cue::Win,
        Status::Lost | Status::Snafu => Cue::Loss,
        Status::Playing if gained => Cue::Gain,
        Status::Playing => Cue::Move,
    }
}
