//! What holds for every game's solver, and for reviews.

use super::flea_devil::{self, FleaDevil, Move};
use super::reserve::{self, FLY};
use crate::cards::DealNumber;
use crate::play::{Deal, Options, Round, Rules, Status, Step};
use crate::search::review::{Review, review};
use crate::search::testing::*;
use crate::search::{Effort, Solution, Solve, Stop, Verdict};

fn round<R: Rules>(variant: R::Variant, moves: &[R::Move]) -> Round<R> {
    let mut round =
        Round::new(variant, Deal::numbered(variant, DealNumber::new(1).unwrap(), true), Options::default());
    moves.iter().for_each(|&made| round.play(Step::of(vec![made])).unwrap());
    round
}

/// Reviews, and checks all that holds for any round.
fn reviewed<R: Solve>(round: &Round<R>) -> Review<R::Move> {
    let mut reports = Vec::new();
    let review = review(round, &Stop::default(), &mut |done| reports.push(done)).unwrap();
    assert!(reports.is_sorted() && reports.last() == Some(&1.0));
    let positions: Vec<&R> = round.positions().collect();
    assert_eq!(review.prospects.len(), positions.len());
    assert!(review.prospects.is_sorted_by(|earlier, later| earlier.score >= later.score));
    assert!(review.slips.len() <= 3 && review.slips.is_sorted_by(|worse, milder| worse.cost >= milder.cost));
    let slips = review.slips.iter().map(|slip| (slip.step, &slip.better));
    for (at, line) in slips.chain([(0, &review.par.moves)]) {
        let end = after(positions[at], line);
        assert_eq!((end.status(), end.winnings()), (Status::Won, review.prospects[at].score));
    }
    review
}

#[test]
fn banking_royalties_is_found_to_be_the_costly_move() {
    let start = dealt(FleaDevil, 1, false);
    let mut moves = solved(&start, Effort::of(300_000)).moves;
    let scores_faces =
        |made: &Move| matches!(made, Move::Haul { upper, score: 2, .. } if upper.rank().unwrap().is_face());
    let blunder = moves.iter().rposition(scores_faces).unwrap();
    let Move::Haul { score, .. } = &mut moves[blunder] else { unreachable!() };
    *score = 0;
    let round = round::<flea_devil::Position>(FleaDevil, &moves);
    let review = reviewed(&round);
    assert_eq!(review.slips[0].step, blunder);
    assert!(review.slips[0].cost >= 90);
    assert_eq!(review.prospects[moves.len()].score, round.position().score());
}

#[test]
fn a_lost_game_of_fly_has_one_slip() {
    let drop = reserve::FlyMove::Carry { from: reserve::FlyPlace::Stock, to: reserve::FlyPlace::Pile(0) };
    let review = reviewed(&round::<reserve::FlyPosition>(FLY, &[drop; 83]));
    let [slip] = &review.slips[..] else { panic!("{:?}", review.slips) };
    assert!(review.prospects[..=slip.step].iter().all(|prospect| prospect.verdict == Verdict::Winnable));
    assert!(review.prospects[slip.step + 1..].iter().all(|prospect| prospect.verdict != Verdict::Winnable));
    assert_eq!(review.prospects[70].verdict, Verdict::Unwinnable);
}

#[test]
fn a_won_game_of_fly_has_none() {
    let moves = solved(&dealt(FLY, 1, false), Effort::PAR).moves;
    assert_eq!(reviewed(&round::<reserve::FlyPosition>(FLY, &moves)).slips, []);
}

#[test]
fn a_stopped_review_gives_nothing() {
    let stop = Stop::default();
    assert_eq!(
        review(&round::<reserve::FlyPosition>(FLY, &[reserve::FlyMove::Concede]), &stop, &mut |_| stop
            .raise()),
        None
    );
}

#[test]
fn a_stopped_search_claims_nothing() {
    fn check<R: Solve>(variant: R::Variant) {
        let (position, stop) = (dealt(variant, 1, false), Stop::default());
        stop.clone().raise();
        assert_eq!(position.solve(Effort::of(u64::MAX), &stop), Solution::without_win(Verdict::Unknown));
        assert_eq!(position.outlook(&stop), Verdict::Unknown);
        assert_eq!(position.hint(&stop), None);
    }
    check::<flea_devil::Position>(FleaDevil);
    check::<reserve::FlyPosition>(FLY);
}

#[test]
fn a_round_that_is_over_has_a_verdict_and_no_hint() {
    fn check<R: Solve>(variant: R::Variant) {
        let start = dealt(variant, 1, false);
        let (won, lost) =
            (after(&start, &solved(&start, Effort::ANY_WIN).moves), after(&start, &[R::CONCEDE]));
        for (position, verdict) in [(won, Verdict::Winnable), (lost, Verdict::Unwinnable)] {
            assert_eq!(solved(&position, QUICK).verdict, verdict);
            assert_eq!(position.outlook(&Stop::default()), verdict);
            assert_eq!(position.hint(&Stop::default()), None);
        }
    }
    check::<flea_devil::Position>(FleaDevil);
    check::<reserve::FlyPosition>(FLY);
}
