//! What the player is told about a repair. It waits in a file, so that a kill can't make a repair silent.

use std::io;
use std::path::Path;

use super::files::{self, DATABASE, Draft, NOTICE};
use super::volume::Volume;

pub(super) fn journal_rewritten(folder: &Path, kept: &str) -> String {
    format!(
        "The spare copy of your saved games was damaged, and has been written again. No game was lost. \
         The damaged file is kept as {kept} in {}.",
        folder.display()
    )
}

pub(super) fn rebuilt(folder: &Path, kept: &[String], journal_is_whole: bool) -> String {
    let lost = if journal_is_whole { "" } else { ", and so may some earlier games" };
    let kept = match kept {
        // As after a restore from a backup that had room for the journal alone.
        [] if journal_is_whole => {
            return format!(
                "The file {DATABASE} was missing, so your games were restored from their spare copy. The moves since the last finished round may be lost."
            );
        }
        [] => format!("The file {DATABASE} was missing from"),
        [one] => format!("The damaged file is kept as {one} in"),
        both => format!("The damaged files are kept as {} in", both.join(" and ")),
    };
    format!(
        "Your saved games were damaged, and have been rebuilt from what could be read. \
         The moves since the last finished round may be lost{lost}. {kept} {}.",
        folder.display()
    )
}

/// Adds to what is waiting: a later, milder repair must not hide a loss.
pub(super) fn leave(volume: &dyn Volume, words: &str) -> io::Result<()> {
    let text = match waiting(volume)? {
        Some(earlier) if earlier.contains(words) => return Ok(()),
        Some(earlier) => format!("{earlier} {words}"),
        None => words.to_owned(),
    };
    let draft = Draft::of(volume, NOTICE)?;
    draft.file.write(0, text.as_bytes())?;
    draft.publish()
}

pub(super) fn take(volume: &dyn Volume) -> Option<String> {
    let text = waiting(volume).ok()??;
    // If this fails, the player is told again at the next start.
    let _ = volume.remove(NOTICE);
    Some(text)
}

fn waiting(volume: &dyn Volume) -> io::Result<Option<String>> {
    let Some(file) = volume.find(NOTICE)? else { return Ok(None) };
    Ok(Some(String::from_utf8_lossy(&files::chunk(&file, 0)?).into_owned()))
}
