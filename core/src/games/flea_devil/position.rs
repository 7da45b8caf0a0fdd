use super::jamboree::is_jamboree;
use super::{BARGAIN_PRICE, DEVIL_PRICE, Market, Move, Refusal, Side, Tally, WALKY_PRICE};
use crate::cards::{Card, DealNumber, Rank};
use crate::play::{Options, Rules, Status, Totals, Variant};

/// J, Q, K and A. The other ranks are Stuff.
pub(crate) fn is_royalty(card: Card) -> bool {
    card.rank().is_some_and(|rank| rank == Rank::ACE || rank.is_face())
}

/// Antiques count among the `aces`.
pub(crate) fn score(faces: u8, aces: u8) -> u32 {
    (1..=u32::from(faces)).sum::<u32>() * u32::from(aces).max(1)
}

/// A moment in a round. Only [`Rules::play`] changes one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub market: Market,
    pub bankroll: u8,
    pub faces: u8,
    pub aces: u8,
    pub antiques: u8,
    pub parked: bool,
    pub options: Options,
    /// A bit for each card that went to the Bankroll when it left the Market.
    banked: u64,
    status: Status,
}

impl Position {
    /// What the Easy Go is worth if the round is won.
    pub fn score(&self) -> u32 {
        score(self.faces, self.aces + self.antiques)
    }

    pub fn face_points(&self) -> u32 {
        score(self.faces, 0)
    }

    pub fn multiplier(&self) -> u32 {
        u32::from(self.aces + self.antiques).max(1)
    }

    pub fn was_banked(&self, card: Card) -> bool {
        self.banked >> card.index() & 1 == 1
    }

    /// The position that these moves lead to.
    pub fn after(&self, moves: &[Move]) -> Result<Self, Refusal> {
        let mut next = *self;
        moves.iter().try_for_each(|&step| next.play(step))?;
        Ok(next)
    }

    pub fn afford(&self, price: u8) -> Result<u8, Refusal> {
        self.bankroll.checked_sub(price).ok_or(Refusal::Short { price, bankroll: self.bankroll })
    }

    /// May leave a refused move half made, so it is given a copy.
    fn apply(&mut self, to_play: Move) -> Result<(), Refusal> {
        match to_play {
            Move::Concede => self.status = Status::Lost,
            Move::Snafu => self.status = Status::Snafu,
            Move::Park(lot) => self.park(lot)?,
            _ if !self.parked => return Err(Refusal::NotParked),
            Move::Haul { upper, lower, score } => {
                self.pair(upper, lower)?;
                self.neighbours(upper, lower)?;
                self.haul(&[upper, lower], score)?;
            }
            Move::Hangout { upper, lower, score } => {
                self.pair(upper, lower)?;
                let is_around_lot = self.market.hangout() == Some((upper, lower));
                require(is_around_lot, Refusal::NotAroundTheLot(upper, lower))?;
                let all: Vec<Card> = self.market.iter().copied().filter(|card| card.matches(upper)).collect();
                self.haul(&all, score)?;
            }
            Move::Bargain { upper, lower, antique } => {
                let place = self.neighbours(upper, lower)?;
                require(place + 1 < self.market.divider(), Refusal::DividerStays)?;
                if antique {
                    self.antiques = self.antiques.checked_sub(1).ok_or(Refusal::NoAntique)?;
                } else {
                    self.bankroll = self.afford(BARGAIN_PRICE)?;
                }
                self.market.shift(place, place + 1);
            }
            Move::Flea { card, direction, over } => {
                let from = self.find(card)?;
                let (way, most) = self.market.spring(from)?;
                require(way == direction, Refusal::HopsIntoRun(card))?;
                require((1..=most).contains(&over), Refusal::HopLength { most })?;
                let to = self.market.landing(from, way, over, self.options)?;
                self.market.shift(from, to);
            }
            Move::Devil { moved, side, target } => self.devil_hop(moved, side, target)?,
            Move::Walky { middle, side, target } => {
                let (from, beside) = self.walky(middle, target)?;
                self.market.carry(from..from + 1, beside + usize::from(side == Side::After));
            }
            Move::Antique { middle, target } => {
                require(!is_royalty(middle), Refusal::RoyalAntique)?;
                self.walky(middle, target)?;
                self.market.remove(middle);
                self.market.remove(target);
                self.antiques += 1;
            }
            Move::Zonk(zonker) => {
                require(zonker.is_zonker(), Refusal::NotAZonker(zonker))?;
                require(self.market.can_zonk(self.find(zonker)?), Refusal::LoneZonker(zonker))?;
                self.market.remove(zonker);
            }
        }
        Ok(())
    }

    fn park(&mut self, lot: Card) -> Result<(), Refusal> {
        require(!self.parked, Refusal::AlreadyParked)?;
        require(lot.is_lot(), Refusal::NotALot(lot))?;
        self.market.shift(self.find(lot)?, self.market.divider());
        self.parked = true;
        if is_jamboree(self.market, self.options) {
            self.status = Status::Jamboree;
        }
        Ok(())
    }

