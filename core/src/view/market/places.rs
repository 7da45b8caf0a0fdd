//! Every place that a card can go, with its price: for a lifted card, and for taps.

use super::hand::{self, Held};
use super::labels::{self, Money};
use super::view::MarketView;
use crate::cards::Card;
use crate::games::flea_devil::{Destination, Move, Position};
use crate::model::market::MarketTap;
use crate::model::{Intent, Model, Spot, TableState};
use crate::screen::{Frame, Lift, Place, Point, Trail};
use crate::text::words;
use crate::view::arrow::arrow;
use crate::view::{lesson, tag};

/// A Bargain that costs more is only a dot until the card is over it, or a full Bankroll would bury the aisle in prices.
const MOST_TAGGED: u8 = 3;
/// The least that a gap's tag takes taps in.
const TAG_TARGET: f32 = 30.0;
/// A lifted card rides this share of a row above the finger. That is little enough that a finger on
/// a place and a card over it both count, and that a card which is barely moved is over no other row.
const RISE: f32 = 0.36;

/// A place that the rules allow, before it has a spot on the screen.
struct Offer {
    to: Destination,
    label: String,
    words: String,
    pays: bool,
    minor: bool,
    with: Vec<String>,
    token: String,
}

/// A spot on the screen for an offer.
struct Landing {
    frame: Frame,
    tag: Point,
    /// Where it takes a lifted card's centre.
    catch: Frame,
    /// Where a card's place takes taps. A gap takes them round its tag.
    cell: Option<Frame>,
}

pub(in crate::view) fn lift(
    model: &Model,
    table: &TableState<Position>,
    card: Card,
    from_hand: bool,
) -> Option<Lift> {
    let view = MarketView::new(model, table);
    let size = view.aisle.card(view.position.market.place(card).filter(|_| view.is_live)?);
    let places = places(&view, card, from_hand && view.shows_hand, |_, landing| Some(landing.catch));
    let words =
        if places.is_empty() { tr!(market_tip_nowhere, card = words::card(card)) } else { tr!(table_let_go) };
    Some(Lift {
        width: size.width * 1.25,
        height: size.height * 1.25,
        rise: view.aisle.row_height * RISE,
        places,
        words,
        ticks: model.settings.haptics,
    })
}

/// The selected card's places. A far Bargain would be too small a target, and so would any gap with steady taps.
pub(super) fn to_tap(view: &MarketView) -> Vec<Place> {
    if !view.is_lit {
        return Vec::new();
    }
    places(view, view.selected(), view.shows_hand, |offer, landing| {
        let gap = Frame::around(landing.tag, TAG_TARGET, TAG_TARGET);
        landing.cell.or(Some(gap).filter(|_| !offer.minor && !view.model.settings.steady))
    })
}

/// The arrow for the step that a lesson or a hint shows.
pub(super) fn shown(view: &MarketView) -> Option<Vec<Trail>> {
    let (card, to) = lesson::shown_path(view.model).filter(|_| view.is_live && view.asked.is_none())?;
    let from = view.position.market.place(card).filter(|&place| view.aisle.in_view(place))?;
    let to = in_aisle(view, card, to)?.frame;
    Some(arrow(view.model.theme(), view.aisle.card(from), to, view.layout.aisle.area))
}

fn places(
    view: &MarketView,
    card: Card,
    in_hand: bool,
    target: impl Fn(&Offer, &Landing) -> Option<Frame>,
) -> Vec<Place> {
    let held = if in_hand { hand::held(view) } else { Vec::new() };
    let mut places = Vec::new();
    for offer in Destination::all(&view.position.market).filter_map(|to| offer(view, card, to)) {
        let name = match offer.to {
            Destination::Onto(other) => format!("onto-{other}"),
            Destination::Above(other) => format!("above-{other}"),
            Destination::End => "end".into(),
        };
        let landings = [("", in_aisle(view, card, offer.to)), ("hand-", in_the_hand(view, &held, offer.to))];
        for (prefix, landing) in landings {
            let Some(landing) = landing else { continue };
            let Some(target) = target(&offer, &landing) else { continue };
            places.push(Place {
                id: format!("{prefix}{name}"),
                frame: landing.frame,
                is_gap: landing.cell.is_none(),
                tag: tag::on_place(&offer.label, landing.tag, 0.0, view.model.viewport()),
                label: offer.label.clone(),
                pays: offer.pays,
                minor: offer.minor,
                words: offer.words.clone(),
                target,
                with: offer.with.clone(),
                token: offer.token.clone(),
            });
        }
    }
    places
}

