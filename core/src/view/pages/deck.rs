//! A real deck that is typed in, at one tap a card.

use super::content::{PageContent, banner, heading, sheet};
use super::lines::line;
use crate::cards::{Card, Rank, Suit};
use crate::games::GameKind;
use crate::model::pages::{Cursor, PageTap};
use crate::model::{DraftEdit, Link, Model, Notice};
use crate::notation::cards;
use crate::screen::SheetLine;
use crate::text::words;
use crate::view::choice::Choice;
use crate::view::faces;
use crate::view::theme::Theme;

const COLUMNS: usize = 7;

pub(super) fn deck(model: &Model, cursor: Option<Cursor>) -> PageContent {
    let (typed, whole, theme) = (cards(&model.drafts.deck), GameKind::FleaDevil.size(), model.theme());
    let cursor = cursor.filter(|cursor| cursor.at < typed.len());
    let subtitle = match typed.last() {
        None => tr!(deck_empty),
        Some(_) if typed.len() == whole => tr!(deck_whole, cards = whole),
        Some(&last) => tr!(deck_progress, typed = typed.len(), cards = whole, card = words::card(last)),
    };
    // The keys come first, so that they stay where they are as the deck grows.
    let mut blocks = vec![banner("", tr!(deck_title), subtitle), sheet(keys(theme, &typed, cursor))];
    let old = cards(&model.drafts.old_deck).len();
    let mut ways = Vec::new();
    if !typed.is_empty() {
        let in_order = typed.iter().enumerate().map(|(at, &card)| {
            let spoken = tr!(deck_card, number = at + 1, card = words::spoken_card(card));
            let cell = line(words::card(card), "", "").saying(spoken);
            let selected = cursor.is_some_and(|cursor| cursor.at == at);
            let cell = cell.tapping(format!("typed-{}", at + 1), PageTap::Pick((!selected).then_some(at)));
            SheetLine { selected, ..cell.cell(at, COLUMNS, Some(faces::face(theme, card))) }
        });
        blocks.extend([heading(tr!(deck_heading)), sheet(in_order)]);
        let detail = tr!(deck_new_detail, cards = typed.len());
        ways.push(line(tr!(deck_new), detail, "").pictured("bin").destroying("clear", DraftEdit::NewDeck));
    }
    let has_old = !model.drafts.old_deck.is_empty();
    if has_old && !typed.is_empty() {
        let swap = line(tr!(deck_swap), tr!(page_cards, cards = old), "");
        ways.push(swap.guarding("swap", DraftEdit::SwapDecks));
    }
    blocks.extend((!ways.is_empty()).then(|| sheet(ways)));

    let (tip, bar) = match cursor {
        Some(cursor) => correcting(typed[cursor.at], cursor),
        None if has_old && typed.is_empty() => {
            let undo = Choice::new("undo", tr!(deck_bring_back), DraftEdit::SwapDecks).guarded();
            (Some(tr!(deck_before, cards = old)), vec![undo])
        }
        None => {
            let undo = Choice::new("undo", tr!(page_undo), DraftEdit::EraseCard)
                .only_if(!typed.is_empty(), Notice::NothingTyped);
            let done = Choice::new("open", tr!(page_done), Link::TypedDeck)
                .only_if(typed.len() == whole, Notice::DeckIncomplete);
            (None, vec![undo, done.main()])
        }
    };
    PageContent { tip, ..PageContent::with_back("deck", blocks, bar) }
}

/// Each suit has two rows, and a Zonker or a Lot to fill them. A key that is typed is grey, and selects its card.
fn keys(theme: Theme, typed: &[Card], cursor: Option<Cursor>) -> Vec<SheetLine> {
    let suits = Suit::ALL.into_iter().zip(Card::ZONKERS.into_iter().chain(Card::LOTS));
    let pack =
        suits.flat_map(|(suit, last)| Rank::all().map(move |rank| Card::new(rank, suit)).chain([last]));
    let key = |(index, card): (usize, Card)| {
        let (id, place) = (format!("key-{card}"), typed.iter().position(|&each| each == card));
        let selected = cursor.is_some_and(|cursor| Some(cursor.at) == place);
        let key = line(words::card(card), "", place.map_or(String::new(), |at| (at + 1).to_string()));
        let key = match place {
            Some(_) if selected => key.tapping(id, PageTap::Pick(None)),
            Some(at) if cursor.is_none() => key.tapping(id, PageTap::Pick(Some(at))),
            _ => key.tapping(id, DraftEdit::Card(card)),
        };
        let spoken = place.map_or_else(
            || spoken_key(card),
            |at| tr!(deck_typed_key, card = spoken_key(card), number = at + 1),
        );
        let face = if place.is_some() { faces::dimmed(theme, card) } else { faces::face(theme, card) };
        SheetLine { selected, ..key.saying(spoken).cell(index, COLUMNS, Some(face)) }
    };
    pack.enumerate().map(key).collect()
}

/// The two Zonkers have a key each, and so do the two Lots.
fn spoken_key(card: Card) -> String {
    let number =
        [Card::ZONKERS, Card::LOTS].iter().find_map(|twins| twins.iter().position(|&twin| twin == card));
    let card = words::spoken_card(card);
    number.map(|at| tr!(deck_twin_key, card, number = at + 1)).unwrap_or(card)
}

fn correcting(card: Card, cursor: Cursor) -> (Option<String>, Vec<Choice>) {
    let (number, card) = (cursor.at + 1, words::card(card));
    let (tip, other) = if cursor.inserts {
        (tr!(deck_inserting, number, card), tr!(deck_replace))
    } else {
        (tr!(deck_replacing, number, card), tr!(deck_insert))
    };
    let bar = vec![
        Choice::new("remove", tr!(deck_remove), DraftEdit::EraseCard).destructive(),
        Choice::new("insert", other, PageTap::Insert(!cursor.inserts)),
        Choice::new("cancel", tr!(page_cancel), PageTap::Pick(None)),
    ];
    (Some(tip), bar)
}
