//! Cards, deals and deal numbers as text.

use std::fmt::{self, Write};

use super::text::{plain, quote};
use super::{Mistake, words};
use crate::cards::{Card, DealNumber, Rank, Suit};
use crate::play::{Deal, Variant};

const RANKS: &str = "A23456789TJQK";
const SUITS: &str = "CSHD";

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rank().zip(self.suit()) {
            Some((rank, suit)) => {
                out.write_str(&RANKS[rank.index()..=rank.index()])?;
                out.write_str(&SUITS[suit as usize..=suit as usize])
            }
            None => out.write_str(["Z1", "Z2", "P1", "P2"][self.index() - 52]),
        }
    }
}

/// As printed on a card.
pub(crate) fn rank_name(rank: Rank) -> &'static str {
    ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][rank.index()]
}

pub(crate) fn write_cards(cards: &[Card]) -> String {
    let mut text = String::with_capacity(cards.len() * 3);
    for card in cards {
        // Writing to a string can't fail.
        let _ = write!(text, "{card} ");
    }
    text.pop();
    text
}

/// The cards that a word could mean: one, or both Zonkers or Lots.
pub(crate) fn read_card(word: &str) -> Result<Vec<Card>, Mistake> {
    let ranked = || {
        let (rank, suit) = word.split_at_checked(word.len().checked_sub(1)?)?;
        let find = |list: &str, name: &str| list.find(&name.to_ascii_uppercase()).filter(|_| name.len() == 1);
        let rank = find(RANKS, if rank == "10" { "t" } else { rank })?;
        Some(Card::new(Rank::new(rank as u8 + 1)?, Suit::ALL[find(SUITS, suit)?]))
    };
    Ok(match word {
        "z" | "joker" => Card::ZONKERS.to_vec(),
        "p" => Card::LOTS.to_vec(),
        "z1" => vec![Card::ZONKERS[0]],
        "z2" => vec![Card::ZONKERS[1]],
        "p1" => vec![Card::LOTS[0]],
        "p2" => vec![Card::LOTS[1]],
        _ => vec![ranked().ok_or_else(|| Mistake::new(tr!(mistake_not_a_card, text = quote(word))))?],
    })
}

/// Reads a whole deal from its words, each with its line if it has one.
pub(crate) fn read_deal(
    variant: impl Variant,
    words: &[(Option<usize>, String)],
) -> Result<Vec<Card>, Mistake> {
    let read = |(line, word): &(_, String)| read_card(word).map_err(|why| Mistake { line: *line, ..why });
    let meanings: Vec<Vec<Card>> = words.iter().map(read).collect::<Result<_, _>>()?;
    let mut dealt = [0_usize; 56];
    meanings.iter().filter(|meant| meant.len() == 1).for_each(|meant| dealt[meant[0].index()] += 1);
    let mut cards = Vec::new();
    for meant in &meanings {
        let card =
            meant.iter().copied().find(|card| dealt[card.index()] == 0).unwrap_or(meant[meant.len() - 1]);
        dealt[card.index()] += usize::from(meant.len() > 1);
        cards.push(card);
    }

    let mut wanted = [0_usize; 56];
    variant.cards().iter().for_each(|card| wanted[card.index()] += 1);
    let (optional, first_place) = variant.optional_cards();
    for card in &optional {
        wanted[card.index()] += usize::from(dealt[card.index()] > wanted[card.index()]);
    }
    if dealt == wanted {
        let Some(at) = cards.iter().take(first_place).position(|card| optional.contains(card)) else {
            return Ok(cards);
        };
        let cause = tr!(mistake_card_too_early, card = cards[at].to_string(), count = first_place);
        return Err(Mistake { line: words[at].0, cause });
    }
    let mut so_far = [0_usize; 56];
    let first_extra = cards.iter().position(|card| {
        so_far[card.index()] += 1;
        so_far[card.index()] > wanted[card.index()]
    });
    let line = words.get(first_extra.unwrap_or(0)).and_then(|(line, _)| *line);
    Err(Mistake { line, cause: miscount(&dealt, &wanted) })
}

