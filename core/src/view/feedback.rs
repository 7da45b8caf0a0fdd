//! What the player feels, hears and is told of an action, once.

use super::news::{self, Gist};
use super::{market, reserve};
use crate::games::{AnyGame, reserve::FlyPlace};
use crate::model::{AnyTable, Cue, Model, Spot};
use crate::screen::sounds::Sound;
use crate::screen::{Haptic, Motion};

#[derive(Default)]
pub(crate) struct Feedback {
    pub cue: Option<Cue>,
    /// The game on the table, before and after the action changed it.
    pub step: Option<(AnyGame, AnyGame)>,
    /// Whether another game was laid on the table.
    pub laid: bool,
    /// The card that the action was on.
    pub spot: Option<Spot>,
}

impl Feedback {
    pub(super) fn haptic(&self) -> Option<Haptic> {
        self.cue.map(|cue| match cue {
            Cue::Tick | Cue::SoundSample => Haptic::Tick,
            Cue::Move | Cue::Loss => Haptic::Move,
            Cue::Gain => Haptic::Success,
            Cue::Win => Haptic::Win,
            Cue::Refusal => Haptic::Refusal,
        })
    }

    pub(super) fn sound(&self) -> Option<Sound> {
        match self.cue? {
            Cue::Tick => None,
            Cue::Move => Some(Sound::Card),
            Cue::Gain | Cue::SoundSample => Some(Sound::Coins),
            Cue::Win => Some(Sound::Win),
            Cue::Loss => Some(Sound::Loss),
            Cue::Refusal => Some(Sound::Refusal),
        }
    }

    pub(super) fn motion(&self, model: &Model) -> Option<Motion> {
        let before = self.step.as_ref().map(|(before, _)| before);
        if before.is_none() && !self.laid || !model.pages.is_empty() {
            return None;
        }
        match model.table() {
            AnyTable::Market(table) => {
                let held = if let Some(Spot::Market(card)) = self.spot { Some(card) } else { None };
                market::motion(model, table, before.cloned().and_then(Option::from).as_ref(), held)
            }
            AnyTable::Reserve(table) => {
                reserve::motion(model, table, before.cloned().and_then(Option::from).as_ref())
            }
        }
    }

    /// The card that a screen reader moves to after an action, since the action's own card may have gone.
    pub(super) fn reader_focus(&self, model: &Model) -> Option<String> {
        match (self.spot.filter(|_| model.is_at_table())?, model.table()) {
            (Spot::Market(_), AnyTable::Market(table)) => Some(table.focus.selected.to_string()),
            (Spot::Reserve(place), AnyTable::Reserve(table)) => {
                let position = table.game().position();
                let mut places = [place, FlyPlace::Stock].into_iter().chain(position.sources());
                places.find_map(|place| position.top(place)).map(|top| top.order.to_string())
            }
            _ => None,
        }
    }

    /// A screen reader that `moves` to a card reads it anyway, so then the selection is left unsaid.
    pub(super) fn announcement(&self, gist: &Gist, heard: Option<&Gist>, moves: bool) -> Option<String> {
        let mut clauses = match &self.step {
            Some((AnyGame::FleaDevil(before), AnyGame::FleaDevil(after))) => {
                news::of_flea_devil(before, after)
            }
            Some((AnyGame::Reserve(before), AnyGame::Reserve(after))) => news::of_reserve(before, after),
            _ => Vec::new(),
        };
        if let Some(heard) = heard {
            clauses.extend(gist.since(heard, self.cue == Some(Cue::Refusal), !moves));
        }
        news::announcement(&clauses)
    }
}
