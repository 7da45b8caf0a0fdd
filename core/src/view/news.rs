//! What a screen reader is told has happened.

use super::scene::Scene;
use crate::games::flea_devil::Position;
use crate::games::reserve::{FlyPlace, FlyPosition};
use crate::play::{Game, Round};
use crate::screen::{Block, Control, SheetLine};
use crate::text::narration::Narrated;
use crate::text::words;

/// The step that was made or taken back between two states of one game, or else the new deal.
fn step<R: Narrated>(before: &Game<R>, after: &Game<R>) -> String {
    let told = |round: &Round<R>| round.last().map(|(from, step)| from.narrate(&step.moves));
    let (was, now) = (before.round(), after.round());
    let told = match now.played().len().cmp(&was.played().len()) {
        _ if was.deal != now.deal => Some(match now.deal.number {
            Some(number) => tr!(speech_now_playing, number = number.to_string()),
            None => tr!(speech_now_playing_own),
        }),
        std::cmp::Ordering::Less => told(was).map(|told| tr!(speech_undone, step = told)),
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => told(now),
    };
    told.unwrap_or_default()
}

/// A step, and the figures that it changed.
pub(crate) fn of_flea_devil(before: &Game<Position>, after: &Game<Position>) -> Vec<String> {
    let (was, now) = (before.position(), after.position());
    let mut news = vec![step(before, after)];
    if after.is_playing() {
        let (dollars, points, cards) = (now.bankroll, now.score(), now.market.len());
        news.extend((dollars != was.bankroll).then(|| tr!(speech_new_bankroll, dollars)));
        news.extend((points != was.score()).then(|| tr!(speech_new_score, points)));
        news.extend((cards != was.market.len()).then(|| tr!(speech_cards_left, cards)));
    }
    news
}

/// A step, the card that it turned up, and all that can now go home.
pub(crate) fn of_reserve(before: &Game<FlyPosition>, after: &Game<FlyPosition>) -> Vec<String> {
    let (was, now) = (before.position(), after.position());
    let mut news = vec![step(before, after)];
    if !after.is_playing() {
        return news;
    }
    let supplies = [FlyPlace::Stock].into_iter().chain(now.parameters.reserve_pile.map(FlyPlace::Reserve));
    for place in supplies.filter(|&place| now.top(place) != was.top(place)) {
        let key = words::place_key(place);
        news.push(match now.top(place) {
            Some(top) => tr!(speech_now_shows, place = key, card = words::card(top.card)),
            None => tr!(speech_now_empty, place = key),
        });
    }
    let ready = now.sources().filter(|&from| now.send_home(from).is_some());
    let cards = words::list(ready.filter_map(|from| {
        let (place, number) = (words::place_key(from), words::place_number(from));
        Some(tr!(speech_card_from, card = words::card(now.top(from)?.card), place, number))
    }));
    news.extend((!cards.is_empty()).then(|| tr!(speech_ready_cards, cards)));
    news
}

/// The parts of a screen whose change is worth saying. A progress bar is not one: it would never stop talking.
pub(crate) struct Gist {
    title: String,
    prompt: Option<String>,
    selected: Option<String>,
    page: Vec<String>,
}

impl Gist {
    /// More than this much of a changed page is for the player to read.
    const MOST_LINES: usize = 2;

    pub(super) fn of(screen: &Scene) -> Self {
        let mut cards = screen.table.iter().flat_map(|table| &table.cards);
        let blocks = screen.page.iter().flat_map(|page| told_blocks(screen.name, &page.blocks));
        let prompt = screen.prompt.as_ref().filter(|prompt| prompt.urgent);
        Self {
            title: screen.title.clone(),
            prompt: prompt.map(|prompt| with_answers(&prompt.text, &screen.answers)),
            selected: cards.find(|card| card.selected).map(|card| card.spoken.clone()),
            page: blocks.flat_map(lines).collect(),
        }
    }

    /// What is new since `before`. A refusal is said again, even if it is the same one.
    pub fn since(&self, before: &Self, refused: bool, says_selection: bool) -> Vec<String> {
        let selected = self.selected.iter().filter(|_| says_selection && self.selected != before.selected);
        let prompt = self.prompt.iter().filter(|_| refused || self.prompt != before.prompt);
        // A new page's title is spoken by the shell, so it adds only the line under that.
        let most = if self.title == before.title { Self::MOST_LINES } else { 1 };
        let page = self.page.iter().filter(|line| !line.is_empty() && !before.page.contains(line)).take(most);
        page.chain(selected).chain(prompt).cloned().collect()
    }
}

fn with_answers(question: &str, answers: &[String]) -> String {
    let answers = answers.iter().cloned().reduce(|first, second| tr!(speech_either, first, second));
    answers.map_or_else(|| question.into(), |answers| tr!(speech_question, question, answers))
}

/// The rows of a long list come and go as it scrolls, which is no news.
fn told_blocks<'a>(name: &str, blocks: &'a [Block]) -> &'a [Block] {
    if ["history", "deleted", "score-sheet"].contains(&name) { &blocks[..1] } else { blocks }
}

fn lines(block: &Block) -> Vec<String> {
    let told = |line: &SheetLine| match line.control {
        // A control says its own change, and a grid's is in the page's heading or its selected line.
        Some(Control::Toggle { .. } | Control::Cell { .. }) => String::new(),
        // Only a selected line is read in full.
        _ => words::listed([&line.label, &line.value, if line.selected { &line.detail } else { "" }]),
    };
    match block {
        Block::Banner { subtitle: text, .. } | Block::Text { text } | Block::Cards { label: text, .. } => {
            vec![text.clone()]
        }
        Block::Sheet { lines } | Block::Figures { figures: lines } => lines.iter().map(told).collect(),
        Block::Heading { .. } | Block::Progress { .. } | Block::Chart { .. } => Vec::new(),
    }
}

/// Clauses as sentences, or nothing if there are none.
pub(crate) fn announcement(clauses: &[String]) -> Option<String> {
    // A prompt or a page's line may be a sentence already, in any language.
    const STOPS: [char; 7] = ['.', '?', '!', '…', '。', '？', '！'];
    let sentences = clauses.iter().filter(|clause| !clause.is_empty()).map(|clause| {
        let said = words::spoken(clause);
        if clause.ends_with(STOPS) { words::sentence(&said) } else { words::with_full_stop(&said) }
    });
    Some(words::sentences(sentences)).filter(|said| !said.is_empty())
}
