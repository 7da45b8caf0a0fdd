use std::collections::{HashMap, HashSet};

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::cards::{Card, DealNumber, Rank};
use crate::games::reserve::{FLY, FROG, FlyPlace, GNAT, HOUSEFLY};
use crate::notation::cards;
use crate::play::{Options, Variant};
use crate::search::testing::*;

const GAMES: [Parameters; 4] = [FLY, FROG, GNAT, HOUSEFLY];

/// Deals, each with the moves of a win.
fn wins(game: Parameters) -> impl Iterator<Item = (Vec<Card>, Vec<FlyMove>)> {
    let deals = (1..).filter_map(DealNumber::new).map(move |number| game.numbered(number));
    let solved = deals.map(move |deal| (solved(&played(game, &deal, &[]), QUICK).moves, deal));
    solved.filter(|(moves, _)| !moves.is_empty()).map(|(moves, deal)| (deal, moves))
}

/// Takes a win back until at least 16 cards are out, shuffles the covered ones, and makes a few random moves.
fn endgame(game: Parameters, deal: &mut [Card], moves: &mut Vec<FlyMove>, seed: u64) {
    let mut rng = rng(seed);
    let is_too_late = |at: &FlyPosition| at.home() > game.size() - 16 || at.stock_left() < seed as usize % 5;
    while is_too_late(&played(game, deal, moves)) {
        moves.pop();
    }
    shuffle_covered(deal, &played(game, deal, moves), seed);
    for _ in 0..rng.random_range(0..4) {
        let next = useful(&played(game, deal, moves)).choose(&mut rng).copied();
        moves.extend(next);
    }
}

/// The reserve never gets an Ace.
fn shuffle_covered(deal: &mut [Card], position: &FlyPosition, seed: u64) {
    let ((reserve, stock), size) = (position.peek(), usize::from(position.parameters.reserve));
    let in_reserve = size + 1 - reserve.len()..size;
    let places: Vec<usize> = in_reserve.clone().chain(deal.len() + 1 - stock.len()..deal.len()).collect();
    let (mut covered, mut rng): (Vec<Card>, _) = (places.iter().map(|&at| deal[at]).collect(), rng(seed));
    covered.shuffle(&mut rng);
    while covered[..in_reserve.len()].iter().any(|card| card.rank() == Some(Rank::ACE)) {
        covered.shuffle(&mut rng);
    }
    places.into_iter().zip(covered).for_each(|(at, card)| deal[at] = card);
}

fn played(game: Parameters, deal: &[Card], moves: &[FlyMove]) -> FlyPosition {
    after(&game.start(deal, Options::default()), moves)
}

/// A move between foundations only renames them.
fn useful(position: &FlyPosition) -> Vec<FlyMove> {
    position
        .legal()
        .into_iter()
        .filter(|made| !matches!(made, FlyMove::Carry { from: FlyPlace::Foundation(_), .. }))
        .collect()
}

/// Tries every move, and gives up past a limit.
fn exhaustive(start: &FlyPosition) -> Option<bool> {
    let mut seen = HashSet::new();
    let mut open = vec![start.clone()];
    while let Some(position) = open.pop() {
        if position.status() == Status::Won || seen.len() > 5_000 {
            return (position.status() == Status::Won).then_some(true);
        }
        for next in useful(&position).into_iter().map(|made| after(&position, &[made])) {
            let mut piles: Vec<Vec<_>> =
                next.piles.iter().map(|pile| pile.iter().map(|dealt| dealt.order).collect()).collect();
            piles.sort();
            let reserve: Vec<_> = next.reserve().map(|place| next.top(place).map(|top| top.order)).collect();
            if seen.insert((piles, reserve, next.stock_left())) {
                open.push(next);
            }
        }
    }
    Some(false)
}

#[test]
fn deals_are_solved() {
    for number in 1..=30 {
        assert_eq!(solved(&dealt(FLY, number, false), Effort::PAR).verdict, Verdict::Winnable);
    }
}

#[test]
fn a_fly_with_every_2_under_a_king_is_proved_lost_only_by_one_who_sees_it() {
    let mut deal = FLY.cards();
    deal.sort_by_key(|card| card.rank());
    deal.rotate_right(1);
    let start = played(FLY, &deal, &[]);
    assert_eq!(solved(&start, QUICK).verdict, Verdict::Unwinnable);
    assert_eq!(start.outlook(&Stop::default()), Verdict::Unknown);
}

#[test]
fn verdicts_agree_with_exhaustive_search() {
    for (game, endgames) in GAMES.into_iter().zip([120, 120, 60, 60]) {
        let mut counts = HashMap::new();
        let wins: Vec<_> = wins(game).take(endgames / 4 + 1).collect();
        for (seed, (mut deal, mut moves)) in (0..endgames as u64).zip(wins.into_iter().cycle()) {
            endgame(game, &mut deal, &mut moves, seed);
            let (position, case) = (played(game, &deal, &moves), format!("{} {seed}", game.name));
            let Some(wins) = exhaustive(&position) else { continue };
            let verdict = if wins { Verdict::Winnable } else { Verdict::Unwinnable };
            assert_eq!(solved(&position, Effort::PAR).verdict, verdict, "{case}");
            assert!(!(wins && is_plainly_lost(&position)), "{case}");
            let outlook = position.outlook(&Stop::default());
            *counts.entry(outlook as usize).or_insert(0) += 1;
            for order in (0..3).filter(|_| outlook != Verdict::Unknown) {
                shuffle_covered(&mut deal, &position, order);
                let mut other = played(game, &deal, &moves);
                assert_ne!(exhaustive(&other), Some(outlook == Verdict::Unwinnable), "{case}");
                while let Some(hint) = other.hint(&Stop::default()) {
                    other.play(hint.moves[0]).unwrap();
                }
                assert_eq!(other.status() == Status::Won, outlook == Verdict::Winnable, "{case}");
            }
        }
        for seen in [Verdict::Winnable, Verdict::Unwinnable] {
            assert!(counts.contains_key(&(seen as usize)), "{} {counts:?}", game.name);
        }
    }
}

