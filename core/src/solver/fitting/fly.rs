//! Self-play for Fly: always the turn that the network likes best. The shuffles give variety enough.

use rand::Rng;
use rand::seq::SliceRandom;

use super::learner::Lesson;
use crate::fly::Position;
use crate::play::{Options, Rules};
use crate::solver::fly::{Order, ROWS, Table, Turn, logistic};
use crate::solver::net::{Features, Net};

pub(in crate::solver) struct Fly;

impl Lesson for Fly {
    type Position = Table;
    const ROWS: usize = ROWS;
    const HEADS: usize = 16;
    const RATE: f32 = 0.002;

    fn play(net: &Net, rng: &mut impl Rng, samples: &mut Vec<(Table, f32)>) -> f32 {
        let mut cards = Position::cards();
        cards.shuffle(rng);
        let start = Position::start(&cards, Options::default());
        let (mut table, order) = (Table::of(&start), Order::of(&start));
        let (mut turn, mut line) = (Turn::new(net), Vec::new());
        while let Some(&best) = turn.endings(table, 3).first() {
            line.push(best);
            table = order.reveal(best.table);
        }
        let mut target = turn.judge(&table);
        for ending in line.iter().rev() {
            samples.push((ending.table, target));
            target = ending.chances + 0.7 * (target - ending.chances);
        }
        f32::from(table.is_won())
    }

    fn describe(table: &Table, features: &mut Features) {
        table.describe(features);
    }

    fn error(_: &Table, output: f32, target: f32) -> f32 {
        logistic(output) - target
    }
}
