//! Shares the window between the header, the aisle and the controls. It doesn't depend on the
//! cards, so no control moves during a round.

use super::aisle::Aisle;
use crate::view::window::{AWNING, GAP, TOUCH};
use crate::view::{Frame, Window};

/// In the bar, when there is a hand.
const TOOLS: f32 = 7.0;
const LESSON_CARDS: usize = 20;

pub(super) struct Layout {
    pub left_hand: bool,
    /// The round and the strikes.
    pub standing: Frame,
    /// The Bankroll and the Easy Go.
    pub purse: Frame,
    pub awning: Frame,
    pub aisle: Frame,
    /// The least width and height of a card's cell in the aisle.
    pub least_cell: f32,
    pub tray: Frame,
    pub prompt: Frame,
    /// The hand, or a row of arrows where there is no room for it.
    pub browse: Frame,
    pub has_hand: bool,
    /// The lower row comes first.
    pub choices: [Frame; 2],
    pub bar: Frame,
}

impl Layout {
    /// A lesson has more to say than a tip, so the prompt can have several `lines`.
    pub fn new(window: Window, left_hand: bool, lines: f32) -> Self {
        let fanned = Self::with(window, left_hand, lines, true);
        let in_reach =
            fanned.browse.y >= window.reach(0.0, left_hand).y && fanned.prompt.y >= window.inner().y;
        let cards = if lines > 2.0 { LESSON_CARDS } else { 56 };
        let whole_deck_fits = Aisle::new(&fanned, cards, 0).window().is_none();
        if in_reach && fanned.bar.width >= TOOLS * TOUCH && (whole_deck_fits || window.is_landscape()) {
            fanned
        } else {
            Self::with(window, left_hand, lines, false)
        }
    }

    fn with(window: Window, left_hand: bool, lines: f32, has_hand: bool) -> Self {
        let reach = window.reach(344.0, left_hand);
        let roomy = window.roominess();
        let browse_height = if has_hand { 76.0 + 18.0 * roomy } else { TOUCH };
        let bar_height = window.scaled(TOUCH, 54.0);
        let wanted = window.scaled(52.0, 72.0) + 6.0 * roomy;
        let spare = (reach.height - browse_height - bar_height - 3.0 * GAP) / 2.0;
        // Large text costs the hand before it costs the choices their height.
        let choice_height = if has_hand { wanted } else { wanted.min(spare.floor()).max(TOUCH) };

        let mut rest = reach;
        let mut take = |height: f32| rest.lift(height, GAP);
        let bar = take(bar_height);
        let choices = [take(choice_height), take(choice_height)];
        let browse = take(browse_height);
        let prompt = take(window.scaled(24.0, 40.0) + (lines - 1.0) * window.scaled(18.0, 26.0));

        let (tray, mut rest) = window.split(reach, prompt.y);
        let standing = rest.take_top(window.scaled(20.0, 28.0)).inset(6.0, 0.0);
        let purse = rest.take_top(window.scaled(42.0, 54.0)).inset(6.0, 0.0);
        let awning = rest.take_top(AWNING);
        let (aisle, least_cell) = (rest.inset(0.0, 2.0), window.scaled(34.0, 46.0));
        Self {
            left_hand,
            standing,
            purse,
            awning,
            aisle,
            least_cell,
            tray,
            prompt,
            browse,
            has_hand,
            choices,
            bar,
        }
    }
}
