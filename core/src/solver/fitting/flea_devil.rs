//! Self-play for Flea Devil: one layer of a narrow beam at a time, with a random step now and then.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::learner::Lesson;
use crate::cards::Card;
use crate::flea_devil::{Move, Position};
use crate::play::{Options, Rules};
use crate::solver::budget::{Budget, Stop};
use crate::solver::flea_devil::{Beam, HIDDEN, Net, Packed, ROWS};
use crate::solver::net::Features;

const WIDTH: usize = 3;
const STRAYING: f64 = 0.04;
/// How far a target leans on the later ones, as in TD(λ).
const LAMBDA: f32 = 0.5;

pub(super) struct FleaDevil;

impl Lesson<HIDDEN> for FleaDevil {
    type Position = Packed;
    const ROWS: usize = ROWS;
    const HEADS: usize = 27;
    const RATE: f32 = 0.002;

    fn play(net: &Net, rng: &mut impl Rng, samples: &mut Vec<(Packed, f32)>) -> f32 {
        let mut cards = Position::cards();
        cards.shuffle(rng);
        let start = Position::start(&cards, Options { strict_parking: rng.random_bool(0.2) });
        let mut packed = Packed::of(&start.after(&[Move::Park(Card::LOTS[0])]).unwrap()).zonked();
        let mut budget = Budget { left: u64::MAX, stop: &Stop::default() };
        // Each position, the worth of the best next one, and whether play went on from there.
        let (mut line, mut steps) = (Vec::new(), Vec::new());
        while packed.pairs > 0 {
            let Some((worth, next)) = Beam::new(net, WIDTH, 0).advance(packed, &mut budget) else {
                line.push((packed, 0.0, false));
                break;
            };
            packed.steps(!0, &mut steps);
            let stray = steps.choose(rng).filter(|_| rng.random_bool(STRAYING));
            line.push((packed, worth, stray.is_none() && next.pairs > 0));
            packed = stray.map_or(next, |&step| packed.after(step));
        }
        let mut target = 0.0;
        for (position, worth, followed) in line.into_iter().rev() {
            target = if followed { worth + LAMBDA * (target - worth) } else { worth };
            samples.push((position, target));
        }
        if packed.pairs == 0 { packed.score() as f32 } else { 0.0 }
    }

    fn describe(position: &Packed, features: &mut Features) {
        position.describe(features);
    }

    fn error(position: &Packed, output: f32, target: f32) -> f32 {
        (f32::from(position.aces) + output - target / position.stake()).clamp(-2.0, 2.0)
    }
}
