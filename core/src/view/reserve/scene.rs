//! Puts the table's parts together.

use super::layout::FlyLayout;
use super::taps::put;
use super::{cards, foundations, piles};
use crate::games::reserve::{FlyMove, FlyPlace, FlyPosition};
use crate::model::reserve::{Certainty, ReserveTap};
use crate::model::{Link, Model, Notice, TableState, Tap};
use crate::play::Game;
use crate::screen::{Align, Button, Frame, Look, Readout, Table};
use crate::text::{games, words};
use crate::view::arrow::arrow;
use crate::view::choice::Choice;
use crate::view::scene::Scene;
use crate::view::{choice, coach_panel, faces, lesson};

pub(in crate::view) fn scene(model: &Model, on: &TableState<FlyPosition>) -> Scene {
    let (game, position) = (on.game(), on.game().position());
    let layout = FlyLayout::of(model, on);
    let (mut table, overflows) = table(model, game, &layout);

    let certain = matches!(on.focus, Certainty::Certain(_));
    let mut buttons = if let Some(onward) = lesson::onward(model) {
        choice::row(layout.slots, onward, model.settings.left_hand).collect()
    } else if !game.is_playing() {
        vec![choice::back_to_ending().at(layout.slots)]
    } else if certain {
        let finish =
            Choice::new("finish", tr!(reserve_finish), Tap::Reserve(game.kind(), ReserveTap::Finish));
        vec![finish.main().at(layout.slots)]
    } else {
        (0..position.parameters.piles).map(|pile| slot(model, position, pile, &layout)).collect()
    };
    if let Some(FlyMove::Carry { from, to }) = lesson::reserve_move(model, on) {
        let card = position.top(from).map(|top| top.order.to_string());
        let starred = table.cards.iter_mut().find(|placed| Some(&placed.id) == card.as_ref()).map(|card| {
            card.pins.push("point".into());
            card.spoken = words::list([tr!(speech_starred), card.spoken.clone()]);
            card.frame
        });
        if let FlyPlace::Pile(pile) = to
            && let Some(slot) = buttons.get_mut(usize::from(pile)).filter(|slot| slot.look == Look::Slot)
        {
            slot.look = Look::Main;
            slot.ghost = None;
            if let Some(from) = starred {
                let to = Frame { y: slot.frame.centre().y, ..slot.frame };
                table.arrow = arrow(model.theme(), from, to, layout.slots);
            }
        }
    }

    let (tools, words) = if let Some(mut panel) = coach_panel::panel(model) {
        (panel.tools.pop().into_iter().chain(panel.choices).collect(), Some(panel.words))
    } else {
        let mut tools =
            coach_panel::shared_tools(model, game, if model.viewport().is_landscape() { 4 } else { 5 });
        tools.push(Choice::tool("piles", tr!(reserve_piles), Link::Piles));
        (tools, lesson::instruction(model).or(certain.then(|| tr!(reserve_tip_certain))))
    };
    buttons.extend(layout.place(tools));

    let is_asking = words.is_some();
    let prompt = model.prompt(layout.prompt, words.unwrap_or_else(|| tip(model, game, overflows)), is_asking);
    // A slot stands in for an empty pile's plate.
    table.readouts.retain(|readout| !buttons.iter().any(|slot| slot.frame.contains(readout.frame.centre())));
    Scene { table: Some(table), prompt: Some(prompt), buttons, ..bare(game, &layout) }
}

/// With no table, prompt or buttons yet.
fn bare(game: &Game<FlyPosition>, layout: &FlyLayout) -> Scene {
    Scene { name: game.kind().name(), title: words::game(game.kind()), tray: layout.tray, ..Scene::default() }
}

fn tip(model: &Model, game: &Game<FlyPosition>, overflows: bool) -> String {
    let holds = !model.settings.steady;
    if !game.is_playing() {
        tr!(reserve_tip_ended)
    } else if overflows {
        if holds { tr!(reserve_tip_hold_pile) } else { tr!(reserve_tip_deep_pile) }
    } else if game.position().stock_left() == 0 {
        tr!(reserve_tip_stock_gone)
    } else if holds {
        tr!(reserve_tip_drag)
    } else {
        tr!(reserve_tip_tap)
    }
}

