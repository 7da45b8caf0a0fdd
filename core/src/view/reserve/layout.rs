//! Shares the window between the foundations, the piles and the controls.

use crate::games::reserve::{FlyPosition, Parameters};
use crate::model::{Model, TableState};
use crate::screen::{Align, Button, Frame};
use crate::view::choice::{Choice, row};
use crate::view::viewport::{AWNING, GAP, TOUCH, Viewport, gap_in};

/// The reserve's or the stock's place.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub card: Frame,
    pub label: Frame,
    pub align: Align,
}

pub(super) struct FlyLayout {
    pub standing: Option<Frame>,
    pub foundations: Frame,
    /// What the foundations want.
    pub wanted: Option<Frame>,
    /// How many rows each of those two has.
    pub rows: usize,
    pub awning: Frame,
    /// Where a picture can stand, while the piles leave it bare.
    pub spare: Frame,
    pub prompt: Frame,
    /// The room for the piles' covered cards, which grow upward from the top cards.
    pub buried: Frame,
    /// The least and the most height of a covered card.
    pub strip: (f32, f32),
    pub tops: Frame,
    pub slots: Frame,
    /// The reserve's pile and its count. Where its cards lie singly it has only the count, if there is room.
    pub reserve: Option<Supply>,
    /// The row of the reserve's single cards.
    pub singles: Option<Frame>,
    pub stock: Supply,
    /// The tools share a bar, or in landscape have four places.
    bar: Option<Frame>,
    tools: Vec<Frame>,
    left_hand: bool,
    piles: usize,
    pub tray: Frame,
}

impl FlyLayout {
    /// The coach and a lesson have more to say than a tip.
    pub fn of(model: &Model, table: &TableState<FlyPosition>) -> Self {
        let wordy = table.coach.is_open || model.lesson(table.game().kind()).is_some();
        Self::new(table.game().variant(), model.viewport(), model.settings.left_hand, wordy)
    }

