//! Flea Devil's moves as text.

use super::{Direction, FleaDevil, Move, Position, Refusal, Side};
use crate::cards::Card;
use crate::notation::{Mistake, Notation, quote, read_card};

/// Each move's first word, and up to three ways to write the whole.
const FORMS: [(&str, &[&str]); 10] = [
    ("park", &["park P1"]),
    ("haul", &["haul 4H 4S", "haul KH KS score 1"]),
    ("hangout", &["hangout 9H 9S", "hangout QH QS score 3"]),
    ("bargain", &["bargain 4H KD", "bargain 4H KD antique"]),
    ("flea", &["flea 7C up 2", "flea 7C down 1"]),
    ("devil", &["devil 7C before 9H", "devil 7C after 9H"]),
    ("walky", &["walky 4H before 4S", "walky 4H after 4S", "walky 4H antique 4S"]),
    ("zonk", &["zonk Z1"]),
    ("concede", &["concede"]),
    ("snafu", &["snafu"]),
];

impl Notation for Position {
    const ONE_WORD_MOVES: &'static [&'static str] = &["concede", "snafu"];

    fn starts_move(_: FleaDevil, word: &str) -> bool {
        FORMS.iter().any(|&(verb, _)| verb == word)
    }

    fn read_move(&self, words: &[String]) -> Result<Move, Mistake> {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut meanings = meanings(self, &words)?;
        meanings.dedup();
        if let [only] = meanings[..] {
            return Ok(only);
        }
        // A bare Z or P is unambiguous when only one reading can be played.
        let tried: Vec<_> = meanings.iter().map(|&meant| (meant, self.after(&[meant]).err())).collect();
        let mut playable = tried.iter().filter(|(_, refusal)| refusal.is_none()).map(|&(meant, _)| meant);
        match (playable.next(), playable.next()) {
            (Some(only), None) => Ok(only),
            (Some(first), Some(second)) => {
                let (first, second) = (Self::write_move(first), Self::write_move(second));
                Err(Mistake::new(tr!(mistake_ambiguous, first, second)))
            }
            _ => {
                let far_fetched =
                    |refusal| matches!(refusal, Some(Refusal::Gone(_) | Refusal::NotNeighbours(..)));
                Ok(tried.iter().find(|(_, refusal)| !far_fetched(*refusal)).unwrap_or(&tried[0]).0)
            }
        }
    }

    fn write_move(written: Move) -> String {
        let scoring = |score: u8| if score == 0 { String::new() } else { format!(" score {score}") };
        let beside = |side| if side == Side::Before { "before" } else { "after" };
        match written {
            Move::Park(lot) => format!("park {lot}"),
            Move::Haul { upper, lower, score } => format!("haul {upper} {lower}{}", scoring(score)),
            Move::Hangout { upper, lower, score } => format!("hangout {upper} {lower}{}", scoring(score)),
            Move::Bargain { upper, lower, antique: false } => format!("bargain {upper} {lower}"),
            Move::Bargain { upper, lower, antique: true } => format!("bargain {upper} {lower} antique"),
            Move::Flea { card, direction: Direction::Up, over } => format!("flea {card} up {over}"),
            Move::Flea { card, direction: Direction::Down, over } => format!("flea {card} down {over}"),
            Move::Devil { moved, side, target } => format!("devil {moved} {} {target}", beside(side)),
            Move::Walky { middle, side, target } => format!("walky {middle} {} {target}", beside(side)),
            Move::Antique { middle, target } => format!("walky {middle} antique {target}"),
            Move::Zonk(zonker) => format!("zonk {zonker}"),
            Move::Concede => "concede".into(),
            Move::Snafu => "snafu".into(),
        }
    }

    fn explain(refusal: Refusal) -> String {
        explain(refusal, |card| card.to_string())
    }
}

