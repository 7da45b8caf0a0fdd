//! A win's score, counted up on the cleared table: the faces, each Ace and Antique, and then par.

use super::view::MarketView;
use super::{header, labels};
use crate::games::flea_devil::score;
use crate::screen::{Frame, Point};
use crate::text::words;
use crate::view::timeline::Timeline;

const FACE: i32 = 55;
const MULTIPLIER: i32 = 240;
const TOTAL: i32 = 900;
/// A round worth this much is a great one even below par.
const GREAT: u32 = 468;
/// Where a great round's stars rise: a share of the width, and so many lines down.
const STARS: [(f32, f32); 6] = [(0.14, 0.9), (0.86, 1.3), (0.24, 2.5), (0.78, 0.4), (0.08, 2.0), (0.92, 2.5)];

pub(super) fn count_up(timeline: &mut Timeline, view: &MarketView) {
    let (position, area, palette) = (view.position, view.layout.aisle.area, view.model.theme().palette);
    if position.score() == 0 {
        timeline.now += TOTAL / 2;
        return;
    }
    // The last cards of the Market stand at the bottom, so the count takes the room above them.
    let unit = (area.height / 8.0).min(56.0);
    let line = |from: f32, height: f32| {
        Frame::new(area.x, area.y + (area.height - 8.0 * unit) / 2.0 + from * unit, area.width, height * unit)
    };
    let (figure, working, things) = (line(1.0, 1.6), line(2.6, 0.7), line(3.4, 0.9));
    let count = |timeline: &mut Timeline, points: u32, how: String, millis: i32| {
        timeline.show(words::figure(points), figure, 64.0, millis).ink = palette.accent;
        timeline.show(how, working, 20.0, millis);
        timeline.now += millis;
    };
    for faces in 1..=position.faces {
        let millis = if faces == position.faces { MULTIPLIER + FACE } else { FACE };
        count(timeline, score(faces, 0), tr!(market_counted_faces, faces), millis);
    }
    let times = position.aces + position.antiques;
    let par = view.game.round().par.filter(|&par| position.score() >= par);
    let finale = if par.is_some() { 2 * TOTAL } else { TOTAL };
    let side = things.height.min(things.width / f32::from(times.max(1)));
    for at in 0..times {
        let left = things.centre().x + side * (f32::from(at) - f32::from(times) / 2.0);
        let frame = Frame::new(left, things.y, side, side);
        let thing = timeline.show("", frame, 20.0, i32::from(times - at - 1) * MULTIPLIER + finale);
        thing.picture = at.checked_sub(position.aces).map_or("ace", header::antique).into();
        // The last one brings the total, which is shown below.
        if at + 1 < times {
            let how = labels::product(position.face_points(), at + 1);
            count(timeline, score(position.faces, at + 1), how, MULTIPLIER);
        }
    }
    if par.is_some() || position.score() >= GREAT {
        for (at, (across, down)) in (0..).zip(STARS) {
            let centre = Point { x: area.x + area.width * across, y: line(down, 0.0).y };
            let star = timeline.show("", Frame::around(centre, 30.0, 30.0), 20.0, TOTAL * 2 / 3);
            star.picture = "point".into();
            star.start += at * FACE;
            star.rise = 24.0;
        }
    }
    if let Some(par) = par {
        let text = tr!(market_reached_par, points = par.max(position.score()));
        let banner =
            timeline.show(text, line(4.7, 0.8).inset(area.width * 0.12, 0.0), 22.0, finale - TOTAL / 3);
        banner.start += TOTAL / 3;
        banner.ink = palette.on_gold;
        banner.plate = palette.gold;
    }
    count(timeline, position.score(), labels::sum(position), finale);
}
