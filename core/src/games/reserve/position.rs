use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Parameters, ReservePile};
use crate::cards::{Card, Rank, Suit};
use crate::play::{Rules, Status, Totals};

/// Single cards, piles and foundations count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FlyPlace {
    Stock,
    /// A reserve that is one pile.
    Reserve(ReservePile),
    /// One place of a reserve whose cards lie singly.
    Single(u8),
    Pile(u8),
    Foundation(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FlyMove {
    Carry { from: FlyPlace, to: FlyPlace },
    Concede,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlyRefusal {
    GameOver,
    Empty(FlyPlace),
    TakesNoCards(FlyPlace),
    PilesTakeOnlyStock,
    AceStays,
    StaysHome,
    Full(FlyPlace),
    Wants { foundation: FlyPlace, want: Want, offered: Card },
}

/// What a foundation takes next: a rank, in one suit or in any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Want {
    pub rank: Rank,
    pub suit: Option<Suit>,
}

impl Want {
    pub fn is_met_by(self, card: Card) -> bool {
        card.rank() == Some(self.rank) && self.suit.is_none_or(|suit| card.suit() == Some(suit))
    }

    /// The one card that will do, where suits matter.
    pub fn card(self) -> Option<Card> {
        Some(Card::new(self.rank, self.suit?))
    }
}

/// A card, told from its twin by its place in the deal. That place gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dealt {
    pub order: u8,
    pub card: Card,
}

impl Dealt {
    pub fn rank(self) -> Rank {
        self.card.rank().unwrap_or(Rank::ACE)
    }
}

/// A moment in a game. Only [`FlyPosition::peek`] shows the covered cards.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FlyPosition {
    pub parameters: Parameters,
    deal: Arc<[Card]>,
    /// A bit for each of the reserve's cards that has gone home.
    taken: u16,
    /// The place in the deal of the stock's face-up card.
    stock: u8,
    /// Top last.
    pub piles: Vec<Vec<Dealt>>,
    pub foundations: Vec<Vec<Dealt>>,
    status: Status,
}

impl FlyPosition {
    pub(super) fn new(parameters: Parameters, deal: &[Card]) -> Self {
        let aces = (deal.len() as u8..).zip(parameters.aces_at_home(deal));
        let mut foundations: Vec<_> = aces.map(|(order, card)| vec![Dealt { order, card }]).collect();
        foundations.resize(parameters.foundations().into(), Vec::new());
        Self {
            parameters,
            deal: deal.into(),
            taken: 0,
            stock: parameters.reserve,
            piles: vec![Vec::new(); parameters.piles.into()],
            foundations,
            status: Status::Playing,
        }
    }

    pub fn reserve_left(&self) -> usize {
        usize::from(self.parameters.reserve) - self.taken.count_ones() as usize
    }

    pub fn stock_left(&self) -> usize {
        self.deal.len() - usize::from(self.stock)
    }

    pub fn home(&self) -> usize {
        self.foundations.iter().map(Vec::len).sum()
    }

    pub fn top(&self, place: FlyPlace) -> Option<Dealt> {
        let dealt = |order: u8| Some(Dealt { order, card: *self.deal.get(usize::from(order))? });
        match place {
            FlyPlace::Stock => dealt(self.stock),
            FlyPlace::Reserve(pile)
                if Some(pile) == self.parameters.reserve_pile && self.reserve_left() > 0 =>
            {
                dealt(self.taken.trailing_ones() as u8)
            }
            FlyPlace::Single(at) if at < self.parameters.singles() && self.taken >> at & 1 == 0 => dealt(at),
            FlyPlace::Reserve(_) | FlyPlace::Single(_) => None,
            FlyPlace::Pile(pile) => self.piles.get(usize::from(pile))?.last().copied(),
            FlyPlace::Foundation(foundation) => {
                self.foundations.get(usize::from(foundation))?.last().copied()
            }
        }
    }

    /// The reserve's pile, or its single places.
    pub fn reserve(&self) -> impl Iterator<Item = FlyPlace> + use<> {
        let singles = (0..self.parameters.singles()).map(FlyPlace::Single);
        self.parameters.reserve_pile.map(FlyPlace::Reserve).into_iter().chain(singles)
    }

    /// The places whose top cards can go home.
    pub fn sources(&self) -> impl Iterator<Item = FlyPlace> + use<> {
        self.reserve().chain([FlyPlace::Stock]).chain((0..self.parameters.piles).map(FlyPlace::Pile))
    }

    /// What a foundation takes next, unless it is complete.
    pub fn want(&self, foundation: u8) -> Option<Want> {
        let cards = self.foundations.get(usize::from(foundation))?;
        let suit = cards.first().and_then(|ace| ace.card.suit()).filter(|_| self.parameters.by_suit);
        Some(Want { rank: Rank::new(cards.len() as u8 + 1)?, suit })
    }

    /// What each foundation that is not complete takes next.
    pub fn wants(&self) -> impl Iterator<Item = Want> {
        (0..self.parameters.foundations()).filter_map(|at| self.want(at))
    }

    /// The foundations that take this card next.
    pub fn wanting(&self, card: Card) -> impl Iterator<Item = FlyPlace> {
        (0..self.parameters.foundations())
            .filter(move |&at| self.want(at).is_some_and(|want| want.is_met_by(card)))
            .map(FlyPlace::Foundation)
    }

    /// Foundations that take the same card are alike, so the first will do.
    pub fn send_home(&self, from: FlyPlace) -> Option<FlyMove> {
        Some(FlyMove::Carry { from, to: self.wanting(self.top(from)?.card).next()? })
    }

