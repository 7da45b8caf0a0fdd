//! Practice, dailies, lessons and puzzles. Each lies over the player's own game, and leaves that alone.

use serde::{Deserialize, Serialize};

use super::effect::{Cause, Effect, Onward};
use super::exercise::Exercise;
use super::pages::PageState;
use super::state::Model;
use crate::daily::Day;
use crate::games::{AnyGame, GameKind, with_game, with_variant};
use crate::lessons::LESSONS;
use crate::notation::read_number;
use crate::play::{Game, Ledger, Options, Purpose};
use crate::puzzles::Topic;
use crate::saves::{Attempt, DraftPage, Drafts, Settings, Write};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum SideTap {
    Practise(Source),
    /// Plays a day of the open calendar.
    Daily(Day),
    Lesson(usize),
    /// A puzzle, by its place in its topic.
    Puzzle(Topic, usize),
    /// Starts the lesson or the puzzle on the table again.
    Retry,
    /// The first start's other way in: the hand, and then the first lesson.
    Learn {
        left_hand: bool,
    },
    /// Ends practice or a daily, and goes back to the page that it was begun from, if there was one.
    End(GameKind),
    /// Goes to the player's own game, whatever covers it.
    Own(GameKind),
    /// Puts the game on the score sheet, or the selected copy, back on its table.
    TakeUp,
}

/// Where practice starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Source {
    /// The open round's deal.
    Deal,
    /// After the open round's last move.
    LastMove,
    Replay,
    /// Before the review's selected slip.
    Slip,
    /// The deal of the practice on the table.
    Again,
    Number(String),
}

/// A change of what lies on one table, with the settings and drafts that go with it.
struct Switch {
    games: Vec<Write>,
    settings: Settings,
    drafts: Drafts,
}

impl Model {
    pub(super) fn tap_side(&self, tap: SideTap, now: i64) -> Option<Vec<Effect>> {
        let returns_to = |game: GameKind| self.waiting.as_ref().filter(|waiting| waiting.side == game);
        let onward = match tap {
            SideTap::Practise(Source::Again) | SideTap::Retry => Onward::Stay,
            SideTap::Puzzle(..) if matches!(self.pages.last(), Some(PageState::Review(_))) => Onward::Wait,
            SideTap::Practise(_) | SideTap::Daily(_) => Onward::Wait,
            SideTap::End(game) if returns_to(game).is_some() => Onward::Return,
            _ => Onward::Close,
        };
        let switch = match (tap, self.pages.last()) {
            (SideTap::Practise(source), _) => self.practise(source)?,
            (SideTap::Daily(day), Some(PageState::Daily(calendar))) => {
                let game = calendar.game;
                let ledger = Ledger { kind: Purpose::Daily, ..Ledger::new(day.id(game), Options::NONE, now) };
                let fresh =
                    || with_variant!(game, variant => Game::new(variant, ledger, day.deal(game)).into());
                let daily = calendar.stored(day).cloned().unwrap_or_else(fresh);
                // Only the first try counts.
                let is_open = day == calendar.day && !with_game!(&daily, daily => daily.is_over());
                is_open.then(|| self.switch(game, Write::Cover(daily)))?
            }
            (SideTap::Lesson(index), _) => self.start_lesson(index)?,
            (SideTap::Puzzle(topic, place), _) => {
                let puzzle = Some(self.puzzles.of_topic(topic).get(place)?.0.to_string());
                let mut switch =
                    self.start_exercise(GameKind::FleaDevil, Write::Uncover(GameKind::FleaDevil));
                switch.drafts.attempt.puzzle = puzzle;
                switch
            }
            (SideTap::Retry, _) => {
                let game = self.exercise()?.game();
                let mut switch = self.switch(game, Write::Uncover(game));
                switch.drafts.lesson = self.drafts.lesson;
                switch.drafts.attempt.puzzle.clone_from(&self.drafts.attempt.puzzle);
                switch
            }
            (SideTap::Learn { left_hand }, _) => {
                let switch = self.start_lesson(0)?;
                Switch { settings: Settings { left_hand, ..switch.settings }, ..switch }
            }
            (SideTap::End(game), _) => {
                let switch = self.switch(game, Write::Uncover(game));
                let showing = returns_to(game).map_or(game, |waiting| waiting.under);
                Switch { settings: Settings { showing, ..switch.settings }, ..switch }
            }
            (SideTap::Own(game), _) => self.switch(game, Write::Uncover(game)),
            (SideTap::TakeUp, Some(PageState::ScoreSheet(sheet))) if sheet.game.ledger().set_aside => {
                self.take_up(&sheet.game)
            }
            (SideTap::TakeUp, Some(PageState::Copies(copies))) => {
                self.take_up(copies.selected().filter(|game| game.ledger().ended.is_none())?)
            }
            (SideTap::Daily(_) | SideTap::TakeUp, _) => return None,
        };
        let mut writes = switch.games;
        writes.push(Write::Drafts(switch.drafts));
        writes.extend((switch.settings != self.settings).then_some(Write::Settings(switch.settings)));
        Some(vec![Effect::save(writes, Cause::Switch(onward))])
    }

