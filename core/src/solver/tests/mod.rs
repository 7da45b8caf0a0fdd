//! The solver against the ordinary rules.

mod flea_devil;
mod fly;
mod review;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Effort, Solution, Solve, Stop, Verdict};
use crate::cards::DealNumber;
use crate::play::{Options, Rules, Status};

const QUICK: Effort = Effort::of(30_000);

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn dealt<R: Rules>(number: u64, strict_parking: bool) -> R {
    R::start(&R::numbered(DealNumber::new(number.into()).unwrap()), Options { strict_parking })
}

fn after<R: Rules>(position: &R, moves: &[R::Move]) -> R {
    let mut position = position.clone();
    moves.iter().for_each(|&made| position.play(made).unwrap());
    position
}

/// Solves, and checks that the line does what the solution says.
fn solved<R: Solve>(position: &R, effort: Effort) -> Solution<R::Move> {
    let solution = position.solve(effort, &Stop::default());
    let end = after(position, &solution.moves);
    match solution.verdict {
        Verdict::Winnable => assert_eq!((end.status(), end.winnings()), (Status::Won, solution.score)),
        Verdict::Jamboree => assert_eq!(end.status(), Status::Jamboree),
        _ => assert_eq!((solution.moves.len(), solution.score, solution.optimal), (0, 0, false)),
    }
    solution
}

#[test]
fn a_stopped_search_claims_nothing() {
    fn check<R: Solve>() {
        let (position, stop) = (dealt::<R>(1, false), Stop::default());
        stop.clone().raise();
        assert_eq!(position.solve(Effort::of(u64::MAX), &stop), Solution::without_win(Verdict::Unknown));
        assert_eq!(position.outlook(&stop), Verdict::Unknown);
        assert_eq!(position.hint(&stop), None);
    }
    check::<crate::flea_devil::Position>();
    check::<crate::fly::Position>();
}

#[test]
fn a_round_that_is_over_has_a_verdict_and_no_hint() {
    fn check<R: Solve>() {
        let start = dealt::<R>(1, false);
        let (won, lost) =
            (after(&start, &solved(&start, Effort::ANY_WIN).moves), after(&start, &[R::CONCEDE]));
        for (position, verdict) in [(won, Verdict::Winnable), (lost, Verdict::Unwinnable)] {
            assert_eq!(solved(&position, QUICK).verdict, verdict);
            assert_eq!(position.outlook(&Stop::default()), verdict);
            assert_eq!(position.hint(&Stop::default()), None);
        }
    }
    check::<crate::flea_devil::Position>();
    check::<crate::fly::Position>();
}
