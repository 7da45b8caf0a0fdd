//! The stored dailies, and what they add up to.

use super::Saves;
use crate::daily::Day;
use crate::games::{AnyGame, GameKind};
use crate::play::Ledger;
use crate::store::StoreError;

impl Saves {
    /// The try that counts.
    pub fn daily(&mut self, game: GameKind, day: Day) -> Result<Option<AnyGame>, StoreError> {
        self.first_ledger(&day.id(game))?.map_or(Ok(None), |ledger| self.load_any(&ledger.id))
    }

    pub(super) fn first_ledger(&mut self, origin: &str) -> Result<Option<Ledger>, StoreError> {
        Ok(self.copies(origin)?.into_iter().map(|saved| saved.ledger).find(|ledger| !ledger.is_later_try()))
    }

    /// The dailies in a row that were finished on time. Today's may be still to come. Tomorrow's may be
    /// done, after a flight to the west or with a clock that was ahead, and that never shortens the streak.
    pub fn streak(&mut self, game: GameKind, today: Day) -> Result<u32, StoreError> {
        let mut is_kept = |day: Day| -> Result<bool, StoreError> {
            let ledger = self.first_ledger(&day.id(game))?;
            Ok(ledger.is_some_and(|ledger| ledger.ended.is_some() && day.is_kept_by(ledger.started)))
        };
        let mut streak = 0;
        while is_kept(today.plus(-1 - streak))? {
            streak += 1;
        }
        let (past, tomorrow) = (streak.unsigned_abs(), u32::from(is_kept(today.plus(1))?));
        Ok(if is_kept(today)? { past + 1 + tomorrow } else { past.max(tomorrow) })
    }
}
