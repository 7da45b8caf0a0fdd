//! The lines of a text that is too long to hold, in any encoding that a record may have.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::text::{BREAKS, RECORD_LIMIT, guess_encoding};

/// Gives each line with its number from 1. A line past [`RECORD_LIMIT`] is given cut short, but still past it.
pub(crate) struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    ready: VecDeque<String>,
    number: usize,
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + 'a) -> io::Result<Self> {
        let mut start = Vec::new();
        input.by_ref().take(4096).read_to_end(&mut start)?;
        let wide = Some(guess_encoding(&start)).filter(|&guess| guess == UTF_16LE || guess == UTF_16BE);
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(wide).bom_override(true).utf8_passthru(true).strip_bom(true);
        let input = Box::new(BufReader::new(decoder.build(Cursor::new(start).chain(input))));
        Ok(Self { input, ready: VecDeque::new(), number: 0, after_return: false })
    }

    pub fn next_line(&mut self) -> io::Result<Option<(usize, String)>> {
        if self.ready.is_empty() {
            let Some(bytes) = self.read_line()? else { return Ok(None) };
            match String::from_utf8(bytes) {
                Ok(text) => self.ready.extend(text.split(BREAKS).map(str::to_owned)),
                Err(raw) => {
                    self.ready.push_back(WINDOWS_1252.decode_without_bom_handling(raw.as_bytes()).0.into())
                }
            }
        }
        self.number += 1;
        Ok(self.ready.pop_front().map(|line| (self.number, line)))
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while line.len() <= RECORD_LIMIT {
            let buffer = self.input.fill_buf()?;
            let Some(&first) = buffer.first() else { return Ok(Some(line).filter(|line| !line.is_empty())) };
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length]);
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        Ok(Some(line))
    }
}