    fn take_up(&self, game: &AnyGame) -> Switch {
        let kind = game.kind();
        if game.ledger().kind == Purpose::Daily {
            return self.switch(kind, Write::Cover(game.clone()));
        }
        let mut switch = self.switch(kind, Write::TakeUp(game.clone()));
        match game {
            AnyGame::Paper(_) => {
                switch.drafts = Drafts { open: Some(DraftPage::Scorekeeper), ..self.drafts.clone() }
            }
            _ => switch.games.push(Write::Uncover(kind)),
        }
        switch
    }

    /// Any lesson or puzzle on that game's table ends.
    fn switch(&self, game: GameKind, write: Write) -> Switch {
        let settings =
            Settings { showing: game, lessons: self.lessons_done(), welcomed: true, ..self.settings };
        let mut drafts = Drafts { open: None, asking: None, ..self.drafts.clone() };
        if self.lesson(game).is_some() || self.open_exercise().is_some_and(|exercise| exercise.game() == game)
        {
            drafts.lesson = None;
            drafts.attempt = Attempt::default();
        }
        // Only a game with a score has a target.
        drafts.target.take_if(|_| game.has_rounds());
        Switch { games: vec![write], settings, drafts }
    }

    fn practise(&self, source: Source) -> Option<Switch> {
        let is_again = matches!(source, Source::Again);
        let target = match (&source, self.pages.last()) {
            (Source::Slip, Some(PageState::Review(review))) => Some(review.slip()?.target),
            _ => self.drafts.target.filter(|_| is_again),
        };
        let game = match (source, self.pages.last()) {
            (Source::Deal, Some(page)) => page.round()?.excerpt(0)?,
            (Source::LastMove, Some(PageState::Record(round))) => round.excerpt(usize::MAX)?,
            (Source::Replay, Some(PageState::Replay(replay))) => replay.watched.clone(),
            (Source::Slip, Some(PageState::Review(review))) => review.slip()?.better.clone(),
            (Source::Again, _)
                if self.exercise().is_none() && self.table().ledger().kind == Purpose::Practice =>
            {
                self.table().game().excerpt(0, 0)?
            }
            (Source::Number(number), _) => {
                AnyGame::practice(self.settings.showing, read_number(&number).ok()?, self.settings.options)
            }
            _ => return None,
        };
        let kind = game.kind();
        let mut switch = self.switch(kind, Write::Cover(game));
        if kind.has_rounds() {
            switch.drafts.target = target;
        }
        if is_again {
            // The guided round starts over as a lesson still.
            switch.drafts.lesson = self.drafts.lesson;
        }
        Some(switch)
    }

    fn start_lesson(&self, index: usize) -> Option<Switch> {
        let lesson = LESSONS.get(index)?;
        let write =
            if lesson.is_guided() { Write::Cover(lesson.start()) } else { Write::Uncover(lesson.game) };
        let mut switch = self.start_exercise(lesson.game, write);
        switch.drafts.lesson = Some((lesson.bit, 0));
        Some(switch)
    }

    /// There is one lesson or puzzle at a time, so one on another table ends too.
    fn start_exercise(&self, game: GameKind, write: Write) -> Switch {
        let mut switch = self.switch(game, write);
        let open = self.open_lesson().map(|lesson| lesson.game).or(self.open_exercise().map(Exercise::game));
        switch.games.extend(open.filter(|&other| other != game).map(Write::Uncover));
        switch.drafts.lesson = None;
        switch.drafts.attempt = Attempt::default();
        switch
    }
}
