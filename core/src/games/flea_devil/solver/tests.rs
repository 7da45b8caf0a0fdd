use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::packed::Packed;
use super::*;
use crate::cards::{Card, DealNumber};
use crate::games::flea_devil::{FleaDevil, Take};
use crate::play::{Deal, Options, Round, Step};
use crate::search::review::review;
use crate::search::testing::*;

/// Hauls cards at random until `pairs` are left. Every other endgame keeps ranks that can walk.
fn endgame(seed: u64, pairs: usize, most_money: u8) -> Position {
    let mut rng = rng(seed);
    let start = dealt(FleaDevil, seed + 1, seed.is_multiple_of(3));
    let mut position = after(&start, &[Move::Park(Card::LOTS[0])]);
    let lowest = rng.random_range(1..=11);
    let is_kept =
        |card: Card| seed.is_multiple_of(2) && (lowest..lowest + 3).contains(&card.rank().unwrap().number());
    while position.status() == Status::Playing {
        let market = position.market;
        let mut ranked: Vec<usize> = (0..market.len()).filter(|&at| market[at].rank().is_some()).collect();
        if ranked.len() == 2 * pairs {
            break;
        }
        if let Some(&zonk) = position
            .legal()
            .iter()
            .find(|made| matches!(made, Move::Zonk(_)))
            .filter(|_| !seed.is_multiple_of(5))
        {
            position.play(zonk).unwrap();
            continue;
        }
        if ranked.iter().any(|&at| !is_kept(market[at]) || market.matches(at).count() == 3) {
            ranked.retain(|&at| !is_kept(market[at]) || market.matches(at).count() == 3);
        }
        let at = *ranked.choose(&mut rng).unwrap();
        let take = Take::Haul { card: market[at], other: market[market.matches(at).next().unwrap()] };
        position.bankroll = 100;
        position = after(&position, &take.moves(&market, rng.random_range(take.scores(&market))));
    }
    position.bankroll = rng.random_range(0..=most_money);
    position.antiques = u8::from(seed.is_multiple_of(7));
    position
}

/// The best score, from every position that can be reached, with nothing pruned.
fn exhaustive(start: &Position) -> Option<u32> {
    let mut seen = HashSet::new();
    let mut open = vec![*start];
    let mut best = None;
    while let Some(position) = open.pop() {
        best = best.max((position.status() == Status::Won).then(|| position.score()));
        let nexts = position.legal().into_iter().map(|made| after(&position, &[made]));
        open.extend(
            nexts.filter(|next| {
                seen.insert((next.market, next.bankroll, next.faces, next.aces, next.antiques))
            }),
        );
    }
    best
}

#[test]
fn proofs_agree_with_exhaustive_search() {
    let (mut lost, mut short_of_all) = (0, 0);
    for seed in 0..240 {
        let position = if seed % 8 < 6 { endgame(seed, 3, 4) } else { endgame(seed, 4, 1) };
        if position.status() != Status::Playing {
            continue;
        }
        let (best, solution) = (exhaustive(&position), solved(&position, Effort::of(400_000)));
        let verdict = if best.is_some() { Verdict::Winnable } else { Verdict::Unwinnable };
        assert_eq!(
            (solution.verdict, solution.score, solution.optimal),
            (verdict, best.unwrap_or(0), best.is_some()),
            "{seed}"
        );
        assert_eq!(position.outlook(&Stop::default()), verdict, "{seed}");
        // With too little work it may not know, but it is never wrong.
        let hasty = solved(&position, Effort::of(seed * 5));
        assert!(
            [verdict, Verdict::Unknown].contains(&hasty.verdict)
                && (!hasty.optimal || Some(hasty.score) == best)
        );
        lost += u32::from(best.is_none());
        short_of_all += u32::from(best.is_some_and(|best| best < Packed::of(&position).score()));
    }
    assert!(lost > 10 && short_of_all > 10, "{lost} {short_of_all}");
}

