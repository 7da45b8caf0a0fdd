//! Names and small phrases, written and spoken.

use crate::cards::{Card, Rank, Suit};
use crate::games::GameKind;
use crate::games::flea_devil::paper::Count;
use crate::games::reserve::{FlyPlace, ReservePile};
use crate::language::Locale;
use crate::notation::rank_name;
use crate::play::{Deal, Ledger, Purpose};

const SYMBOLS: [char; 4] = ['♣', '♠', '♥', '♦'];

/// `10♥`, `Zonker` or `Lot`.
pub(crate) fn card(card: Card) -> String {
    match card.rank().zip(card.suit()) {
        Some((rank, suit)) => format!("{}{}", rank_name(rank), SYMBOLS[suit as usize]),
        None if card.is_zonker() => tr!(zonker),
        None => tr!(lot),
    }
}

pub(crate) fn spoken_card(card: Card) -> String {
    match card.rank().zip(card.suit()) {
        Some((rank, of)) => tr!(spoken_card, rank = spoken_rank(rank), suit = suit(of)),
        None if card.is_zonker() => tr!(zonker),
        None => tr!(parking_lot),
    }
}

/// `7` or `King`.
pub(crate) fn spoken_rank(rank: Rank) -> String {
    tr!(rank, rank = rank.number())
}

pub(crate) fn suit(suit: Suit) -> String {
    match suit {
        Suit::Clubs => tr!(clubs),
        Suit::Spades => tr!(spades),
        Suit::Hearts => tr!(hearts),
        Suit::Diamonds => tr!(diamonds),
    }
}

/// A screen's text as a screen reader should say it.
///
/// ```
/// assert_eq!(fleadevil_core::spoken("Q♥ · $1"), "Queen of Hearts, $1");
/// assert_eq!(fleadevil_core::spoken("2 × 10²⁰"), "2 times 10 to the 20th");
/// ```
pub fn spoken(text: &str) -> String {
    let mut said = String::with_capacity(text.len() + 16);
    // These two stand for a figure that isn't known.
    let text = if ["…", "–"].contains(&text) { "" } else { text };
    for letter in text.replace(" ·", ",").chars() {
        match SYMBOLS.iter().position(|&symbol| symbol == letter).map(|at| Suit::ALL[at]) {
            Some(of) => {
                let rank = Rank::all().find(|&rank| said.ends_with(rank_name(rank)));
                said.truncate(said.len() - rank.map_or(0, |rank| rank_name(rank).len()));
                said += &rank.map_or_else(|| suit(of), |rank| spoken_card(Card::new(rank, of)));
            }
            None if letter == '×' => said += &tr!(spoken_times),
            None => said.push(letter),
        }
    }
    if said.contains("10²⁰") { said.replace("10²⁰", &tr!(spoken_most_deals)) } else { said }
}

/// The parts that aren't empty, spoken one after another.
pub(crate) fn listed<const N: usize>(parts: [&str; N]) -> String {
    list(parts.map(spoken))
}

/// Names, labels or whole clauses, with commas between them. Empty ones are left out.
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    let items = items.into_iter().filter(|item| !item.is_empty());
    items.reduce(|first, second| tr!(list, first, second)).unwrap_or_default()
}

/// Whole sentences, one after another. Empty ones are left out.
pub(crate) fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
    sentences.reduce(|first, second| tr!(sentences, first, second)).unwrap_or_default()
}

/// `1,000`.
pub(crate) fn figure(number: impl Into<u64>) -> String {
    decimal(number.into() as f64, 0)
}

/// `1,000.5`.
pub(crate) fn decimal(number: impl Into<f64>, places: usize) -> String {
    Locale::current().number(number.into(), places)
}

/// `$3`.
pub(crate) fn dollars(dollars: u8) -> String {
    tr!(dollars, dollars)
}

/// A whole clause, with a capital.
pub(crate) fn sentence(clause: &str) -> String {
    // A Spanish question starts with its mark.
    let (marks, rest) = clause.split_at(clause.len() - clause.trim_start_matches(['¿', '¡']).len());
    let mut letters = rest.chars();
    marks.chars().chain(letters.next().into_iter().flat_map(char::to_uppercase)).chain(letters).collect()
}

/// A whole clause, with a capital and a full stop.
pub(crate) fn with_full_stop(clause: &str) -> String {
    tr!(with_full_stop, clause = sentence(clause))
}

pub(crate) fn game(kind: GameKind) -> String {
    match kind {
        GameKind::FleaDevil => tr!(flea_devil),
        GameKind::Fly => tr!(fly),
        GameKind::Frog => tr!(frog),
        GameKind::Gnat => tr!(gnat),
        GameKind::Housefly => tr!(housefly),
    }
}

/// `deal 7`, to stand alone or in a list.
pub(crate) fn deal(deal: &Deal) -> String {
    deal.number.map_or_else(|| tr!(own_deal), |number| tr!(numbered_deal, number = number.to_string()))
}

/// What tells a game from its other copies, if it has any.
pub(crate) fn copy(ledger: &Ledger) -> Option<String> {
    ledger.copy.map(|number| match ledger.kind {
        Purpose::Daily if ledger.is_later_try() => tr!(later_try),
        Purpose::Daily => tr!(first_try),
        _ => tr!(numbered_copy, number),
    })
}

pub(crate) fn counted(count: Count) -> String {
    match count {
        Count::Faces => tr!(faces),
        Count::Aces => tr!(aces),
        Count::Antiques => tr!(antiques),
    }
}

/// `Stock`, `Pile 3`.
pub(crate) fn place_title(place: FlyPlace) -> String {
    tr!(place_title, place = place_key(place), number = place_number(place))
}

/// The variant that a message chooses for a place, since a place's name changes with its sentence.
pub(crate) fn place_key(place: FlyPlace) -> &'static str {
    match place {
        FlyPlace::Stock => "stock",
        FlyPlace::Reserve(ReservePile::Fly) => "fly",
        FlyPlace::Reserve(ReservePile::Frog) => "frog",
        FlyPlace::Single(_) => "reserve",
        FlyPlace::Pile(_) => "pile",
        FlyPlace::Foundation(_) => "foundation",
    }
}

/// From 1, among the places of its kind.
pub(crate) fn place_number(place: FlyPlace) -> u8 {
    match place {
        FlyPlace::Single(at) | FlyPlace::Pile(at) | FlyPlace::Foundation(at) => at + 1,
        FlyPlace::Stock | FlyPlace::Reserve(_) => 1,
    }
}
