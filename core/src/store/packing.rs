//! Entries as they are stored: deflated, behind a mark that a rebuild can search for.

use std::io;

use zlib_rs::{Deflate, DeflateFlush, Inflate, InflateFlush, Status};

use super::entry::{Entry, LONGEST};
use super::error::{FailureReason, Fault};

pub(super) const MARK: &[u8] = b"\xf1\xea\xde\x71";
const LEVEL: i32 = 6;
const WINDOW_BITS: u8 = 12;
/// Text that saves often hold. It is part of the format: any change makes old saves unreadable.
const DICTIONARY: &str = concat!(
    "retire;devil zonk Z1;zonk Z2;park P1;park P2;walky antique bargain Z1 bargain Z2 score 4;hangout bargain score 2;flea ",
    " up 2;haul down 2;bargain up 1;flea down 1;flea up 1;haul down 1;bargain fly f1;t1 f1;t2 f2;t3 f3;",
    "t4 f1;t5 f2;stock f3;stock t1;stock t2;stock f2;stock t3;stock t4;stock f1;stock t5;stock t",
    r#"{"game":"flea-devil","id":"{"game":"fly","id":"","kind":"ordinary","options":{"strict_parking":false},"#,
    r#""started":1,"ended":null,"ended":1,"play_time":,"took_back":false,"rounds":1}"#,
    r#"{"deal":"","number":"","chosen":false,"begun":true,"steps":"stock t;","undone":0}"#,
    "\nfleadevil 1 loose\t+game/ part\t-round/ part\t+round//000001\t",
);

pub(super) struct Packer {
    deflate: Option<Deflate>,
    inflate: Inflate,
}

impl Packer {
    pub(super) fn new() -> Packer {
        Packer { deflate: None, inflate: Inflate::new(false, WINDOW_BITS) }
    }

    pub(super) fn pack(&mut self, line: &str) -> Result<Vec<u8>, Fault> {
        let deflate = self.deflate.get_or_insert_with(|| Deflate::new(LEVEL, false, WINDOW_BITS));
        deflate.reset();
        let mut packed = MARK.to_vec();
        packed.resize(MARK.len() + zlib_rs::compress_bound(line.len()), 0);
        let status = deflate
            .set_dictionary(DICTIONARY.as_bytes())
            .and_then(|_| deflate.compress(line.as_bytes(), &mut packed[MARK.len()..], DeflateFlush::Finish));
        if status != Ok(Status::StreamEnd) {
            return Err(io::Error::other(FailureReason::NotCompressed).into());
        }
        packed.truncate(MARK.len() + deflate.total_out() as usize);
        Ok(packed)
    }

    /// The entry that `bytes` start with, or `None` if it is damaged.
    pub(super) fn unpack(&mut self, bytes: &[u8]) -> Result<Option<Entry>, Fault> {
        self.inflate(bytes).map_or(Ok(None), |line| Entry::decode(&line))
    }

    fn inflate(&mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        let (stream, inflate) = (bytes.strip_prefix(MARK)?, &mut self.inflate);
        inflate.reset(false);
        inflate.set_dictionary(DICTIONARY.as_bytes()).ok()?;
        let mut line: Vec<u8> = Vec::new();
        while inflate.total_out() as usize == line.len() && line.len() < LONGEST {
            let (read, written) = (inflate.total_in() as usize, line.len());
            line.resize((written * 2).max(2048), 0);
            let status = inflate.decompress(&stream[read..], &mut line[written..], InflateFlush::NoFlush);
            if status.ok()? == Status::StreamEnd {
                line.truncate(inflate.total_out() as usize);
                return Some(line);
            }
        }
        None
    }
}