fn miscount(dealt: &[usize; 56], wanted: &[usize; 56]) -> String {
    const MOST_LISTED: usize = 6;
    let (mut faults, mut missing) = (Vec::new(), Vec::new());
    for card in Card::pack().chain(Card::ZONKERS).chain(Card::LOTS) {
        let name = card.to_string();
        match (dealt[card.index()], wanted[card.index()]) {
            (1.., 0) => faults.push(tr!(mistake_card_not_dealt, card = name)),
            (2, 1) => faults.push(tr!(mistake_card_twice, card = name)),
            (count, needed) if count > needed => faults.push(tr!(mistake_card_repeated, card = name, count)),
            (0, 2) => missing.push(tr!(mistake_both_cards_missing, card = name)),
            (count, needed) if count < needed => missing.push(tr!(mistake_card_missing, card = name)),
            _ => {}
        }
    }
    faults.append(&mut missing);
    if faults.len() > MOST_LISTED {
        let more = faults.split_off(MOST_LISTED - 1).len();
        faults.push(tr!(mistake_more_cards, count = more));
    }
    let last = faults.pop().unwrap_or_default();
    let listed = match faults.into_iter().reduce(|first, second| tr!(list, first, second)) {
        Some(others) => tr!(mistake_last_fault, others, last),
        None => last,
    };
    match (dealt.iter().sum::<usize>(), wanted.iter().sum::<usize>()) {
        (count, needed) if count == needed => listed,
        (count, needed) => tr!(mistake_deal_size, faults = listed, needed, count),
    }
}

/// Digits as people write them, or as PySolFC shows them: grouped, after `#`, or after `ms`.
pub(crate) fn read_number(text: &str) -> Result<DealNumber, Mistake> {
    let typed = plain(text).to_ascii_lowercase();
    let typed = typed.trim().trim_start_matches('#').trim_start();
    let digits = typed.strip_prefix("ms").unwrap_or(typed).trim_start();
    let groups: Vec<&str> = digits.split([',', '.', '\'', '’', ' ', '_', '-']).collect();
    let later = &groups[1..];
    let is_grouped = match digits.chars().find(|&letter| !letter.is_ascii_digit() && letter != '+') {
        None | Some('-' | '_') => groups.iter().all(|group| !group.is_empty()),
        // With any other mark, only even groups tell a number from a fraction, or from two numbers.
        Some(mark) => later.first().is_some_and(|second| {
            let size = if mark == ' ' { second.len().max(3) } else { 3 };
            (1..=size).contains(&groups[0].len()) && later.iter().all(|group| group.len() == size)
        }),
    };
    let quoted = || quote(text.trim());
    match groups.concat().parse().ok().filter(|_| is_grouped).and_then(DealNumber::new) {
        None => Err(Mistake::new(tr!(mistake_not_a_deal_number, text = quoted()))),
        Some(number) if typed.starts_with("ms") && number.is_twisted() => {
            Err(Mistake::new(tr!(mistake_other_shuffle, text = quoted())))
        }
        Some(number) => Ok(number),
    }
}

/// A deal that the player chose, as a number or as cards.
pub(crate) fn read_choice(variant: impl Variant, text: &str) -> Result<Deal, Mistake> {
    let words: Vec<_> = words(text).into_iter().map(|word| (None, word)).collect();
    if words.iter().all(|(_, word)| read_card(word).is_err()) {
        return Ok(Deal::numbered(variant, read_number(text)?, true));
    }
    Ok(Deal { cards: read_deal(variant, &words)?, number: None, chosen: true })
}

/// The cards in a text of the project's own, which is known to be right.
pub(crate) fn cards(text: &str) -> Vec<Card> {
    words(text).iter().flat_map(|word| read_card(word)).flatten().collect()
}