    /// The cards that are still covered, in the order of a new pack. Anyone could list them from what is showing.
    pub fn unseen(&self) -> Vec<Card> {
        let (reserve, stock) = self.peek();
        let mut covered: Vec<Card> = reserve.iter().skip(1).chain(stock.iter().skip(1)).copied().collect();
        covered.sort_unstable();
        covered
    }

    /// How many are covered of each rank that is dealt.
    pub fn unseen_ranks(&self) -> impl Iterator<Item = (Rank, usize)> + use<> {
        let (unseen, ranks) = (self.unseen(), Rank::all().skip(usize::from(!self.parameters.aces_in_stock)));
        ranks.map(move |rank| (rank, unseen.iter().filter(|card| card.rank() == Some(rank)).count()))
    }

    /// The covered cards of each suit that has any.
    pub fn unseen_suits(&self) -> impl Iterator<Item = (Suit, Vec<Card>)> + use<> {
        let unseen = self.unseen();
        let of = |suit: Suit| {
            (suit, unseen.iter().copied().filter(|card| card.suit() == Some(suit)).collect::<Vec<_>>())
        };
        Suit::ALL.map(of).into_iter().filter(|(_, cards)| !cards.is_empty())
    }

    /// What is left of the reserve's pile and of the stock, top first. This is for judging a deal, never
    /// for advice during play.
    pub fn peek(&self) -> (&[Card], &[Card]) {
        let (reserve, stock) = self.deal.split_at(self.parameters.reserve.into());
        let piled = if self.parameters.reserve_pile.is_some() { self.reserve_left() } else { 0 };
        (&reserve[reserve.len() - piled..], &stock[stock.len() - self.stock_left()..])
    }

    fn check(&self, from: FlyPlace, to: FlyPlace) -> Result<Dealt, FlyRefusal> {
        let moved = self.top(from).ok_or(FlyRefusal::Empty(from))?;
        let is_home = matches!(from, FlyPlace::Foundation(_));
        match to {
            _ if is_home && !self.parameters.foundations_give => Err(FlyRefusal::StaysHome),
            FlyPlace::Pile(pile) if pile >= self.parameters.piles => Err(FlyRefusal::TakesNoCards(to)),
            FlyPlace::Pile(_) if from == FlyPlace::Stock => Ok(moved),
            FlyPlace::Pile(_) => Err(FlyRefusal::PilesTakeOnlyStock),
            FlyPlace::Foundation(at) if at < self.parameters.foundations() => match self.want(at) {
                _ if is_home && moved.rank() == Rank::ACE => Err(FlyRefusal::AceStays),
                None => Err(FlyRefusal::Full(to)),
                Some(want) if want.is_met_by(moved.card) => Ok(moved),
                Some(want) => Err(FlyRefusal::Wants { foundation: to, want, offered: moved.card }),
            },
            _ => Err(FlyRefusal::TakesNoCards(to)),
        }
    }

    fn stack(&mut self, place: FlyPlace) -> Option<&mut Vec<Dealt>> {
        match place {
            FlyPlace::Pile(pile) => self.piles.get_mut(usize::from(pile)),
            FlyPlace::Foundation(foundation) => self.foundations.get_mut(usize::from(foundation)),
            FlyPlace::Stock | FlyPlace::Reserve(_) | FlyPlace::Single(_) => None,
        }
    }
}

impl Rules for FlyPosition {
    type Variant = Parameters;
    type Move = FlyMove;
    type Refusal = FlyRefusal;

    const HAS_ROUNDS: bool = false;
    const CONCEDE: FlyMove = FlyMove::Concede;

    fn variant(&self) -> Parameters {
        self.parameters
    }

    fn status(&self) -> Status {
        self.status
    }

    fn points(&self) -> u32 {
        self.home() as u32
    }

    fn play(&mut self, to_play: FlyMove) -> Result<(), FlyRefusal> {
        if self.status != Status::Playing {
            return Err(FlyRefusal::GameOver);
        }
        let FlyMove::Carry { from, to } = to_play else {
            self.status = Status::Lost;
            return Ok(());
        };
        let moved = self.check(from, to)?;
        self.stock += u8::from(from == FlyPlace::Stock);
        if matches!(from, FlyPlace::Reserve(_) | FlyPlace::Single(_)) {
            self.taken |= 1 << moved.order;
        }
        self.stack(from).and_then(Vec::pop);
        if let Some(stack) = self.stack(to) {
            stack.push(moved);
        }
        if self.home() == self.parameters.size() {
            self.status = Status::Won;
        } else if self.stock_left() == 0 && self.sources().all(|from| self.send_home(from).is_none()) {
            self.status = Status::Lost;
        }
        Ok(())
    }

    fn legal(&self) -> Vec<FlyMove> {
        let mut moves = Vec::new();
        if self.status == Status::Playing {
            let givers = (0..self.parameters.foundations()).filter(|&at| {
                self.parameters.foundations_give && self.foundations[usize::from(at)].len() > 1
            });
            for from in self.sources().chain(givers.map(FlyPlace::Foundation)) {
                let Some(top) = self.top(from) else { continue };
                let piles =
                    (0..self.parameters.piles).map(FlyPlace::Pile).filter(|_| from == FlyPlace::Stock);
                moves.extend(self.wanting(top.card).chain(piles).map(|to| FlyMove::Carry { from, to }));
            }
        }
        moves
    }

    /// A move that turns up a new card.
    fn is_binding(&self, to_play: FlyMove) -> bool {
        match to_play {
            FlyMove::Carry { from: FlyPlace::Stock, .. } => self.stock_left() > 1,
            FlyMove::Carry { from: FlyPlace::Reserve(_), .. } => self.reserve_left() > 1,
            _ => false,
        }
    }

    fn ends_game(totals: Totals) -> bool {
        totals.rounds > 0
    }
}
