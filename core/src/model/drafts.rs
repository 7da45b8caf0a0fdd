//! The scorekeeper, and the deck that is being typed. Each tap on them is saved.

use serde::{Deserialize, Serialize};

use super::effect::{Cause, Effect};
use super::pages::{Cursor, PageState};
use super::state::Model;
use crate::cards::Card;
use crate::games::flea_devil::paper::{Count, EasyGo, Paper, PaperResult};
use crate::notation::{cards, write_cards};
use crate::play::{Command, Moment};
use crate::saves::{Drafts, Write};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum DraftEdit {
    /// Sets one of the scorekeeper's counts.
    Count(Count, u8),
    /// Adds a card, or corrects the selected one.
    Card(Card),
    /// Takes out the selected card, or else the last.
    EraseCard,
    /// Puts the deck by, and starts another.
    NewDeck,
    /// Swaps the deck with the one that was put by.
    SwapDecks,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Scoring {
    /// With what has been counted.
    Won,
    Other(PaperResult),
    Undo,
    Retire,
}

impl Model {
    pub(super) fn edit_draft(&self, edit: DraftEdit) -> Vec<Effect> {
        let mut count = self.drafts.count;
        let mut deck = cards(&self.drafts.deck);
        let mut old_deck = self.drafts.old_deck.clone();
        let cursor = if let Some(&PageState::Deck(cursor)) = self.pages.last() { cursor } else { None };
        match (edit, cursor.filter(|cursor| cursor.at < deck.len())) {
            (DraftEdit::Count(which, how_many), _) if !count.with(which, how_many).is_possible() => {}
            (DraftEdit::Count(which, how_many), _) => count = count.with(which, how_many),
            (DraftEdit::Card(card), cursor) => type_card(&mut deck, card, cursor),
            (DraftEdit::EraseCard, Some(cursor)) => _ = deck.remove(cursor.at),
            (DraftEdit::EraseCard, None) => _ = deck.pop(),
            (DraftEdit::NewDeck, _) if deck.is_empty() => {}
            (DraftEdit::NewDeck, _) => old_deck = write_cards(&std::mem::take(&mut deck)),
            (DraftEdit::SwapDecks, _) => (deck, old_deck) = (cards(&old_deck), self.drafts.deck.clone()),
        }
        let drafts = Drafts { count, deck: write_cards(&deck), old_deck, ..self.drafts.clone() };
        vec![Effect::save(vec![Write::Drafts(drafts)], Cause::Draft)]
    }

    /// A result deals the round that it ends, and the game too if need be.
    pub(super) fn keep_score(&mut self, scoring: Scoring, now: i64) -> Option<Vec<Effect>> {
        let when = Moment { now, utc_offset: self.clock.utc_offset, played: 0 };
        let options = self.settings.options;
        let mut game = self.paper.clone().unwrap_or_else(|| self.dealer.new_game(Paper, None, options, now));
        let command = match scoring {
            Scoring::Won => Command::Play(vec![PaperResult::Won(self.drafts.count)]),
            Scoring::Other(entry) => Command::Play(vec![entry]),
            Scoring::Undo => Command::Undo,
            Scoring::Retire => Command::Retire,
        };
        if matches!(command, Command::Play(_)) && !game.is_playing() {
            game = game.after(Command::Next(None, options), &mut self.dealer, when).ok()?;
        }
        let after = game.after(command, &mut self.dealer, when).ok()?;
        let count = match (scoring, game.position().0) {
            // The count comes back, so that a wrong one can be mended and not entered afresh.
            (Scoring::Undo, Some(PaperResult::Won(count))) if after.is_playing() => count,
            _ => EasyGo::default(),
        };
        let game = Write::Game { before: self.paper.clone().map(Into::into), after: after.into() };
        let drafts = Write::Drafts(Drafts { count, ..self.drafts.clone() });
        Some(vec![Effect::save(vec![game, drafts], Cause::Score)])
    }
}

/// A card that is in the deck already is moved, so that no card is ever there twice.
fn type_card(deck: &mut Vec<Card>, card: Card, cursor: Option<Cursor>) {
    match (cursor, deck.iter().position(|&typed| typed == card)) {
        (None, None) => deck.push(card),
        (None, Some(_)) => {}
        (Some(Cursor { at, inserts: false }), None) => deck[at] = card,
        (Some(Cursor { at, inserts: false }), Some(was)) => deck.swap(at, was),
        (Some(Cursor { at, inserts: true }), None) => deck.insert(at, card),
        (Some(Cursor { at, inserts: true }), Some(was)) => {
            deck.remove(was);
            deck.insert(at - usize::from(was < at), card);
        }
    }
}