    fn haul(&mut self, cards: &[Card], score: u8) -> Result<(), Refusal> {
        let hauled = cards.len() as u8;
        require(score == 0 || is_royalty(cards[0]), Refusal::StuffIsBanked)?;
        self.bankroll += hauled.checked_sub(score).ok_or(Refusal::ScoresTooMany { hauled })?;
        *(if cards[0].rank() == Some(Rank::ACE) { &mut self.aces } else { &mut self.faces }) += score;
        cards.iter().for_each(|&card| self.market.remove(card));
        cards[usize::from(score)..].iter().for_each(|card| self.banked |= 1 << card.index());
        Ok(())
    }

    fn devil_hop(&mut self, moved: Card, side: Side, target: Card) -> Result<(), Refusal> {
        let devil = |top| self.market.devil(self.find(top)?).ok_or(Refusal::NotADevil(top));
        let (moved, target) = (devil(moved)?, devil(target)?);
        require(moved.end <= target.start || target.end <= moved.start, Refusal::DevilsOverlap)?;
        let gap = if side == Side::Before { target.start } else { target.end };
        require(gap != moved.start && gap != moved.end, Refusal::AlreadyThere)?;
        self.bankroll = self.afford(DEVIL_PRICE)?;
        self.market.carry(moved, gap);
        Ok(())
    }

    /// Checks and pays for a Walky Talky, and gives the two cards' places.
    fn walky(&mut self, middle: Card, target: Card) -> Result<(usize, usize), Refusal> {
        let places = self.pair(middle, target)?;
        require(self.market.is_middle(places.0), Refusal::NotAMiddle(middle))?;
        self.bankroll = self.afford(WALKY_PRICE)?;
        Ok(places)
    }

    fn find(&self, card: Card) -> Result<usize, Refusal> {
        self.market.place(card).ok_or(Refusal::Gone(card))
    }

    fn pair(&self, first: Card, second: Card) -> Result<(usize, usize), Refusal> {
        require(first != second && first.matches(second), Refusal::NotAMatch(first, second))?;
        Ok((self.find(first)?, self.find(second)?))
    }

    /// The upper card's place.
    fn neighbours(&self, upper: Card, lower: Card) -> Result<usize, Refusal> {
        let place = self.find(upper)?;
        require(self.find(lower)? == place + 1, Refusal::NotNeighbours(upper, lower))?;
        Ok(place)
    }

    pub(super) fn judge(&mut self) {
        if self.market.iter().all(|card| card.rank().is_none()) {
            self.status = Status::Won;
        } else if self.bankroll + self.antiques == 0 && self.legal().is_empty() {
            // With anything to pay with, two ranked cards always leave a Bargain.
            self.status = Status::Lost;
        }
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Flea Devil has one variant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FleaDevil;

impl Variant for FleaDevil {
    type Position = Position;

    const OPTIONS: Options = Options::STRICT_PARKING;

    fn name(self) -> &'static str {
        "flea-devil"
    }

    fn cards(self) -> Vec<Card> {
        Card::pack().chain(Card::ZONKERS).chain(Card::LOTS).collect()
    }

    fn numbered(self, number: DealNumber) -> Vec<Card> {
        let mut cards = self.cards();
        number.shuffle(&mut cards);
        cards
    }

    fn start(self, deal: &[Card], options: Options) -> Position {
        Position {
            market: Market::new(deal),
            bankroll: 0,
            faces: 0,
            aces: 0,
            antiques: 0,
            parked: false,
            options,
            banked: 0,
            status: Status::Playing,
        }
    }
}

impl Rules for Position {
    type Variant = FleaDevil;
    type Move = Move;
    type Refusal = Refusal;

    const HAS_ROUNDS: bool = true;
    const CONCEDE: Move = Move::Concede;

    fn variant(&self) -> FleaDevil {
        FleaDevil
    }

    fn status(&self) -> Status {
        self.status
    }

    fn points(&self) -> u32 {
        if self.status == Status::Won { self.score() } else { 0 }
    }

    fn play(&mut self, to_play: Move) -> Result<(), Refusal> {
        require(self.status == Status::Playing, Refusal::RoundOver)?;
        let mut next = *self;
        next.apply(to_play)?;
        if next.status == Status::Playing {
            next.judge();
        }
        *self = next;
        Ok(())
    }

    fn legal(&self) -> Vec<Move> {
        super::legal::moves(self)
    }

    fn is_binding(&self, to_play: Move) -> bool {
        matches!(to_play, Move::Haul { .. } | Move::Hangout { .. } | Move::Antique { .. })
    }

    fn ends_game(totals: Totals) -> bool {
        Tally::from(totals).is_out()
    }
}