#[test]
fn the_ceiling_is_780_for_a_deal_and_no_line_passes_it() {
    assert_eq!(ceiling::ceiling(&dealt(FleaDevil, 1, false)), 780);
    // The exhaustive search above can't afford the money for an Antique, so these are rich.
    let mut with_antiques = 0;
    for seed in (0..600).step_by(2) {
        let start = endgame(seed, 3 + seed as usize % 7, 14);
        let line = BestLine::search(
            &start,
            Widths::even(30),
            0,
            &mut Budget { left: u64::MAX, stop: &Stop::default() },
        );
        let mut position = start;
        for step in &line.steps {
            assert!(ceiling::ceiling(&position) >= line.score.unwrap_or(0), "{position:?}");
            position = after(&position, step);
        }
        with_antiques +=
            u32::from(position.antiques > start.antiques && line.score == Some(ceiling::ceiling(&start)));
    }
    assert!(with_antiques > 30, "{with_antiques}");
}

#[test]
fn par_is_never_below_the_hints() {
    let start = dealt(FleaDevil, 8_000_075, false);
    assert!(solved(&start, Effort::PAR).score >= follow(start, true).score());
}

#[test]
fn a_hint_says_why_a_ready_pair_stands() {
    for (board, why) in [
        ("$3 faces=4 aces=1 P1 4S 5H 6C 6D 5S 4H P2", Delay::FlanksWalk),
        ("$0 faces=4 P1 KC KH QH JS QD JC P2", Delay::HoldsRun),
    ] {
        let hint = Position::read_board(board).unwrap().hint(&Stop::default()).unwrap();
        assert_eq!(hint.reason.standing.map(|(_, delay)| delay), Some(why), "{hint:?}");
    }
}

#[test]
fn lines_replay_and_score_well_with_either_parking_rule() {
    for strict in [false, true] {
        let lines: Vec<_> = (1..=20).map(|number| solved(&dealt(FleaDevil, number, strict), QUICK)).collect();
        assert!(lines.iter().map(|line| line.score).sum::<u32>() > 20 * 450);
        assert!(lines.iter().flat_map(|line| &line.moves).any(|made| matches!(made, Move::Devil { .. })));
        assert_eq!(solved(&dealt(FleaDevil, 1, strict), QUICK), lines[0]);
    }
}

#[test]
fn packed_steps_are_the_rules_own() {
    let mut steps = Vec::new();
    let mut rng = rng(1);
    let mut checked = 0;
    for number in 1..=40 {
        let mut position = after(&dealt(FleaDevil, number, number % 2 == 0), &[Move::Park(Card::LOTS[1])]);
        position.bankroll = 6;
        for _ in 0..60 {
            if position.status() != Status::Playing {
                break;
            }
            let packed = Packed::of(&position);
            packed.steps(!0, steps::Spending::Lavish, &mut steps);
            let mut nexts = Vec::new();
            for &step in &steps {
                let moves = step.moves(&position.market);
                let next = after(&position, &moves);
                assert_eq!(Packed::of(&next).zonked(), packed.after(step), "{moves:?}");
                nexts.push((moves[0], next));
                checked += 1;
            }
            let is_hop = |made: &Move| matches!(made, Move::Flea { .. });
            assert!(
                position.legal().into_iter().filter(is_hop).all(|hop| nexts.iter().any(|next| next.0 == hop))
            );
            match nexts.choose(&mut rng) {
                Some((_, next)) => position = *next,
                None => break,
            }
        }
    }
    assert!(checked > 10_000);
}

#[test]
fn ranks_measured_all_at_once_agree_with_a_count_card_by_card() {
    let mut walks = HashSet::new();
    for seed in 0..600 {
        let position = endgame(seed, 2 + seed as usize % 25, 0);
        let packed = Packed::of(&position);
        let kinds: Vec<usize> = (0..packed.len).map(|place| packed.kind(place)).collect();
        let places = |kind: usize| Vec::from_iter((0..kinds.len()).filter(|&place| kinds[place] == kind));
        let ranks = spread::Spread::of(&packed).ranks();
        for rank in (2..=10).filter(|rank| kinds.contains(rank)) {
            let of = |lanes: lanes::Lanes| usize::from(lanes.to_array()[rank]);
            let crossings = |inside: &[usize]| {
                let is_odd = |kind: &usize| inside.iter().filter(|&other| other == kind).count() % 2 == 1;
                (packed::ACE..=packed::ZONKER).filter(is_odd).count()
            };
            let cards = places(rank);
            let costs = cards.windows(2).map(|pair| &kinds[pair[0] + 1..pair[1]]);
            assert_eq!(Some(of(ranks.near.cost())), costs.map(|gap| gap.len() + 2 * crossings(gap)).min());
            let inside = &kinds[of(ranks.near.upper) + 1..][..of(ranks.near.gap)];
            assert_eq!(of(ranks.near.crossings), crossings(inside), "{position:?}");

            let mut bargains = Vec::new();
            for (low, high) in places(rank - 1)
                .into_iter()
                .flat_map(|low| places(rank + 1).into_iter().map(move |high| (low.min(high), low.max(high))))
            {
                bargains.extend(cards.iter().map(|&middle| {
                    middle.max(high) - middle.min(low) - 1 - usize::from((low..high).contains(&middle))
                }));
            }
            let far = usize::from(spread::FAR);
            assert_eq!(of(ranks.walk).min(far), bargains.into_iter().min().unwrap_or(far), "{position:?}");
            walks.insert(of(ranks.walk).min(far));
        }
    }
    assert!(walks.len() > 15, "{walks:?}");
}

