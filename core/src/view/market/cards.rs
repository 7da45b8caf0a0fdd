//! The cards in the aisle, with their marks.

use std::ops::Range;

use super::view::MarketView;
use super::{header, speech};
use crate::cards::Card;
use crate::games::flea_devil::{DEVIL_PRICE, WALKY_PRICE};
use crate::model::market::MarketTap;
use crate::model::{Intent, Spot};
use crate::screen::{Frame, Mark, PlacedCard};
use crate::text::words;
use crate::view::grip::Grip;
use crate::view::theme::{LOT_PAPER, SELECTED_PAPER};
use crate::view::{coach_panel, faces, lesson};

/// Every card of the deal, so that those that leave can be seen going, and coming back on an undo.
pub(super) fn in_aisle(view: &MarketView) -> Vec<PlacedCard> {
    let (market, theme) = (&view.position.market, view.model.theme());
    let gone = view.game.round().deal.cards.iter().filter(|card| !market.contains(card)).map(|&card| {
        let frame = header::exit(view, card);
        PlacedCard { visible: false, ..faces::placed(card.to_string(), faces::face(theme, card), frame) }
    });
    let dresser = Dresser::new(view);
    let present = (0..market.len()).map(|place| {
        let mut card = dresser.dress(place, view.aisle.card(place), view.aisle.cell(place));
        if view.aisle.in_view(place) {
            card.spoken = words::list([card.spoken, speech::describe(view, place)]);
            card.lift = Grip::Aisle(market[place]).token(view.model).filter(|_| view.is_live);
            if view.model.system.screen_reader {
                card.actions = speech::actions(view, place);
            }
        } else {
            card.token = None;
            card.spoken.clear();
        }
        card
    });
    present.chain(gone).collect()
}

/// Gives cards their marks, in the aisle and in the hand alike.
pub(super) struct Dresser<'a> {
    view: &'a MarketView<'a>,
    starred: Option<Card>,
    /// The cards that the open hint is about.
    hinted: Option<Vec<Card>>,
    /// The selected card's Devils, if they have a hop that can be paid for.
    devils: Vec<Range<usize>>,
}

impl<'a> Dresser<'a> {
    pub fn new(view: &'a MarketView<'a>) -> Self {
        let (model, position) = (view.model, view.position);
        let shows_devils =
            position.bankroll >= DEVIL_PRICE && view.asked.is_none() && lesson::offers(model, "devil");
        let can_hop = |devil: &Range<usize>| {
            shows_devils && devil.contains(&view.place) && !position.devil_hops(devil.clone()).is_empty()
        };
        Self {
            view,
            starred: lesson::pointed(model),
            hinted: coach_panel::hinted(model).filter(|_| model.table().coach().is_open),
            devils: position.market.devils().filter(can_hop).collect(),
        }
    }

    pub fn dress(&self, place: usize, frame: Frame, target: Frame) -> PlacedCard {
        let view = self.view;
        let (position, theme) = (view.position, view.model.theme());
        let card = position.market[place];
        let is_divider = position.parked && place == position.market.divider();
        let face = if is_divider {
            faces::portrait(theme, "lot-parked", LOT_PAPER)
        } else {
            faces::face(theme, card)
        };
        let selected = place == view.place;
        let mut placed = PlacedCard { target, selected, ..faces::placed(card.to_string(), face, frame) };
        let can_walk = position.bankroll >= WALKY_PRICE && position.market.is_middle(place);
        let pins = [
            (self.starred == Some(card), "point"),
            (can_walk && lesson::offers(view.model, "walky"), "walky"),
            (self.devils.iter().any(|devil| devil.contains(&place)), "horns"),
        ];
        placed.pins = pins.into_iter().filter(|pin| pin.0).map(|pin| pin.1.into()).take(2).collect();
        if self.starred == Some(card) {
            placed.spoken = tr!(speech_starred);
        }

        let answer = view.answers_showing().iter().find(|answer| answer.marks == Some(card));
        placed.mark = if placed.selected {
            Mark::Selected
        } else if answer.is_some() {
            Mark::Match
        } else {
            self.mark(card)
        };
        if card.suit().is_some() && placed.selected {
            placed.face.paper = SELECTED_PAPER;
        } else if card.suit().is_some() && placed.mark == Mark::Dimmed {
            (placed.face.ink, placed.face.paper) = theme.dimmed();
        }
        let mut intent = Intent::from(MarketTap::Touch(card));
        if let Some(answer) = answer {
            placed.badge.clone_from(&answer.choice.badge);
            placed.spoken = words::list([tr!(speech_answer, letter = placed.badge), placed.spoken]);
            intent = answer.choice.intent.clone().at(Spot::Market(view.selected()));
        }
        placed.token = Some(intent.token());
        placed
    }

    fn mark(&self, card: Card) -> Mark {
        match (&self.view.asked, &self.hinted) {
            (Some(asked), _) if asked.dims && !asked.lit.contains(&card) => Mark::Dimmed,
            (Some(asked), _) if !asked.dims && asked.lit.contains(&card) => Mark::Match,
            (None, Some(cards)) if cards.contains(&card) => Mark::Match,
            (None, Some(_)) => Mark::Dimmed,
            (None, None) if !self.view.position.parked && card.is_lot() => Mark::Match,
            _ => Mark::Plain,
        }
    }
}
