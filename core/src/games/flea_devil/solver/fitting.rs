//! Self-play for Flea Devil: one layer of a narrow beam at a time, with a random step now and then.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::HIDDEN;
use super::beam::{Beam, Widths};
use super::packed::Packed;
use super::steps::Spending;
use super::worth::ROWS;
use crate::cards::Card;
use crate::games::flea_devil::{FleaDevil, Move, WALKY_PRICE};
use crate::play::{Options, Variant};
use crate::search::budget::{Budget, Stop};
use crate::search::fitting::{fit, refit};
use crate::search::learner::SelfPlay;
use crate::search::net::{Features, Net};

const WIDTH: usize = 3;
const STRAYING: f64 = 0.04;
/// How far a target leans on the later ones, as in TD(λ).
const LAMBDA: f32 = 0.6;
/// Judging a position too low costs this many times as much as judging it too high. A wide beam finds the
/// best that a position holds, so the network must learn that, and not what a narrow beam gets on average.
const OPTIMISM: f32 = 20.0;
/// A wide beam saves more money than a narrow one. So that the network meets such positions too, each game
/// has a chance, up to this, of a gift of a dollar at each step.
const MOST_LUCK: f64 = 0.3;
/// Gifts stop here, counting the Stuff still to bank and what the Antiques cost.
const RICHEST: u8 = 33;

impl SelfPlay<HIDDEN> for FleaDevil {
    type Position = Packed;
    const ROWS: usize = ROWS;
    const HEADS: usize = 27;
    const RATE: f32 = 0.0005;

    fn play(&self, net: &Net<HIDDEN>, rng: &mut impl Rng, samples: &mut Vec<(Packed, f32)>) -> f32 {
        let mut cards = FleaDevil.cards();
        cards.shuffle(rng);
        let start = FleaDevil.start(&cards, Options { strict_parking: rng.random_bool(0.2) });
        let mut packed = Packed::of(&start.after(&[Move::Park(Card::LOTS[0])]).unwrap()).zonked();
        let mut budget = Budget { left: u64::MAX, stop: &Stop::default() };
        // Each position, the worth of the best next one, and whether play went on from there.
        let mut line = Vec::new();
        let mut steps = Vec::new();
        let luck = rng.random_range(0.0..MOST_LUCK);
        while packed.pairs > 0 {
            let Some((worth, next)) = Beam::new(net, Widths::even(WIDTH), 0).advance(packed, &mut budget)
            else {
                line.push((packed, 0.0, false));
                break;
            };
            packed.steps(!0, Spending::Usual, &mut steps);
            let stray = steps.choose(rng).filter(|_| rng.random_bool(STRAYING));
            let riches = next.bankroll + 2 * next.stuff + (WALKY_PRICE + 2) * next.antiques;
            let has_gift = riches < RICHEST && rng.random_bool(luck);
            line.push((packed, worth, stray.is_none() && !has_gift && next.pairs > 0));
            packed = stray.map_or(next, |&step| packed.after(step));
            packed.bankroll += u8::from(has_gift);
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
        let error = (position.rough_multiplier() + output - target / position.stake()).clamp(-2.0, 2.0);
        if error < 0.0 { error } else { error / OPTIMISM }
    }
}

#[test]
#[ignore = "takes over an hour, and rewrites the weights"]
fn refit_flea_devil() {
    refit(&FleaDevil, "flea_devil/solver/weights.bin", 2_000_000, 450.0);
}

#[test]
fn self_play_improves_play() {
    let (_, results) = fit(&FleaDevil, 500);
    assert!(results[9] > 1.5 * results[0], "{results:?}");
}
