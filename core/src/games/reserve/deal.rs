//! A deal is the reserve and then the stock, each top first. The Aces that it leaves out start at home.

use super::{FlyPosition, Parameters};
use crate::cards::{Card, DealNumber, Rank, Suit};
use crate::play::{Options, Variant};

fn is_ace(card: &Card) -> bool {
    card.rank() == Some(Rank::ACE)
}

impl Parameters {
    /// Every card of the game, in the order of new packs.
    pub fn packs(self) -> Vec<Card> {
        (0..self.packs).flat_map(|_| Card::pack()).collect()
    }

    /// Deals the shuffled packs from their end.
    pub fn deal(self, shuffled: &[Card]) -> Vec<Card> {
        let mut rest = shuffled.iter().rev().copied();
        let mut cards: Vec<Card> =
            rest.by_ref().filter(|card| !is_ace(card)).take(self.reserve.into()).collect();
        if self.reserve_pile.is_some() {
            // The last card dealt to the pile lies on top.
            cards.reverse();
        }
        cards.extend(rest.filter(|card| self.aces_in_stock || !is_ace(card)));
        cards
    }

    /// The Aces that a deal leaves out, in the order of new packs.
    pub(super) fn aces_at_home(self, deal: &[Card]) -> Vec<Card> {
        let mut aces: Vec<Card> = self.packs().into_iter().filter(is_ace).collect();
        for dealt in deal.iter().filter(|card| is_ace(card)) {
            if let Some(at) = aces.iter().rposition(|ace| ace == dealt) {
                aces.remove(at);
            }
        }
        aces
    }
}

impl Variant for Parameters {
    type Position = FlyPosition;

    fn name(self) -> &'static str {
        self.name
    }

    fn cards(self) -> Vec<Card> {
        self.packs().into_iter().filter(|card| !is_ace(card)).collect()
    }

    fn optional_cards(self) -> (Vec<Card>, usize) {
        let aces = self.packs().into_iter().filter(|card| self.aces_in_stock && is_ace(card));
        (aces.collect(), self.reserve.into())
    }

    fn numbered(self, number: DealNumber) -> Vec<Card> {
        let mut cards = self.packs();
        if self.packs == 1 && !number.is_twisted() {
            // PySolFC lists a single pack as FreeCell does, so that the low numbers agree with that game's.
            let suits = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];
            cards = Rank::all().flat_map(|rank| suits.map(|suit| Card::new(rank, suit))).collect();
        }
        number.shuffle(&mut cards);
        self.deal(&cards)
    }

    fn known_winnable(self) -> Vec<DealNumber> {
        self.listed_deals()
    }

    fn start(self, deal: &[Card], _: Options) -> FlyPosition {
        FlyPosition::new(self, deal)
    }
}
