//! Stepping through a finished round, on its own table.

use super::choice::{Choice, row};
use super::narration::Narrated;
use super::screen::{Look, PlacedCard};
use super::{Change, Glance, Scene, State, fly, market, words};
use crate::play::Round;
use crate::saves::{AnyGame, with_game};

const LEAP: isize = 10;

pub(super) fn scene(state: &State, watched: &AnyGame) -> Scene {
    let (caption, [leap_back, previous, next, leap_on, practise]) =
        with_game!(watched, game => (caption(game.round()), controls(game.round())));
    let back = Choice::tool("close", "Back", Glance::Back).named("back");
    let (mut scene, buttons) = match watched {
        AnyGame::FleaDevil(game) => {
            let (scene, [lower, upper, bar]) = market::exhibit(state, game, caption);
            let mirror = state.settings.left_hand;
            let rows = [
                row(lower, vec![previous, next], false),
                row(upper, vec![leap_back, leap_on], false),
                row(bar, vec![back, practise], mirror),
            ];
            (scene, rows.into_iter().flatten().collect())
        }
        AnyGame::Fly(game) => {
            let (scene, slots, tools) = fly::exhibit(state, game, caption);
            let leaps = if state.settings.left_hand { [leap_on, leap_back] } else { [leap_back, leap_on] };
            let quiet = |choice: Choice| Choice {
                look: if choice.is_barred() { Look::QuietBarred } else { Look::Quiet },
                ..choice
            };
            let tools = [back, practise]
                .into_iter()
                .chain(leaps.map(quiet))
                .zip(tools)
                .map(|(tool, frame)| tool.at(frame));
            (scene, row(slots, vec![previous, next], false).chain(tools).collect())
        }
    };
    if let Some(table) = &mut scene.table {
        let in_hand = table.hand.iter_mut().flat_map(|hand| &mut hand.cards);
        table.cards.iter_mut().chain(in_hand).for_each(|card: &mut PlacedCard| card.token = None);
    }
    Scene { name: "replay", title: "Replay".into(), buttons, ..scene }
}

fn caption<R: Narrated>(round: &Round<R>) -> String {
    let (made, all) = (round.played().len(), round.played().len() + round.undone().len());
    match round.last() {
        Some((before, step)) => {
            format!("{made} of {all} · {}", words::sentence(&before.narrate(&step.moves)))
        }
        None => format!("The deal · {} to come", words::count(all as u64, "step")),
    }
}

fn controls<R: Narrated>(round: &Round<R>) -> [Choice; 5] {
    let step = |id: &str, label: &str, by: isize| match by < 0 {
        true => {
            Choice::new(id, label, Glance::Seek(by)).only_if(!round.played().is_empty(), "this is the deal")
        }
        false => Choice::new(id, label, Glance::Seek(by))
            .only_if(!round.undone().is_empty(), "the round ended here"),
    };
    let next = step("next-step", "Next", 1);
    let practise = Choice::tool("practise", "Try from here", Change::Practise { from_start: false });
    [
        step("leap-back", "Back 10", -LEAP),
        step("last-step", "Previous", -1),
        // Not guarded, since stepping is done with quick taps.
        Choice { look: if next.is_barred() { next.look } else { Look::Main }, ..next },
        step("leap-on", "On 10", LEAP),
        practise.only_if(!round.undone().is_empty(), "the round ended here, so step back first").guarded(),
    ]
}
