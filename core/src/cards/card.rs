use serde::{Deserialize, Serialize};

/// In the order of a new pack, on which deal numbers depend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suit {
    Clubs,
    Spades,
    Hearts,
    Diamonds,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Spades, Self::Hearts, Self::Diamonds];
}

/// 1 for an Ace, to 13 for a King.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u8);

impl Rank {
    pub const ACE: Self = Self(1);

    pub fn new(number: u8) -> Option<Self> {
        (1..=13).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=13).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// 0 for an Ace, for looking up tables.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn is_face(self) -> bool {
        self.0 > 10
    }

    /// The next rank up, with the Ace after the King.
    pub fn wrapping_next(self) -> Self {
        Self(self.0 % 13 + 1)
    }
}

/// One of the 52 cards of a pack, or one of the four extras that come in its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Card(u8);

impl Card {
    pub const ZONKERS: [Self; 2] = [Self(52), Self(53)];
    pub const LOTS: [Self; 2] = [Self(54), Self(55)];

    pub fn new(rank: Rank, suit: Suit) -> Self {
        Self(suit as u8 * 13 + rank.0 - 1)
    }

    pub fn pack() -> impl Iterator<Item = Self> + Clone {
        (0..52).map(Self)
    }

    /// From 0 to 55.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn rank(self) -> Option<Rank> {
        (self.0 < 52).then_some(Rank(self.0 % 13 + 1))
    }

    pub fn suit(self) -> Option<Suit> {
        Suit::ALL.get(self.index() / 13).copied()
    }

    pub fn is_zonker(self) -> bool {
        Self::ZONKERS.contains(&self)
    }

    pub fn is_lot(self) -> bool {
        Self::LOTS.contains(&self)
    }

    /// Whether both have a rank, and it is the same.
    pub fn matches(self, other: Self) -> bool {
        self.rank().is_some() && self.rank() == other.rank()
    }
}

impl TryFrom<u8> for Card {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 56 { Ok(Self(index)) } else { Err("no such card") }
    }
}
