//! What a review of Flea Devil teaches: the round's lesson, and a picture of each slip.

use super::content::text;
use crate::cards::Card;
use crate::games::flea_devil::paper::Count;
use crate::games::flea_devil::{Destination, Move, Outline, Position, Reason};
use crate::play::{Round, Rules, Status};
use crate::screen::Block;
use crate::text::market_hints;
use crate::view::faces;
use crate::view::theme::Theme;

/// Cards that are this near a step's are shown with them.
const AROUND: usize = 2;

/// The largest difference between the player's round and par's, with what it was worth.
pub(super) fn lesson(round: &Round<Position>, par: &Round<Position>) -> Option<String> {
    let (yours, best) = (round.position(), par.position());
    if best.status() != Status::Won || yours.status() == Status::Playing {
        return None;
    } else if yours.status() != Status::Won {
        return Some(tr!(review_can_be_cleared, points = best.score()));
    } else if yours.score() >= best.score() {
        return Some(tr!(review_reached_par));
    }
    let is_spent = [round, par].iter().any(|round| round.moves().any(|made| Move::spend_antique(&[made])));
    let more = |best: u8, yours: u8| u32::from(best.saturating_sub(yours));
    let gaps = [
        (Count::Aces, more(best.aces, yours.aces) * yours.face_points()),
        (Count::Faces, best.face_points().saturating_sub(yours.face_points()) * yours.multiplier()),
        (Count::Antiques, more(best.antiques, yours.antiques) * yours.face_points()),
    ];
    let (count, points) = gaps.into_iter().max_by_key(|&(_, points)| points)?;
    // Par may have paid for its lead elsewhere.
    let worth = tr!(review_worth, points = points.min(best.score() - yours.score()));
    Some(match count {
        Count::Aces => tr!(review_more_aces, par = best.aces, own = yours.aces, worth),
        Count::Faces => tr!(review_more_faces, par = best.faces, own = yours.faces, worth),
        Count::Antiques if is_spent => {
            tr!(review_more_antiques_kept, par = best.antiques, own = yours.antiques, worth)
        }
        Count::Antiques => tr!(review_more_antiques_made, par = best.antiques, own = yours.antiques, worth),
    })
}

/// The part of the Market that the two steps are about, and why the second is better.
pub(super) fn picture(theme: Theme, before: &Position, played: &Outline, reason: &Reason) -> Vec<Block> {
    let market = &before.market;
    let ends = |outline: &Outline| {
        let ends = outline.path.map(|(card, to)| match to {
            Destination::Onto(other) => [Some(card), Some(other)],
            Destination::Above(_) | Destination::End => [Some(card), outline.passed],
        });
        ends.into_iter().flatten().flatten()
    };
    let named: Vec<Card> = ends(played).chain(ends(&reason.step)).chain(reason.partners()).collect();
    let places: Vec<usize> = named.iter().filter_map(|&card| market.place(card)).collect();
    let shown: Vec<usize> =
        (0..market.len()).filter(|&at| places.iter().any(|place| place.abs_diff(at) <= AROUND)).collect();
    let stretch = |stretch: &[usize]| {
        let (first, last) = (stretch[0] + 1, stretch[stretch.len() - 1] + 1);
        let label = tr!(review_cards, first, last, all = market.len());
        let cards: Vec<Card> = stretch.iter().map(|&at| market[at]).collect();
        faces::cards_lit(theme, &label, &cards, |card| named.contains(&card))
    };
    let why = tr!(review_why, dollars = before.bankroll, hint = market_hints::full(reason));
    shown.chunk_by(|one, next| one + 1 == *next).map(stretch).chain([text(why)]).collect()
}
