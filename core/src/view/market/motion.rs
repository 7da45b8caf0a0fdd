//! A step as a story, one thing at a time: pay, move, take, close up.

use super::labels::Money;
use super::view::MarketView;
use super::{cards, count_up, header, rows, scene};
use crate::cards::Card;
use crate::games::flea_devil::{Move, Position};
use crate::model::{Model, TableState};
use crate::play::{Game, Status};
use crate::screen::{Frame, Motion, Table};
use crate::text::words;
use crate::view::tag;
use crate::view::timeline::{GLIDE, Timeline};

const PAY: i32 = 170;
const MEET: i32 = 170;
const LEAVE: i32 = 360;
const TIDY_UP: i32 = 650;
const TAG: i32 = 800;

/// `before` is the game that was on the table, unless this one has just been laid there. `held` is the
/// card that the player let go, which is already where it was dropped.
pub(in crate::view) fn motion(
    model: &Model,
    table: &TableState<Position>,
    before: Option<&Game<Position>>,
    held: Option<Card>,
) -> Option<Motion> {
    let view = MarketView::new(model, table);
    let (round, mut timeline) = (view.game.round(), Timeline::new(model.theme()));
    let before = before.filter(|before| before.round().deal == round.deal);
    match before {
        None if round.played().is_empty() && view.game.is_playing() => {
            timeline.deal(&cards::in_aisle(&view), view.layout.prompt.centre());
        }
        Some(before)
            if before.round().played().len() < round.played().len()
                && before.position().market != view.position.market =>
        {
            let steps = &round.played()[before.round().played().len()..];
            let moves: Vec<Move> = steps.iter().flat_map(|step| step.moves.iter().copied()).collect();
            tell(&mut timeline, &MarketView::still(model, before, view.selected()), &view, &moves, held);
        }
        _ => return None,
    }
    let has_ended = !model.is_at_table();
    if has_ended && round.status() == Status::Won {
        count_up::count_up(&mut timeline, &view);
    } else if has_ended {
        timeline.now += 2 * LEAVE;
    }
    let ending = has_ended.then(|| {
        let view = MarketView { shows_hand: false, ..view };
        // The count stands where the mascot would.
        (Table { backdrop: None, ..scene::table(&view) }, view.layout.tray)
    });
    Some(timeline.finish(model.settings.speed, ending))
}

fn tell(
    timeline: &mut Timeline,
    before: &MarketView,
    after: &MarketView,
    moves: &[Move],
    held: Option<Card>,
) {
    let (was, now, palette) = (&before.position.market, &after.position.market, after.model.theme().palette);
    let closed = after.untidy.as_ref().unwrap_or(&after.aisle);
    let frame_before = |card: Card| before.aisle.card(was.place(card).unwrap_or(0));
    let frame_after = |card: Card| closed.card(now.place(card).unwrap_or(0));
    let leaving: Vec<Card> = was.iter().copied().filter(|card| !now.contains(card)).collect();
    let mut movers = rows::movers(was, now, moves);
    if let Some(card) = held.filter(|_| movers.len() == 1 && leaving.is_empty()) {
        movers = vec![card];
    }
    // The others go to the card that stays put, or to the Lot of a Hangout.
    let meeting = match moves.last() {
        Some(Move::Hangout { .. }) => was.free_lot().map(|lot| was[lot]),
        _ => leaving.iter().copied().rfind(|&card| Some(card) != held).or(leaving.first().copied()),
    };
    let spot = meeting.map(frame_before).or(movers.first().copied().map(frame_after)).unwrap_or_default();
    let money = Money::of(before.position, moves);
    let tag = |timeline: &mut Timeline, text: String, picture: &str, pays: bool| {
        let width = 26.0 + 10.0 * tag::letters(&text) + if picture.is_empty() { 0.0 } else { 24.0 };
        let frame = Frame::new(spot.centre().x - width / 2.0, spot.y - 22.0, width, 28.0);
        let caption = timeline.show(text, tag::kept_within(frame, after.layout.aisle.area), 17.0, TAG);
        caption.picture = picture.into();
        caption.rise = 44.0;
        (caption.ink, caption.plate) =
            if pays { (palette.on_gold, palette.gold) } else { (palette.paper, palette.ink) };
    };

    if money.pay > 0 || money.spends_antique {
        let paid = if money.spends_antique {
            tr!(market_paid_antique)
        } else {
            tr!(market_paid, dollars = money.pay)
        };
        tag(timeline, paid, "", false);
        timeline.now += PAY;
    }
    if leaving.is_empty() {
        let is_hop = !matches!(moves[0], Move::Bargain { .. });
        let mut longest = 0;
        for &card in &movers {
            let (from, to) = (frame_before(card).centre(), frame_after(card));
            let distance = (from.x - to.centre().x).hypot(from.y - to.centre().y);
            // A card that was dragged has made its journey already.
            let is_dropped = held == Some(card) && movers.len() == 1;
            let millis = if is_dropped { 200 } else { (200.0 + distance * 0.5).min(380.0) as i32 };
            let flight = timeline.fly(card, to, millis);
            flight.arc = if is_hop { 0.3 } else { 0.12 };
            flight.trace = if is_hop && card == movers[0] { palette.accent } else { 0 };
            longest = longest.max(flight.millis);
        }
        // The row makes room while the card is on its way.
        timeline.now += longest / 3;
        return timeline.settle(longest - longest / 3);
    }

    for (at, &card) in (0_u8..).zip(&leaving).filter(|_| leaving.len() > 1) {
        let offset = 3.0 * f32::from(at);
        timeline.fly(card, Frame { x: spot.x + offset, y: spot.y - offset, ..spot }, MEET).arc = 0.15;
    }
    timeline.now += if leaving.len() > 1 { MEET + 30 } else { 0 };
    let (faces, aces) =
        (after.position.faces - before.position.faces, after.position.aces - before.position.aces);
    let gains = [
        (money.earn > 0).then(|| tr!(market_gained, dollars = money.earn)),
        (faces > 0).then(|| tr!(market_gained_faces, faces)),
        (aces > 0).then(|| tr!(market_gained_aces, aces)),
    ];
    let gains = words::list(gains.into_iter().flatten());
    if after.position.antiques > before.position.antiques {
        tag(timeline, tr!(market_gained_antique), header::antique(before.position.antiques), true);
    } else if !gains.is_empty() {
        tag(timeline, gains, "", true);
    }
    for (at, &card) in (0..).zip(&leaving) {
        let exit =
            if card.is_zonker() { Frame::around(spot.centre(), 4.0, 4.0) } else { header::exit(after, card) };
        let flight = timeline.fly(card, exit, if card.is_zonker() { MEET + 50 } else { LEAVE });
        flight.start += 40 * at;
        flight.opacity = 0.0;
    }
    timeline.now += MEET;
    if after.untidy.is_some() {
        now.iter().for_each(|&card| _ = timeline.fly(card, frame_after(card), GLIDE));
        timeline.now += GLIDE + 250;
        timeline.settle(TIDY_UP);
    } else {
        timeline.settle(LEAVE - MEET + 40 * leaving.len() as i32);
    }
}
