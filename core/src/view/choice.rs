//! A button before it has a place, and the rows that give it one.

use super::rule::Rule;
use super::viewport::{GAP, gap_in};
use crate::model::{Intent, Link, Notice, Spot, TableTap, Tap};
use crate::play::{Game, Rules};
use crate::screen::{Button, CardAction, Frame, Look};
use crate::text::words;

/// Back's share of a page's last row.
const BACK_SHARE: f32 = 0.3;

#[derive(Clone)]
pub(super) struct Choice {
    pub id: String,
    pub label: String,
    pub detail: String,
    pub badge: String,
    pub picture: &'static str,
    pub look: Look,
    pub intent: Intent,
    /// Whether its row reads left to right in either hand, as digits do.
    pub keeps_side: bool,
    pub share: Option<String>,
    pub shares_poster: bool,
    pub destructive: bool,
    pub rule: Option<Rule>,
    /// Said in place of its words, unless it is empty.
    pub spoken: String,
}

impl Choice {
    pub fn new(id: impl Into<String>, label: impl Into<String>, intent: impl Into<Intent>) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            detail: String::new(),
            badge: String::new(),
            picture: "",
            look: Look::Plain,
            intent: intent.into(),
            keeps_side: false,
            share: None,
            shares_poster: false,
            destructive: false,
            rule: None,
            spoken: String::new(),
        }
    }

    /// One that can't be played, and says why when it is tapped.
    pub fn refused(id: impl Into<String>, label: impl Into<String>, why: Notice) -> Self {
        Self::new(id, label, Tap::Back).barred(why)
    }

    /// A small icon over its label. The id names the picture too.
    pub fn tool(id: &'static str, label: impl Into<String>, intent: impl Into<Intent>) -> Self {
        Self { picture: id, look: Look::Quiet, ..Self::new(id, label, intent) }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn saying(self, spoken: impl Into<String>) -> Self {
        Self { spoken: spoken.into(), ..self }
    }

    pub fn under(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub fn named(self, id: &str) -> Self {
        Self { id: id.into(), ..self }
    }

    pub fn keeping_side(self) -> Self {
        Self { keeps_side: true, ..self }
    }

    pub fn barred(self, why: Notice) -> Self {
        let look = if self.look == Look::Quiet { Look::QuietBarred } else { Look::Barred };
        Self { look, intent: why.into(), ..self }
    }

    pub fn only_if(self, allowed: bool, why: Notice) -> Self {
        if allowed { self } else { self.barred(why) }
    }

    pub fn is_barred(&self) -> bool {
        matches!(self.look, Look::Barred | Look::QuietBarred)
    }

    pub fn main(self) -> Self {
        self.leading().guarded()
    }

    /// Gold, but not guarded, for what is done with quick taps.
    pub fn leading(self) -> Self {
        Self { look: if self.is_barred() { self.look } else { Look::Main }, ..self }
    }

    /// It ends or removes something.
    pub fn destructive(self) -> Self {
        Self { destructive: true, ..self.guarded() }
    }

    /// Deaf to the second half of a double tap.
    pub fn guarded(self) -> Self {
        Self { intent: Intent { guarded: true, ..self.intent }, ..self }
    }

    pub fn said(&self) -> String {
        if !self.spoken.is_empty() {
            return self.spoken.clone();
        }
        let barred = if self.is_barred() { tr!(speech_not_now) } else { String::new() };
        words::listed([&self.badge, &self.label, &self.detail, &barred])
    }

    /// As a screen reader's action on the card at `spot`.
    pub fn on(self, spot: Spot) -> CardAction {
        CardAction { label: self.said(), token: self.intent.at(spot).token() }
    }

    pub fn at(self, frame: Frame) -> Button {
        Button {
            spoken: self.said(),
            token: self.intent.token(),
            id: self.id,
            frame,
            picture: self.picture.into(),
            label: self.label,
            detail: self.detail,
            badge: self.badge,
            look: self.look,
            share: self.share,
            help: self.rule.map(|rule| rule.token().to_owned()),
            help_label: self.rule.map_or(String::new(), |_| tr!(shell_rule)),
            ghost: None,
            destructive: self.destructive,
            shares_poster: self.shares_poster,
        }
    }
}

/// As [`row`], for tools. They have no fill, so they need no gap.
pub(super) fn bar(frame: Frame, choices: Vec<Choice>, mirror: bool) -> impl Iterator<Item = Button> {
    let count = choices.len();
    (0..)
        .zip(choices)
        .map(move |(at, choice)| choice.at(frame.columns(at, 1, count, 0.0).mirrored(frame, mirror)))
}

/// Shares a row equally. The last choice stands at the right, or at the left when `mirror` is set.
pub(super) fn row(frame: Frame, choices: Vec<Choice>, mirror: bool) -> impl Iterator<Item = Button> {
    let count = choices.len();
    let gap = gap_in(frame, count);
    (0..)
        .zip(choices)
        .map(move |(at, choice)| choice.at(frame.columns(at, 1, count, gap).mirrored(frame, mirror)))
}

/// A page's last row. The way out stands at the far end, and the others share the rest.
pub(super) fn last_row(frame: Frame, mut choices: Vec<Choice>, mirror: bool) -> Vec<Button> {
    if !choices.first().is_some_and(is_way_out) {
        return row(frame, choices, mirror).collect();
    }
    let far = Frame { width: (frame.width * BACK_SHARE).floor(), ..frame };
    let near = Frame { x: far.right() + GAP, width: frame.width - far.width - GAP, ..frame };
    let back = choices.remove(0).at(far.mirrored(frame, mirror));
    [back].into_iter().chain(row(near.mirrored(frame, mirror), choices, mirror)).collect()
}

pub(super) fn is_way_out(choice: &Choice) -> bool {
    ["back", "home"].contains(&choice.id.as_str()) && choice.look != Look::Main
}

pub(super) fn menu() -> Choice {
    Choice::tool("menu", tr!(table_game), Link::Menu)
}

pub(super) fn home() -> Choice {
    Choice::tool("house", tr!(table_home), Link::Home).named("home")
}

pub(super) fn undo<R: Rules>(game: &Game<R>) -> Choice {
    Choice::tool("undo", tr!(table_undo), Tap::Table(game.kind(), TableTap::Undo))
        .only_if(game.can_undo(), Notice::NothingToUndo)
}

pub(super) fn redo<R: Rules>(game: &Game<R>) -> Choice {
    Choice::tool("redo", tr!(table_redo), Tap::Table(game.kind(), TableTap::Redo))
        .only_if(game.can_redo(), Notice::NothingToRedo)
}

/// Leaves a question or the coach's panel.
pub(super) fn close() -> Choice {
    Choice::tool("close", tr!(table_back), Tap::Back).named("back")
}

/// Leaves the table of a round that has ended.
pub(super) fn back_to_ending() -> Choice {
    Choice::new("back", tr!(table_back_to_result), Tap::Back).main()
}
