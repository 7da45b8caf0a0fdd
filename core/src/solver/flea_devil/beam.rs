//! Beam search, with one layer for each number of pairs left. Within a layer come waves of steps
//! that take no cards, each near the ones before it. A step that takes cards goes to a later layer.

use super::packed::Packed;
use super::steps::Step;
use crate::solver::budget::Budget;
use crate::solver::net::{Features, Net};
use crate::solver::pool::{Link, Pool, Recent, Trail, jitter};

/// The waves that a layer may use while it has found no way on.
const MOST_WAVES: usize = 12;

#[derive(Clone, Copy)]
pub(in crate::solver) struct Node {
    pub packed: Packed,
    link: Link<Step>,
    /// The places that this layer's steps have stirred.
    focus: u64,
    /// A hash of which cards have left.
    taken: u64,
    /// The steps so far that took no cards.
    length: u16,
}

pub(in crate::solver) struct Beam<'a> {
    net: &'a Net,
    variant: u64,
    width: usize,
    /// By pairs left, in a ring: no step takes more than two.
    layers: [Pool<Node>; 3],
    wave: Pool<Node>,
    nodes: Vec<(f32, Node)>,
    steps: Vec<Step>,
    features: Features,
    trail: Trail<Step>,
    recent: Recent,
}

impl<'a> Beam<'a> {
    pub fn new(net: &'a Net, width: usize, variant: u64) -> Self {
        Self {
            net,
            variant,
            width,
            layers: std::array::from_fn(|_| Pool::new(width * 4)),
            wave: Pool::new(width * 2),
            nodes: Vec::new(),
            steps: Vec::new(),
            features: Features::new(),
            trail: Trail::new(),
            recent: Recent::new(width * 256),
        }
    }

    /// The best line whose first step is allowed. With no win, it is the line that gets furthest.
    pub fn run(
        mut self,
        starts: &[(Option<Step>, Packed)],
        allowed: &dyn Fn(Step) -> bool,
        budget: &mut Budget,
    ) -> Vec<Step> {
        let mut best = self.begin(starts, allowed, budget);
        for pairs in (0..best.packed.pairs).rev() {
            self.layers[usize::from(pairs) % 3].pour(&mut self.nodes);
            self.diversify();
            best = self.nodes.first().map_or(best, |&(_, node)| node);
            if pairs > 0 {
                self.waves(pairs, &|_| true, budget);
            }
        }
        self.trail.steps(best.link)
    }

    /// The best position that one layer reaches, and its worth.
    #[cfg(test)]
    pub fn advance(mut self, start: Packed, budget: &mut Budget) -> Option<(f32, Packed)> {
        self.begin(&[(None, start)], &|_| true, budget);
        let bests = self.layers.iter_mut().filter_map(|layer| {
            layer.pour(&mut self.nodes);
            self.nodes.first().map(|&(worth, node)| (worth, node.packed))
        });
        bests.max_by(|first, second| first.0.total_cmp(&second.0))
    }

    fn begin(
        &mut self,
        starts: &[(Option<Step>, Packed)],
        allowed: &dyn Fn(Step) -> bool,
        budget: &mut Budget,
    ) -> Node {
        let root = self.trail.add(None);
        for &(parking, packed) in starts {
            self.recent.is_new(packed.hash());
            self.nodes.push((
                0.0,
                Node { packed, link: parking.map(|step| (root, step)), focus: 0, taken: 0, length: 0 },
            ));
        }
        let first = self.nodes[0].1;
        self.waves(first.packed.pairs, allowed, budget);
        first
    }

    fn waves(&mut self, pairs: u8, allowed: &dyn Fn(Step) -> bool, budget: &mut Budget) {
        for wave in 1..=MOST_WAVES {
            let is_stuck = self.layers.iter().all(Pool::is_empty);
            let is_last = wave >= 5 && !is_stuck;
            for index in 0..self.nodes.len() {
                if budget.stop.is_raised() {
                    break;
                }
                let node = self.nodes[index].1;
                let focus = if wave == 1 || is_stuck || pairs <= 4 { !0 } else { node.focus };
                node.packed.steps(focus, &mut self.steps);
                if node.link.is_none() {
                    self.steps.retain(|&step| allowed(step));
                }
                budget.spend(self.expand(node, is_last));
            }
            self.wave.pour(&mut self.nodes);
            if is_last || self.nodes.is_empty() {
                break;
            }
        }
    }

    fn diversify(&mut self) {
        let mut alike = vec![0_u8; (self.nodes.len() * 8).next_power_of_two()];
        for (worth, node) in &mut self.nodes {
            let slot = node.taken as usize & (alike.len() - 1);
            *worth -= 15.0 * f32::from(alike[slot]).sqrt();
            alike[slot] = alike[slot].saturating_add(1);
        }
        self.nodes.sort_unstable_by(|first, second| second.0.total_cmp(&first.0));
        self.nodes.truncate(self.width);
    }

    /// Gives the work done.
    fn expand(&mut self, node: Node, only_takes: bool) -> u64 {
        let (before, mut work) = (self.trail.add(node.link), 1);
        for &step in &self.steps {
            let packed = node.packed.after(step);
            let takes = packed.pairs < node.packed.pairs;
            if only_takes && !takes {
                break;
            }
            let hash = packed.hash();
            if !self.recent.is_new(hash) {
                continue;
            }
            work += 1;
            let worth = packed.worth(self.net, &mut self.features)
                + if packed.pairs == 0 { 0.0 } else { 8.0 * jitter(hash, self.variant) };
            let worth = worth
                - f32::from(node.length + u16::from(!takes)) * if packed.pairs == 0 { 0.001 } else { 0.2 };
            let link = Some((before, step));
            if takes {
                self.layers[usize::from(packed.pairs) % 3].offer(worth, || Node {
                    packed,
                    link,
                    focus: 0,
                    taken: packed.contents(),
                    ..node
                });
            } else {
                self.wave.offer(worth, || Node {
                    packed,
                    link,
                    focus: step.stirs(),
                    length: node.length + 1,
                    ..node
                });
            }
        }
        work
    }
}
