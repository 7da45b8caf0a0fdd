use super::{Leaflet, PageName, back, banner, line, open};
use crate::saves::Settings;
use crate::view::choice::Choice;
use crate::view::screen::Block;
use crate::view::{Change, Setting, State};

pub(super) fn settings(state: &State) -> Leaflet {
    let Settings { left_hand, haptics, motion, options, .. } = state.settings;
    let switch = |on: bool| if on { "On" } else { "Off" };
    let strict = options.strict_parking;
    let entries = [
        (
            "hand",
            "Hand",
            "The table and its controls face your thumb.",
            if left_hand { "Left" } else { "Right" },
            Setting::LeftHand(!left_hand),
        ),
        (
            "haptics",
            "Haptics",
            "A tick for each card, and a knock for each move.",
            switch(haptics),
            Setting::Haptics(!haptics),
        ),
        ("motion", "Motion", "Cards slide to their places.", switch(motion), Setting::Motion(!motion)),
        (
            "strict-parking",
            "Strict parking",
            "A Flea Hop may not land beside a Parking Lot. It applies from the next new game of Flea Devil.",
            switch(strict),
            Setting::StrictParking(!strict),
        ),
    ];
    let lines = entries.iter().map(|&(_, label, detail, value, _)| line(label, detail, value)).collect();
    // These keep their sides, so that changing hands doesn't move the button from under the thumb.
    let choices = entries.map(|(id, label, _, value, setting)| {
        Choice::new(id, label, Change::Set(setting)).detail(value).keeping_side()
    });
    let last = vec![
        open("about", "About", PageName::About),
        open("transfer", "Export, import", PageName::Transfer),
        back(),
    ];
    let rows = choices.chunks(2).map(<[Choice]>::to_vec).chain([last]).collect();
    Leaflet::new("settings", vec![banner("", "Settings", ""), Block::Sheet { lines }], rows)
}
