//! The piles. They grow upward, so their top cards stay put.

use super::cards::{placed, tappable};
use super::layout::FlyLayout;
use super::speech;
use crate::games::reserve::{FlyPlace, FlyPosition};
use crate::model::{Model, TableState};
use crate::screen::{Cut, Fan, Frame, PlacedCard, Point, Readout, Table};
use crate::view::faces;
use crate::view::grip::Grip;

/// A covered card that is lower than this shows its rank alone, unless suits matter.
const SUITED: f32 = 20.0;

/// Says whether any pile is too deep to show whole.
pub(super) fn lay(table: &mut Table, model: &Model, position: &FlyPosition, layout: &FlyLayout) -> bool {
    let theme = model.theme();
    let mut overflows = false;
    for pile in 0..position.parameters.piles {
        let (place, top_frame) = (FlyPlace::Pile(pile), layout.column(layout.tops, pile));
        let note =
            |frame: Frame, text: String| faces::silent(theme, &format!("pile-{}", pile + 1), frame, text);
        let Some((&top, covered)) = position.piles[usize::from(pile)].split_last() else {
            let empty = note(top_frame, String::new());
            table.readouts.push(Readout {
                plate: theme.palette.button,
                spoken: speech::empty(place),
                ..empty
            });
            continue;
        };
        let fan = Grip::Pile(pile).token(model).filter(|_| !covered.is_empty() && model.is_at_table());
        let column = Column::new(layout.column(layout.buried, pile), layout.strip, covered.len());
        for (at, &dealt) in covered.iter().enumerate() {
            let depth = covered.len() - 1 - at;
            let mut card = placed(theme, dealt, column.frame(depth.min(column.shown)));
            card.visible = depth < column.shown;
            card.fan = fan.clone().filter(|_| card.visible);
            card.cut = Cut::Strip;
            if column.height < SUITED && !position.parameters.by_suit {
                card.face.suit.clear();
            }
            table.cards.push(card);
        }
        if let left_out @ 1.. = covered.len() - column.shown {
            let frame = Frame { height: column.height.min(column.area.height), ..column.area };
            table.readouts.push(Readout { ink: theme.palette.accent, ..note(frame, format!("+{left_out}")) });
            overflows = true;
        }
        table.cards.push(PlacedCard { fan, ..tappable(model, position, place, top, top_frame) });
    }
    overflows
}

/// A pile's order is the whole game, so it is always one column.
struct Column {
    area: Frame,
    height: f32,
    shown: usize,
}

impl Column {
    fn new(area: Frame, (least, most): (f32, f32), cards: usize) -> Self {
        let height = (area.height / cards.max(1) as f32).clamp(least, most);
        let fit = (area.height / height + 0.01) as usize;
        // If not all of them fit, one card's height is left for the count of the rest.
        Self { area, height, shown: if cards <= fit { cards } else { fit.saturating_sub(1) } }
    }

    /// Depth 0 lies straight under the top card.
    fn frame(&self, depth: usize) -> Frame {
        let y = self.area.bottom() - self.height * (1.0 + depth as f32);
        Frame { y, height: self.height - 1.0, ..self.area }
    }
}

/// The whole pile in reading order from its top card, as large as fits above the finger.
pub(in crate::view) fn fan(model: &Model, table: &TableState<FlyPosition>, pile: u8) -> Option<Fan> {
    const MARGIN: f32 = 10.0;
    const SHAPE: f32 = 1.25;
    let cards = table.game().position().piles.get(usize::from(pile)).filter(|cards| !cards.is_empty())?;
    let (inner, bottom) = (model.viewport().inner(), FlyLayout::of(model, table).tops.y);
    let room = Frame::new(inner.x, inner.y, inner.width, (bottom - inner.y).max(inner.height / 2.0))
        .inset(MARGIN, MARGIN);
    let cell = |columns: usize| (room.width / columns as f32).min(56.0);
    let columns =
        (6..).find(|&columns| cards.len().div_ceil(columns) as f32 * cell(columns) * SHAPE <= room.height)?;
    let (width, rows) = (cell(columns), cards.len().div_ceil(columns));
    let height = rows as f32 * width * SHAPE;
    let centre = Point { y: room.bottom() - height / 2.0, ..room.centre() };
    let grid = Frame::around(centre, width * columns.min(cards.len()) as f32, height);
    let spread = cards.iter().rev().enumerate().map(|(at, &dealt)| {
        let (column, row) = ((at % columns) as f32, (at / columns) as f32);
        let frame = Frame::new(grid.x + column * width, grid.y + row * width * SHAPE, width, width * SHAPE);
        let badge = if at == 0 { "1".into() } else { String::new() };
        PlacedCard { badge, ..placed(model.theme(), dealt, frame.inset(2.5, 3.0)) }
    });
    Some(Fan { panel: grid.inset(-MARGIN, -MARGIN), cards: spread.collect() })
}
