//! Watching a finished round, on its own table.

use super::choice::{Choice, last_row, row};
use super::scene::Scene;
use super::viewport::{GAP, TOUCH};
use super::{keys, market, reserve};
use crate::games::{AnyGame, with_game};
use crate::model::pages::{PageTap, Replay};
use crate::model::{Model, Notice, SideTap, Source, Tap};
use crate::play::Round;
use crate::screen::{Frame, Keystroke, Scrubber};
use crate::text::narration::Narrated;
use crate::text::words;

const LEAP: isize = 10;

pub(super) fn scene(model: &Model, replay: &Replay) -> Scene {
    let (caption, is_playable) = with_game!(&replay.watched, game => (caption(game.round()), game.is_playing()), _ => return Scene::default());
    let ((made, all), mirror) = (replay.steps(), model.settings.left_hand);
    let previous = Choice::tool("left", tr!(table_replay_previous), PageTap::Seek(-1))
        .named("last-step")
        .only_if(made > 0, Notice::AtDeal);
    let next = Choice::tool("right", tr!(table_replay_next), PageTap::Seek(1))
        .named("next-step")
        .only_if(made < all, Notice::AtLastStep);
    let (picture, tap, spoken) = match replay.playing {
        Some(_) => ("pause", PageTap::Seek(0), tr!(speech_pause)),
        None => ("practise", PageTap::Play, tr!(speech_play)),
    };
    let play = Choice { picture, ..Choice::new("play", "", tap) }.saying(spoken);
    let practise = Choice::new("practise", tr!(table_replay_try_here), SideTap::Practise(Source::Replay));
    let practise = practise.only_if(is_playable, Notice::RoundEndedHere).guarded();
    let back = Choice::new("back", tr!(table_back), Tap::Back);
    let (mut scene, slider) = match &replay.watched {
        AnyGame::Reserve(game) => {
            let [far, near] = if mirror { [next, previous] } else { [previous, next] };
            let tools = vec![back, practise, far, near];
            let mut scene = reserve::exhibit(model, game, caption, vec![play.leading()], tools);
            // Play and the slider share the one row.
            let whole = scene.buttons[0].frame;
            let slider = Frame { width: whole.width - 1.25 * TOUCH - GAP, ..whole };
            scene.buttons[0].frame =
                Frame { x: slider.right() + GAP, width: 1.25 * TOUCH, ..whole }.mirrored(whole, mirror);
            (scene, slider.mirrored(whole, mirror))
        }
        AnyGame::FleaDevil(game) => {
            let (scene, [lower, upper, bar]) = market::exhibit(model, game, caption);
            let steps = row(lower, vec![previous, play.leading(), next], false);
            let last = last_row(bar, vec![back, practise], mirror);
            (Scene { buttons: steps.chain(last).collect(), ..scene }, upper)
        }
        AnyGame::Paper(_) => return Scene::default(),
    };
    if let Some(table) = &mut scene.table {
        let in_hand = table.hand.iter_mut().flat_map(|hand| &mut hand.cards);
        for card in table.cards.iter_mut().chain(in_hand) {
            card.token = None;
            card.actions.clear();
        }
    }
    let scrubber = Scrubber {
        frame: slider,
        step: made as i32,
        steps: all.max(1) as i32,
        label: tr!(speech_step),
        spoken: tr!(speech_step_of, step = made, steps = all),
    };
    let arrows =
        [(Keystroke::Left, -1), (Keystroke::Right, 1), (Keystroke::Up, -LEAP), (Keystroke::Down, LEAP)];
    let arrows = arrows.map(|(key, by)| keys::bind(key, PageTap::Seek(by))).into();
    Scene { name: "replay", title: tr!(table_replay), scrubber: Some(scrubber), arrows, ..scene }
}

fn caption<R: Narrated>(round: &Round<R>) -> String {
    let (made, all) = (round.played().len(), round.played().len() + round.undone().len());
    let Some((before, step)) = round.last() else { return tr!(table_replay_start, steps = all) };
    tr!(table_replay_step, step = made, steps = all, told = words::sentence(&before.narrate(&step.moves)))
}