/// Follows hints to the end, and fails if a position comes round again.
fn follow(mut position: Position, whole_shortcuts: bool) -> Position {
    let mut seen = Vec::new();
    while let Some(hint) = position.hint(&Stop::default()) {
        assert!(!seen.contains(&position), "a loop at {position:?}");
        seen.push(position);
        let next = after(&position, &hint.moves[..if whole_shortcuts { hint.moves.len() } else { 1 }]);
        let pairs =
            |position: &Position| position.market.windows(2).filter(|pair| pair[0].matches(pair[1])).count();
        let joins = matches!(hint.reason.aim, Aim::Joins(_) | Aim::Takes { joins: Some(_), .. });
        assert!(!joins || pairs(&after(&position, &hint.moves)) > 0, "{hint:?}");
        position = next;
    }
    assert_ne!(position.status(), Status::Playing);
    position
}

#[test]
fn hints_win_whole_rounds() {
    let ends = [follow(dealt(FleaDevil, 1, false), true), follow(dealt(FleaDevil, 2, true), false)];
    assert!(ends.iter().all(|end| end.status() == Status::Won && end.score() >= 390), "{ends:?}");
}

#[test]
fn hints_end_poor_and_lost_positions_without_looping() {
    let mut endings = [0; 2];
    for seed in 0..60 {
        let position = endgame(seed, 3 + seed as usize % 4, 1);
        let is_won = follow(position, seed % 4 < 2).status() == Status::Won;
        assert_eq!(is_won, position.outlook(&Stop::default()) == Verdict::Winnable, "{seed}");
        endings[usize::from(is_won)] += 1;
    }
    assert!(endings.iter().all(|&count| count > 5), "{endings:?}");
}

#[test]
fn a_jamboree_is_the_verdict_only_when_no_parking_wins() {
    let is_jamboree =
        |start: &Position, lot: Card| after(start, &[Move::Park(lot)]).status() == Status::Jamboree;
    let starts = || (1..).map(|number| dealt(FleaDevil, number, false));
    let with = |jamborees: usize| {
        starts()
            .find(|start| Card::LOTS.iter().filter(|&&lot| is_jamboree(start, lot)).count() == jamborees)
            .unwrap()
    };
    let (one, both) = (with(1), with(2));
    assert_eq!(solved(&one, Effort::ANY_WIN).verdict, Verdict::Winnable);
    assert_eq!(after(&one, &one.hint(&Stop::default()).unwrap().moves).status(), Status::Playing);
    assert_eq!(solved(&both, QUICK).verdict, Verdict::Jamboree);
    assert_eq!(follow(both, true).status(), Status::Jamboree);
}

/// Prints how many endgames are proved. The endgames come from weak lines and from good ones in turn.
#[test]
#[ignore = "takes minutes"]
fn measure_proofs() {
    for most in [9, 10] {
        let is_proved = |&number: &u64| {
            let mut position = dealt(FleaDevil, number, false);
            let width = if number.is_multiple_of(2) { 3 } else { 20 };
            for step in BestLine::search(
                &position,
                Widths::even(width),
                0,
                &mut Budget { left: u64::MAX, stop: &Stop::default() },
            )
            .steps
            {
                if pairs(&position) > most {
                    position = after(&position, &step);
                }
            }
            solved(&position, Effort::PAR).is_final()
        };
        let proved = (1_000_001..=1_000_100).filter(is_proved).count();
        println!("{most} pairs: {proved} of 100 proved");
        assert!(proved > 50);
    }
}

