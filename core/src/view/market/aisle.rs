//! The winding path's geometry. It is laid from the divider up, so the Market sinks toward the thumb.

use std::ops::Range;

use super::rows::{Rows, Width};
use crate::screen::{Frame, Point};

const FEWEST_COLUMNS: usize = 5;
/// Narrower cards than this fit the whole Market in any window.
const NARROWEST_CELL: f32 = 16.0;
/// The tallest that a cell gets, for its width.
const SLENDER: f32 = 1.3;
/// The most of the next row that shows past each end of a scrolling aisle.
const GLIMPSE: f32 = 10.0;

/// The room that the aisle has, and the sizes that its cards may take.
#[derive(Clone, Copy)]
pub(super) struct AisleSpace {
    pub area: Frame,
    pub left_hand: bool,
    /// The least width and height of a card's cell.
    pub least_cell: f32,
    pub widest_cell: f32,
    /// Whether a row may take one card more than its columns.
    pub squeezes: bool,
}

impl AisleSpace {
    /// The width of row that gives so many cards their largest size.
    pub fn width_for(self, cards: usize) -> Width {
        let spare = usize::from(self.squeezes);
        let fit =
            ((self.area.width / self.least_cell.max(NARROWEST_CELL)) as usize).saturating_sub(spare).max(2);
        let fewest = FEWEST_COLUMNS.max((self.area.width / self.widest_cell) as usize).min(fit);
        let size = |columns: usize| {
            (self.area.width / columns as f32).min(self.row_height(cards.div_ceil(columns), columns) * 0.95)
        };
        let best =
            (fewest..=fit).rev().max_by(|&one, &other| size(one).total_cmp(&size(other))).unwrap_or(fit);
        let columns = if self.row_height(cards.div_ceil(best), best) < self.least_cell { fit } else { best };
        Width { columns, most: columns + spare }
    }

    pub fn scrolls(self, cards: usize) -> bool {
        let columns = self.width_for(cards).columns;
        self.row_height(cards.div_ceil(columns), columns) < self.least_cell
    }

    fn row_height(self, rows: usize, columns: usize) -> f32 {
        (self.area.height / rows as f32).min(self.area.width / columns as f32 * SLENDER)
    }
}

pub(super) struct Aisle {
    space: AisleSpace,
    rows: Rows,
    pub row_height: f32,
    /// The rows in view, counted from the bottom, when not all of them fit.
    scrolled: Option<Range<usize>>,
    glimpse: f32,
}

impl Aisle {
    pub fn new(space: AisleSpace, rows: Rows, selected: usize) -> Self {
        let row_height = space.row_height(rows.laid_rows, rows.width.columns);
        let mut aisle = Self { space, rows, row_height, scrolled: None, glimpse: 0.0 };
        if row_height < space.least_cell {
            let height = space.area.height;
            let shown = (((height - GLIMPSE) / space.least_cell) as usize).max(1);
            aisle.glimpse = ((height - shown as f32 * space.least_cell) / 2.0).clamp(0.0, GLIMPSE);
            aisle.row_height = (height - 2.0 * aisle.glimpse).max(1.0) / shown as f32;
            let hidden = aisle.rows.lengths.len().saturating_sub(shown);
            let lowest = aisle.row(selected).saturating_sub(shown / 2).min(hidden);
            aisle.scrolled = Some(lowest..lowest + shown);
        }
        aisle
    }

    pub fn window(&self) -> Option<Frame> {
        self.scrolled.is_some().then_some(self.space.area)
    }

    pub fn in_view(&self, place: usize) -> bool {
        self.scrolled.as_ref().is_none_or(|rows| rows.contains(&self.row(place)))
    }

    /// The room above the top row.
    pub fn cleared(&self) -> Frame {
        let area = self.space.area;
        Frame::new(area.x, area.y, area.width, self.cell(0).y - area.y)
    }

    /// The width that each card has in the fullest row.
    fn slot(&self) -> f32 {
        self.space.area.width / self.rows.width.most as f32
    }

    /// A row's cards spread over its whole length, so its ends always meet the next row's.
    pub fn centre(&self, place: usize) -> Point {
        let (area, (row, along)) = (self.space.area, self.rows.locate(place));
        let share = along as f32 / (self.rows.lengths[row] - 1).max(1) as f32;
        let share = if self.rightward(place) > 0 { share } else { 1.0 - share };
        let lowest = self.scrolled.as_ref().map_or(0, |rows| rows.start);
        let rows_up = self.row(place) as f32 - lowest as f32 + 0.5;
        Point {
            x: area.x + self.slot() / 2.0 + share * (area.width - self.slot()),
            y: area.bottom() - self.glimpse - rows_up * self.row_height,
        }
    }

    /// Where a card takes taps.
    pub fn cell(&self, place: usize) -> Frame {
        let area = self.space.area;
        let pitch =
            (area.width - self.slot()) / (self.rows.lengths[self.rows.locate(place).0] - 1).max(1) as f32;
        let cell = Frame::around(self.centre(place), pitch.min(self.slot() * 1.5), self.row_height);
        let left = cell.x.max(area.x);
        Frame::new(left, cell.y, cell.right().min(area.right()) - left, cell.height)
    }

    /// Where a card is drawn. The rows stand well apart, so that only the path joins them.
    pub fn card(&self, place: usize) -> Frame {
        let width = self.slot() * if self.space.squeezes { 0.97 } else { 0.88 };
        let height = (self.row_height - (self.row_height * 0.24).min(15.0)).min(width * 1.25);
        Frame::around(self.centre(place), width.min(height * 1.2), height)
    }

    /// Whether the card at `place` is the first of its row, so that the path turns just above it.
    pub fn starts_row(&self, place: usize) -> bool {
        self.rows.locate(place).1 == 0
    }

    /// 1 if the Market runs down toward the right in this card's row, and otherwise -1.
    pub fn rightward(&self, place: usize) -> isize {
        if self.row(place).is_multiple_of(2) == self.space.left_hand { -1 } else { 1 }
    }

    /// The card so many rows below, or as near to there as the Market goes.
    pub fn below(&self, place: usize, rows: i32) -> usize {
        let row =
            self.rows.locate(place).0.saturating_add_signed(rows as isize).min(self.rows.lengths.len() - 1);
        let start = self.rows.start(row);
        // Rounding keeps a tie from falling one way in one hand and the other way in the other.
        let off = |other: &usize| ((self.centre(*other).x - self.centre(place).x).abs() * 8.0).round() as i32;
        (start..start + self.rows.lengths[row]).min_by_key(off).unwrap_or(place)
    }

    /// Counted from the bottom.
    fn row(&self, place: usize) -> usize {
        self.rows.lengths.len() - 1 - self.rows.locate(place).0
    }
}