/// Every move that the words could mean. There is always at least one.
fn meanings(position: &Position, words: &[&str]) -> Result<Vec<Move>, Mistake> {
    let one = |word, build: &dyn Fn(Card) -> Move| Ok(read_card(word)?.into_iter().map(build).collect());
    let two = |first, second, build: &dyn Fn(Card, Card) -> Move| {
        let (firsts, seconds) = (read_card(first)?, read_card(second)?);
        let pairs = firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| (first, second)));
        let distinct = pairs.filter(|(first, second)| first != second || firsts.len() + seconds.len() == 2);
        Ok(distinct.map(|(first, second)| build(first, second)).collect())
    };
    let neighbours = |first, second, build: &dyn Fn(Card, Card) -> Move| {
        let place = |card| position.market.place(card);
        two(first, second, &|one, other| {
            if place(one) > place(other) { build(other, one) } else { build(one, other) }
        })
    };
    let count = |word: &str| {
        word.parse::<u8>().map_err(|_| Mistake::new(tr!(mistake_not_a_count, text = quote(word))))
    };
    let side = |word| if word == "before" { Side::Before } else { Side::After };
    match *words {
        ["park", lot] => one(lot, &Move::Park),
        ["zonk", zonker] => one(zonker, &Move::Zonk),
        [verb @ ("haul" | "hangout"), first, second, ref rest @ ..] if matches!(rest, [] | ["score", _]) => {
            let score = rest.last().map_or(Ok(0), |word| count(word))?;
            neighbours(first, second, &|upper, lower| match verb {
                "haul" => Move::Haul { upper, lower, score },
                _ => Move::Hangout { upper, lower, score },
            })
        }
        ["bargain", first, second, ref rest @ ..] if matches!(rest, [] | ["antique"]) => {
            let antique = !rest.is_empty();
            neighbours(first, second, &|upper, lower| Move::Bargain { upper, lower, antique })
        }
        ["flea", card, way @ ("up" | "down"), over] => {
            let (direction, over) = (if way == "up" { Direction::Up } else { Direction::Down }, count(over)?);
            one(card, &|card| Move::Flea { card, direction, over })
        }
        ["devil", moved, word @ ("before" | "after"), target] => {
            two(moved, target, &|moved, target| Move::Devil { moved, side: side(word), target })
        }
        ["walky", middle, word @ ("before" | "after"), target] => {
            two(middle, target, &|middle, target| Move::Walky { middle, side: side(word), target })
        }
        ["walky", middle, "antique", target] => {
            two(middle, target, &|middle, target| Move::Antique { middle, target })
        }
        ["concede"] => Ok(vec![Move::Concede]),
        ["snafu"] => Ok(vec![Move::Snafu]),
        _ => Err(not_a_move(words)),
    }
}

fn not_a_move(words: &[&str]) -> Mistake {
    let text = quote(&words.join(" "));
    Mistake::new(match FORMS.iter().find(|(verb, _)| words.first() == Some(verb)) {
        Some((_, [first])) => tr!(mistake_move_of_one_form, text, first),
        Some((_, [first, second])) => tr!(mistake_move_of_two_forms, text, first, second),
        Some((_, [first, second, third])) => tr!(mistake_move_of_three_forms, text, first, second, third),
        _ => tr!(mistake_no_such_verb, text, verbs = FORMS.map(|(verb, _)| verb).join(", ")),
    })
}

/// Says why, calling cards by `name`, since records and screens name them differently.
pub(crate) fn explain(refusal: Refusal, name: impl Fn(Card) -> String) -> String {
    match refusal {
        Refusal::RoundOver => tr!(refusal_round_over),
        Refusal::NotParked => tr!(refusal_not_parked),
        Refusal::AlreadyParked => tr!(refusal_already_parked),
        Refusal::NotALot(card) => tr!(refusal_not_a_lot, card = name(card)),
        Refusal::Gone(card) => tr!(refusal_gone, card = name(card)),
        Refusal::NotNeighbours(one, other) => {
            tr!(refusal_not_neighbours, first = name(one), second = name(other))
        }
        Refusal::NotAMatch(one, other) => tr!(refusal_not_a_match, first = name(one), second = name(other)),
        Refusal::NotAroundTheLot(one, other) => {
            tr!(refusal_not_around_lot, first = name(one), second = name(other))
        }
        Refusal::StuffIsBanked => tr!(refusal_stuff_is_banked),
        Refusal::ScoresTooMany { hauled } => tr!(refusal_scores_too_many, hauled),
        Refusal::Short { price, bankroll } => tr!(refusal_short, price, bankroll),
        Refusal::NoAntique => tr!(refusal_no_antique),
        Refusal::DividerStays => tr!(refusal_divider_stays),
        Refusal::NoRun(card) => tr!(refusal_no_run, card = name(card)),
        Refusal::InsideRun(card) => tr!(refusal_inside_run, card = name(card)),
        Refusal::HopsIntoRun(card) => tr!(refusal_hops_into_run, card = name(card)),
        Refusal::HopLength { most } => tr!(refusal_hop_length, run = most + 1, most),
        Refusal::PastTheTop => tr!(refusal_past_top),
        Refusal::PastTheDivider => tr!(refusal_past_divider),
        Refusal::LandsBeside(card) if card.is_zonker() => tr!(refusal_lands_beside_zonker),
        Refusal::LandsBeside(card) if card.is_lot() => tr!(refusal_lands_beside_lot),
        Refusal::LandsBeside(card) => tr!(refusal_lands_beside_suit, card = name(card)),
        Refusal::NotADevil(card) => tr!(refusal_not_a_devil, card = name(card)),
        Refusal::DevilsOverlap => tr!(refusal_devils_overlap),
        Refusal::AlreadyThere => tr!(refusal_already_there),
        Refusal::NotAMiddle(card) => tr!(refusal_not_a_middle, card = name(card)),
        Refusal::RoyalAntique => tr!(refusal_royal_antique),
        Refusal::NotAZonker(card) => tr!(refusal_not_a_zonker, card = name(card)),
        Refusal::LoneZonker(card) => tr!(refusal_lone_zonker, card = name(card)),
    }
}
