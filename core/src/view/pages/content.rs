//! A page before it has a place, and the pieces that pages are made of.

use crate::model::{Intent, Link, Notice, Tap};
use crate::screen::art::MEDAL;
use crate::screen::{Block, KeyBinding, Poster, SheetLine};
use crate::view::choice::Choice;

#[derive(Default)]
pub(in crate::view) struct PageContent {
    pub name: &'static str,
    /// What a screen reader calls it.
    pub title: String,
    pub blocks: Vec<Block>,
    /// The bar, from top to bottom and toward the thumb. It has two rows at most.
    pub rows: Vec<Vec<Choice>>,
    /// How much confetti it throws, where 1 is the usual amount.
    pub confetti: f32,
    pub style: Style,
    /// What the swipes to the right and to the left do.
    pub turns: [Option<Intent>; 2],
    /// With none, the keys for left and right turn the page.
    pub arrows: Vec<KeyBinding>,
    pub poster: Option<Poster>,
    /// A line above the bar, which says what the next tap will do.
    pub tip: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::view) enum Style {
    /// The phone's own lists.
    #[default]
    Plain,
    /// Receipts, under an awning.
    Painted,
    /// A sheet over the table.
    Modal,
}

impl PageContent {
    /// It takes its title from its banner.
    pub fn new(name: &'static str, blocks: Vec<Block>, rows: Vec<Vec<Choice>>) -> Self {
        let title = blocks.iter().find_map(|block| {
            if let Block::Banner { title, .. } = block { Some(title.clone()) } else { None }
        });
        Self { name, title: title.unwrap_or_default(), blocks, rows, ..Self::default() }
    }

    /// Its bar is one row: Back, and then the `others`.
    pub fn with_back(
        name: &'static str,
        blocks: Vec<Block>,
        others: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self::new(name, blocks, vec![[back()].into_iter().chain(others).collect()])
    }

    pub fn painted(self) -> Self {
        Self { style: Style::Painted, ..self }
    }

    /// Page `number` of a booklet of `count`, which is turned by a swipe or by its buttons.
    pub fn leaf(
        name: &'static str,
        blocks: Vec<Block>,
        number: usize,
        count: usize,
        page: fn(usize) -> Link,
    ) -> Self {
        let turn = |id: &str, label: String, to: usize| Choice::new(id, label, Tap::Turn(page(to)));
        let previous = turn("previous", tr!(page_previous), number.saturating_sub(1))
            .only_if(number > 0, Notice::FirstPage);
        let next =
            turn("next", tr!(page_next), number + 1).only_if(number + 1 < count, Notice::LastPage).leading();
        let turns = [&previous, &next].map(|choice| (!choice.is_barred()).then(|| choice.intent.clone()));
        Self { turns, ..Self::with_back(name, blocks, [previous, next]) }
    }
}

pub(super) fn banner(picture: &str, title: impl Into<String>, subtitle: impl Into<String>) -> Block {
    let picture = if picture.is_empty() { String::new() } else { format!("{MEDAL}{picture}") };
    Block::Banner { picture, title: title.into(), subtitle: subtitle.into() }
}

pub(super) fn heading(text: impl Into<String>) -> Block {
    Block::Heading { text: text.into() }
}

pub(super) fn text(text: impl Into<String>) -> Block {
    Block::Text { text: text.into() }
}

pub(super) fn sheet(lines: impl IntoIterator<Item = SheetLine>) -> Block {
    Block::Sheet { lines: lines.into_iter().collect() }
}

pub(super) fn back() -> Choice {
    Choice::new("back", tr!(page_back), Tap::Back)
}
