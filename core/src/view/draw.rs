//! Picks the scene that the model shows, and finishes it as a screen.

use super::news::Gist;
use super::timeline::{GLIDE, at_speed};
use super::{Feedback, keys, market, pages, reserve};
use crate::model::{AnyTable, Model, Showing};
use crate::screen::Screen;

/// While a screen reader is on, it is told what is new since it `heard` the last screen, and this
/// screen's gist is given for next time.
pub(crate) fn screen(model: &Model, feedback: &Feedback, heard: Option<&Gist>) -> (Screen, Option<Gist>) {
    let mut scene = match (model.showing(), model.table()) {
        (Showing::Table, AnyTable::Market(table)) => market::scene(model, table),
        (Showing::Table, AnyTable::Reserve(table)) => reserve::scene(model, table),
        (Showing::Page(page), _) => pages::scene(model, page),
        (Showing::Damage, _) => pages::damage(model).lay_out(model),
        (Showing::Welcome, _) => pages::welcome().lay_out(model),
        (Showing::Introduction, _) => pages::introduction(model).lay_out(model),
        (Showing::Ending, _) => pages::ending(model).lay_out(model),
    };
    let gist = model.system.screen_reader.then(|| Gist::of(&scene));
    let reader_focus = gist.as_ref().and_then(|_| feedback.reader_focus(model));
    let announcement =
        gist.as_ref().and_then(|gist| feedback.announcement(gist, heard, reader_focus.is_some()));
    for readout in scene.table.iter_mut().flat_map(|table| &mut table.readouts) {
        readout.size *= model.viewport().zoom();
    }
    if model.settings.steady {
        // A slow press is still a tap.
        scene.buttons.iter_mut().for_each(|button| button.help = None);
    }
    let animated = model.settings.motion && !model.system.reduced_motion;
    let keys = keys::of_buttons(&scene.buttons).chain(scene.arrows).collect();
    let sound = feedback.sound().filter(|_| model.settings.sound && !model.paused);
    let screen = Screen {
        serial: 0,
        name: scene.name.into(),
        title: scene.title,
        palette: model.theme().palette,
        table: scene.table,
        page: scene.page,
        tray: scene.tray,
        prompt: scene.prompt,
        buttons: scene.buttons,
        haptic: feedback.haptic().filter(|_| model.settings.haptics),
        takes_back: model.takes_back(),
        animated,
        wake_in: None,
        errand: model.errand.clone(),
        sound: sound.map(|sound| sound.name().into()),
        announcement: announcement.filter(|_| !model.paused),
        reader_focus,
        motion: animated.then(|| feedback.motion(model)).flatten(),
        glide_millis: at_speed(GLIDE, model.settings.speed),
        stack: model.pages.ids().iter().map(|&id| pages::page_id(id)).collect(),
        list_pane: scene.list_pane,
        scrubber: scene.scrubber,
        keys,
        chosen_dark: model.chosen_dark(),
        language: model.locale.language().into(),
    };
    (screen, gist)
}
