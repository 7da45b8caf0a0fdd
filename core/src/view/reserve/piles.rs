//! The piles. They grow upward, so their top cards stay put.

use super::cards::{placed, tappable};
use super::layout::FlyLayout;
use super::speech;
use crate::games::reserve::FlyPlace;
use crate::games::reserve::FlyPosition;
use crate::model;
use crate::model::Model;
use crate::screen::{Align, Cut, Frame, PlacedCard, Point, Readout};
use crate::screen::{Fan, Table};
use crate::view::faces;
use crate::view::grip::Grip;

/// A covered card that is lower than this shows its rank alone, unless suits matter.
const SUITED: f32 = 20.0;

/// Says whether any pile is too deep to show whole.
pub(super) fn lay(table: &mut Table, model: &Model, position: &FlyPosition, layout: &FlyLayout) -> bool {
    let theme = model.theme();
    let mut overflows = false;
    for pile in 0..position.parameters.piles {
        let top_frame = layout.column(layout.tops, pile);
        let Some((&top, covered)) = position.piles[usize::from(pile)].split_last() else {
            let empty =
                faces::note(theme, &format!("pile-{}", pile + 1), top_frame, Align::Centre, String::new());
            table.readouts.push(Readout {
                plate: theme.palette.button,
                spoken: speech::empty(FlyPlace::Pile(pile)),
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
            let note = faces::note(
                theme,
                &format!("pile-{}", pile + 1),
                frame,
                Align::Centre,
                format!("+{left_out}"),
            );
            table.readouts.push(Readout { ink: theme.palette.accent, spoken: String::new(), ..note });
            overflows = true;
        }
        table
            .cards
            .push(PlacedCard { fan, ..tappable(model, position, FlyPlace::Pile(pile), top, top_frame) });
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
        Frame {
            y: self.area.bottom() - self.height * (1.0 + depth as f32),
            height: self.height - 1.0,
            ..self.area
        }
    }
}

/// The whole pile in reading order from its top card, as large as fits above the finger.
pub(in crate::view) fn fan(model: &Model, table: &model::TableState<FlyPosition>, pile: u8) -> Option<Fan> {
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
    let grid = Frame::around(
        Point { y: room.bottom() - height / 2.0, ..room.centre() },
        width * columns.min(cards.len()) as f32,
        height,
    );
    let spread = cards.iter().rev().enumerate().map(|(at, &dealt)| {
        let frame = Frame::new(
            grid.x + (at % columns) as f32 * width,
            grid.y + (at / columns) as f32 * width * SHAPE,
            width,
            width * SHAPE,
        );
        PlacedCard {
            badge: if at == 0 { "1".into() } else { String::new() },
            ..placed(model.theme(), dealt, frame.inset(2.5, 3.0))
        }
    });
    Some(Fan { panel: grid.inset(-MARGIN, -MARGIN), cards: spread.collect() })
}
