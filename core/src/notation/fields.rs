//! Finds the `name: value` fields of a record or an export in whatever surrounds them.
//!
//! Mail and chat apps quote, wrap and join lines, so a field starts wherever its name stands before a
//! colon, and runs on to the next field. The readers decide which of its lines are only remarks.

use std::collections::VecDeque;

use super::text::{is_separator, plain, same_name, split_comment};

/// Stands between two parts of one line that are read as lines of their own.
const BREAK: char = '\t';
/// Quotation marks, and what marks quoted, fenced or stressed text.
const WRAPPERS: [char; 17] =
    ['>', '|', '`', '~', '*', '"', '\'', '“', '”', '„', '‘', '’', '‚', '«', '»', '「', '」'];

#[derive(Default)]
pub(crate) struct Field {
    /// It is empty for the text above the first field.
    pub name: &'static str,
    pub line: usize,
    /// Whether it is the first field on its line, and follows other words, as in "Phone number: 555".
    pub follows_words: bool,
    text: String,
}

impl Field {
    /// Its length in bytes, without comments.
    pub fn size(&self) -> usize {
        self.name.len() + self.text.len()
    }

    /// Each line of it that isn't blank, with its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = (self.line..).zip(self.text.split('\n'));
        let parts = lines.flat_map(|(number, line)| line.split(BREAK).map(move |part| (number, part)));
        parts
            .map(|(number, part)| (number, part.trim_matches(is_separator)))
            .filter(|(_, part)| !part.is_empty())
    }

    /// Its value, which may have been wrapped after the colon or at a hyphen, and the lines that follow that.
    pub fn split_value(&self) -> (String, impl Iterator<Item = (usize, &str)>) {
        let mut lines = self.lines();
        let mut value = String::new();
        while (value.is_empty() || value.ends_with('-'))
            && let Some((_, line)) = lines.next()
        {
            value += line;
        }
        value.truncate(value.trim_end_matches(['.', '!', '?', ')', '_']).len());
        (value, lines)
    }

    pub fn value(&self) -> String {
        self.split_value().0
    }

    /// All of its lines as one, for a list that may have been wrapped anywhere.
    pub fn joined(&self) -> String {
        let lines: Vec<&str> = self.text.split(['\n', BREAK]).map(str::trim).collect();
        lines.join(" ").replace("- ", "-").trim_matches(is_separator).to_owned()
    }
}

/// Takes lines, and gives each field once the next has begun.
pub(crate) struct FieldFinder {
    names: Vec<&'static str>,
    /// In lower case, what ends a comment that has had the next line joined to it.
    comment_ends: &'static [&'static str],
    found: VecDeque<Field>,
    open: Field,
    last_line: usize,
    /// The words before the opening field, without digits. A chat may put them before every line.
    sender: Option<String>,
    /// Whether a line has had two fields, which shows that lines were joined.
    is_joined: bool,
}

