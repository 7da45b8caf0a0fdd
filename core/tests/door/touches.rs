//! How many touches a won round takes. Run with `--include-ignored --nocapture` for the figures.

use fleadevil_core::{GameKind, Status};

use crate::support::{Phone, player, wins, wins_in};

const USUAL: (f32, f32) = (360.0, 780.0);
const SMALLEST: (f32, f32) = (320.0, 568.0);

#[derive(Clone, Copy, Debug)]
struct Grip {
    size: (f32, f32),
    left_hand: bool,
    thumb_only: bool,
}

impl Grip {
    fn dealt(self, number: &str) -> Phone {
        let mut phone = Phone::dealt(GameKind::FleaDevil, number);
        if self.left_hand {
            phone.set("hand");
        }
        phone.resize(self.size.0, self.size.1, 1.0, 24.0);
        phone
    }

    /// The mean for a round, once each has been played through to its win.
    fn touches(self, wins: &[(String, Vec<String>)]) -> f64 {
        let (mut counts, mut longest) = (Vec::new(), Vec::new());
        for (number, moves) in wins {
            let steps = player::flea_devil_taps_on(self.dealt(number), moves, self.thumb_only);
            let mut phone = self.dealt(number);
            for tap in steps.iter().flatten() {
                if self.thumb_only { phone.thumb(tap) } else { phone.tap(tap) }
            }
            assert_eq!(phone.report().status, Status::Won, "deal {number}");
            counts.push(steps.iter().map(Vec::len).sum::<usize>());
            longest = steps.into_iter().chain([longest]).max_by_key(Vec::len).unwrap();
        }
        let mean = counts.iter().sum::<usize>() as f64 / wins.len() as f64;
        let (least, most) = (counts.iter().min().unwrap(), counts.iter().max().unwrap());
        let moves = wins.iter().map(|win| win.1.len()).sum::<usize>() as f64 / wins.len() as f64;
        println!("{self:?}, {} wins of {moves:.1} moves: mean {mean:.1}, from {least} to {most}", wins.len());
        println!("    the longest step has {}: {}", longest.len(), longest.join(" "));
        mean
    }
}

#[test]
fn a_plain_win_takes_at_most_95_touches_or_160_in_the_thumb_zone() {
    for (thumb_only, aim) in [(false, 95.0), (true, 160.0)] {
        assert!(
            Grip { size: USUAL, left_hand: false, thumb_only }.touches(&wins(GameKind::FleaDevil)) <= aim
        );
    }
}

fn every_grip(wins: &[(String, Vec<String>)]) {
    for (size, thumb_only) in [(USUAL, false), (USUAL, true), (SMALLEST, false), (SMALLEST, true)] {
        let [right, left] = [false, true].map(|left_hand| Grip { size, left_hand, thumb_only }.touches(wins));
        assert_eq!(right, left, "neither hand has the better of it");
        assert!(right <= 160.0);
    }
}

#[test]
fn the_solvers_wins_suit_either_hand_and_the_smallest_screen() {
    every_grip(&wins_in("flea-devil-solver")[..2]);
}

#[test]
#[ignore = "it takes minutes"]
fn all_100_of_the_solvers_wins() {
    every_grip(&wins_in("flea-devil-solver"));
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
