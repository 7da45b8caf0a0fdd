//! The fields of an export, one at a time, since the file may be too long to hold.

use std::collections::VecDeque;
use std::io::Read;

use super::TransferError;
use super::heading::{OF_FILE, OF_GAME, OF_ROUND};
use crate::games::RECORD_FIELDS;
use crate::notation::{Field, FieldFinder, Lines, Mistake, RECORD_LIMIT};

/// An export's own two comments are sentences that stand above these fields.
const COMMENT_ENDS: [&str; 2] = [". history:", ". end:"];

pub(super) struct FieldStream<'a> {
    lines: Lines<'a>,
    /// `None` once the file has ended.
    finder: Option<FieldFinder>,
    ready: VecDeque<Field>,
    last_line: usize,
}

impl<'a> FieldStream<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, TransferError> {
        let names = [&RECORD_FIELDS[..], &OF_ROUND, &OF_GAME, &OF_FILE, &["end"]].concat();
        let finder = Some(FieldFinder::new(names, &COMMENT_ENDS));
        let mut stream = Self { lines: Lines::new(input)?, finder, ready: VecDeque::new(), last_line: 1 };
        stream.advance()?;
        Ok(stream)
    }

    pub fn peek(&self) -> Option<&Field> {
        self.ready.front()
    }

    /// The line of the next field, or the last line if there is none.
    pub fn line(&self) -> usize {
        self.peek().map_or(self.last_line, |field| field.line)
    }

    /// Gives the field that was next.
    pub fn advance(&mut self) -> Result<Option<Field>, TransferError> {
        let taken = self.ready.pop_front();
        while self.ready.is_empty()
            && let Some(finder) = &mut self.finder
        {
            let Some((number, line)) = self.lines.next_line()? else {
                self.ready = self.finder.take().map(FieldFinder::finish).unwrap_or_default();
                break;
            };
            self.last_line = number;
            if line.len() > RECORD_LIMIT {
                return Err(Mistake::new(tr!(mistake_line_too_large)).at(number).into());
            }
            finder.push(number, &line);
            self.ready.extend(std::iter::from_fn(|| finder.pop()));
            match finder.open() {
                open if open.size() <= RECORD_LIMIT => {}
                // So much text above the first field is no export, which the reader will say.
                open if open.name.is_empty() => self.finder = None,
                open => return Err(Mistake::new(tr!(mistake_round_too_large)).at(open.line).into()),
            }
        }
        Ok(taken)
    }
}
