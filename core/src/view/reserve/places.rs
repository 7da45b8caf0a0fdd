//! Where a lifted card can go: home, and for the stock's card any pile.

use super::foundations;
use super::layout::FlyLayout;
use super::taps::carry;
use crate::games::reserve::{FlyMove, FlyPlace, FlyPosition};
use crate::model::{Intent, Model, Notice, TableState};
use crate::screen::{Frame, Lift, Place, Point};
use crate::text::{notices, words};
use crate::view::tag;
use crate::view::viewport::GAP;

const RISE: f32 = 20.0;
const NARROWEST_TAG: f32 = 42.0;
/// A pile takes a card this far above its top card. Higher than that, the card is on its way home.
const PILE_REACH: f32 = 90.0;

pub(in crate::view) fn lift(
    model: &Model,
    table: &TableState<FlyPosition>,
    from: FlyPlace,
    order: u8,
) -> Option<Lift> {
    let (position, layout) = (table.game().position(), FlyLayout::of(model, table));
    let top = position.top(from).filter(|top| top.order == order && table.game().is_playing())?;
    let (name, window, home) = (words::card(top.card), model.viewport(), position.send_home(from));
    let place =
        |id: String, frame: Frame, target: Frame, label: String, words: String, made: FlyMove| Place {
            id,
            frame,
            is_gap: false,
            tag: tag::on_place(&label, Point { y: frame.bottom(), ..frame.centre() }, NARROWEST_TAG, window),
            label,
            pays: true,
            minor: false,
            words,
            target,
            with: Vec::new(),
            token: Intent::from(carry(position, made)).token(),
        };
    let mut places = Vec::new();
    let ceiling =
        if home.is_some() && !window.is_landscape() { layout.tops.y - PILE_REACH } else { layout.buried.y };
    for pile in (0..position.parameters.piles).filter(|_| from == FlyPlace::Stock) {
        let (frame, to) = (layout.column(layout.tops, pile), FlyPlace::Pile(pile));
        let height = layout.slots.bottom() - RISE - ceiling;
        let target = Frame::new(frame.x - GAP, ceiling, frame.width + 2.0 * GAP, height);
        let id = format!("pile-{}", pile + 1);
        let words = tr!(reserve_put_on_pile, card = name, number = pile + 1);
        places.push(place(id, frame, target, String::new(), words, FlyMove::Carry { from, to }));
    }
    if let Some(made @ FlyMove::Carry { to: FlyPlace::Foundation(foundation), .. }) = home {
        let frame = foundations::frame(position, &layout, foundation.into());
        // The foundations are out of a thumb's reach, so a flick toward them is enough.
        let bottom = if from == FlyPlace::Stock { ceiling } else { layout.tops.y - RISE };
        let target = if window.is_landscape() {
            layout.foundations.union(layout.spare)
        } else {
            Frame::new(window.inner().x, 0.0, window.inner().width, bottom)
        };
        let words = tr!(reserve_send_home, card = name);
        places.push(place("home".into(), frame, target.union(frame), tr!(reserve_tag_home), words, made));
    }
    let words = if places.is_empty() {
        words::sentence(&notices::notice(&Notice::NoFoundation(top.card)))
    } else {
        tr!(table_let_go)
    };
    let size = layout.column(layout.tops, 0);
    let ticks = model.settings.haptics;
    Some(Lift { width: size.height * 0.95, height: size.height * 1.15, rise: RISE, places, words, ticks })
}
