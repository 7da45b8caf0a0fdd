//! Beam search, with one layer for each number of pairs left. Within a layer come waves of steps
//! that take no cards, each near the ones before it. A step that takes cards goes to a later layer.

use super::HIDDEN;
use super::packed::Packed;
use super::steps::{PackedStep, Spending};
use crate::search::budget::Budget;
use crate::search::net::{Features, Net};
use crate::search::pool::{Ancestry, Parent, Pool, Recent, jitter};

/// The waves in a layer, and how many it may use while it has found no way on.
const WAVES: usize = 6;
const MOST_WAVES: usize = 12;
/// A layer chooses its positions from so many times as many.
const SHORTLIST: usize = 4;
/// The fewest positions that a wave keeps.
const NARROWEST_WAVE: usize = 6;
/// Only the best two fifths of the positions, or so many if that is more, try the usual ways to spend money.
const FEWEST_SPENDERS: usize = 5;
/// With no more pairs left than this, a step need not be near the last.
const FEW_PAIRS: u8 = 4;
/// In points: the cost of having the same contents as better positions in the layer.
const SAMENESS: f32 = 20.0;
/// In points: the cost of a step that takes no cards, and the most that a variant adds.
const DELAY_COST: f32 = 0.2;
const JITTER: f32 = 8.0;
/// The width at which a beam that has run out of work finishes its line.
const FINISHING_WIDTH: usize = 6;

/// How many positions a beam keeps in each layer.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    pub near: usize,
    /// The number of layers that are near.
    pub horizon: u8,
    pub far: usize,
}

impl Widths {
    #[cfg(test)]
    pub fn even(width: usize) -> Self {
        Self { near: width, horizon: u8::MAX, far: width }
    }
}

#[derive(Clone, Copy)]
pub(super) struct BeamNode {
    pub packed: Packed,
    link: Parent<PackedStep>,
    /// The places that this layer's steps have stirred.
    focus: u64,
    /// The steps so far that took no cards.
    length: u16,
}

struct Child {
    step: PackedStep,
    packed: Packed,
    hash: u64,
    is_new: bool,
}

pub(super) struct Beam<'a> {
    net: &'a Net<HIDDEN>,
    variant: u64,
    widths: Widths,
    /// The width of this layer.
    width: usize,
    /// The layers are a ring, indexed by the pairs left, since no step takes more than two.
    layers: [Pool<BeamNode>; 3],
    wave: Pool<BeamNode>,
    nodes: Vec<(f32, BeamNode)>,
    steps: Vec<PackedStep>,
    children: Vec<Child>,
    features: Features,
    ancestry: Ancestry<PackedStep>,
    recent: Recent,
}

impl<'a> Beam<'a> {
    pub fn new(net: &'a Net<HIDDEN>, widths: Widths, variant: u64) -> Self {
        let width = widths.near;
        Self {
            net,
            variant,
            widths,
            width,
            layers: std::array::from_fn(|_| Pool::new(width * SHORTLIST)),
            wave: Pool::new(0),
            nodes: Vec::new(),
            steps: Vec::new(),
            children: Vec::new(),
            features: Features::new(),
            ancestry: Ancestry::new(),
            recent: Recent::new(width * 256),
        }
    }

    /// The best line. With no win, it is the line that gets furthest.
    pub fn run(mut self, starts: &[(Option<PackedStep>, Packed)], budget: &mut Budget) -> Vec<PackedStep> {
        let mut best = self.begin(starts, budget);
        for (pairs, layer) in (0..best.packed.pairs).rev().zip(1..) {
            if budget.stop.is_raised() {
                return Vec::new();
            }
            if layer == self.widths.horizon {
                self.width = self.widths.far;
            }
            self.layers[usize::from(pairs) % 3].pour(&mut self.nodes);
            self.diversify();
            best = self.nodes.first().map_or(best, |&(_, node)| node);
            if pairs > 0 {
                self.waves(pairs, budget);
            }
        }
        self.ancestry.steps(best.link)
    }

    /// The best position that one layer reaches, and its worth.
    #[cfg(test)]
    pub fn advance(mut self, start: Packed, budget: &mut Budget) -> Option<(f32, Packed)> {
        self.begin(&[(None, start)], budget);
        let bests = self.layers.iter_mut().filter_map(|layer| {
            layer.pour(&mut self.nodes);
            self.nodes.first().map(|&(worth, node)| (worth, node.packed))
        });
        bests.max_by(|first, second| first.0.total_cmp(&second.0))
    }

