//! Puts the table's parts together.

use super::view::MarketView;
use super::{cards, dock, hand, header, marks, places, tips};
use crate::games::flea_devil::Position;
use crate::model::market::{MarketTap, on_resume};
use crate::model::{AnyTable, Event, Model, TableState};
use crate::play::Game;
use crate::screen;
use crate::screen::{Button, Frame, KeyBinding, Keystroke, Prompt};
use crate::view::choice::{bar, row};
use crate::view::scene::Scene;
use crate::view::{coach_panel, faces, keys, lesson};

pub(super) fn table(view: &MarketView) -> screen::Table {
    screen::Table {
        awning: view.layout.awning,
        backdrop: faces::backdrop("mascot", view.aisle.cleared()),
        readouts: header::readouts(view),
        window: view.aisle.window(),
        trails: marks::trails(view),
        cards: cards::in_aisle(view),
        hand: view.shows_hand.then(|| hand::hand(view)),
        plates: marks::plates(view),
        places: places::to_tap(view),
        arrow: places::shown(view).unwrap_or_default(),
    }
}

fn with(view: &MarketView, prompt: Prompt, buttons: Vec<Button>) -> Scene {
    Scene {
        name: "market",
        title: tr!(market_title),
        table: Some(table(view)),
        tray: view.layout.tray,
        prompt: Some(prompt),
        buttons,
        answers: view.answers_showing().iter().map(|answer| answer.choice.said()).collect(),
        arrows: arrows(view),
        ..Scene::default()
    }
}

fn arrows(view: &MarketView) -> Vec<KeyBinding> {
    let steps =
        [(Keystroke::Left, -1, 0), (Keystroke::Right, 1, 0), (Keystroke::Up, 0, -1), (Keystroke::Down, 0, 1)];
    let select = |(key, across, down)| keys::bind(key, MarketTap::Select(view.stepped(across, down)));
    steps.into_iter().filter(|_| view.is_live && view.asked.is_none()).map(select).collect()
}

pub(in crate::view) fn scene(model: &Model, table: &TableState<Position>) -> Scene {
    let view = MarketView::new(model, table);
    let layout = &view.layout;
    if let Some(panel) = coach_panel::panel(model) {
        // The panel's words have the room of the hand too.
        let prompt = model.prompt(layout.prompt.union(layout.upper), panel.words, true);
        let choices = row(layout.choices, panel.choices.into(), layout.left_hand);
        return with(&view, prompt, choices.chain(bar(layout.bar, panel.tools, layout.left_hand)).collect());
    }
    let question = view.asked.as_ref().map(|asked| asked.prompt.clone());
    let prompt = match (model.instruction(), question.or_else(|| lesson::instruction(model))) {
        // A lesson's instruction also says how to answer.
        (Some(instruction), Some(_)) => model.prompt(layout.prompt, instruction.say(), true),
        (None, Some(words)) => model.prompt(layout.prompt, words, true),
        (_, None) => model.prompt(layout.prompt, tips::tip(&view), false),
    };
    with(&view, prompt, dock::buttons(&view))
}

/// Another game's table, with no buttons, and the rows for them: lower, upper, and the bar.
pub(in crate::view) fn exhibit(model: &Model, game: &Game<Position>, caption: String) -> (Scene, [Frame; 3]) {
    let view = MarketView::still(model, game, on_resume(game.round()));
    let layout = &view.layout;
    let scene = with(&view, model.prompt(layout.prompt, caption, true), Vec::new());
    (scene, [layout.choices, layout.upper, layout.bar])
}

/// The cards follow the finger, so a drag to the right brings up the card at the left.
pub(crate) fn browse(model: &Model, across: i32, down: i32) -> Option<Event> {
    let AnyTable::Market(table) = model.table() else { return None };
    let view = model.is_at_table().then(|| MarketView::new(model, table))?;
    Some(Event::Browse {
        card: view.stepped(across.saturating_neg(), down),
        held: (down == 0).then_some(view.rightward),
    })
}