/// Prints how many blamed steps a longer search clears. A narrow beam stands in for the player.
#[test]
#[ignore = "takes minutes"]
fn measure_blame() {
    let (stop, mut blamed, mut overturned) = (Stop::default(), 0, 0);
    for number in 1_000_001..=1_000_015 {
        let deal = Deal::numbered(FleaDevil, DealNumber::new(number).unwrap(), false);
        let mut round = Round::new(FleaDevil, deal, Options::NONE);
        for step in BestLine::search(
            round.position(),
            Widths::even(1),
            0,
            &mut Budget { left: u64::MAX, stop: &stop },
        )
        .steps
        {
            round.play(Step::of(step)).unwrap();
        }
        let review = review(&round, &stop, &mut |_| {}).unwrap();
        for slip in &review.slips {
            let deeper = solved(round.positions().nth(slip.step + 1).unwrap(), Effort::PAR);
            blamed += 1;
            overturned += u32::from(deeper.score >= review.prospects[slip.step].score);
        }
    }
    println!("{overturned} of {blamed} blamed steps are cleared by a search as long as par's");
    assert!(overturned * 2 < blamed);
}

fn is_hop(made: &Move) -> bool {
    matches!(made, Move::Flea { .. })
}

#[test]
fn every_flea_hop_leaves_fewer_neighbours_that_share_a_suit() {
    let suited_neighbours = |position: &Position| {
        position
            .market
            .windows(2)
            .filter(|pair| pair[0].suit().is_some() && pair[0].suit() == pair[1].suit())
            .count()
    };
    let mut checked = 0;
    for seed in 0..300 {
        let mut rng = rng(seed);
        let mut position = endgame(seed, 2 + seed as usize % 25, 12);
        while let Some(&next) = position.legal().choose(&mut rng) {
            for hop in position.legal().into_iter().filter(is_hop) {
                let hopped = after(&position, &[hop]);
                assert!(suited_neighbours(&hopped) < suited_neighbours(&position), "{hop:?} in {position:?}");
                checked += 1;
            }
            position = after(&position, &[next]);
        }
    }
    assert!(checked > 10_000, "{checked}");
}

/// The fewest Flea Hops after which there is a move of another kind, with nothing pruned.
fn hops_to_another_move(start: &Position) -> Option<usize> {
    let mut layer = vec![*start];
    let mut seen = HashSet::new();
    for hops in 0.. {
        if layer.iter().any(|position| !position.legal().iter().all(is_hop)) {
            return Some(hops);
        }
        let hopped =
            layer.iter().flat_map(|from| from.legal().into_iter().map(move |hop| after(from, &[hop])));
        layer = hopped.filter(|next| seen.insert(next.market)).collect();
        if layer.is_empty() {
            break;
        }
    }
    None
}

#[test]
fn with_only_hops_left_the_way_out_is_the_shortest_and_the_hints_get_out_too() {
    let stop = Stop::default();
    let start = after(&dealt(FleaDevil, 40406, false), &[Move::Park(Card::LOTS[0])]);
    let mut position = start;
    for hops in (1..=4).rev() {
        assert_eq!(hops_to_another_move(&position), Some(hops));
        position = after(&position, &[hint::way_out(&position, &stop).unwrap()]);
    }
    assert!(!is_hop(&hint::way_out(&position, &stop).unwrap()));
    assert_eq!(follow(start, true).status(), Status::Won);
}

#[test]
fn with_only_hops_left_and_no_way_out_the_hint_is_to_concede() {
    let penniless = (0..400).map(|seed| {
        let mut position = endgame(seed, 8 + seed as usize % 12, 0);
        position.antiques = 0;
        position
    });
    let is_stuck = |position: &Position| {
        position.status() == Status::Playing && hops_to_another_move(position).is_none()
    };
    let stuck: Vec<Position> = penniless.filter(is_stuck).collect();
    assert!(stuck.len() >= 5);
    for position in stuck {
        let hint = position.hint(&Stop::default()).unwrap();
        assert_eq!(hint.moves, [Move::Concede]);
        assert_eq!(hint.reason.aim, Aim::OnlyHopsLeft);
    }
}
