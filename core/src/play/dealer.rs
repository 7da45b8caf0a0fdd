//! Shuffles the deals that the player doesn't choose, and names new games.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Deal, Game, LATEST, Ledger, Options, Variant};
use crate::cards::DealNumber;

/// How many winnable deals of a game are kept ready. The second serves a player who deals again at once.
const READY: usize = 2;

pub(crate) struct Dealer {
    seed: Option<u64>,
    rng: StdRng,
    /// The deal to try next, in the search for winnable ones. It has its own generator, so that a seed's
    /// other deals don't depend on how far that search has got.
    candidate: (DealNumber, StdRng),
    /// Deals that the hints have won, each with the name of its game.
    ready: Vec<(&'static str, DealNumber)>,
    /// Those of the [`Variant::known_winnable`] deals that have been dealt.
    used: Vec<(&'static str, DealNumber)>,
}

impl Dealer {
    /// A `seed` fixes the deals, for tests.
    pub fn new(seed: Option<u64>) -> Self {
        let rng = |seed: Option<u64>| seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
        let mut candidates = rng(seed.map(|seed| !seed));
        let candidate = (DealNumber::random(&mut candidates), candidates);
        Self { seed, rng: rng(seed), candidate, ready: Vec::new(), used: Vec::new() }
    }

    /// Another dealer, whose work leaves this one's deals as they were.
    pub fn another(&self) -> Self {
        Self::new(self.seed.map(|seed| seed.rotate_left(32) ^ 1 << 63))
    }

    pub fn shuffle(&mut self, variant: impl Variant) -> Deal {
        let deal = Deal::numbered(variant, DealNumber::random(&mut self.rng), false);
        // A paper game's cards were shuffled by hand, so its deal has no number.
        Deal { number: deal.number.filter(|_| !deal.cards.is_empty()), ..deal }
    }

    /// A deal for the hints to try, unless the game of this name has enough winnable ones ready.
    pub fn candidate(&self, game: &str) -> Option<DealNumber> {
        (self.ready.iter().filter(|ready| ready.0 == game).count() < READY).then_some(self.candidate.0)
    }

    /// Takes in how the hints did on a candidate.
    pub fn note_trial(&mut self, game: &'static str, number: DealNumber, won: bool) {
        self.ready.extend(won.then_some((game, number)));
        self.candidate.0 = DealNumber::random(&mut self.candidate.1);
    }

    /// A game whose deal the hints win. It never searches: with none ready, it takes one that is known.
    pub fn new_winnable_game<V: Variant>(
        &mut self,
        variant: V,
        options: Options,
        now: i64,
    ) -> Game<V::Position> {
        let ready = self.ready.iter().position(|ready| ready.0 == variant.name());
        let number = ready.map(|at| self.ready.remove(at).1).or_else(|| self.pick_known(variant));
        let deal = number.map(|number| Deal::numbered(variant, number, false));
        let mut game = self.new_game(variant, deal, options, now);
        game.ledger.winnable = number.is_some();
        game
    }

    /// None comes twice until all have been dealt.
    fn pick_known(&mut self, variant: impl Variant) -> Option<DealNumber> {
        let (game, mut known) = (variant.name(), variant.known_winnable());
        if known.iter().all(|&number| self.used.contains(&(game, number))) {
            self.used.retain(|used| used.0 != game);
        }
        known.retain(|&number| !self.used.contains(&(game, number)));
        let number = *known.choose(&mut self.rng)?;
        self.used.push((game, number));
        Some(number)
    }

    /// The game gets those of `options` that apply to it.
    pub fn new_game<V: Variant>(
        &mut self,
        variant: V,
        deal: Option<Deal>,
        options: Options,
        now: i64,
    ) -> Game<V::Position> {
        let deal = deal.unwrap_or_else(|| self.shuffle(variant));
        let now = now.clamp(0, LATEST);
        // The clock is mixed in so that a fixed seed can't give one id to two games.
        let id = format!("{:032x}", self.rng.random::<u128>() ^ now as u128);
        let ledger = Ledger { kind: V::PURPOSE, ..Ledger::new(id, options.within(V::OPTIONS), now) };
        Game::new(variant, ledger, deal)
    }
}
