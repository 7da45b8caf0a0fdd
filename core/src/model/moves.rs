//! Taps on a table. A move is checked here, and shown only once it is saved.

use serde::{Deserialize, Serialize};

use super::coach::Query;
use super::effect::{Cause, Cue, DiskEffect, Effect};
use super::market::{MarketTap, Question, Way, next_match, next_ready};
use super::reserve::{Certainty, ReserveTap};
use super::state::{AnyTable, Model, with_table};
use super::table::TableGame;
use crate::games::AnyGame;
use crate::games::flea_devil::Move;
use crate::games::reserve::{FinishEffort, FlyMove, FlyPosition};
use crate::notation::read_number;
use crate::play::{Command, Deal, Game};
use crate::saves::{Drafts, Write};

/// What any game's table offers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum TableTap {
    /// It asks first if it would take the game off the book.
    Undo,
    UndoAnyway,
    Redo,
    /// Makes the move that a lesson asks for.
    ShowMe,
    Concede,
    Retire,
    /// With the deal's number, if the player chose one.
    Next(Option<String>),
    /// Shows a finished round's table in place of its ending.
    Peek,
    /// Opens the coach's panel, with a question or without.
    Coach(Option<Query>),
}

impl Model {
    pub(super) fn tap_table(&mut self, tap: TableTap, now: i64) -> Option<Vec<Effect>> {
        let is_playing = self.table().is_playing();
        match tap {
            TableTap::Peek => with_table!(self.table_mut(), table => table.peeking = !is_playing),
            TableTap::Undo if with_table!(self.table(), table => table.game().undo_leaves_the_book()) => {
                self.guard.arm(now);
                self.pages.clear();
                with_table!(self.table_mut(), table => table.confirm_undo());
            }
            TableTap::Coach(_) if !is_playing => return None,
            TableTap::Coach(query) => {
                self.guard.arm(now);
                self.pages.clear();
                with_table!(self.table_mut(), table => table.open_coach(query));
            }
            _ => {
                return with_table!(self.table(), table => {
                    let game = table.game().clone();
                    self.command(&game, self.read_command(&game, tap)?, now)
                });
            }
        }
        Some(Cue::Tick.into())
    }

    fn read_command<R: TableGame>(&self, game: &Game<R>, tap: TableTap) -> Option<Command<R::Move>> {
        Some(match tap {
            TableTap::Undo | TableTap::UndoAnyway => Command::Undo,
            TableTap::Redo => Command::Redo,
            TableTap::ShowMe => Command::Play(vec![self.instruction()?.asked(game.position())?]),
            TableTap::Concede => Command::Play(vec![R::CONCEDE]),
            TableTap::Retire => Command::Retire,
            TableTap::Next(None) if self.settings.winnable.has(game.kind()) => {
                Command::NextWinnable(self.settings.options)
            }
            TableTap::Next(number) => {
                let number = number.as_deref().map(read_number).transpose().ok()?;
                let deal = number.map(|number| Deal::numbered(game.variant(), number, true));
                Command::Next(deal, self.settings.options)
            }
            TableTap::Peek | TableTap::Coach(_) => return None,
        })
    }

    pub(super) fn tap_market(&mut self, tap: MarketTap, now: i64) -> Option<Vec<Effect>> {
        let AnyTable::Market(table) = &mut self.tables[self.settings.showing as usize] else { return None };
        let (position, selected) = (table.game().position(), table.focus.selected);
        let cue = match tap {
            MarketTap::Touch(card) => table.touch(card, now),
            MarketTap::Select(card) => table.select(card),
            MarketTap::NextReady => table.select(next_ready(position, selected)?).or(Some(Cue::Tick)),
            MarketTap::Drop { card, to, price } => {
                position.ways(card, to).first().filter(|cheapest| Move::price(cheapest) == price)?;
                let way = Question::Drop(card, to).shortest(position);
                if matches!(way, Way::Ask(_)) {
                    table.select(card);
                }
                return self.tap_market(way.into(), now);
            }
            MarketTap::NextMatch => table.select(next_match(position, selected)),
            MarketTap::Ask(question) => {
                self.guard.arm(now);
                table.ask(question)
            }
            MarketTap::MoreAnswers => {
                table.focus.answer_page += 1;
                Some(Cue::Tick)
            }
            MarketTap::Play(moves) => {
                let game = table.game().clone();
                return self.command(&game, Command::Play(moves), now);
            }
        };
        cue.map(Into::into)
    }

    pub(super) fn tap_reserve(&mut self, tap: ReserveTap, now: i64) -> Option<Vec<Effect>> {
        let AnyTable::Reserve(table) = self.table() else { return None };
        let game = table.game().clone();
        self.command(&game, Command::Play(tap.moves(game.position(), &table.focus)?), now)
    }

    /// Asks whether the win is certain, for each position that is shown.
    pub(super) fn ask_for_finish(&mut self, is_wake: bool) -> Option<Effect> {
        let AnyTable::Reserve(table) = self.table_mut() else { return None };
        if !table.game().position().may_finish() {
            return None;
        }
        let (depth, next) = match table.focus {
            Certainty::JustMoved => (FinishEffort::Quick, Certainty::Pending),
            Certainty::NotAsked => (FinishEffort::Full, Certainty::Uncertain),
            Certainty::Pending if is_wake => (FinishEffort::Full, Certainty::Uncertain),
            _ => return None,
        };
        table.focus = next;
        Some(Effect::Disk(DiskEffect::FindFinish(table.game().position().clone(), depth)))
    }

    pub fn is_finish_pending(&self) -> bool {
        !self.paused && matches!(self.table(), AnyTable::Reserve(table) if table.focus == Certainty::Pending)
    }

    pub(super) fn offer_finish(&mut self, position: &FlyPosition, moves: Vec<FlyMove>, now: i64) {
        if let AnyTable::Reserve(table) = self.table_mut()
            && table.game().position() == position
        {
            table.focus = Certainty::Certain(moves);
            // Finish takes the place of the slots, under a thumb that is tapping fast.
            self.guard.arm(now);
        }
    }

    /// Gives nothing if the rules refuse it, as they may for a tap that waited in a queue.
    fn command<R: TableGame>(
        &mut self,
        game: &Game<R>,
        command: Command<R::Move>,
        now: i64,
    ) -> Option<Vec<Effect>>
    where
        AnyGame: From<Game<R>>,
    {
        if let Some(exercise) = self.exercise() {
            return self.command_exercise(exercise, game, command);
        }
        let after = game.after(command, &mut self.dealer, self.clock.moment(&game.ledger.id, now)).ok()?;
        let mut writes = vec![Write::Game { before: Some(game.clone().into()), after: after.into() }];
        if self.drafts.asking.is_some() {
            writes.push(Write::Drafts(Drafts { asking: None, ..self.drafts.clone() }));
        }
        Some(vec![Effect::save(writes, Cause::Step)])
    }
}
