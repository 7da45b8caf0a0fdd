//! The moves of Fly and its kin as text.

use std::fmt;

use super::{FlyMove, FlyPlace, FlyPosition, FlyRefusal, Parameters, ReservePile};
use crate::notation::{Mistake, Notation, quote, rank_name};

impl ReservePile {
    fn name(self) -> &'static str {
        match self {
            Self::Fly => "fly",
            Self::Frog => "frog",
        }
    }
}

impl fmt::Display for FlyPlace {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stock => out.write_str("stock"),
            Self::Reserve(pile) => out.write_str(pile.name()),
            Self::Single(at) => write!(out, "r{}", u16::from(*at) + 1),
            Self::Pile(pile) => write!(out, "t{}", u16::from(*pile) + 1),
            Self::Foundation(foundation) => write!(out, "f{}", u16::from(*foundation) + 1),
        }
    }
}

fn find_place(parameters: Parameters, word: &str) -> Option<FlyPlace> {
    let (singles, piles, foundations) = (parameters.singles(), parameters.piles, parameters.foundations());
    match word.as_bytes() {
        b"stock" => Some(FlyPlace::Stock),
        [b'r', digit @ b'1'..=b'9'] if digit - b'1' < singles => Some(FlyPlace::Single(digit - b'1')),
        [b't', digit @ b'1'..=b'9'] if digit - b'1' < piles => Some(FlyPlace::Pile(digit - b'1')),
        [b'f', digit @ b'1'..=b'9'] if digit - b'1' < foundations => Some(FlyPlace::Foundation(digit - b'1')),
        _ => parameters.reserve_pile.filter(|pile| pile.name() == word).map(FlyPlace::Reserve),
    }
}

fn read_place(parameters: Parameters, word: &str) -> Result<FlyPlace, Mistake> {
    find_place(parameters, word).ok_or_else(|| {
        let (singles, piles, foundations) =
            (parameters.singles(), parameters.piles, parameters.foundations());
        let text = quote(word);
        Mistake::new(match parameters.reserve_pile {
            Some(pile) => tr!(mistake_not_a_place, text, reserve = pile.name(), piles, foundations),
            None => tr!(mistake_not_a_numbered_place, text, singles, piles, foundations),
        })
    })
}

impl Notation for FlyPosition {
    const ONE_WORD_MOVES: &'static [&'static str] = &["concede"];

    fn starts_move(parameters: Parameters, word: &str) -> bool {
        Self::ONE_WORD_MOVES.contains(&word) || Self::names_pile(parameters, word)
    }

    fn names_pile(parameters: Parameters, word: &str) -> bool {
        // A reserve's place that this game lacks is a wrong move, and not a remark.
        find_place(parameters, word).is_some()
            || parameters.singles() > 0 && matches!(word.as_bytes(), [b'r', b'0'..=b'9'])
    }

    fn read_move(&self, words: &[String]) -> Result<FlyMove, Mistake> {
        match words {
            [word] if word == "concede" => Ok(FlyMove::Concede),
            [from, to] => Ok(FlyMove::Carry {
                from: read_place(self.parameters, from)?,
                to: read_place(self.parameters, to)?,
            }),
            _ => Err(Mistake::new(tr!(
                mistake_not_from_and_to,
                text = quote(&words.join(" ")),
                reserve = self.reserve().next().unwrap_or(FlyPlace::Stock).to_string()
            ))),
        }
    }

    fn write_move(written: FlyMove) -> String {
        match written {
            FlyMove::Carry { from, to } => format!("{from} {to}"),
            FlyMove::Concede => "concede".into(),
        }
    }

    fn explain(refusal: FlyRefusal) -> String {
        match refusal {
            FlyRefusal::GameOver => tr!(refusal_game_over),
            FlyRefusal::Empty(place) => tr!(refusal_place_empty, place = place.to_string()),
            FlyRefusal::TakesNoCards(place) => tr!(refusal_takes_no_cards, place = place.to_string()),
            FlyRefusal::PilesTakeOnlyStock => tr!(refusal_piles_take_only_stock),
            FlyRefusal::AceStays => tr!(refusal_ace_stays),
            FlyRefusal::Full(foundation) => tr!(refusal_foundation_full, place = foundation.to_string()),
            FlyRefusal::StaysHome => tr!(refusal_stays_home),
            FlyRefusal::Wants { foundation, want, offered } => {
                let (place, offered) = (foundation.to_string(), offered.to_string());
                match want.card() {
                    Some(card) => tr!(refusal_wants_card, place, card = card.to_string(), offered),
                    None => tr!(refusal_wants_rank, place, rank = rank_name(want.rank), offered),
                }
            }
        }
    }
}
