//! Shares the window between the header, the aisle and the controls. It doesn't depend on the
//! cards, so no control moves during a round.

use super::aisle::AisleSpace;
use crate::model::Model;
use crate::screen::Frame;
use crate::view::viewport::{AWNING, TOUCH};

const DECK: usize = 56;
const LESSON_CARDS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HandSize {
    Full,
    /// No higher than a button, for a small screen, large text or steady taps.
    Slim,
    /// A short window's cards are all in reach, and a screen reader would only say them twice.
    Absent,
}

pub(super) struct MarketLayout {
    pub left_hand: bool,
    /// The round, the book and the strikes, which a short window leaves to the menu.
    pub standing: Option<Frame>,
    /// The Bankroll, the Antiques and the score.
    pub purse: Frame,
    pub awning: Frame,
    pub aisle: AisleSpace,
    pub tray: Frame,
    pub prompt: Frame,
    pub hand_size: HandSize,
    pub hand: Frame,
    /// The buttons that move the selection, for a player who can't drag the hand.
    pub arrows: Option<Frame>,
    pub choices: Frame,
    /// A second row of choices, in place of the hand or the arrows.
    pub upper: Frame,
    pub bar: Frame,
}

impl MarketLayout {
    /// A lesson has more to say than a tip, so the prompt can have several `lines`.
    pub fn new(model: &Model, lines: f32) -> Self {
        let window = model.viewport();
        let with = |hand_size: HandSize, has_arrows: bool| Self::with(model, lines, hand_size, has_arrows);
        if window.is_short() || model.system.screen_reader {
            return with(HandSize::Absent, true);
        }
        let cards = if lines > 2.0 { LESSON_CARDS } else { DECK };
        let fits = |layout: &Self| {
            let in_reach = layout.hand.y >= window.reach(layout.left_hand).y
                && layout.prompt.height >= window.scaled(24.0, 40.0);
            in_reach && (window.is_landscape() || !layout.aisle.scrolls(cards))
        };
        let sizes = if model.settings.steady { &[][..] } else { &[HandSize::Full, HandSize::Slim] };
        sizes.iter().map(|&size| with(size, false)).find(fits).unwrap_or_else(|| with(HandSize::Slim, true))
    }

    fn with(model: &Model, lines: f32, hand_size: HandSize, has_arrows: bool) -> Self {
        let (window, left_hand) = (model.viewport(), model.settings.left_hand);
        let (reach, gap, roomy) = (window.reach(left_hand), window.gap(), window.roominess());
        let rows = 2.0 + f32::from(has_arrows) + f32::from(hand_size != HandSize::Absent);
        let beside = if window.is_landscape() { window.scaled(44.0, 64.0) } else { 0.0 };
        let spare = (reach.height - rows * TOUCH - (rows - 1.0) * gap - beside).max(0.0);
        let bar_height = window.scaled(TOUCH, 54.0).min(TOUCH + spare);
        let wanted = if window.is_short() {
            TOUCH
        } else {
            window.scaled(if has_arrows { 50.0 } else { 56.0 }, 72.0) + 6.0 * roomy
        };
        let choice_height = wanted.min(2.0 * TOUCH + spare - bar_height).floor().max(TOUCH);

        let mut rest = reach;
        let bar = rest.lift(bar_height, gap);
        let choices = rest.lift(choice_height, gap);
        let arrows = has_arrows.then(|| rest.lift(TOUCH, gap));
        let hand = match hand_size {
            HandSize::Full => rest.lift((80.0 + 16.0 * roomy) * window.zoom(), gap + 4.0),
            HandSize::Slim => rest.lift(TOUCH, gap),
            HandSize::Absent => rest.lift(0.0, 0.0),
        };
        let upper = Frame { height: hand.height.min(choice_height), ..hand };
        let upper = arrows.unwrap_or(Frame { y: hand.bottom() - upper.height, ..upper });
        let lines = if window.is_short() { lines.min(1.8) } else { lines };
        let prompt = window.scaled(24.0, 40.0) + (lines - 1.0) * window.scaled(18.0, 26.0);
        let prompt = rest.lift(prompt.min(rest.bottom() - window.inner().y).max(0.0), gap);

        let (tray, mut rest) = window.split(reach, prompt.y);
        let standing = (!window.is_short()).then(|| rest.take_top(window.scaled(20.0, 28.0)).inset(6.0, 0.0));
        let purse =
            rest.take_top(if window.is_short() { 34.0 } else { window.scaled(TOUCH, 54.0) }).inset(6.0, 0.0);
        let awning = rest.take_top(if rest.height < 2.0 * TOUCH { 0.0 } else { AWNING });
        let least_cell = match (model.system.screen_reader, model.settings.steady) {
            // A card that is scrolled away can't be read.
            (true, _) => 1.0,
            (false, true) => TOUCH,
            (false, false) => window.scaled(33.0, 42.0),
        };
        let aisle = AisleSpace {
            area: rest.inset(0.0, 2.0),
            left_hand,
            least_cell,
            widest_cell: 80.0 * window.zoom(),
            squeezes: !model.settings.steady,
        };
        Self {
            left_hand,
            standing,
            purse,
            awning,
            aisle,
            tray,
            prompt,
            hand_size,
            hand,
            arrows,
            choices,
            upper,
            bar,
        }
    }
}
