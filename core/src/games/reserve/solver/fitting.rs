//! Self-play: always the turn that the network likes best. The shuffles give variety enough.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::chances::logistic;
use super::table::{ANY_SUIT, BY_SUIT, CoveredOrder, PackedTable};
use super::turn::Turn;
use super::{HIDDEN, any_suit, by_suit, networks};
use crate::games::reserve::{FLY, FROG, GNAT, HOUSEFLY, Parameters};
use crate::play::{Options, Variant};
use crate::search::fitting::refit;
use crate::search::learner::SelfPlay;
use crate::search::net::{Features, Net};

const BREADTH: usize = 3;
/// How far a target leans on the later ones, as in TD(λ).
const LAMBDA: f32 = 0.75;
/// Most games that get this far are not played out, as there is little left to learn from them.
const SURE: f32 = 0.995;

struct Trainee<const KINDS: usize>(Parameters);

impl<const KINDS: usize> SelfPlay<HIDDEN> for Trainee<KINDS> {
    type Position = PackedTable<KINDS>;
    const ROWS: usize = if KINDS == BY_SUIT { by_suit::ROWS } else { any_suit::ROWS };
    const HEADS: usize = 16;
    const RATE: f32 = 0.0012;

    /// Once its Aces are home, a game with Aces in the stock is Fly.
    fn head_start(&self) -> Option<&Net<HIDDEN>> {
        self.0.aces_in_stock.then(|| networks::of(FLY))
    }

    fn play(
        &self,
        net: &Net<HIDDEN>,
        rng: &mut impl Rng,
        samples: &mut Vec<(PackedTable<KINDS>, f32)>,
    ) -> f32 {
        let mut cards = self.0.packs();
        cards.shuffle(rng);
        let start = self.0.start(&self.0.deal(&cards), Options::default());
        let mut table = PackedTable::<KINDS>::of(&start);
        let order = CoveredOrder::of(&start);
        let mut turn = Turn::new(net);
        let mut line = Vec::new();
        let cuts_short = rng.random_bool(0.8);
        while let Some(&best) = turn.endings(table, BREADTH).first() {
            if best.table.is_plainly_lost() {
                table = best.table;
                break;
            }
            line.push(best);
            if best.chances > SURE && cuts_short {
                table = best.table;
                break;
            }
            // A player sees the reserve's next card before going on with the turn.
            table = order.reveal(if best.table.reserve.is_face_down() {
                table.after(best.first)
            } else {
                best.table
            });
        }
        let mut target = turn.judge(&table);
        let result = f32::from(target > SURE);
        for ending in line.iter().rev() {
            samples.push((ending.table, target));
            target = ending.chances + LAMBDA * (target - ending.chances);
        }
        result
    }

    fn describe(table: &PackedTable<KINDS>, features: &mut Features) {
        table.describe(features);
    }

    fn error(_: &PackedTable<KINDS>, output: f32, target: f32) -> f32 {
        logistic(output) - target
    }
}

#[test]
#[ignore = "takes minutes, and rewrites the weights"]
fn refit_fly() {
    refit(&Trainee::<ANY_SUIT>(FLY), "reserve/solver/weights/fly.bin", 300_000, 0.8);
}

#[test]
#[ignore = "takes minutes, and rewrites the weights"]
fn refit_frog() {
    refit(&Trainee::<ANY_SUIT>(FROG), "reserve/solver/weights/frog.bin", 300_000, 0.8);
}

#[test]
#[ignore = "takes minutes, and rewrites the weights"]
fn refit_gnat() {
    refit(&Trainee::<BY_SUIT>(GNAT), "reserve/solver/weights/gnat.bin", 100_000, 0.1);
}

#[test]
#[ignore = "takes minutes, and rewrites the weights"]
fn refit_housefly() {
    refit(&Trainee::<BY_SUIT>(HOUSEFLY), "reserve/solver/weights/housefly.bin", 150_000, 0.9);
}
