//! What the player can see, with cards that play alike told as one kind. Where any suit will do, a kind
//! is a rank. Otherwise each suit has its own kinds. Each kind follows the one before it home, and 0 is no card.

use crate::cards::Card;
use crate::games::reserve::{FlyMove, FlyPlace, FlyPosition, Parameters};

pub(super) const KING: u8 = 13;
/// The number of kinds where any suit will do. The first stands for no card.
pub(super) const ANY_SUIT: usize = KING as usize + 1;
pub(super) const BY_SUIT: usize = 4 * ANY_SUIT;

pub(super) const MOST_PILES: usize = 6;
pub(super) const MOST_SINGLES: usize = 6;
pub(super) const MOST_STOCK: usize = 91;

/// Runs the same code on the [`PackedTable`] of a position, whichever kinds its game has.
macro_rules! with_table {
    ($position:expr, $table:ident => $body:expr) => {
        if $position.parameters.by_suit {
            let $table = table::PackedTable::<{ table::BY_SUIT }>::of($position);
            $body
        } else {
            let $table = table::PackedTable::<{ table::ANY_SUIT }>::of($position);
            $body
        }
    };
}
pub(super) use with_table;

fn kind(parameters: Parameters, card: Card) -> u8 {
    let suit = card.suit().filter(|_| parameters.by_suit).map_or(0, |suit| suit as u8);
    suit * ANY_SUIT as u8 + card.rank().map_or(0, |rank| rank.number())
}

/// Where a card is taken from to go home, or where the stock's card is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TableStep {
    Reserve,
    Single(u8),
    Stock,
    Pile(u8),
    Drop(u8),
}

impl TableStep {
    pub fn deals(self) -> bool {
        matches!(self, Self::Stock | Self::Drop(_))
    }

    pub fn source(self, position: &FlyPosition) -> Option<FlyPlace> {
        match self {
            Self::Reserve => position.parameters.reserve_pile.map(FlyPlace::Reserve),
            Self::Single(at) => Some(FlyPlace::Single(at)),
            Self::Stock | Self::Drop(_) => Some(FlyPlace::Stock),
            Self::Pile(pile) => Some(FlyPlace::Pile(pile)),
        }
    }

    pub fn as_move(self, position: &FlyPosition) -> Option<FlyMove> {
        let from = self.source(position)?;
        match self {
            Self::Drop(pile) => Some(FlyMove::Carry { from, to: FlyPlace::Pile(pile) }),
            _ => position.send_home(from),
        }
    }
}

/// The reserve's pile or the stock. Its top is 0 from when a card leaves until the next is turned up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pack {
    pub top: u8,
    pub left: u8,
}

