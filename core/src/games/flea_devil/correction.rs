//! Corrects or removes any round of a paper game.

use super::paper::{Paper, PaperPosition, PaperResult};
use crate::play::{Game, LATEST, Ledger};

/// A correction would strike the game out after so many rounds, and it has more.
pub(crate) struct EndsEarlyError(pub usize);

impl Game<PaperPosition> {
    /// The game with another result at `index`, or with none there. Both games hold all of their rounds.
    ///
    /// # Errors
    ///
    /// When a round would follow the game's last strike.
    pub fn corrected(
        &self,
        index: usize,
        entry: Option<PaperResult>,
        now: i64,
    ) -> Result<Self, EndsEarlyError> {
        let entries = self.rounds(0..self.round_count());
        let entries = entries.filter_map(|(at, round)| if at == index { entry } else { round.position().0 });
        let deal = || self.round().deal.clone();
        let mut game = Self::new(Paper, Ledger { deleted: false, ..self.ledger.clone() }, deal());
        let mut earlier = Vec::new();
        for entry in entries {
            if game.is_over() {
                return Err(EndsEarlyError(game.round_count()));
            } else if !game.is_playing() {
                earlier.push(game.round().clone());
                game.deal_round(deal());
            }
            game.play(vec![entry]).expect("the page offers only possible results");
        }
        earlier.into_iter().enumerate().for_each(|(at, round)| game.hold(at, round));
        if self.is_retired() {
            // This fails only if the game is now struck out, or has no round left.
            let _ = game.retire();
        }
        // A game that stays over keeps its date, and its place in the history.
        if !(self.is_over() && game.is_over()) {
            game.ledger.ended = game.is_over().then_some(now.clamp(0, LATEST));
            game.ledger.changed = now.max(self.ledger.changed + 1).min(LATEST);
            game.ledger.set_aside &= !game.is_over();
        }
        Ok(game)
    }
}
