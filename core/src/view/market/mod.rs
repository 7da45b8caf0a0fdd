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

use super::screen::Table;
use super::{Scene, State, faces};
use crate::flea_devil::Position;
use aisle::Aisle;
use layout::Layout;
use questions::Asked;

/// What every part of the table is drawn from.
struct Stall<'a> {
    state: &'a State,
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
        let position = state.flea_devil.position();
        let layout = Layout::new(state.window, state.settings.left_hand);
        let place = position.market.place(state.focus.selected).unwrap_or(0);
        let aisle = Aisle::new(&layout, position.market.len(), place);
        let rightward = state.focus.held.unwrap_or_else(|| aisle.rightward(place));
        let asked = state.focus.questions.last().map(|question| question.ask(position));
        Self { state, position, layout, aisle, place, rightward, asked }
    }
}

pub(super) fn scene(state: &State) -> Scene {
    let stall = Stall::new(state);
    let layout = &stall.layout;
    let tip = stall.asked.as_ref().map_or_else(|| tips::tip(&stall), |asked| asked.prompt.clone());
    let table = Table {
        awning: layout.awning,
        backdrop: faces::backdrop("mascot", stall.aisle.cleared()),
        readouts: header::readouts(&stall),
        window: stall.aisle.window(),
        trails: cards::trails(&stall),
        cards: cards::in_aisle(&stall),
        hand: dock::shows_hand(&stall).then(|| cards::in_hand(&stall)),
    };
    Scene {
        name: "market",
        title: "The Market".into(),
        table: Some(table),
        page: None,
        tray: layout.tray,
        prompt: Some(state.prompt(layout.prompt, tip, stall.asked.is_some())),
        buttons: dock::buttons(&stall),
    }
}

/// Which way the hand runs now, for holding it so while a finger is on it.
pub(crate) fn rightward(state: &State) -> isize {
    Stall::new(state).rightward
}