impl Pack {
    pub fn is_face_down(self) -> bool {
        self.top == 0 && self.left > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PackedTable<const KINDS: usize> {
    /// The piles end to end, each with its top last, and then zeros.
    cards: [u8; MOST_STOCK],
    bounds: [u8; MOST_PILES + 1],
    piles: u8,
    singles: [u8; MOST_SINGLES],
    /// The cards of each kind that are not home.
    pub left: [u8; KINDS],
    pub unseen: [u8; KINDS],
    pub reserve: Pack,
    pub stock: Pack,
}

impl<const KINDS: usize> PackedTable<KINDS> {
    pub fn of(position: &FlyPosition) -> Self {
        let kind = |card: Card| kind(position.parameters, card);
        let top = |step: TableStep| {
            step.source(position).and_then(|at| position.top(at)).map_or(0, |top| kind(top.card))
        };
        let (reserve, stock) = position.peek();
        let mut table = Self {
            cards: [0; MOST_STOCK],
            bounds: [0; MOST_PILES + 1],
            piles: position.parameters.piles,
            singles: std::array::from_fn(|at| top(TableStep::Single(at as u8))),
            left: [0; KINDS],
            unseen: [0; KINDS],
            reserve: Pack { top: top(TableStep::Reserve), left: reserve.len() as u8 },
            stock: Pack { top: top(TableStep::Stock), left: stock.len() as u8 },
        };
        position.unseen().into_iter().for_each(|card| table.unseen[usize::from(kind(card))] += 1);
        position.parameters.packs().into_iter().for_each(|card| table.left[usize::from(kind(card))] += 1);
        position.foundations.iter().flatten().for_each(|home| table.left[usize::from(kind(home.card))] -= 1);
        for (pile, cards) in position.piles.iter().enumerate() {
            cards.iter().for_each(|dealt| table.push(pile, kind(dealt.card)));
        }
        table
    }

    pub fn piles(&self) -> usize {
        self.piles.into()
    }

    /// A pile that the game doesn't have is empty.
    pub fn pile(&self, pile: usize) -> &[u8] {
        &self.cards[self.bounds[pile].into()..self.bounds[pile + 1].into()]
    }

    /// The card that the step would move.
    pub fn kind(&self, step: TableStep) -> u8 {
        match step {
            TableStep::Reserve => self.reserve.top,
            TableStep::Single(at) => self.singles[usize::from(at)],
            TableStep::Stock | TableStep::Drop(_) => self.stock.top,
            TableStep::Pile(pile) => self.pile(pile.into()).last().copied().unwrap_or(0),
        }
    }

    /// The foundations that take this kind next.
    pub fn waiting(&self, kind: u8) -> u8 {
        if kind == 0 { 0 } else { self.left[usize::from(kind)] - self.left[usize::from(kind - 1)] }
    }

    pub fn is_won(&self) -> bool {
        self.left.iter().skip(KING.into()).step_by(ANY_SUIT).all(|&kings| kings == 0)
    }

    fn homeward(&self) -> impl Iterator<Item = TableStep> {
        let singles = (0..if self.singles == [0; MOST_SINGLES] { 0 } else { MOST_SINGLES as u8 })
            .map(TableStep::Single);
        let all =
            singles.chain([TableStep::Reserve, TableStep::Stock]).chain((0..self.piles).map(TableStep::Pile));
        all.filter(|&step| self.waiting(self.kind(step)) > 0)
    }

    /// A step that can never hurt, as a foundation is waiting for every card of its kind.
    pub fn free_step(&self) -> Option<TableStep> {
        self.homeward().find(|&step| self.left[usize::from(self.kind(step) - 1)] == 0)
    }

    /// Every step, but for drops on all empty piles after the first.
    pub fn steps(&self) -> impl Iterator<Item = TableStep> {
        let first_empty = (0..self.piles()).find(|&pile| self.pile(pile).is_empty());
        let takes = move |&pile: &usize| {
            self.stock.top > 0 && (!self.pile(pile).is_empty() || Some(pile) == first_empty)
        };
        self.homeward().chain((0..self.piles()).filter(takes).map(|pile| TableStep::Drop(pile as u8)))
    }

    /// The table after a step, with no new card turned up yet.
    pub fn after(mut self, step: TableStep) -> Self {
        let kind = self.kind(step);
        match step {
            TableStep::Reserve => self.reserve = Pack { top: 0, left: self.reserve.left - 1 },
            TableStep::Single(at) => self.singles[usize::from(at)] = 0,
            TableStep::Stock | TableStep::Drop(_) => self.stock = Pack { top: 0, left: self.stock.left - 1 },
            TableStep::Pile(pile) => self.pop(pile.into()),
        }
        match step {
            TableStep::Drop(pile) => self.push(pile.into(), kind),
            _ => self.left[usize::from(kind)] -= 1,
        }
        self
    }

    pub fn awaits_card(&self) -> bool {
        self.reserve.is_face_down() || self.stock.is_face_down()
    }

    /// Shows this kind on the reserve if that is face down, and otherwise on the stock.
    pub fn turned_up(mut self, kind: u8) -> Self {
        if self.reserve.is_face_down() { &mut self.reserve } else { &mut self.stock }.top = kind;
        self.unseen[usize::from(kind)] -= 1;
        self
    }

    /// The kinds that may be turned up, from the lowest rank. The reserve has no Aces.
    pub fn draws(&self) -> impl DoubleEndedIterator<Item = u8> {
        let suits = (KINDS / ANY_SUIT) as u8;
        let lowest = if self.reserve.is_face_down() { 2 } else { 1 };
        let kinds = (lowest * suits..KINDS as u8).map(move |at| at % suits * ANY_SUIT as u8 + at / suits);
        // When the stock has room for nothing but its Aces, the other cards are all in the reserve.
        let only_aces = lowest == 1 && self.unseen[1] == self.stock.left;
        kinds.filter(move |&kind| self.unseen[usize::from(kind)] > 0 && (kind == 1 || !only_aces))
    }

    /// The chance that a kind among the [`PackedTable::draws`] is turned up, as a share of this for all of them.
    pub fn share(&self, kind: u8) -> f32 {
        let count = f32::from(self.unseen[usize::from(kind)]);
        if kind == 1 || self.unseen[1] == 0 || self.reserve.is_face_down() {
            return count;
        }
        // Every unseen Ace is in the stock, but only some of the other cards are.
        let others = self.unseen.iter().sum::<u8>() - self.unseen[1];
        count * f32::from(self.stock.left - self.unseen[1]) / f32::from(others)
    }

    fn push(&mut self, pile: usize, kind: u8) {
        let (top, end) = (usize::from(self.bounds[pile + 1]), usize::from(self.bounds[MOST_PILES]));
        self.cards.copy_within(top..end, top + 1);
        self.cards[top] = kind;
        self.bounds[pile + 1..].iter_mut().for_each(|bound| *bound += 1);
    }

    fn pop(&mut self, pile: usize) {
        let (top, end) = (usize::from(self.bounds[pile + 1]), usize::from(self.bounds[MOST_PILES]));
        self.cards.copy_within(top..end, top - 1);
        self.cards[end - 1] = 0;
        self.bounds[pile + 1..].iter_mut().for_each(|bound| *bound -= 1);
    }
}

/// The kinds in the reserve's pile and in the stock, each with its top last.
pub(super) struct CoveredOrder {
    reserve: Vec<u8>,
    stock: Vec<u8>,
}

impl CoveredOrder {
    pub fn of(position: &FlyPosition) -> Self {
        let kinds =
            |cards: &[Card]| cards.iter().rev().map(|&card| kind(position.parameters, card)).collect();
        let (reserve, stock) = position.peek();
        Self { reserve: kinds(reserve), stock: kinds(stock) }
    }

    /// What the table still has of the reserve's pile and of the stock.
    pub fn left<const KINDS: usize>(&self, table: &PackedTable<KINDS>) -> (&[u8], &[u8]) {
        (&self.reserve[..table.reserve.left.into()], &self.stock[..table.stock.left.into()])
    }

    pub fn reveal<const KINDS: usize>(&self, mut table: PackedTable<KINDS>) -> PackedTable<KINDS> {
        if table.reserve.is_face_down() {
            table = table.turned_up(self.reserve[usize::from(table.reserve.left - 1)]);
        }
        if table.stock.is_face_down() {
            table = table.turned_up(self.stock[usize::from(table.stock.left - 1)]);
        }
        table
    }
}
