//! Writes the history. Each round, with the lines above it, is a record that can be cut out and replayed.

use std::fmt::{self, Write as _};
use std::io::{self, Write};

use super::heading::write_date;
use super::{TransferError, VERSION};
use crate::games::GameKind;
use crate::notation::{write_record, write_steps};
use crate::play::{Game, Ledger, Purpose};
use crate::saves::format::{SavedGame, game_key, with_saved_variant};
use crate::saves::{Counted, PuzzleBook, Saves, Settings};
use crate::store::StoreError;

impl Saves {
    /// Writes every game that has a move, oldest first. `progress` is told the
    /// share that is done, and may stop the export with an error.
    pub fn export(
        &mut self,
        out: &mut impl Write,
        mut progress: impl FnMut(f32) -> io::Result<()>,
    ) -> Result<(), TransferError> {
        self.store.check()?;
        // From the games themselves, and not from the index, so that nothing can be left out.
        let mut order = Vec::new();
        self.each_game(|_, SavedGame { ledger, .. }| {
            if ledger.kind != Purpose::Practice {
                order.push((ledger.changed, ledger.public_id(), ledger.id));
            }
            Ok(())
        })?;
        order.sort_unstable();

        out.write_all(opening(self.settings()?, &self.puzzle_book()?).as_bytes())?;
        let (mut written, mut unreadable) = (0, 0);
        for (done, (.., id)) in order.iter().enumerate() {
            progress(done as f32 / order.len() as f32)?;
            let saved = self.get::<SavedGame>(&game_key(id))?;
            let text = saved.map_or(Ok(None), |saved| self.game_text(&saved))?;
            unreadable += usize::from(text.is_none());
            let text = text.unwrap_or_default();
            written += u64::from(!text.is_empty());
            out.write_all(text.as_bytes())?;
        }
        self.warn_unreadable(unreadable);
        writeln!(out, "\n# The number of games above, which shows that the file is whole.\nend: {written}")?;
        Ok(out.flush()?)
    }

    /// It is empty for a game with no move, and missing for one that no longer replays.
    fn game_text(&mut self, saved: &SavedGame) -> Result<Option<String>, StoreError> {
        let mut text = String::new();
        // Writing to a string can't fail.
        let _ = write_ledger(&mut text, &saved.ledger);
        let is_begun = with_saved_variant!(saved, variant => {
            let game = self.replay(variant, saved, |_, game| {
                let _ = write_round(&mut text, game);
                Ok(())
            })?;
            game.map(|game| game.is_begun())
        });
        Ok(is_begun.map(|is_begun| if is_begun { text } else { String::new() }))
    }
}

fn puzzle_lines(book: &PuzzleBook) -> String {
    let numbers: Vec<String> = book.solved.iter().map(usize::to_string).collect();
    let own = |solved: bool| {
        book.own.iter().filter(move |own| own.solved == solved).map(|own| format!("{};", own.line))
    };
    let lists: [(&str, Vec<String>); 3] = [
        ("puzzles solved", numbers.chunks(16).map(|row| row.join(" ")).collect()),
        ("own solved", own(true).collect()),
        ("own puzzles", own(false).collect()),
    ];
    let lists = lists.into_iter().filter(|(_, rows)| !rows.is_empty());
    lists.map(|(name, rows)| format!("{name}: {}\n", rows.join("\n  "))).collect()
}

