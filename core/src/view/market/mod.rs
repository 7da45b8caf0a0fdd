//! Flea Devil's table: the aisle, the hand, the choices and the figures above them.

mod aisle;
mod cards;
mod choices;
mod dock;
mod header;
mod layout;
mod questions;
mod selection;
mod tips;

pub(crate) use questions::Question;
pub(crate) use selection::{after_step, after_undo, next_match, on_resume, stepped};

use super::screen::{Button, Table};
use super::{Frame, Scene, State, faces};
use crate::cards::Card;
use crate::flea_devil::Position;
use crate::play::Game;
use aisle::Aisle;
use layout::Layout;
use questions::Asked;

/// What every part of the table is drawn from.
struct Stall<'a> {
    state: &'a State,
    game: &'a Game<Position>,
    position: &'a Position,
    layout: Layout,
    aisle: Aisle,
    /// The selected card's place.
    place: usize,
    /// 1 where the card to the right is the next one down the Market, and -1 where it is the next one up.
    rightward: isize,
    asked: Option<Asked>,
}

impl<'a> Stall<'a> {
    fn new(state: &'a State) -> Self {
        let stall = Self::of(state, &state.flea_devil, state.focus.selected);
        Self { asked: state.focus.questions.last().map(|question| question.ask(stall.position)), ..stall }
    }

    fn of(state: &'a State, game: &'a Game<Position>, selected: Card) -> Self {
        let position = game.position();
        let layout = Layout::new(state.window, state.settings.left_hand);
        let place = position.market.place(selected).unwrap_or(0);
        let aisle = Aisle::new(&layout, position.market.len(), place);
        let rightward = state.focus.held.unwrap_or_else(|| aisle.rightward(place));
        Self { state, game, position, layout, aisle, place, rightward, asked: None }
    }

    fn scene(&self, tip: String, asking: bool, buttons: Vec<Button>) -> Scene {
        let table = Table {
            awning: self.layout.awning,
            backdrop: faces::backdrop("mascot", self.aisle.cleared()),
            readouts: header::readouts(self),
            window: self.aisle.window(),
            trails: cards::trails(self),
            cards: cards::in_aisle(self),
            hand: dock::shows_hand(self).then(|| cards::in_hand(self)),
        };
        Scene {
            name: "market",
            title: "The Market".into(),
            table: Some(table),
            page: None,
            tray: self.layout.tray,
            prompt: Some(self.state.prompt(self.layout.prompt, tip, asking)),
            buttons,
        }
    }
}

pub(super) fn scene(state: &State) -> Scene {
    let stall = Stall::new(state);
    let tip = stall.asked.as_ref().map_or_else(|| tips::tip(&stall), |asked| asked.prompt.clone());
    stall.scene(tip, stall.asked.is_some(), dock::buttons(&stall))
}

/// Another game's table, with no buttons, and the rows for them: lower, upper, and the bar.
pub(super) fn exhibit(state: &State, game: &Game<Position>, caption: String) -> (Scene, [Frame; 3]) {
    let stall = Stall::of(state, game, on_resume(game.round()));
    let [lower, upper] = stall.layout.choices;
    (stall.scene(caption, true, Vec::new()), [lower, upper, stall.layout.bar])
}

/// Which way the hand runs now, for holding it so while a finger is on it.
pub(crate) fn rightward(state: &State) -> isize {
    Stall::new(state).rightward
}
