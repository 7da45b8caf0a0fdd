//! Puts two histories in one order by date, though the clock of either may once have been wrong.
//!
//! A history is in the order of play, so after a clock was ahead, every later game has a place in the
//! future. That does no harm until another history's games must go between them.

use crate::games::with_game;
use crate::play::Ledger;
use crate::saves::{Saves, journalled};
use crate::store::StoreError;

/// A place that is further than this after its game's ending was pushed there by a wrong clock.
const SLACK_MILLIS: i64 = 60_000;

/// A finished game's place in its history. These sort in the order of play.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ending {
    pub place: i64,
    pub id: String,
    pub ended: i64,
}

impl Ending {
    pub fn of(ledger: &Ledger) -> Option<Self> {
        ledger.ended.map(|ended| Self { place: ledger.changed, id: ledger.id.clone(), ended })
    }
}

impl Saves {
    /// Moves one history's games back to their own dates, as far as that keeps their order.
    pub(super) fn restore_dates(&mut self, mut endings: Vec<Ending>) -> Result<(), StoreError> {
        if endings.iter().all(|ending| ending.place - ending.ended <= SLACK_MILLIS) {
            return Ok(());
        }
        endings.sort_unstable();
        let dates: Vec<i64> = endings.iter().map(|ending| ending.ended).collect();
        for (ending, place) in endings.iter().zip(places(&dates)) {
            let Some(any) = self.load_any(&ending.id)?.filter(|any| place < any.ledger().changed) else {
                continue;
            };
            let mut batch = journalled();
            with_game!(any, before => {
                let mut game = before.clone();
                game.ledger.changed = place;
                self.put_game(&mut batch, Some(&before.ledger), &game, None)?;
            });
            self.commit(&batch)?;
        }
        Ok(())
    }
}

/// A rising place for each date. The most dates that agree on an order are trusted, and each of the
/// others goes beside a neighbour.
fn places(dates: &[i64]) -> Vec<i64> {
    let trusted = longest_rise(dates);
    let mut last = trusted.first().map_or(0, |&first| (dates[first] - first as i64).max(0)) - 1;
    let place = |at: usize| {
        last = if trusted.binary_search(&at).is_ok() { dates[at].max(last + 1) } else { last + 1 };
        last
    };
    (0..dates.len()).map(place).collect()
}

/// The indexes of the longest run of dates that never falls, by patience sorting. A tie goes to later games.
fn longest_rise(dates: &[i64]) -> Vec<usize> {
    let mut tops: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(dates.len());
    for (at, date) in dates.iter().enumerate() {
        let pile = tops.partition_point(|&top| dates[top] <= *date);
        previous.push(pile.checked_sub(1).map(|below| tops[below]));
        match tops.get_mut(pile) {
            Some(top) => *top = at,
            None => tops.push(at),
        }
    }
    let mut rise: Vec<usize> = std::iter::successors(tops.last().copied(), |&at| previous[at]).collect();
    rise.reverse();
    rise
}