fn opening(settings: Settings, book: &PuzzleBook) -> String {
    let mut text = format!(
        "# Games of Flea Devil and Fly. Import this file to add them to a history.\nhistory: {VERSION}\n"
    );
    if settings.welcomed {
        let switch = |on: bool| if on { "on" } else { "off" };
        let fields = [
            ("hand", if settings.left_hand { "left" } else { "right" }),
            ("theme", settings.theme.name()),
            ("suit colours", if settings.four_colours { "4" } else { "2" }),
            ("sound", switch(settings.sound)),
            ("steady taps", switch(settings.steady)),
            ("haptics", switch(settings.haptics)),
            ("motion", switch(settings.motion)),
            ("strict parking", switch(settings.options.strict_parking)),
            ("showing", settings.showing.name()),
        ];
        text.extend(fields.map(|(name, value)| format!("{name}: {value}\n")));
        // The first release refuses a line that it doesn't know, so these are written only when they are changed.
        text.extend((!settings.marks).then_some("ready marks: off\n"));
        if settings.speed != Settings::default().speed {
            text += &format!("speed: {}\n", settings.speed.name());
        }
        if settings.winnable != Settings::default().winnable {
            let games: Vec<&str> = settings.winnable.games().map(GameKind::name).collect();
            let games = if games.is_empty() { "none".into() } else { games.join(", ") };
            text.extend(["winnable deals: ", &games, "\n"]);
        }
        text.extend((!settings.progress).then_some("progress: off\n"));
        text += &puzzle_lines(book);
        let lessons: Vec<String> = (1..=u32::BITS)
            .filter(|at| settings.lessons >> (at - 1) & 1 == 1)
            .map(|at| at.to_string())
            .collect();
        text.extend((!lessons.is_empty()).then(|| format!("lessons: {}\n", lessons.join(", "))));
    }
    text
}

fn write_ledger(out: &mut String, ledger: &Ledger) -> fmt::Result {
    let date = |millis: i64| write_date(millis, ledger.utc_offset);
    writeln!(out, "\n\nid: {}", ledger.public_id())?;
    if ledger.copy > Some(1) {
        writeln!(out, "copy of: {}", ledger.origin())?;
    }
    writeln!(out, "started: {}", date(ledger.started))?;
    if ledger.kind != Purpose::Ordinary {
        writeln!(out, "kind: {}", ledger.kind.name())?;
    }
    if let Some(ended) = ledger.ended {
        writeln!(out, "ended: {}", date(ended))?;
    }
    if ledger.ended != Some(ledger.changed) {
        writeln!(out, "changed: {}", date(ledger.changed))?;
    }
    writeln!(out, "seconds played: {}", ledger.play_time as f64 / 1000.0)?;
    write_flag(out, "took back", ledger.took_back)?;
    write_flag(out, "advised", ledger.advised)?;
    write_flag(out, "deleted", ledger.deleted)?;
    write_flag(out, "set aside", ledger.set_aside)?;
    write_flag(out, "winnable", ledger.winnable)
}

/// Writes the game's current round.
fn write_round<R: Counted>(out: &mut String, game: &Game<R>) -> fmt::Result {
    let (number, round) = game.current();
    writeln!(out, "\nround: {number}")?;
    if let Some(number) = round.deal.number {
        writeln!(out, "deal number: {number}")?;
    }
    write_flag(out, "picked", round.deal.chosen)?;
    if let Some(par) = round.par {
        writeln!(out, "par: {par}")?;
    }
    let (mut shortcuts, mut made) = (Vec::new(), 0);
    for step in round.played() {
        if step.moves.len() > 1 {
            shortcuts.push(format!("{}-{}", made + 1, made + step.moves.len()));
        }
        made += step.moves.len();
    }
    if !shortcuts.is_empty() {
        writeln!(out, "shortcuts: {}", shortcuts.join(", "))?;
    }
    if let Some(step) = round.played().last().filter(|step| step.retires) {
        writeln!(out, "retired: {}", if step.moves.is_empty() { "yes" } else { "conceding" })?;
    }
    if !round.undone().is_empty() {
        writeln!(out, "redo: {}", write_steps::<R>(round.undone().iter(), " ").trim_end_matches([';', ' ']))?;
    }
    write_record(out, round, game.ledger.options)
}

fn write_flag(out: &mut String, name: &str, is_set: bool) -> fmt::Result {
    if is_set { writeln!(out, "{name}: yes") } else { Ok(()) }
}