/// Another game's table, with a row of choices and some tools in place of its own.
pub(in crate::view) fn exhibit(
    model: &Model,
    game: &Game<FlyPosition>,
    caption: String,
    row: Vec<Choice>,
    tools: Vec<Choice>,
) -> Scene {
    let layout = FlyLayout::new(game.variant(), model.viewport(), model.settings.left_hand, false);
    let prompt = Some(model.prompt(layout.prompt, caption, true));
    let buttons = choice::row(layout.slots, row, false).chain(layout.place(tools)).collect();
    Scene { table: Some(table(model, game, &layout).0), prompt, buttons, ..bare(game, &layout) }
}

/// The cards alone, and whether a pile is too deep to show whole.
pub(super) fn table(model: &Model, game: &Game<FlyPosition>, layout: &FlyLayout) -> (Table, bool) {
    let (position, theme) = (game.position(), model.theme());
    let mut table = Table {
        awning: layout.awning,
        backdrop: faces::backdrop(games::picture(game.kind()), layout.spare)
            .filter(|_| layout.spare != layout.buried || position.piles.iter().all(|pile| pile.len() < 4)),
        readouts: layout.standing.map_or(Vec::new(), |strip| standing(model, game, strip)),
        window: None,
        trails: Vec::new(),
        cards: Vec::new(),
        hand: None,
        plates: Vec::new(),
        places: Vec::new(),
        arrow: Vec::new(),
    };
    foundations::lay(&mut table, theme, position, layout);
    let overflows = piles::lay(&mut table, model, position, layout);
    if let Some(pile) = position.parameters.reserve_pile {
        cards::lay_supply(&mut table, model, position, layout, FlyPlace::Reserve(pile));
    }
    cards::lay_singles(&mut table, model, position, layout);
    cards::lay_supply(&mut table, model, position, layout, FlyPlace::Stock);
    (table, overflows)
}

/// The deal, whether it is by the book, and how many cards are home.
fn standing(model: &Model, game: &Game<FlyPosition>, strip: Frame) -> Vec<Readout> {
    let (position, deal, theme) = (game.position(), &game.round().deal, model.theme());
    let name = if game.is_side() {
        model.side_title(&game.ledger, deal)
    } else {
        format!("{} · {}", words::game(game.kind()), words::deal(deal))
    };
    let book = faces::book(theme, game, strip.columns(4, 3, 10, 0.0), Align::Centre);
    let span = if book.is_some() { 4 } else { 7 };
    let deal = faces::note(theme, "deal", strip.columns(0, span, 10, 0.0), Align::Left, name);
    let home = tr!(reserve_home_count, home = position.home(), all = position.parameters.size());
    let home = faces::note(theme, "home", strip.columns(7, 3, 10, 0.0), Align::Right, home);
    [deal].into_iter().chain(book).chain([home]).collect()
}

/// An empty pile is one slot with the place under it, so all of it takes the tap.
fn slot(model: &Model, position: &FlyPosition, pile: u8, layout: &FlyLayout) -> Button {
    let is_empty = position.top(FlyPlace::Pile(pile)).is_none() && position.stock_left() > 0;
    let frame = layout.column(if is_empty { layout.slots.union(layout.tops) } else { layout.slots }, pile);
    let id = format!("slot-{}", pile + 1);
    let Some(top) = position.top(FlyPlace::Stock) else {
        let spoken = tr!(speech_slot_without_stock, number = pile + 1);
        return Button { spoken, ..Choice::refused(id, "", Notice::StockEmpty).at(frame) };
    };
    let slot = Choice { id, look: Look::Slot, ..put(position, top, pile) }.at(frame);
    Button { ghost: Some(faces::face(model.theme(), top.card)), ..slot }
}