fn offer(view: &MarketView, card: Card, to: Destination) -> Option<Offer> {
    let position = view.position;
    let ways = position.ways(card, to);
    let price = Move::price(ways.first().filter(|way| lesson::offers_step(view.model, way))?);
    let kind = |step: &Vec<Move>| step.last().map(std::mem::discriminant);
    // Royalties are priced as if they were banked, which is the last of their ways.
    let is_take = matches!(ways[0].last(), Some(Move::Haul { .. } | Move::Hangout { .. }));
    let step = ways.iter().rfind(|step| is_take && kind(step) == kind(&ways[0])).unwrap_or(&ways[0]);
    let (money, last) = (Money::of(position, step), *step.last()?);
    let label = match last {
        _ if money.spends_antique => tr!(market_tag_antique),
        _ if ways.iter().all(|way| matches!(way[..], [Move::Devil { .. }])) => tr!(market_tag_devil, price),
        _ if price > 0 => words::dollars(price),
        Move::Park(_) => tr!(market_tag_park),
        Move::Flea { .. } => tr!(market_tag_hop),
        _ => tr!(free),
    };
    let (sides, with) = match last {
        Move::Haul { upper, .. } => (money.or_score(upper), Vec::new()),
        Move::Hangout { upper, .. } => (money.or_score(upper), labels::matching(position, upper).collect()),
        Move::Devil { moved, .. } => (money.both_sides(), labels::devil_cards(position, moved).to_vec()),
        _ => (money.both_sides(), Vec::new()),
    };
    let other = ways.iter().find(|way| kind(way) != kind(step)).and_then(|way| way.last());
    let or = other.map(|other| match other {
        Move::Antique { .. } => tr!(market_or_antique),
        Move::Devil { .. } => tr!(market_or_devil_hop),
        _ => tr!(market_or_card_alone),
    });
    let parts: Vec<String> = [labels::name(position, card, step), sides].into_iter().chain(or).collect();
    Some(Offer {
        to,
        label,
        words: parts.join(" · "),
        pays: money.pays(),
        minor: price > MOST_TAGGED && matches!(last, Move::Bargain { .. }),
        with: with.into_iter().filter(|&other| other != card).map(|other| other.to_string()).collect(),
        token: Intent::from(MarketTap::Drop { card, to, price }).at(Spot::Market(card)).token(),
    })
}

fn in_aisle(view: &MarketView, lifted: Card, to: Destination) -> Option<Landing> {
    let (aisle, market) = (&view.aisle, &view.position.market);
    let place = match to {
        Destination::Onto(card) | Destination::Above(card) => market.place(card)?,
        Destination::End => market.divider(),
    };
    let card = Some(aisle.card(place)).filter(|_| aisle.in_view(place))?;
    // It takes the card over it, and the card that rides above a finger on it.
    let band = |centre: Point, width: f32| {
        Frame::new(centre.x - width / 2.0, centre.y - aisle.row_height * 0.66, width, aisle.row_height)
    };
    let gap = |centre: Point, tag: Point, catch: Frame| Landing {
        frame: Frame::around(centre, card.width, card.height),
        tag,
        catch,
        cell: None,
    };
    let (centre, onward) = (card.centre(), aisle.rightward(place) as f32);
    Some(match to {
        Destination::Onto(_) => Landing {
            frame: card,
            tag: Point { y: card.bottom(), ..centre },
            catch: band(centre, card.width * 1.3),
            cell: Some(aisle.cell(place)),
        },
        Destination::End => Landing {
            frame: card,
            tag: Point { y: card.bottom() - 3.0, ..centre },
            catch: card.inset(-card.width, -card.height * 0.8),
            cell: None,
        },
        Destination::Above(_) if place == 0 => {
            let edge = Point { x: centre.x - onward * card.width * 0.3, ..centre };
            let tag = Point { x: centre.x - onward * card.width * 0.2, y: card.y };
            gap(edge, tag, band(edge, card.width * 1.2))
        }
        Destination::Above(_) if aisle.starts_row(place) => {
            let turn = Point { y: centre.y - aisle.row_height / 2.0, ..centre };
            // The card is taken at the turn, or over the last card that it passes.
            let far = if market.place(lifted) < Some(place) { centre } else { aisle.centre(place - 1) };
            gap(turn, turn, band(far, card.width * 1.3).union(Frame::around(turn, card.width, 8.0)))
        }
        Destination::Above(_) => {
            let before = aisle.centre(place - 1);
            let middle = Point { x: (before.x + centre.x) / 2.0, ..centre };
            let width = (before.x - centre.x).abs() + card.width * 0.4;
            gap(middle, Point { y: card.y + 1.0, ..middle }, band(middle, width))
        }
    })
}

fn in_the_hand(view: &MarketView, held: &[Held], to: Destination) -> Option<Landing> {
    let (Destination::Onto(card) | Destination::Above(card)) = to else { return None };
    let place = view.position.market.place(card)?;
    let find = |place: usize| held.iter().find(|held| held.place == place);
    let rise = view.aisle.row_height * RISE;
    let catch = |x: f32, target: Frame| {
        Frame::new(x - target.width * 0.6, target.y - rise, target.width * 1.2, target.height + rise / 2.0)
    };
    if to == Destination::Onto(card) {
        let (frame, target) = find(place).map(|held| (held.frame(view), held.target))?;
        return Some(Landing {
            frame,
            tag: Point { y: frame.bottom() - 4.0, ..frame.centre() },
            catch: catch(frame.centre().x, target),
            cell: Some(target),
        });
    }
    // The gap is beside the card below it, or beside the one above where that is the last in the hand.
    let (beside, way) =
        find(place).map(|held| (held, -1.0)).or_else(|| Some((find(place.checked_sub(1)?)?, 1.0)))?;
    let (frame, hand) = (beside.frame(view), view.layout.hand);
    let x = (frame.centre().x + way * view.rightward as f32 * beside.target.width * 0.47)
        .clamp(hand.x + TAG_TARGET / 2.0, hand.right() - TAG_TARGET / 2.0);
    Some(Landing {
        frame: Frame::around(Point { x, ..frame.centre() }, frame.width, frame.height),
        tag: Point { x, y: hand.y + 5.0 },
        catch: catch(x, beside.target),
        cell: None,
    })
}
