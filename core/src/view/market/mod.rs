//! Flea Devil's table: the aisle, the hand, the choices and the figures above them.

mod aisle;
mod cards;
mod choices;
mod dock;
mod header;
mod layout;
mod questions;
mod selection;

pub(crate) use questions::Question;
pub(crate) use selection::{after_step, after_undo, next_match, on_resume, stepped};

use super::screen::Table;
use super::{Scene, State, faces, words};
use crate::flea_devil::Position;
use crate::play::{Rules, Status};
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

    fn tip(&self) -> String {
        let (position, market) = (self.position, &self.position.market);
        let just_parked = self.state.flea_devil.round().played().len() == 1;
        let card = market[self.place];
        match position.status() {
            Status::Playing if !position.parked => {
                "Park one of the two Lots at the bottom to open the Market".into()
            }
            Status::Playing if just_parked && market[0].is_zonker() => {
                "Zonkertop! A Zonker on top is good luck".into()
            }
            Status::Playing if position.bankroll == 0 && just_parked => {
                "Money comes from Hauls: find a pair, or hop to make one".into()
            }
            Status::Playing if self.place == market.divider() => {
                "The divider: it never moves, and nothing lands below it".into()
            }
            Status::Playing if card.is_lot() => {
                "The free Lot: a pair on its two sides makes a Hangout".into()
            }
            Status::Playing if card.is_zonker() => {
                "A Zonker blocks Flea Hops. It leaves from beside a Lot or its twin".into()
            }
            Status::Playing => {
                let nearest = market.matches(self.place).min_by_key(|other| other.abs_diff(self.place));
                nearest.map_or_else(String::new, |other| match other.abs_diff(self.place) - 1 {
                    0 => format!("{} is beside {}", words::card(card), words::card(market[other])),
                    between => format!(
                        "{} between {} and {}",
                        words::count(between as u32, "card"),
                        words::card(card),
                        words::card(market[other])
                    ),
                })
            }
            Status::Jamboree => "No Haul was within four free moves".into(),
            _ => "The Market as the round ended".into(),
        }
    }
}

pub(super) fn scene(state: &State) -> Scene {
    let stall = Stall::new(state);
    let layout = &stall.layout;
    let tip = stall.asked.as_ref().map_or_else(|| stall.tip(), |asked| asked.prompt.clone());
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
