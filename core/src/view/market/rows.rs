//! Which cards stand in which row. A player's map of the Market is the whole game, so cards keep their
//! rows until a tidy-up. The rows follow from the deal and its steps, so undo and resume show the same ones.

use crate::cards::Card;
use crate::games::flea_devil::{Move, Position};
use crate::model::market::named_card;
use crate::play::Round;

/// The Market tidies up when this share of the cards at the last tidy-up is left.
const TIDY_AT: f32 = 0.62;
/// A Market this short has cards as large as they get, so tidying it again would gain nothing.
const TIDY_ENOUGH: usize = 14;
/// A row needs a card at each end, to join the rows above and below.
const FEWEST: usize = 2;

/// How wide rows are laid.
#[derive(Clone, Copy)]
pub(super) struct Width {
    /// The cards in a full row.
    pub columns: usize,
    /// The cards that a row takes by squeezing.
    pub most: usize,
}

pub(super) struct Rows {
    /// From the top.
    pub lengths: Vec<usize>,
    pub width: Width,
    /// The rows and the cards at the last tidy-up.
    pub laid_rows: usize,
    laid_cards: usize,
}

impl Rows {
    /// Shares the cards out evenly, with the longer rows nearer the thumb.
    pub fn tidy(cards: usize, width: Width) -> Self {
        let rows = cards.div_ceil(width.columns);
        let lengths = (0..rows).map(|row| (cards + row) / rows).collect();
        Self { lengths, width, laid_rows: rows, laid_cards: cards }
    }

    /// The rows after the round's last step. If that step led to a tidy-up, the rows just before it come too.
    pub fn of(round: &Round<Position>, width: impl Fn(usize) -> Width) -> (Self, Option<Self>) {
        let dealt = round.deal.cards.len();
        let mut rows = Self::tidy(dealt, width(dealt));
        let mut untidy = None;
        for ((before, after), step) in round.positions().zip(round.positions().skip(1)).zip(round.played()) {
            rows.follow(&before.market, &after.market, &step.moves);
            let left = after.market.len();
            let is_due = rows.laid_cards > TIDY_ENOUGH && left as f32 <= rows.laid_cards as f32 * TIDY_AT;
            untidy = is_due.then(|| std::mem::replace(&mut rows, Self::tidy(left, width(left))));
        }
        (rows, untidy)
    }

    /// The row from the top, and the place within it.
    pub fn locate(&self, mut place: usize) -> (usize, usize) {
        for (row, &length) in self.lengths.iter().enumerate() {
            if place < length {
                return (row, place);
            }
            place -= length;
        }
        (self.lengths.len() - 1, self.lengths[self.lengths.len() - 1] - 1)
    }

    pub fn start(&self, row: usize) -> usize {
        self.lengths[..row].iter().sum()
    }

    fn follow(&mut self, before: &[Card], after: &[Card], moves: &[Move]) {
        let movers = movers(before, after, moves);
        // Two neighbours that swap take each other's places, even across the end of a row.
        let is_swap = before.len() == after.len()
            && before.iter().zip(after).filter(|(was, now)| was != now).count() == 2;
        if is_swap {
            return;
        }
        let mut rows = [None; 56];
        let row_of_each =
            (0..).zip(&self.lengths).flat_map(|(row, &length)| std::iter::repeat_n(row, length));
        before.iter().zip(row_of_each).for_each(|(card, row)| rows[card.index()] = Some(row));
        movers.iter().for_each(|card| rows[card.index()] = None);
        let kept_row = |card: &Card| rows[card.index()];
        self.lengths.fill(0);
        after.iter().filter_map(kept_row).for_each(|row| self.lengths[row] += 1);
        for (place, _) in after.iter().enumerate().filter(|(_, card)| movers.contains(card)) {
            let above = after[..place].iter().rev().find_map(kept_row).unwrap_or(0);
            let below = after[place..].iter().find_map(kept_row).unwrap_or(self.lengths.len() - 1);
            let roomiest = (above..=below).min_by_key(|&row| self.lengths[row]).unwrap_or(above);
            self.lengths[roomiest] += 1;
        }
        self.balance(after.len());
    }

    /// Passes cards along from row to row, as few as will leave none too short or too long.
    fn balance(&mut self, cards: usize) {
        while self.lengths.len() > 1 && self.lengths.len() * FEWEST > cards {
            let top = self.lengths.remove(0);
            self.lengths[0] += top;
        }
        for row in 0..self.lengths.len() {
            while self.lengths[row] < FEWEST
                && let Some(from) = self.nearest(row, |length| length > FEWEST)
            {
                self.lengths[from] -= 1;
                self.lengths[row] += 1;
            }
            while self.lengths[row] > self.width.most
                && let Some(to) = self.nearest(row, |length| length < self.width.most)
            {
                self.lengths[row] -= 1;
                self.lengths[to] += 1;
            }
        }
    }

    fn nearest(&self, row: usize, suits: impl Fn(usize) -> bool) -> Option<usize> {
        (0..self.lengths.len())
            .filter(|&other| suits(self.lengths[other]))
            .min_by_key(|other| other.abs_diff(row))
    }
}

/// The cards that stay in the Market but change their place in its order. A step swaps two stretches
/// of cards at most. The one that moved is a Devil Hop's own Devil, or else the shorter.
pub(super) fn movers(before: &[Card], after: &[Card], moves: &[Move]) -> Vec<Card> {
    let stays = after.iter().fold(0_u64, |set, card| set | 1 << card.index());
    let stayed: Vec<Card> = before.iter().copied().filter(|card| stays >> card.index() & 1 == 1).collect();
    let differs = |at: &usize| stayed[*at] != after[*at];
    let (Some(first), Some(last)) = ((0..stayed.len()).find(differs), (0..stayed.len()).rfind(differs))
    else {
        return Vec::new();
    };
    let changed = &stayed[first..=last];
    let (upper, lower) = changed.split_at(changed.iter().position(|&card| card == after[first]).unwrap_or(0));
    let lower_is_named = named_card(moves) == lower.first().copied();
    let upper_moved = if matches!(moves, [Move::Devil { .. }]) || upper.len() == lower.len() {
        !lower_is_named
    } else {
        upper.len() < lower.len()
    };
    if upper_moved { upper } else { lower }.to_vec()
}
