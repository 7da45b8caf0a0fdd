//! The `name: value` lines that stand above the records of an export.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::fmt::temporal::{Pieces, PiecesOffset};
use jiff::tz::Offset;

use crate::games::{GameKind, GameSet};
use crate::notation::{Field, Mistake, quote, same_name, words};
use crate::play::LATEST;
use crate::puzzles::Puzzle;
use crate::saves::OwnPuzzle;

pub(super) const OF_FILE: [&str; 18] = [
    "history",
    "lessons",
    "hand",
    "haptics",
    "motion",
    "strict parking",
    "showing",
    "theme",
    "suit colours",
    "sound",
    "steady taps",
    "ready marks",
    "speed",
    "winnable deals",
    "progress",
    "puzzles solved",
    "own puzzles",
    "own solved",
];
pub(super) const OF_GAME: [&str; 12] = [
    "id",
    "copy of",
    "kind",
    "advised",
    "started",
    "ended",
    "changed",
    "seconds played",
    "took back",
    "deleted",
    "set aside",
    "winnable",
];
pub(super) const OF_ROUND: [&str; 7] =
    ["round", "deal number", "picked", "par", "shortcuts", "retired", "redo"];

/// The values that are lists, and long enough to be wrapped.
const LISTS: [&str; 7] =
    ["lessons", "puzzles solved", "own puzzles", "own solved", "winnable deals", "shortcuts", "redo"];

/// Some fields, each with its line.
#[derive(Default)]
pub(super) struct Heading {
    fields: Vec<(&'static str, usize, String)>,
}

impl Heading {
    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn first_line(&self) -> usize {
        self.fields.first().map_or(1, |&(_, line, _)| line)
    }

    /// `next` is the field that a line which doesn't belong here is taken to be a slip for.
    pub fn add(&mut self, field: &Field, next: &str) -> Result<(), Mistake> {
        let Field { name, line, .. } = *field;
        if self.fields.iter().any(|field| field.0 == name) {
            return Err(Mistake::new(tr!(mistake_field_twice, field = name)).at(line));
        }
        let (value, mut rest) = field.split_value();
        let is_list = LISTS.contains(&name);
        // Skipping a field that was mistyped would lose what it says.
        let is_stray =
            |text: &str| if is_list { text.contains(':') } else { text.contains(char::is_alphanumeric) };
        if let Some((number, text)) = rest.find(|(_, text)| is_stray(text)) {
            let cause = tr!(mistake_text_for_field, field = next, text = quote(text));
            return Err(Mistake::new(cause).at(number));
        }
        let value = if is_list { field.joined() } else { value };
        self.fields.push((name, line, value));
        Ok(())
    }

    /// A field's value, if it is there. A mistake in it gets its line.
    pub fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, Mistake>,
    ) -> Result<Option<T>, Mistake> {
        let field = self.fields.iter().find(|field| field.0 == name);
        field.map(|(_, line, value)| read(value).map_err(|why| why.at(*line))).transpose()
    }

    pub fn need<T>(&self, name: &str, read: impl FnOnce(&str) -> Result<T, Mistake>) -> Result<T, Mistake> {
        self.read(name, read)?
            .ok_or_else(|| Mistake::new(tr!(mistake_field_missing, field = name)).at(self.first_line()))
    }

    /// No, if it is left out.
    pub fn flag(&self, name: &str) -> Result<bool, Mistake> {
        Ok(self.read(name, either("yes", "no"))?.unwrap_or(false))
    }
}

/// Reads one of two words, as true for the first.
pub(super) fn either(yes: &str, no: &str) -> impl Fn(&str) -> Result<bool, Mistake> {
    move |text| match (same_name(text, yes), same_name(text, no)) {
        (false, false) => {
            Err(Mistake::new(tr!(mistake_not_of_two, first = yes, second = no, text = quote(text))))
        }
        (is_yes, _) => Ok(is_yes),
    }
}

/// Reads the name of one of three choices.
pub(super) fn one_of<T: Copy>(
    text: &str,
    choices: [T; 3],
    name: fn(T) -> &'static str,
) -> Result<T, Mistake> {
    let [first, second, third] = choices.map(name);
    let known = choices.into_iter().find(|&choice| same_name(text, name(choice)));
    known.ok_or_else(|| Mistake::new(tr!(mistake_not_of_three, first, second, third, text = quote(text))))
}

/// The names of some games, or `none`.
pub(super) fn read_winnable(text: &str) -> Result<GameSet, Mistake> {
    words(text).iter().filter(|word| *word != "none").try_fold(GameSet::default(), |games, word| {
        match word.parse::<GameKind>()? {
            game if game.has_winnable_deals() => Ok(games.with(game, true)),
            game => Err(Mistake::new(tr!(mistake_no_winnable_deals, game = game.name()))),
        }
    })
}

pub(super) fn whole_number<T: std::str::FromStr>(text: &str) -> Result<T, Mistake> {
    text.parse().map_err(|_| Mistake::new(tr!(mistake_not_a_whole_number, text = quote(text))))
}

pub(super) fn read_date(text: &str) -> Result<i64, Mistake> {
    match text.parse().map(Timestamp::as_millisecond) {
        Ok(millis @ 0..=LATEST) => Ok(millis),
        _ => Err(Mistake::new(tr!(mistake_not_a_time, text = quote(text)))),
    }
}

/// The minutes by which a time's offset is ahead of UTC. As in RFC 9557, `Z` means that local time is not known.
pub(super) fn read_offset(text: &str) -> Option<i32> {
    match Pieces::parse(text).ok()?.offset()? {
        PiecesOffset::Numeric(offset) => Some(offset.offset().seconds() / 60),
        _ => None,
    }
}

pub(super) fn write_date(millis: i64, utc_offset: Option<i32>) -> String {
    let time = Timestamp::from_millisecond(millis).unwrap_or_default();
    let offset = utc_offset.and_then(|minutes| Offset::from_seconds(minutes.saturating_mul(60)).ok());
    offset.map_or_else(|| time.to_string(), |offset| time.display_with_offset(offset).to_string())
}

pub(super) fn read_seconds(text: &str) -> Result<i64, Mistake> {
    match text.parse::<f64>().map(|seconds| (seconds * 1000.0).round()) {
        Ok(millis) if (0.0..1e14).contains(&millis) => Ok(millis as i64),
        _ => Err(Mistake::new(tr!(mistake_not_seconds, text = quote(text)))),
    }
}

pub(super) fn read_numbers(text: &str) -> Result<BTreeSet<usize>, Mistake> {
    words(text).iter().map(|word| whole_number(word)).collect()
}

/// Puzzles, with a semicolon after each.
pub(super) fn read_puzzles(text: &str, solved: bool) -> Result<Vec<OwnPuzzle>, Mistake> {
    let read = |line: &str| {
        let puzzle = Puzzle::read(line)
            .ok_or_else(|| Mistake::new(tr!(mistake_not_a_puzzle, text = quote(line.trim()))))?;
        Ok(OwnPuzzle { line: puzzle.to_string(), solved })
    };
    text.split(';').filter(|line| !line.trim().is_empty()).map(read).collect()
}

/// Numbers from 1 to 32, each as a bit.
pub(super) fn read_bits(text: &str) -> Result<u32, Mistake> {
    let bit = |word: &String| 1_u32.checked_shl(word.parse::<u32>().ok()?.checked_sub(1)?);
    words(text).iter().try_fold(0, |bits, word| {
        Ok(bits | bit(word).ok_or_else(|| Mistake::new(tr!(mistake_not_a_lesson, text = quote(word))))?)
    })
}