impl FieldFinder {
    pub fn new(names: impl IntoIterator<Item = &'static str>, comment_ends: &'static [&'static str]) -> Self {
        Self {
            names: names.into_iter().collect(),
            comment_ends,
            found: VecDeque::new(),
            open: Field { line: 1, ..Field::default() },
            last_line: 1,
            sender: None,
            is_joined: false,
        }
    }

    pub fn push(&mut self, number: usize, line: &str) {
        let line = plain(line);
        let line = self.without_comments(self.without_sender(&line));
        self.open.text.extend(std::iter::repeat_n('\n', number - self.last_line));
        self.last_line = number;

        let (mut taken, mut after_colon) = (0, 0);
        for (colon, _) in line.match_indices(':') {
            if let Some((start, name)) = self.name_ending(&line[after_colon..colon], after_colon == 0) {
                let before = &line[taken..after_colon + start];
                let follows_words = taken == 0 && before.contains(char::is_alphanumeric);
                if follows_words && ["game", "history"].contains(&name) {
                    self.note_sender(before);
                }
                self.is_joined |= taken > 0;
                self.add_text(before);
                let next = Field { name, line: number, follows_words, text: String::new() };
                self.found.push_back(std::mem::replace(&mut self.open, next));
                taken = colon + 1;
            }
            after_colon = colon + 1;
        }
        self.add_text(&line[taken..]);
    }

    /// The next field that is whole.
    pub fn pop(&mut self) -> Option<Field> {
        self.found.pop_front()
    }

    /// The field that the last line belongs to.
    pub fn open(&self) -> &Field {
        &self.open
    }

    /// Gives the fields that are left at the end of the text.
    pub fn finish(mut self) -> VecDeque<Field> {
        self.found.push_back(self.open);
        self.found
    }

    /// The name that `text` ends with, and where that starts. A name has one word or two.
    fn name_ending(&mut self, text: &str, starts_line: bool) -> Option<(usize, &'static str)> {
        let named = |typed: &str| self.names.iter().copied().find(|name| same_name(typed, name));
        let last = last_word(text);
        let second_last = last_word(&text[..last]);
        if starts_line && last == second_last {
            // The name's first word may have been left on the line above.
            let above = last_word(&self.open.text);
            let word = &self.open.text[above..];
            if word.contains(char::is_alphabetic)
                && let Some(name) = named(&format!("{word}{text}"))
            {
                self.open.text.truncate(above);
                return Some((0, name));
            }
        }
        [second_last, last].into_iter().find_map(|start| Some((start, named(&text[start..])?)))
    }

    fn add_text(&mut self, text: &str) {
        if !self.is_joined || !["deal", "number", "moves", "end"].contains(&self.open.name) {
            return self.open.text.push_str(text);
        }
        // A signature was a line of its own, and only its capital or its dashes still show that.
        for word in text.split_inclusive(' ') {
            if matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..] | [b'-', b'-', ..]) {
                self.open.text.push(BREAK);
            }
            self.open.text.push_str(word);
        }
    }

    fn note_sender(&mut self, before: &str) {
        let sender: String = before.trim().chars().filter(|letter| !letter.is_ascii_digit()).collect();
        if sender.ends_with([':', ']']) {
            self.sender.get_or_insert(sender);
        }
    }

    fn without_sender<'a>(&self, line: &'a str) -> &'a str {
        let line = line.trim_start_matches([' ', '>']);
        let strip = |rest: &'a str, letter: char| {
            rest.trim_start_matches(|digit: char| digit.is_ascii_digit()).strip_prefix(letter)
        };
        self.sender.as_ref().and_then(|sender| sender.chars().try_fold(line, strip)).unwrap_or(line)
    }

    /// Also turns each of the [`WRAPPERS`] into a break, unless it is inside a word or a number.
    fn without_comments(&self, mut rest: &str) -> String {
        let mut kept = String::with_capacity(rest.len());
        while !rest.is_empty() {
            let (text, comment) = split_comment(rest);
            for (at, letter) in text.char_indices() {
                let is_inside = || {
                    text[..at].ends_with(char::is_alphanumeric)
                        && text[at + letter.len_utf8()..].starts_with(char::is_alphanumeric)
                };
                let is_wrapper =
                    !letter.is_ascii_alphanumeric() && WRAPPERS.contains(&letter) && !is_inside();
                kept.push(if is_wrapper { BREAK } else { letter });
            }
            let ends_at = |at: &usize| {
                let starts = |end: &&str| {
                    comment.get(*at..at + end.len()).is_some_and(|text| text.eq_ignore_ascii_case(end))
                };
                self.comment_ends.iter().any(starts)
            };
            rest = (0..comment.len()).find(ends_at).map_or("", |at| comment[at..].trim_start_matches('.'));
        }
        kept
    }
}

/// Where the last word starts.
fn last_word(text: &str) -> usize {
    text.trim_end().rfind([' ', BREAK, '\n']).map_or(0, |space| space + 1)
}
