//! The lessons. Each shows a move on a small Market, and leaves the rest for the player to finish.
//!
//! In `lessons.txt`, a lesson has a `number`, by which it is saved as finished, so that must never change. It
//! names the controls that it `teaches`, and has a `board`. Each instruction has what to `say`, the move to
//! `play`, and what `else` to say of any other. Then come the `task`, perhaps a `target` score, and the `end`.
//! The title and all the other words are ids of messages in `lessons.ftl`.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::games::flea_devil::{FleaDevil, Move, Position};
use crate::games::{AnyGame, GameKind, reserve};
use crate::language::by_id;
use crate::notation::{Notation, cards, read_number, words};
use crate::play::{Deal, Game, Ledger, Options, Variant};

pub(crate) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let texts = include_str!("lessons.txt").trim_start_matches("# ").split("\n# ");
    let mut lessons: Vec<Lesson> = Vec::new();
    for text in texts {
        lessons.push(Lesson::read(text, lessons.last()));
    }
    lessons
});

#[derive(Default)]
pub(crate) struct Lesson {
    /// Its place in the list.
    pub index: usize,
    /// Its bit among the finished lessons.
    pub bit: usize,
    title: &'static str,
    pub game: GameKind,
    /// What this lesson and those before it teach.
    taught: Vec<&'static str>,
    /// The deal's number, for a whole round that hints guide.
    guided: &'static str,
    board: &'static str,
    /// The top cards of a game of Fly.
    fly: &'static str,
    stock: &'static str,
    pub instructions: Vec<Instruction>,
    /// The id of what the player is left to do. With none, the lesson ends with its instructions.
    pub task: &'static str,
    pub target: Option<u32>,
    ending: &'static str,
}

#[derive(Default)]
pub(crate) struct Instruction {
    say: &'static str,
    otherwise: &'static str,
    play: &'static str,
}

impl Instruction {
    pub fn say(&self) -> String {
        by_id(self.say)
    }

    /// What is said of any other move.
    pub fn otherwise(&self) -> String {
        by_id(self.otherwise)
    }

    /// The move that it asks for, in the position that it is given in.
    pub fn asked<R: Notation>(&self, position: &R) -> Option<R::Move> {
        position.read_move(&words(self.play)).ok()
    }
}

impl Lesson {
    fn read(text: &'static str, last: Option<&Self>) -> Self {
        let mut lesson = Self {
            index: last.map_or(0, |last| last.index + 1),
            title: text.lines().next().unwrap_or_default(),
            taught: last.map_or(Vec::new(), |last| last.taught.clone()),
            ..Self::default()
        };
        for (name, value) in text.lines().filter_map(|line| line.split_once(": ")) {
            match (name, lesson.instructions.last_mut()) {
                ("number", _) => lesson.bit = value.parse::<usize>().expect("a lesson has a number") - 1,
                ("teaches", _) => lesson.taught.extend(value.split(' ')),
                ("guided", _) => lesson.guided = value,
                ("board", _) => lesson.board = value,
                ("fly", _) => {
                    lesson.game = GameKind::Fly;
                    lesson.fly = value;
                }
                ("stock", _) => lesson.stock = value,
                ("task", _) => lesson.task = value,
                ("target", _) => lesson.target = value.parse().ok(),
                ("end", _) => lesson.ending = value,
                ("play", Some(instruction)) => instruction.play = value,
                ("else", Some(instruction)) => instruction.otherwise = value,
                _ => lesson.instructions.push(Instruction { say: value, ..Instruction::default() }),
            }
        }
        lesson
    }

    pub fn title(&self) -> String {
        by_id(self.title)
    }

    /// Empty, if it has none.
    pub fn task(&self) -> String {
        if self.task.is_empty() { String::new() } else { by_id(self.task) }
    }

    /// Empty, if it has none.
    pub fn ending(&self) -> String {
        if self.ending.is_empty() { String::new() } else { by_id(self.ending) }
    }

    pub fn is_guided(&self) -> bool {
        !self.guided.is_empty()
    }

    /// Whether its bit is among the `finished`.
    pub fn is_in(&self, finished: u32) -> bool {
        finished >> self.bit & 1 == 1
    }

    /// A control is a kind of move, as a record names it, or `score` or `tools`.
    pub fn has_taught(&self, control: &str) -> bool {
        self.taught.contains(&control)
    }

    pub fn has_taught_step(&self, step: &[Move]) -> bool {
        step.iter().all(|&made| {
            Position::write_move(made).split(' ').next().is_some_and(|verb| self.has_taught(verb))
        })
    }

    /// Its table, before any move.
    pub fn start(&self) -> AnyGame {
        let practice = Ledger::practice(Options::NONE);
        if let Ok(number) = read_number(self.guided) {
            return Game::new(FleaDevil, practice, Deal::numbered(FleaDevil, number, true)).into();
        }
        if self.fly.is_empty() {
            return Position::read_board(self.board).expect("a lesson's board can be read").practice().into();
        }
        // Only the top cards are written. The rest follow in any order.
        let (mut fly, stock, mut rest) = (cards(self.fly), cards(self.stock), reserve::FLY.cards());
        for card in fly.iter().chain(&stock) {
            rest.iter().position(|other| other == card).map(|at| rest.remove(at));
        }
        fly.extend(rest.drain(..usize::from(reserve::FLY.reserve) - fly.len()));
        let deal = Deal { cards: [fly, stock, rest].concat(), number: None, chosen: true };
        Game::new(reserve::FLY, practice, deal).into()
    }
}
