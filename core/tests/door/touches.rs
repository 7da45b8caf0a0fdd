//! How many touches a won round takes. Run with `--nocapture` for the figures.

use fleadevil_core::{GameKind, Status};

use crate::support::{Phone, player, wins};

fn mean_touches(thumb_only: bool) -> f64 {
    let mut counts = Vec::new();
    for (number, moves) in wins(GameKind::FleaDevil) {
        let taps = player::flea_devil_taps(&number, &moves, thumb_only).concat();
        let mut phone = Phone::dealt(GameKind::FleaDevil, &number);
        for tap in &taps {
            if thumb_only { phone.thumb(tap) } else { phone.tap(tap) }
        }
        assert_eq!(phone.report().status, Status::Won, "deal {number}");
        counts.push(taps.len());
    }
    assert_eq!(counts.len(), 50);
    let mean = counts.iter().sum::<usize>() as f64 / 50.0;
    let (least, most) = (counts.iter().min().unwrap(), counts.iter().max().unwrap());
    println!("thumb zone only: {thumb_only}, mean {mean:.1}, from {least} to {most}");
    mean
}

#[test]
fn a_round_takes_at_most_95_touches_on_the_whole_screen() {
    assert!(mean_touches(false) <= 95.0);
}

#[test]
fn a_round_takes_at_most_160_taps_in_the_thumb_zone() {
    assert!(mean_touches(true) <= 160.0);
}

#[test]
fn fly_takes_one_tap_a_move_until_finish() {
    let (mut moves_made, mut taps_made) = (0, 0);
    for (number, moves) in wins(GameKind::Fly) {
        let taps = player::fly_taps(&number, &moves).concat();
        let mut phone = Phone::dealt(GameKind::Fly, &number);
        taps.iter().for_each(|tap| phone.thumb(tap));
        assert_eq!(phone.screen.name, "fly-won");
        assert_eq!(taps.last().unwrap(), "finish");
        (moves_made, taps_made) = (moves_made + moves.len(), taps_made + taps.len());
    }
    println!("fly: {taps_made} taps for {moves_made} moves");
    assert!(taps_made < moves_made);
}
