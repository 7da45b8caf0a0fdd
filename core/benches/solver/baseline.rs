//! The program that the solver is measured against.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use fleadevil_core::Record;

use crate::figures::{Figures, timed_process};

pub struct Baseline {
    child: Child,
    answers: BufReader<ChildStdout>,
    pub figures: Figures,
}

impl Baseline {
    pub fn start(path: &str, game: &str, effort: u32) -> Self {
        let mut command = Command::new(path);
        command.args([game, &effort.to_string()]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("cannot run {path}: {error}"));
        Self { answers: BufReader::new(child.stdout.take().unwrap()), child, figures: Figures::default() }
    }

    /// Gives the time that it took.
    pub fn play(&mut self, record: &Record) -> Duration {
        let (text, mut answer) = (record.to_string(), String::new());
        let cards = text.lines().find_map(|line| line.strip_prefix("deal: ")).unwrap();
        let ((), took) = timed_process(&self.child.id().to_string(), || {
            writeln!(self.child.stdin.as_mut().unwrap(), "{cards}").unwrap();
            self.answers.read_line(&mut answer).unwrap();
        });
        let score: Option<i32> = answer.split_once('\t').and_then(|(score, _)| score.parse().ok());
        self.figures.results.push(score.expect("the baseline gave no score").try_into().ok());
        self.figures.times.push(took);
        took
    }
}

impl Drop for Baseline {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        let _ = self.child.wait();
    }
}
