//! Cards on their way: a deal, a move, and Finish one card after another.

use super::layout::FlyLayout;
use super::scene;
use crate::games::reserve::{FlyMove, FlyPlace, FlyPosition};
use crate::model::{Model, TableState};
use crate::play::{Game, Rules};
use crate::screen::Motion;
use crate::view::timeline::{GLIDE, Timeline};

const CARRY: i32 = 170;
const HOME: i32 = 260;
/// Finish takes about this long, however many cards are left.
const FINISH: i32 = 1400;

/// `before` is the game that was on the table, unless this one has just been laid there.
pub(in crate::view) fn motion(
    model: &Model,
    table: &TableState<FlyPosition>,
    before: Option<&Game<FlyPosition>>,
) -> Option<Motion> {
    let (game, layout) = (table.game(), FlyLayout::of(model, table));
    let (round, mut timeline) = (game.round(), Timeline::new(model.theme()));
    let shown = scene::table(model, game, &layout).0;
    match before.filter(|before| before.round().deal == round.deal) {
        None if round.played().is_empty() => timeline.deal(&shown.cards, layout.stock.card.centre()),
        Some(before) if before.round().played().len() + 1 == round.played().len() => {
            let (mut position, moves) = (before.position().clone(), &round.last()?.1.moves);
            let apart = (FINISH / moves.len() as i32).min(90);
            for &made in moves.iter() {
                let FlyMove::Carry { from, to } = made else { return None };
                let card = position.top(from)?.order.to_string();
                let frame = shown.cards.iter().find(|placed| placed.id == card)?.frame;
                let goes_home = matches!(to, FlyPlace::Foundation(_));
                timeline.fly(card, frame, if goes_home { HOME } else { CARRY }).arc =
                    if goes_home { 0.08 } else { 0.2 };
                timeline.now += apart;
                position.play(made).ok()?;
            }
            // One card's neighbours make way at once. Finish's wait, or they would leave before their turn.
            timeline.now = if moves.len() == 1 { 0 } else { timeline.now + HOME };
            timeline.settle(if moves.len() == 1 { HOME } else { GLIDE });
        }
        _ => return None,
    }
    let has_ended = !model.is_at_table();
    timeline.now += if has_ended { 2 * HOME } else { 0 };
    Some(timeline.finish(model.settings.speed, has_ended.then_some((shown, layout.tray))))
}
