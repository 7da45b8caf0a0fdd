//! The review of one round.

use super::score_sheet::OpenRound;
use crate::games::AnyGame;
use crate::model::coach::{ReviewedSlip, Study};

pub(crate) struct ReviewPage {
    /// The round by itself, and its index in its game.
    pub round: AnyGame,
    pub index: usize,
    pub study: Option<Study>,
    /// How far the solver has got, from 0 to 1.
    pub progress: f32,
    /// The index of the selected slip.
    pub picked: usize,
}

impl ReviewPage {
    pub fn new(open: &OpenRound, study: Option<Study>) -> Option<Box<Self>> {
        let round = open.excerpt(usize::MAX)?;
        Some(Box::new(Self { round, index: open.index, study, progress: 0.0, picked: 0 }))
    }

    pub fn slip(&self) -> Option<&ReviewedSlip> {
        self.study.as_ref()?.slips.get(self.picked)
    }
}
