//! Where the player is looking in the Market. Undo doesn't restore it.

use serde::{Deserialize, Serialize};

use super::question::{Question, Way};
use super::selection::{after_step, after_undo, on_resume};
use crate::cards::Card;
use crate::games::flea_devil::{Destination, Move, Position};
use crate::model::effect::Cue;
use crate::model::table::{TableGame, TableState};
use crate::play::Round;

pub(crate) struct MarketFocus {
    pub selected: Card,
    /// When the player selected the card by tapping it. Only then are its places lit, so that no lone
    /// tap makes a move.
    pub tapped_at: Option<i64>,
    /// The open questions, innermost last.
    pub questions: Vec<Question>,
    /// Which screenful of a long list of answers is showing.
    pub answer_page: usize,
    /// The way that the hand ran when a finger came down on it.
    pub held: Option<isize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum MarketTap {
    /// A tap on the card itself. A second one puts its places out.
    Touch(Card),
    Select(Card),
    NextMatch,
    NextReady,
    /// Lets a card go at a place. It is dropped if the cheapest way no longer has the price that was shown.
    Drop {
        card: Card,
        to: Destination,
        price: u8,
    },
    Ask(Question),
    MoreAnswers,
    Play(Vec<Move>),
}

impl MarketFocus {
    fn on(selected: Card) -> Self {
        Self { selected, tapped_at: None, questions: Vec::new(), answer_page: 0, held: None }
    }
}

impl TableState<Position> {
    pub fn select(&mut self, card: Card) -> Option<Cue> {
        self.game().position().market.place(card)?;
        self.focus.questions.clear();
        self.coach.close();
        self.confirming_undo = false;
        self.focus.tapped_at = None;
        (std::mem::replace(&mut self.focus.selected, card) != card).then_some(Cue::Tick)
    }

    pub fn touch(&mut self, card: Card, now: i64) -> Option<Cue> {
        let was_lit =
            self.focus.selected == card && self.focus.tapped_at.is_some() && self.focus.questions.is_empty();
        self.select(card);
        self.focus.tapped_at = (self.focus.selected == card && !was_lit).then_some(now);
        (self.focus.selected == card).then_some(Cue::Tick)
    }

    pub fn ask(&mut self, question: Question) -> Option<Cue> {
        let is_new =
            question.stands(self.game().position()) && self.focus.questions.last() != Some(&question);
        is_new.then(|| {
            self.focus.questions.push(question);
            self.focus.answer_page = 0;
            Cue::Tick
        })
    }
}

impl TableGame for Position {
    type Focus = MarketFocus;

    fn focus(round: &Round<Self>) -> MarketFocus {
        MarketFocus::on(on_resume(round))
    }

    fn refocus(focus: &MarketFocus, before: &Round<Self>, after: &Round<Self>, now: i64) -> MarketFocus {
        // A selection doesn't wait for the disk, so it may have overtaken this move.
        if focus.tapped_at > Some(now) && after.position().market.contains(&focus.selected) {
            return MarketFocus { tapped_at: focus.tapped_at, ..MarketFocus::on(focus.selected) };
        }
        MarketFocus::on(if before.deal != after.deal {
            on_resume(after)
        } else if after.played().len() < before.played().len() {
            after_undo(after, focus.selected)
        } else {
            after_step(after, focus.selected)
        })
    }

    fn back(focus: &mut MarketFocus) -> bool {
        focus.answer_page = 0;
        focus.questions.pop().is_some()
    }

    fn gained(before: &Self, after: &Self) -> bool {
        after.market.len() < before.market.len()
    }
}

impl From<Way> for MarketTap {
    fn from(way: Way) -> Self {
        match way {
            Way::Play(moves) => Self::Play(moves),
            Way::Ask(question) => Self::Ask(question),
        }
    }
}