    pub fn new(parameters: Parameters, window: Viewport, left_hand: bool, wordy: bool) -> Self {
        const SIDE: f32 = 2.0 * TOUCH + GAP + 8.0;
        // In landscape, what stands beside the controls gives way before their longest row does.
        let least_width = SIDE + 2.0 * GAP + f32::from(parameters.piles.max(parameters.singles())) * TOUCH;
        let beside = (window.inner().width - least_width).min(135.0);
        let reach =
            window.reach_with((SIDE + 5.0 * 58.0).max(least_width / window.zoom()), beside, left_hand);
        let has_singles = parameters.singles() > 0;
        let (roomy, gap, zoom) = (window.roominess(), window.gap(), window.zoom());
        let mut piles = reach;
        let (mut bar, mut tools) = (None, Vec::new());
        let (reserve, stock, singles);
        if window.is_landscape() {
            let mut side = Frame::new(reach.right() - SIDE * zoom, reach.y, SIDE * zoom, reach.height)
                .mirrored(reach, left_hand);
            piles =
                Frame { width: reach.width - SIDE * zoom - 2.0 * GAP, ..reach }.mirrored(reach, left_hand);
            let rows = [side.lift(TOUCH, GAP), side.lift(TOUCH, 2.0 * GAP)];
            tools = [(1, 0), (1, 1), (0, 0), (0, 1)]
                .map(|(row, at)| rows[row].columns(at, 1, 2, GAP).mirrored(side, left_hand))
                .to_vec();
            stock = Supply::new(side.lift(68.0 * zoom, 3.0 * GAP), !left_hand);
            reserve = (!has_singles).then(|| Supply::new(side.lift(68.0 * zoom, GAP), !left_hand));
            singles = has_singles.then(|| piles.lift((TOUCH + 6.0) * zoom, 3.0 * GAP));
        } else if has_singles && piles.height < 5.0 * (TOUCH + gap) + GAP {
            // The thumb reaches only four rows, so the stock stands beside the tools.
            let row = piles.lift(TOUCH, gap);
            let width = (row.width - 4.0 * TOUCH).min(2.5 * TOUCH);
            bar = Some(Frame { width: row.width - width, ..row }.mirrored(row, left_hand));
            stock = Supply::new(Frame { width, ..row }.mirrored(row, !left_hand).inset(4.0, 0.0), !left_hand);
            reserve = None;
            singles = Some(piles.lift(TOUCH, (piles.height - 3.0 * TOUCH - gap).clamp(gap, 2.0 * GAP)));
        } else {
            bar = Some(piles.lift(TOUCH, gap));
            let singles_height =
                ((piles.height - 4.0 * (TOUCH + GAP)) / 2.0 + 16.0).clamp(TOUCH, 58.0 * zoom);
            singles = has_singles.then(|| piles.lift(singles_height, gap));
            // With a fifth row, the piles' top cards need what is spare more than the stock does.
            let kept = if has_singles { 20.0 } else { 8.0 };
            let height = (piles.height - 2.0 * (TOUCH + GAP) - 2.0 * GAP - kept)
                .clamp(TOUCH, (68.0 + 10.0 * roomy) * zoom);
            let supply =
                piles.lift(height, (piles.height - 3.0 * TOUCH - gap).clamp(gap, 2.0 * GAP)).inset(8.0, 0.0);
            let half = |at: usize| supply.columns(at, 1, 2, GAP).mirrored(supply, left_hand);
            reserve = Some(Supply::new(half(0), left_hand));
            stock = Supply::new(half(1), !left_hand);
        }
        let edge = (piles.height - 2.0 * TOUCH).clamp(gap, 2.0 * GAP);
        let slots = piles.lift((TOUCH + 6.0 * roomy) * zoom, edge);
        let tops = piles.lift(piles.height.clamp(TOUCH, (62.0 + 10.0 * roomy) * zoom * zoom), 0.0);

        // An empty pile and its slot are one place, so the tray's edge runs below both.
        let below_slots = slots.bottom().midpoint(stock.card.y) + GAP;
        let (tray, mut rest) = window.split(reach, if window.is_landscape() { reach.y } else { below_slots });
        let tall = if window.is_landscape() { 2.0 } else { 1.0 };
        // The lowest landscape has no height to spare for large text.
        let is_low = window.is_landscape() && rest.height < 330.0;
        // A short window keeps its height for the piles. The menu and Piles have what it leaves out.
        let keeps = |least: f32| !window.is_short() || tops.y - window.inner().y >= least;
        let standing = keeps(230.0).then(|| rest.take_top(window.scaled(22.0, 30.0)).inset(6.0, 0.0));
        let foundations = rest.take_top(match keeps(230.0) {
            true if is_low => 84.0,
            true => 50.0 * tall * zoom * zoom,
            false => 32.0,
        });
        let wanted =
            keeps(180.0).then(|| rest.take_top(if is_low { 84.0 } else { window.scaled(42.0, 56.0) * tall }));
        let awning = rest.take_top(if keeps(120.0) { AWNING } else { 0.0 });
        let lines = if wordy && keeps(120.0) { 2.2 } else { tall };
        let prompt = rest.take_top((window.scaled(26.0, 40.0) * lines).min(rest.height));
        let ceiling = if window.is_landscape() { reach.y + GAP } else { rest.y };
        let buried = Frame::new(tops.x, ceiling, tops.width, tops.y - ceiling);
        // A card that shows its suit needs a little more height.
        let least_strip = window.scaled(13.0, 17.0) + if parameters.by_suit { 3.0 } else { 0.0 };
        Self {
            standing,
            foundations,
            wanted,
            rows: tall as usize,
            awning,
            spare: if window.is_landscape() { rest } else { buried },
            prompt,
            buried,
            strip: (least_strip, window.scaled(28.0, 36.0)),
            tops,
            slots,
            reserve,
            singles,
            stock,
            bar,
            tools,
            left_hand,
            piles: parameters.piles.into(),
            tray,
        }
    }

    /// Gives the tools their places. If there are too few, the last is left to the menu.
    pub fn place(&self, mut tools: Vec<Choice>) -> Vec<Button> {
        if let Some(bar) = self.bar {
            tools.truncate(((bar.width / TOUCH + 0.01) as usize).max(4));
            return row(bar, tools, self.left_hand).collect();
        }
        tools.into_iter().zip(&self.tools).map(|(tool, &frame)| tool.at(frame)).collect()
    }

    /// A pile's share of a row. Piles count from the left in either hand.
    pub fn column(&self, row: Frame, pile: u8) -> Frame {
        row.columns(pile.into(), 1, self.piles, gap_in(row, self.piles))
    }
}

impl Supply {
    fn new(area: Frame, at_right: bool) -> Self {
        let width = (area.height * 0.8).max(TOUCH);
        let label = Frame::new(area.x + width + 10.0, area.y, area.width - width - 10.0, area.height);
        Self {
            card: Frame { width, ..area }.mirrored(area, at_right),
            label: label.mirrored(area, at_right),
            align: if at_right { Align::Right } else { Align::Left },
        }
    }
}