    fn begin(&mut self, starts: &[(Option<PackedStep>, Packed)], budget: &mut Budget) -> BeamNode {
        let root = self.ancestry.add(None);
        for &(parking, packed) in starts {
            self.recent.is_new(packed.hash());
            self.nodes.push((
                0.0,
                BeamNode { packed, link: parking.map(|step| (root, step)), focus: 0, length: 0 },
            ));
        }
        let first = self.nodes[0].1;
        self.waves(first.packed.pairs, budget);
        first
    }

    fn waves(&mut self, pairs: u8, budget: &mut Budget) {
        for wave in 1..=MOST_WAVES {
            let is_stuck = self.layers.iter().all(Pool::is_empty);
            let is_last = wave >= WAVES && !is_stuck;
            // The first wave keeps four times the width. Later ones keep less, since long preparations seldom pay.
            let kept = (self.width * 8 / (wave + 1)).max(self.width).max(NARROWEST_WAVE);
            self.wave = Pool::new(kept);
            let spenders = (self.nodes.len() * 2 / 5).max(FEWEST_SPENDERS);
            for index in 0..self.nodes.len() {
                if budget.stop.is_raised() {
                    return;
                }
                if budget.left == 0 && index >= FINISHING_WIDTH {
                    break;
                }
                let node = self.nodes[index].1;
                let focus = if wave == 1 || is_stuck || pairs <= FEW_PAIRS { !0 } else { node.focus };
                let spending = if is_stuck && wave > 1 {
                    Spending::Lavish
                } else if index < spenders {
                    Spending::Usual
                } else {
                    Spending::Little
                };
                node.packed.steps(focus, spending, &mut self.steps);
                budget.spend(self.expand(node, is_last));
            }
            self.wave.pour(&mut self.nodes);
            if is_last || self.nodes.is_empty() {
                break;
            }
        }
    }

    /// Cuts the shortlist down, so that the beam doesn't fill with rearrangements of one line.
    fn diversify(&mut self) {
        let mut alike = vec![0_u8; (self.nodes.len() * 8).next_power_of_two()];
        for (worth, node) in &mut self.nodes {
            let slot = node.packed.contents() as usize & (alike.len() - 1);
            *worth -= SAMENESS * f32::from(alike[slot]).sqrt();
            alike[slot] = alike[slot].saturating_add(1);
        }
        self.nodes.sort_unstable_by(|first, second| second.0.total_cmp(&first.0));
        self.nodes.truncate(self.width);
    }

    /// Offers each position that follows from the node to its pool, and returns the work done.
    fn expand(&mut self, node: BeamNode, only_takes: bool) -> u64 {
        let before = self.ancestry.add(node.link);
        self.children.clear();
        for &step in self.steps.iter().take_while(|step| !only_takes || step.takes()) {
            let packed = node.packed.after(step);
            self.children.push(Child { step, packed, hash: packed.hash(), is_new: true });
        }
        // In a loop of their own, these reads wait for memory all at once.
        self.children.iter_mut().for_each(|child| child.is_new = self.recent.is_new(child.hash));
        let mut work = 1;
        for &Child { step, ref packed, hash, .. } in self.children.iter().filter(|child| child.is_new) {
            let takes = packed.pairs < node.packed.pairs;
            work += 1;
            let (worth, length) =
                (packed.worth(self.net, &mut self.features), node.length + u16::from(!takes));
            let worth = match packed.pairs {
                // Between wins, money and length only break a tie, so that a hint never pays for nothing.
                0 => worth + f32::from(packed.bankroll) * 0.02 - f32::from(length) * 0.001,
                _ => worth + JITTER * jitter(hash, self.variant) - f32::from(length) * DELAY_COST,
            };
            let link = Some((before, step));
            if takes {
                self.layers[usize::from(packed.pairs) % 3].offer(worth, || BeamNode {
                    packed: *packed,
                    link,
                    focus: 0,
                    ..node
                });
            } else {
                self.wave.offer(worth, || BeamNode { packed: *packed, link, focus: step.stirs(), length });
            }
        }
        work
    }
}
