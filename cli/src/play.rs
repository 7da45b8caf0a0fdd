//! A game in the terminal.

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use fleadevil_core::{GameKind, Options, Terminal};
use serde_json::json;

use crate::{input, show};

pub fn play(
    folder: &Path,
    game: GameKind,
    options: Options,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Box<dyn Error>> {
    let mut terminal = Terminal::open(folder, game, options, now())?;
    show::warn(terminal.take_warnings());
    let describe = |terminal: &Terminal| match json {
        true => serde_json::to_string(&terminal.standing()),
        false => Ok(show::standing(&terminal.standing())),
    };
    writeln!(out, "{}", describe(&terminal)?)?;
    for (number, line) in (1..).zip(input::lines()) {
        match terminal.play(&line?, now()) {
            Ok(()) => writeln!(out, "{}", describe(&terminal)?)?,
            Err(error) if json => writeln!(out, "{}", json!({ "error": format!("line {number}: {error}") }))?,
            Err(error) => writeln!(io::stderr(), "line {number}: {error}")?,
        }
        out.flush()?;
        show::warn(terminal.take_warnings());
    }
    Ok(())
}

fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
