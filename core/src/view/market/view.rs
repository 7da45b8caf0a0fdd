//! What every part of the table is drawn from.

use super::aisle::Aisle;
use super::answers::{AnswerButton, Asked};
use super::layout::{HandSize, MarketLayout};
use super::rows::Rows;
use crate::cards::Card;
use crate::games::flea_devil::Position;
use crate::model::{Exercise, Model, Stage, TableState};
use crate::play::Game;

/// A row of answers holds this many. More take the hand's place too.
pub(super) const ANSWERS_IN_A_ROW: usize = 3;

pub(super) struct MarketView<'a> {
    pub model: &'a Model,
    pub game: &'a Game<Position>,
    pub position: &'a Position,
    pub layout: MarketLayout,
    pub aisle: Aisle,
    /// The aisle just before the last step's tidy-up, if it had one.
    pub untidy: Option<Aisle>,
    /// The selected card's place.
    pub place: usize,
    /// 1 where the card to the right is the next one down the Market, and -1 where it is the next one up.
    pub rightward: isize,
    pub asked: Option<Asked>,
    /// Whether the selected card's places are lit.
    pub is_lit: bool,
    /// Whether the cards can be played, as those of a replay can't.
    pub is_live: bool,
    pub shows_hand: bool,
}

impl<'a> MarketView<'a> {
    pub fn new(model: &'a Model, table: &'a TableState<Position>) -> Self {
        let focus = &table.focus;
        let view = Self::still(model, table.game(), focus.selected);
        let asked =
            focus.questions.last().map(|&question| Asked::new(view.position, question, focus.answer_page));
        let has_panel = table.coach.is_open || table.confirming_undo;
        let is_choosing = focus.tapped_at.is_some() && asked.is_none() && !has_panel;
        let answers_cover_hand = view.layout.arrows.is_none()
            && asked.as_ref().is_some_and(|asked| asked.answers.len() > ANSWERS_IN_A_ROW);
        let is_live = view.game.is_playing() && !model.stage().is_some_and(Stage::is_over);
        Self {
            rightward: focus.held.unwrap_or(view.rightward),
            is_lit: is_live && is_choosing && !model.system.screen_reader,
            is_live,
            shows_hand: view.layout.hand_size != HandSize::Absent && !has_panel && !answers_cover_hand,
            asked,
            ..view
        }
    }

    /// A game that is only looked at.
    pub fn still(model: &'a Model, game: &'a Game<Position>, selected: Card) -> Self {
        let position = game.position();
        let lines = match model.exercise() {
            _ if !model.pages.is_empty() => 1.0,
            Some(Exercise::Lesson(_)) => 3.5,
            Some(Exercise::Puzzle(_)) => 2.2,
            None if model.is_guided() => 2.0,
            None => 1.0,
        };
        let layout = MarketLayout::new(model, lines);
        let place = position.market.place(selected).unwrap_or(0);
        let (rows, untidy) = Rows::of(game.round(), |cards| layout.aisle.width_for(cards));
        let aisle = Aisle::new(layout.aisle, rows, place);
        Self {
            model,
            game,
            position,
            untidy: untidy.map(|rows| Aisle::new(layout.aisle, rows, place)),
            rightward: aisle.rightward(place),
            layout,
            aisle,
            place,
            asked: None,
            is_lit: false,
            is_live: false,
            shows_hand: false,
        }
    }

    pub fn selected(&self) -> Card {
        self.position.market[self.place]
    }

    /// The answers that are on screen.
    pub fn answers_showing(&self) -> &[AnswerButton] {
        self.asked.as_ref().map_or(&[], |asked| asked.showing(2 * ANSWERS_IN_A_ROW))
    }

    /// The card so many to the right along the path, and then so many rows down.
    pub fn stepped(&self, across: i32, down: i32) -> Card {
        let market = &self.position.market;
        let along = self.place.saturating_add_signed(across as isize * self.rightward).min(market.divider());
        market[self.aisle.below(along, down)]
    }
}
