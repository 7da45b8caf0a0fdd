//! Deletes and restores games, and corrects paper rounds. The next tap can take any of those back.

use serde::{Deserialize, Serialize};

use super::effect::{Cause, Edit, Effect};
use super::notice::Notice;
use super::pages::PageState;
use super::state::Model;
use crate::games::with_game;
use crate::saves::{Summary, Write};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum EditTap {
    /// Deletes the game on the score sheet, or with false restores it.
    Delete(bool),
    /// Gives the round that is being corrected its new result.
    Correct,
    RemoveRound,
    Undo,
}

impl Model {
    pub(super) fn tap_edit(&mut self, tap: EditTap, last: Option<Edit>, now: i64) -> Option<Vec<Effect>> {
        let (write, edit) = match (tap, self.pages.last()) {
            (EditTap::Delete(deleted), Some(PageState::ScoreSheet(sheet))) => {
                let game = with_game!(&sheet.game, game => Summary::of(game));
                (Write::Deleted { id: game.ledger.id.clone(), deleted }, Edit::Deleted { game, deleted })
            }
            (EditTap::Correct | EditTap::RemoveRound, Some(PageState::Correction(page))) => {
                let (before, index) = (page.game.clone(), page.index);
                let entry = matches!(tap, EditTap::Correct).then_some(page.entry);
                let mut after = match before.corrected(index, entry, now) {
                    Ok(after) => after,
                    Err(early) => return Some(self.refuse(Notice::EndsEarly(early.0))),
                };
                after.ledger.set_aside = !after.is_over() && !self.is_keeping(&after.ledger.id);
                let edit = Edit::Corrected { before: Box::new(before.clone()), after: after.clone(), index };
                (Write::Corrected { before, after }, edit)
            }
            (EditTap::Undo, _) => {
                let write = match last? {
                    Edit::Deleted { game, deleted } => {
                        Write::Deleted { id: game.ledger.id, deleted: !deleted }
                    }
                    Edit::Corrected { before, after, .. } => {
                        Write::Corrected { before: after, after: *before }
                    }
                };
                return Some(vec![Effect::save(vec![write], Cause::UndoEdit)]);
            }
            _ => return None,
        };
        Some(vec![Effect::save(vec![write], Cause::Edit(Box::new(edit)))])
    }

    /// Whether this is the scorekeeper's game.
    pub fn is_keeping(&self, id: &str) -> bool {
        self.paper.as_ref().is_some_and(|game| game.ledger.id == id)
    }
}
