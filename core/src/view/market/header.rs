//! The round, the strikes, the Bankroll and the Easy Go.

use super::Stall;
use super::layout::Layout;
use crate::flea_devil::{Position, Tally};
use crate::play::Round;
use crate::view::screen::{Align, Readout};
use crate::view::theme::PALETTE;
use crate::view::{Frame, faces, words};

/// With a higher limit, strikes are written and not drawn.
const MOST_DRAWN: u32 = 5;

pub(super) fn readouts(stall: &Stall) -> Vec<Readout> {
    let (game, position, layout) = (stall.game, stall.position, &stall.layout);
    let tally = Tally::of(game.rounds().map(Round::position));
    let standing = match game.is_side() {
        true => stall.state.name_side(&game.ledger, &game.round().deal),
        false => format!("Round {} · {}", game.rounds().count(), words::count(tally.total, "point")),
    };
    let bankroll = format!("${}", position.bankroll);
    let held = easy_go(position);
    let mut readouts = vec![
        faces::note("round", layout.standing.columns(0, 3, 5, 0.0), Align::Left, standing),
        Readout {
            picture: "bankroll".into(),
            caption: "Bankroll".into(),
            size: 22.0,
            ink: PALETTE.gold,
            spoken: format!("Bankroll, {bankroll}"),
            ..faces::note("bankroll", layout.purse.columns(0, 1, 3, 0.0), Align::Left, bankroll)
        },
        Readout {
            picture: "easy-go".into(),
            size: 22.0,
            ink: PALETTE.text,
            spoken: format!("Easy Go, {held}, worth {}", words::count(position.score(), "point")),
            caption: format!("Easy Go: {held}"),
            ..faces::note(
                "easy-go",
                layout.purse.columns(1, 2, 3, 0.0),
                Align::Right,
                words::figure(position.score()),
            )
        },
    ];

    if game.is_side() {
        readouts[0].frame = layout.standing;
        return readouts;
    }
    let mut frame = layout.standing.columns(3, 2, 5, 0.0);
    let said = format!("{} of {} strikes", tally.strikes, tally.strike_limit);
    if tally.strike_limit > MOST_DRAWN {
        readouts.push(faces::note("strikes", frame, Align::Right, said));
        return readouts;
    }
    for strike in (0..tally.strike_limit).rev() {
        frame.width -= 17.0;
        let spot = Frame::new(frame.right(), frame.y, 17.0, frame.height);
        let (picture, ink) =
            if strike < tally.strikes { ("strike", PALETTE.warning) } else { ("no-strike", PALETTE.muted) };
        let note = faces::note(&format!("strike-{strike}"), spot, Align::Centre, String::new());
        readouts.push(Readout { picture: picture.into(), ink, size: 11.0, ..note });
    }
    frame.width -= 3.0;
    readouts.push(Readout { spoken: said, ..faces::note("strikes", frame, Align::Right, "Strikes".into()) });
    readouts
}

fn easy_go(position: &Position) -> String {
    let mut held = vec![words::count(position.faces, "face"), words::count(position.aces, "Ace")];
    held.extend((position.antiques > 0).then(|| words::count(position.antiques, "Antique")));
    held.join(", ")
}

/// Where cards fly when they are banked, and when they go to the Easy Go.
pub(super) fn exits(layout: &Layout) -> [Frame; 2] {
    let bankroll = Frame::new(layout.purse.x, layout.purse.y + 4.0, 28.0, 32.0);
    [bankroll, bankroll.mirrored(layout.purse, true)]
}
