//! The round, the strikes, the Bankroll, the Antiques and the score.

use super::labels;
use super::view::MarketView;
use crate::cards::Card;
use crate::games::flea_devil::{Tally, is_royalty};
use crate::model::{Intent, Link};
use crate::screen::{Align, Frame, Point, Readout};
use crate::text::words;
use crate::view::{faces, lesson};

/// With a higher limit, or too little room, strikes are written and not drawn.
const MOST_DRAWN: u32 = 5;
const STRIKE: f32 = 17.0;
/// Between two figures, which large text would run together.
const APART: f32 = 6.0;
const LARGEST_ANTIQUE: f32 = 32.0;
const SMALLEST_ANTIQUE: f32 = 18.0;

/// The picture of the Antique that was made after so many others.
pub(super) fn antique(earlier: u8) -> &'static str {
    ["vase", "clock", "lamp"][usize::from(earlier) % 3]
}

pub(super) fn bankroll_frame(view: &MarketView) -> Frame {
    view.layout.purse.columns(0, 3, 11, APART)
}

fn shelf_frame(view: &MarketView) -> Frame {
    view.layout.purse.columns(3, 3, 11, APART)
}

fn score_frame(view: &MarketView) -> Frame {
    view.layout.purse.columns(6, 5, 11, APART)
}

/// Where a card goes when it leaves: to the Bankroll, the score, or the shelf.
pub(super) fn exit(view: &MarketView, card: Card) -> Frame {
    let purse = view.layout.purse;
    let x = match card.rank() {
        _ if view.position.was_banked(card) => purse.x + 14.0,
        Some(_) if !is_royalty(card) => shelf_frame(view).centre().x,
        _ => purse.right() - 14.0,
    };
    Frame::around(Point { x, ..purse.centre() }, 24.0, 28.0)
}

pub(super) fn readouts(view: &MarketView) -> Vec<Readout> {
    let standing = view.layout.standing.map_or(Vec::new(), |strip| standing(view, strip));
    let score = lesson::offers(view.model, "score").then(|| score(view));
    standing.into_iter().chain([bankroll(view)]).chain(score).chain(shelf(view)).collect()
}

fn bankroll(view: &MarketView) -> Readout {
    let (theme, dollars) = (view.model.theme(), view.position.bankroll);
    Readout {
        picture: "bankroll".into(),
        caption: tr!(market_bankroll),
        size: 24.0,
        ink: theme.palette.accent,
        spoken: tr!(speech_bankroll, dollars),
        ..faces::note(theme, "bankroll", bankroll_frame(view), Align::Left, words::dollars(dollars))
    }
}

fn score(view: &MarketView) -> Readout {
    let (position, theme) = (view.position, view.model.theme());
    let (sum, points, faces) = (labels::sum(position), position.score(), position.faces);
    let caption = match (faces, position.multiplier()) {
        (0, 1) => tr!(market_score_empty),
        (0, times) => tr!(market_score_without_faces, times),
        _ => tr!(market_score_from_faces, points, faces),
    };
    let (aces, antiques) = (position.aces, position.antiques);
    Readout {
        picture: "easy-go".into(),
        caption,
        size: 24.0,
        ink: theme.palette.text,
        spoken: tr!(speech_score, sum = words::spoken(&sum), points, faces, aces, antiques),
        token: (view.is_live && !view.model.viewport().is_short()).then(|| Intent::from(Link::Score).token()),
        ..faces::note(theme, "score", score_frame(view), Align::Right, sum)
    }
}

/// The score says how many there are, so a screen reader skips them.
fn shelf(view: &MarketView) -> Vec<Readout> {
    let (frame, count, theme) = (shelf_frame(view), view.position.antiques, view.model.theme());
    let side = (frame.width / f32::from(count.max(1))).min(LARGEST_ANTIQUE).min(frame.height);
    let thing = |at: u8, frame: Frame, value: String| Readout {
        picture: antique(at).into(),
        ..faces::silent(theme, &format!("antique-{at}"), frame, value)
    };
    if side < SMALLEST_ANTIQUE {
        return vec![thing(0, frame, format!("× {count}"))];
    }
    let left = frame.centre().x - side * f32::from(count) / 2.0;
    let spot = |at: u8| Frame::new(left + side * f32::from(at), frame.centre().y - side / 2.0, side, side);
    (0..count).map(|at| thing(at, spot(at), String::new())).collect()
}

fn standing(view: &MarketView, strip: Frame) -> Vec<Readout> {
    let (game, theme) = (view.game, view.model.theme());
    if game.is_side() {
        let title = view.model.side_title(&game.ledger, &game.round().deal);
        let frame = if game.is_practice() { strip } else { strip.columns(0, 3, 5, APART) };
        let book = faces::book(theme, game, strip.columns(3, 2, 5, APART), Align::Right);
        return [faces::note(theme, "round", frame, Align::Left, title)].into_iter().chain(book).collect();
    }
    let tally = Tally::of(game);
    let round = tr!(market_round, round = game.round_count(), points = tally.total);
    let mut readouts = vec![faces::note(theme, "round", strip.columns(0, 5, 11, APART), Align::Left, round)];
    readouts.extend(faces::book(theme, game, strip.columns(5, 4, 11, APART), Align::Centre));
    let frame = strip.columns(9, 2, 11, 0.0);
    let said = tr!(speech_strikes, strikes = tally.strikes, limit = tally.strike_limit);
    let side = (frame.width / tally.strike_limit as f32).min(STRIKE);
    if tally.strike_limit > MOST_DRAWN || side < 12.0 {
        let count = format!("{}/{}", tally.strikes, tally.strike_limit);
        let count = faces::note(theme, "strikes", frame, Align::Right, count);
        readouts.push(Readout { picture: "strike".into(), spoken: said, ..count });
        return readouts;
    }
    readouts.extend((0..tally.strike_limit).map(|strike| {
        let left = frame.right() - side * (tally.strike_limit - strike) as f32;
        let spot = Frame::new(left, frame.y, side, frame.height);
        let (picture, ink) = if strike < tally.strikes {
            ("strike", theme.palette.warning)
        } else {
            ("no-strike", theme.palette.muted)
        };
        let note = faces::note(theme, &format!("strike-{strike}"), spot, Align::Centre, String::new());
        let spoken = if strike == 0 { said.clone() } else { String::new() };
        Readout { picture: picture.into(), ink, size: 11.0, spoken, ..note }
    }));
    readouts
}
