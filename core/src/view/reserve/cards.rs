//! The cards that can be moved: the reserve's, the stock's, and the top of a pile.

use super::layout::{FlyLayout, Supply};
use super::speech;
use super::taps::carry;
use crate::games::reserve::{Dealt, FlyPlace, FlyPosition};
use crate::model::{Intent, Model, Notice, Spot};
use crate::play::{Rules, Status};
use crate::screen::{Cut, Frame, Mark, PlacedCard, Plate, Readout, Table};
use crate::text::words;
use crate::view::faces;
use crate::view::grip::Grip;
use crate::view::theme::Theme;
use crate::view::viewport::gap_in;

/// The reserve's pile or the stock: its face-up card, a back for the covered ones, and a count.
pub(super) fn lay_supply(
    table: &mut Table,
    model: &Model,
    position: &FlyPosition,
    layout: &FlyLayout,
    place: FlyPlace,
) {
    let theme = model.theme();
    let (left, supply) = match (place, &layout.reserve) {
        (FlyPlace::Reserve(_), Some(reserve)) => (position.reserve_left(), reserve),
        _ => (position.stock_left(), &layout.stock),
    };
    table.readouts.push(count(theme, &place.to_string(), words::place_title(place), place, left, supply));
    if left > 1 {
        let face = faces::portrait(theme, "card-back", theme.palette.awning);
        let back = faces::placed(format!("{place}-back"), face, supply.card);
        table.cards.push(PlacedCard { tilt: 7.0, ..back });
    }
    table.cards.extend(position.top(place).map(|top| tappable(model, position, place, top, supply.card)));
}

/// The reserve's cards, where they lie singly. Each keeps its place when the others go.
pub(super) fn lay_singles(table: &mut Table, model: &Model, position: &FlyPosition, layout: &FlyLayout) {
    let (theme, Some(row)) = (model.theme(), layout.singles) else { return };
    let singles = position.parameters.singles().into();
    let colour = theme.palette.button;
    table.readouts.extend(layout.reserve.as_ref().map(|supply| {
        let whole = Supply { label: supply.label.union(supply.card), ..*supply };
        count(theme, "reserve", tr!(reserve_label), FlyPlace::Single(0), position.reserve_left(), &whole)
    }));
    for (at, place) in position.reserve().enumerate() {
        let frame = row.columns(at, 1, singles, gap_in(row, singles));
        match position.top(place) {
            Some(card) => table.cards.push(tappable(model, position, place, card, frame)),
            None => table.plates.push(Plate { frame: frame.inset(4.0, 4.0), radius: 7.0, colour }),
        }
    }
}

fn count(theme: Theme, id: &str, name: String, place: FlyPlace, left: usize, supply: &Supply) -> Readout {
    Readout {
        caption: tr!(reserve_left, cards = left),
        // While there is a card, it speaks for itself.
        spoken: if left == 0 { speech::empty(place) } else { String::new() },
        size: 16.0,
        ink: theme.palette.text,
        ..faces::note(theme, id, supply.label, supply.align, name)
    }
}

/// A top card. Nothing goes home by itself, since holding a card back can be right.
pub(super) fn tappable(
    model: &Model,
    position: &FlyPosition,
    from: FlyPlace,
    top: Dealt,
    frame: Frame,
) -> PlacedCard {
    let mut card =
        PlacedCard { spoken: speech::describe(position, from, top), ..placed(model.theme(), top, frame) };
    let is_playing = position.status() == Status::Playing;
    let intent: Intent = match position.send_home(from) {
        _ if !is_playing => Notice::GameOver.into(),
        Some(home) => {
            card.mark = Mark::Selected;
            card.pins = vec!["home".into()];
            carry(position, home).into()
        }
        None => Notice::NoFoundation(top.card).into(),
    };
    card.token = Some(intent.at(Spot::Reserve(from)).token());
    card.lift = Grip::Top(from, top.order).token(model).filter(|_| is_playing && model.is_at_table());
    if model.system.screen_reader && is_playing {
        card.actions = speech::actions(model, position, from);
    }
    card
}

pub(super) fn placed(theme: Theme, dealt: Dealt, frame: Frame) -> PlacedCard {
    let cut = if frame.width > frame.height * 1.25 { Cut::Strip } else { Cut::Tile };
    PlacedCard { cut, ..faces::placed(dealt.order.to_string(), faces::face(theme, dealt.card), frame) }
}
