//! The window, and the corner of it that a thumb can reach.

use crate::model::Window;
use crate::screen::Frame;

/// The least size of a control.
pub(super) const TOUCH: f32 = 48.0;
/// Between controls.
pub(super) const GAP: f32 = 5.0;
pub(super) const AWNING: f32 = 13.0;
/// Between the controls and the edge of the screen.
pub(super) const MARGIN: f32 = 8.0;
/// The share of an upright screen, from the bottom, that a thumb reaches.
const THUMB_ZONE: f32 = 0.45;
/// Four rows of controls, as close as they may stand.
const LEAST_REACH: f32 = 4.0 * TOUCH + 3.0 * (GAP - 1.0);
/// With less width, the cards have no room beside the controls.
const LEAST_LANDSCAPE: f32 = 500.0;
/// A lower window is part of a screen, so all of it is in reach.
const LEAST_PHONE: f32 = 540.0;

/// Between `count` controls in a row. On a narrow screen the gaps give way before the controls do.
pub(super) fn gap_in(row: Frame, count: usize) -> f32 {
    ((row.width - count as f32 * TOUCH) / count as f32).clamp(0.0, GAP)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    whole: Frame,
    /// Clear of the system bars.
    safe: Frame,
    text_scale: f32,
}

impl Viewport {
    /// Nonsense is brought into range.
    pub fn new(window: Window) -> Self {
        let Window { width, height, insets, text_scale } = window;
        let within =
            |value: f32, low: f32, high: f32| if value.is_nan() { low } else { value.clamp(low, high) };
        let [width, height] = [width, height].map(|length| within(length, 240.0, 8000.0));
        let [left, top, right, bottom] = insets.map(|inset| within(inset, 0.0, width.min(height) / 3.0));
        // With no bar below, the controls still keep off the edge.
        let bottom = bottom.max(GAP);
        Self {
            whole: Frame::new(0.0, 0.0, width, height),
            safe: Frame::new(left, top, width - left - right, height - top - bottom),
            text_scale: within(text_scale, 1.0, 2.0),
        }
    }

    pub(super) fn is_landscape(self) -> bool {
        self.whole.width > self.whole.height * 1.2 && self.inner().width >= LEAST_LANDSCAPE
    }

    /// As in split screen, where the tables keep only what play needs.
    pub(super) fn is_short(self) -> bool {
        self.whole.height < LEAST_PHONE && !self.is_landscape()
    }

    /// Between rows of controls.
    pub(super) fn gap(self) -> f32 {
        ((self.reach(false).height - 4.0 * TOUCH) / 3.0).floor().min(GAP)
    }

    /// A length that is `normal` at the usual text size, and `large` at twice that.
    pub(super) fn scaled(self, normal: f32, large: f32) -> f32 {
        if self.is_short() {
            normal
        } else {
            (normal * self.zoom()).max(normal + (large - normal) * (self.text_scale - 1.0))
        }
    }

    /// How much larger the table is drawn: 1 on a phone, and up to 1.4 on a tablet.
    pub(super) fn zoom(self) -> f32 {
        (self.whole.width.min(self.whole.height) / 570.0).clamp(1.0, 1.4)
    }

    /// The same for a page's text. It is smaller, so that a tablet has room for two pages side by side.
    pub(super) fn page_zoom(self) -> f32 {
        if self.is_tablet() { (self.whole.width / 700.0).clamp(1.0, 1.3) } else { 1.0 }
    }

    fn is_tablet(self) -> bool {
        self.whole.width.min(self.whole.height) >= 600.0
    }

    /// Whether a list and one of its pages fit side by side.
    pub(super) fn has_two_panes(self) -> bool {
        self.is_tablet()
            && self.safe.width >= (if self.is_landscape() { 940.0 } else { 720.0 }) * self.text_scale.sqrt()
    }

    /// From 0 on most phones, to 1 on a tall one.
    pub(super) fn roominess(self) -> f32 {
        ((self.safe.height - 760.0) / 110.0).clamp(0.0, 1.0)
    }

    /// All that may be drawn in.
    pub(super) fn inner(self) -> Frame {
        self.safe.inset(MARGIN, 3.0)
    }

    /// Where controls may stand: the thumb zone, or in landscape a column at the thumb's edge.
    pub(super) fn reach(self, left_hand: bool) -> Frame {
        self.reach_with(344.0, 200.0, left_hand)
    }

    /// The same, with a column that is `side_width` wide, or as wide as leaves `beside` for the rest.
    pub(super) fn reach_with(self, side_width: f32, beside: f32, left_hand: bool) -> Frame {
        const WIDEST: f32 = 580.0;
        let inner = self.inner();
        let (width, top) = if self.is_landscape() {
            ((side_width * self.zoom()).min(inner.width - beside), inner.y)
        } else {
            let top = (self.whole.height * (1.0 - THUMB_ZONE)).min(inner.bottom() - LEAST_REACH);
            (inner.width.min(WIDEST * self.zoom()), top)
        };
        Frame::new(inner.right() - width, top, width, inner.bottom() - top).mirrored(inner, left_hand)
    }

    /// The tray behind controls that start at `top`, and the room that is left beside or above it.
    pub(super) fn split(self, reach: Frame, top: f32) -> (Frame, Frame) {
        let (inner, top) = (self.inner(), top - GAP);
        if !self.is_landscape() {
            let tray = Frame::new(0.0, top, self.whole.width, self.whole.height - top);
            return (tray, Frame::new(inner.x, inner.y, inner.width, top - inner.y));
        }
        let tray = Frame::new(reach.x - MARGIN, top, reach.width + 2.0 * MARGIN, self.whole.height - top);
        let rest = Frame::new(inner.x, inner.y, inner.width - reach.width - 2.0 * MARGIN, inner.height);
        (tray, rest.mirrored(inner, reach.x < inner.x + 1.0))
    }
}
