//! The foundations, and under them what they want: the ranks and how many of each are unseen, or where
//! suits matter, the cards and where they are.

use super::cards::placed;
use super::layout::FlyLayout;
use super::speech;
use crate::games::reserve::FlyPosition;
use crate::notation::rank_name;
use crate::screen::{Align, Frame, Readout, Table};
use crate::text::words;
use crate::view::faces;
use crate::view::theme::Theme;

/// In dp. Any narrower, and a longer language's words at the start of the strip are too small to read.
const LEAST_KEY_WIDTH: f32 = 49.0;

pub(super) fn lay(table: &mut Table, theme: Theme, position: &FlyPosition, layout: &FlyLayout) {
    for (at, foundation) in position.foundations.iter().enumerate() {
        let frame = frame(position, layout, at);
        let spoken = if at == 0 { speech::foundations(position) } else { String::new() };
        if foundation.is_empty() {
            let ace = faces::note(theme, &format!("foundation-{}", at + 1), frame, Align::Centre, "A".into());
            table.readouts.push(Readout { size: 18.0, plate: theme.palette.button, spoken, ..ace });
            continue;
        }
        for (height, &dealt) in (1..).zip(foundation) {
            let mut card = placed(theme, dealt, frame);
            // The one beneath the top shows while the top is still on its way.
            card.visible = height + 2 > foundation.len();
            if height == foundation.len() {
                card.spoken.clone_from(&spoken);
            }
            table.cards.push(card);
        }
    }

    if position.parameters.by_suit && layout.rows == 1 {
        let frame = cell(layout.foundations, 1, 0, 5).inset(1.0, 1.0);
        let label = faces::silent(theme, "foundations", frame, tr!(reserve_foundations));
        table.readouts.push(Readout { size: 12.0, ..label });
    }
    match layout.wanted {
        Some(strip) if position.parameters.by_suit => lay_cards(table, theme, position, strip, layout.rows),
        Some(strip) => lay_ranks(table, theme, position, strip, layout.rows),
        None => {}
    }
}

pub(super) fn frame(position: &FlyPosition, layout: &FlyLayout, foundation: usize) -> Frame {
    let room = if position.parameters.by_suit {
        suit_cell(layout.foundations, layout.rows, foundation)
    } else {
        cell(layout.foundations, layout.rows, foundation, position.foundations.len())
    };
    room.inset(2.0, 2.0)
}

/// The words at the start of the strip. It speaks for the unseen cards.
fn key(theme: Theme, position: &FlyPosition, frame: Frame, caption: String) -> Readout {
    Readout {
        caption,
        size: 12.0,
        ink: theme.palette.accent,
        spoken: speech::unseen(position),
        ..faces::note(theme, "ranks", frame, Align::Centre, tr!(reserve_wanted))
    }
}

/// What is wanted stands on a plate.
fn item(theme: Theme, id: &str, frame: Frame, value: String, caption: String, is_wanted: bool) -> Readout {
    Readout {
        caption,
        size: 15.0,
        ink: if is_wanted { theme.palette.accent } else { theme.palette.muted },
        plate: if is_wanted { theme.palette.button } else { 0 },
        ..faces::silent(theme, id, frame, value)
    }
}

fn lay_ranks(table: &mut Table, theme: Theme, position: &FlyPosition, strip: Frame, rows: usize) {
    let ranks: Vec<_> = position.unseen_ranks().collect();
    let cells = (ranks.len() + 2).next_multiple_of(rows);
    let (first, key_cells) = (cell(strip, rows, 0, cells), cells - ranks.len());
    let width = (first.width * key_cells as f32).max(if rows == 1 { LEAST_KEY_WIDTH } else { 0.0 });
    table.readouts.push(key(theme, position, Frame { width, ..first }, tr!(reserve_wanted_unseen)));
    let beside_key = Frame { x: strip.x + width, width: strip.width - width, ..strip };
    for (at, &(rank, unseen)) in ranks.iter().enumerate() {
        let room = match rows {
            1 => cell(beside_key, 1, at, ranks.len()),
            _ => cell(strip, rows, key_cells + at, cells),
        };
        let (id, frame) = (format!("rank-{}", rank.number()), room.inset(0.75, 2.0));
        let is_wanted = position.wants().any(|want| want.rank == rank);
        table.readouts.push(item(theme, &id, frame, rank_name(rank).into(), unseen.to_string(), is_wanted));
    }
}

/// Each stands under its foundation.
fn lay_cards(table: &mut Table, theme: Theme, position: &FlyPosition, strip: Frame, rows: usize) {
    if rows == 1 {
        let frame = cell(strip, 1, 0, 5).inset(1.0, 0.0);
        table.readouts.push(key(theme, position, frame, tr!(reserve_wanted_where)));
    }
    for at in 0..position.parameters.foundations() {
        let (id, frame) = (format!("wanted-{}", at + 1), suit_cell(strip, rows, at.into()).inset(2.0, 2.0));
        let mut wanted = match position.want(at).and_then(|want| want.card()) {
            Some(card) => {
                item(theme, &id, frame, words::card(card), speech::whereabouts(position, card), true)
            }
            None => item(theme, &id, frame, tr!(reserve_done), String::new(), false),
        };
        if rows > 1 && at == 0 {
            wanted.spoken = speech::unseen(position);
        }
        table.readouts.push(wanted);
    }
}

/// One row leaves its first cell for a label.
fn suit_cell(area: Frame, rows: usize, at: usize) -> Frame {
    if rows == 1 { cell(area, 1, at + 1, 5) } else { cell(area, rows, at, 4) }
}

fn cell(area: Frame, rows: usize, at: usize, count: usize) -> Frame {
    let (across, height) = (count / rows, area.height / rows as f32);
    Frame { y: area.y + (at / across) as f32 * height, height, ..area }.columns(at % across, 1, across, 0.0)
}