#[test]
fn hints_ignore_the_covered_cards_and_win() {
    for game in GAMES {
        let deal = game.numbered(game.known_winnable()[0]);
        let mut moves = Vec::new();
        let mut position = played(game, &deal, &[]);
        while let Some(hint) = position.hint(&Stop::default()) {
            if moves.len() % 3 == 0 {
                let mut other = deal.clone();
                shuffle_covered(&mut other, &position, moves.len() as u64);
                assert_eq!(played(game, &other, &moves).hint(&Stop::default()).as_ref(), Some(&hint));
            }
            assert!(useful(&position).contains(&hint.moves[0]));
            let (order, budget) =
                (CoveredOrder::of(&position), &mut Budget { left: u64::MAX, stop: &Stop::default() });
            assert!(!with_table!(&position, table => clearing::is_hopeless(&table, Some(&order), budget)));
            position.play(hint.moves[0]).unwrap();
            moves.extend(hint.moves);
        }
        assert_eq!(position.status(), Status::Won, "{}", game.name);
    }
}

#[test]
fn two_suits_that_block_each_other_are_proved_lost_at_once() {
    let deal = |top: &str| {
        let (top, rest) = (cards(top), GNAT.cards());
        top.iter().chain(rest.iter().filter(|card| !top.contains(card))).copied().collect::<Vec<_>>()
    };
    let drops = [0, 0, 1, 1].map(|pile| FlyMove::Carry { from: FlyPlace::Stock, to: FlyPlace::Pile(pile) });
    // A Club covers the 5 of Hearts, and a Heart covers the 5 of Clubs.
    let stuck = played(GNAT, &deal("KC KS KH KD QC QS 5H 9C 5C 9H"), &drops);
    assert_eq!(stuck.outlook(&Stop::default()), Verdict::Unwinnable);
    assert_eq!(stuck.hint(&Stop::default()).unwrap().reason.benefit, Benefit::NoWinLeft);
    let open = played(GNAT, &deal("KC KS KH KD QC QS 5H 9C 5C 4H"), &drops);
    assert_eq!(open.outlook(&Stop::default()), Verdict::Unknown);
    assert_ne!(open.hint(&Stop::default()).unwrap().reason.benefit, Benefit::NoWinLeft);
}

/// Tries every pile for every card, and knows nothing of the cards to come.
fn can_be_stacked(table: PackedTable<BY_SUIT>, order: &CoveredOrder) -> bool {
    let wins = |step: TableStep| can_be_stacked(order.reveal(table.after(step)), order);
    !table.is_plainly_lost()
        && (table.stock.left == 0 || table.free_step().map_or_else(|| table.steps().any(wins), wins))
}

#[test]
fn looking_ahead_for_crowding_never_rules_out_a_win() {
    let (mut won, mut foreseen) = (0, 0);
    for (game, number) in (1..=300).map(|number| (if number % 3 == 0 { HOUSEFLY } else { GNAT }, number)) {
        let start = dealt(game, number, false);
        let (order, mut table) = (CoveredOrder::of(&start), PackedTable::<BY_SUIT>::of(&start));
        let mut turn = turn::Turn::new(networks::of(game));
        while table.stock.left > 12 {
            table = order.reveal(turn.endings(table, 1)[0].table);
        }
        let (wins, is_ruled_out) =
            (can_be_stacked(table, &order), crowding::crowding(&table, order.left(&table).1).is_none());
        assert!(!(wins && is_ruled_out), "{} {number}", game.name);
        won += u32::from(wins);
        foreseen += u32::from(is_ruled_out && !table.is_plainly_lost());
    }
    assert!(won > 50 && foreseen > 5, "{won} {foreseen}");
}

#[test]
fn an_unseen_ace_of_frog_can_only_be_in_the_stock() {
    let mut deal = FROG.cards();
    deal.extend(cards("AC AS"));
    let drop = FlyMove::Carry { from: FlyPlace::Stock, to: FlyPlace::Pile(0) };
    let draws = |drops: usize| {
        let table = PackedTable::<{ table::ANY_SUIT }>::of(&played(FROG, &deal, &vec![drop; drops]))
            .after(TableStep::Drop(0));
        let all: f32 = table.draws().map(|kind| table.share(kind)).sum();
        (table.draws().count(), (100.0 * table.share(1) / all).round())
    };
    // The Frog still covers one card of each rank from 3 to King, and a 2.
    assert_eq!([draws(80), draws(82)], [(13, 50.0), (1, 100.0)]);
    let turning = PackedTable::<{ table::ANY_SUIT }>::of(&played(FROG, &deal, &[])).after(TableStep::Reserve);
    assert!(turning.draws().all(|kind| kind > 1));
}

#[test]
fn every_game_has_a_network_of_the_right_size() {
    for game in GAMES {
        let rows = if game.by_suit { by_suit::ROWS } else { any_suit::ROWS };
        assert_eq!(networks::of(game).rows.len(), rows, "{}", game.name);
    }
}
