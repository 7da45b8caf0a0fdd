//! What the solver has said, and the panel that stands in for a table's choices while it speaks.

use serde::{Deserialize, Serialize};

use super::choice::Choice;
use super::{Change, Glance, PageName, State, words};
use crate::cards::Card;
use crate::play::{GameKind, Purpose};
use crate::saves::AnyGame;
use crate::solver::{Prospect, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Query {
    Hint,
    /// "Can I still win?"
    Outlook,
}

pub(crate) enum Advice {
    Hint {
        why: String,
        step: Change,
        /// The cards of the Market that it moves or hauls. The last is the one to select.
        cards: Vec<Card>,
    },
    Verdict(Verdict),
}

/// A review, ready to be shown.
pub(crate) struct Study {
    /// For the deal, and after each step.
    pub prospects: Vec<Prospect>,
    /// The best line, at its deal, if there is one.
    pub best: Option<AnyGame>,
    pub slips: Vec<Slip>,
}

pub(crate) struct Slip {
    /// From 0.
    pub step: usize,
    pub cost: u32,
    /// What was played, and what would have been better.
    pub told: [String; 2],
    /// The round just before it, with the better line to come.
    pub better: AnyGame,
}

/// The table's Hint. In a lesson it makes the move.
pub(super) fn tool(state: &State) -> Choice {
    if let Some((lesson, made)) = state.script(state.settings.showing) {
        let show = Choice::tool("hint", "Show me", Change::Redo(lesson.game));
        return show.only_if(lesson.beat(made).is_some(), "this lesson is finished").guarded();
    }
    // A slip of the thumb mustn't take a game off the book, so there it asks first.
    let query = (!is_by_the_book(state)).then_some(Query::Hint);
    Choice::tool("hint", "Hint", Glance::Coach(query)).only_if(state.is_playing(), "the round is over")
}

fn is_by_the_book(state: &State) -> bool {
    let by_the_book = match state.settings.showing {
        GameKind::FleaDevil => state.flea_devil.by_the_book(),
        GameKind::Fly => state.fly.by_the_book(),
    };
    by_the_book && state.ledger().kind != Purpose::Practice
}

/// Its words, its two choices, and its two tools.
pub(super) fn panel(state: &State) -> (String, [Choice; 2], [Choice; 2]) {
    let is_fly = state.settings.showing == GameKind::Fly;
    let mut main = Choice::new("show-hint", "Show a hint", Glance::Coach(Some(Query::Hint)));
    let words = match (&state.focus.advice, state.focus.query) {
        (Some(Advice::Hint { why, step, .. }), _) => {
            main = Choice::new("play-hint", "Play it", step.clone());
            words::sentence(why)
        }
        (Some(Advice::Verdict(verdict)), _) => match verdict {
            Verdict::Winnable if is_fly => "Yes, however the covered cards lie.",
            Verdict::Winnable => "Yes. There is a way to clear the Market from here.",
            Verdict::Jamboree => "Not by clearing it. But one parking is a Jamboree, which counts as a win.",
            Verdict::Unwinnable if is_fly => "No, however the covered cards lie. Undo may bring it back.",
            Verdict::Unwinnable => "No. Every way on from here has been ruled out. Undo may bring it back.",
            Verdict::Unknown if is_fly => "Don't know. What you can see doesn't settle it.",
            Verdict::Unknown => "Don't know. No win was found, but none was ruled out.",
        }
        .into(),
        (None, Some(_)) => "Thinking…".into(),
        (None, None) => "A hint or a verdict will take this game off the book.".into(),
    };
    let outlook = Choice::new("outlook", "Can I still win?", Glance::Coach(Some(Query::Outlook))).guarded();
    let rules = Choice::tool("rules", "Rules", Glance::Open(PageName::Contents));
    (words, [outlook, main.main()], [rules, Choice::tool("close", "Back", Glance::Back).named("back")])
}

/// The cards that the open panel's hint is about.
pub(super) fn lit(state: &State) -> Option<&[Card]> {
    match &state.focus.advice {
        Some(Advice::Hint { cards, .. }) if state.focus.coaching && state.page().is_none() => Some(cards),
        _ => None,
    }
}
