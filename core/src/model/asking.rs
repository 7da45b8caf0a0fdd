//! What a restart comes back to, besides the games: an open question, the scorekeeper or the deck.

use serde::{Deserialize, Serialize};

use super::market::Question;
use super::pages::PageState;
use super::state::{AnyTable, Model, with_table};
use crate::cards::Card;
use crate::saves::Drafts;

#[derive(Serialize, Deserialize)]
struct Asking {
    /// The terminal may have played on since, so the question names its game and its last change.
    game: String,
    changed: i64,
    about: About,
}

#[derive(Serialize, Deserialize)]
enum About {
    Undo,
    Hint,
    Move { selected: Card, questions: Vec<Question> },
}

impl Model {
    /// The drafts, with what is open now.
    pub(super) fn current_drafts(&self) -> Drafts {
        let (table, coach) = (self.table(), self.table().coach());
        let about = match table {
            _ if with_table!(table, table => table.confirming_undo) => Some(About::Undo),
            _ if coach.is_open && coach.query.is_none() => Some(About::Hint),
            AnyTable::Market(table) if !table.focus.questions.is_empty() => {
                Some(About::Move { selected: table.focus.selected, questions: table.focus.questions.clone() })
            }
            _ => None,
        };
        let ledger = table.ledger();
        let asking = about.map(|about| Asking { game: ledger.id.clone(), changed: ledger.changed, about });
        Drafts {
            open: self.pages.iter().find_map(PageState::draft),
            asking: asking.and_then(|asking| serde_json::to_string(&asking).ok()),
            ..self.drafts.clone()
        }
    }

    /// A selection closes a question without waiting for the disk, so that is saved at the next wake-up.
    pub fn has_unsaved_drafts(&self) -> bool {
        !self.is_transferring() && self.current_drafts() != self.drafts
    }

    /// Opens the question that was open when the app last ran.
    pub fn ask_again(&mut self) {
        let saved = self.drafts.asking.as_deref().and_then(|text| serde_json::from_str::<Asking>(text).ok());
        let ledger = self.table().ledger();
        let is_current = |asking: &Asking| asking.game == ledger.id && asking.changed == ledger.changed;
        let Some(asking) = saved.filter(is_current) else { return };
        match (asking.about, self.table_mut()) {
            (About::Undo, any) => with_table!(any, table => table.confirm_undo()),
            (About::Hint, any) => with_table!(any, table => table.open_coach(None)),
            (About::Move { selected, questions }, AnyTable::Market(table)) => {
                table.select(selected);
                for question in questions {
                    table.ask(question);
                }
            }
            (About::Move { .. }, AnyTable::Reserve(_)) => {}
        }
    }
}
