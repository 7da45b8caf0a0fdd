//! The choices on screen reach every legal move.

use std::collections::BTreeSet;

use fleadevil_core::{Action, GameKind, Haptic, Record};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::support::player::{fly_tap, outcomes};
use crate::support::{Phone, moves_of, phone_after, random_move};

/// The single moves that the choices of these cards make.
fn reached(phone: &mut Phone, cards: &[String]) -> BTreeSet<String> {
    let made = moves_of(&phone.app.record()).len();
    let mut single = BTreeSet::new();
    for card in cards {
        for (_, after) in outcomes(phone, card, &["moves"]) {
            if let [only] = &moves_of(&after)[made..] {
                single.insert(only.clone());
            }
        }
    }
    single
}

/// Checks one position, and gives its legal moves.
fn check_market(phone: &mut Phone) -> Vec<String> {
    let report = phone.report();
    let single = reached(phone, &report.flea_devil.unwrap().market);
    assert_eq!(single, report.legal.iter().cloned().collect(), "after\n{}", phone.app.record());
    report.legal
}

#[test]
fn in_flea_devil() {
    let mut seen = BTreeSet::new();
    for seed in 1..100 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut record = Record::deal(GameKind::FleaDevil, Some(&seed.to_string())).unwrap();
        for made in 0..50 {
            let legal = record.report().legal;
            let Some(next) = random_move(&legal, rng) else { break };
            let kind = |text: &String| (text.split(' ').next().unwrap().to_owned(), text.contains("antique"));
            if made == seed * 4 || legal.iter().any(|text| !seen.contains(&kind(text))) {
                seen.extend(check_market(&mut Phone::practising(&record)).iter().map(kind));
            }
            record.play(&next).unwrap();
        }
    }
    assert_eq!(seen.len(), 10, "the positions had only {seen:?}");
}

#[test]
fn among_more_devils_than_fit_on_a_screen() {
    let ranks = "58J369Q47TK2A".chars().cycle();
    let devils: Vec<String> =
        ranks.zip("CSHD".chars().cycle()).take(52).map(|(rank, suit)| format!("{rank}{suit}")).collect();
    let rest: Vec<&str> =
        devils.iter().map(String::as_str).filter(|card| !card.starts_with('2')).take(16).collect();
    let others =
        devils.iter().map(String::as_str).filter(|card| !card.starts_with('2') && !rest.contains(card));
    let others: Vec<&str> = others.collect();
    let deal = format!("next 2C P1 2S 2H 2D {} Z1 {} Z2 P2", rest.join(" "), others.join(" "));
    let mut phone = Phone::practising(
        &phone_after(GameKind::FleaDevil, [&deal, "park P2", "hangout 2C 2S"]).0.app.record(),
    );
    // Each Devil has as many hops, and trying them all takes minutes.
    let is_hop = |text: &String| text.starts_with("devil 5C");
    let hops: BTreeSet<String> = phone.report().legal.into_iter().filter(is_hop).collect();
    assert!(hops.len() > 18, "{} hops fit on one screen", hops.len());
    assert_eq!(hops, reached(&mut phone, &["5C".to_owned()]).into_iter().filter(is_hop).collect());
}

#[test]
fn in_fly_but_for_the_choice_among_like_foundations() {
    let shape = |record: &Record| {
        let mut table = record.report().fly.unwrap();
        table.foundations.sort_unstable();
        format!("{table:?}")
    };
    for seed in 1..4 {
        let (mut phone, rng) =
            (Phone::dealt(GameKind::Fly, &seed.to_string()), &mut StdRng::seed_from_u64(seed));
        // Finish takes the place of the slots.
        while phone.screen.table.is_some() && !phone.offers("finish") {
            let record = phone.app.record();
            let legal = record.report().legal;
            let after = |next: &String| {
                let mut after = record.clone();
                after.play(next).map(|()| shape(&after)).unwrap()
            };
            // A move between foundations only swaps their heights.
            let useful: Vec<String> =
                legal.into_iter().filter(|next| after(next) != shape(&record)).collect();
            let tokens: Vec<String> = phone
                .targets()
                .iter()
                .filter(|(tag, ..)| tag.starts_with("card:") || tag.starts_with("slot"))
                .map(|target| target.2.to_owned())
                .collect();
            let mut reached = BTreeSet::new();
            for token in tokens {
                phone.send(Action::Tap { token });
                if phone.screen.haptic != Some(Haptic::Refusal) {
                    reached.insert(shape(&phone.app.record()));
                    phone.undo();
                }
            }
            assert_eq!(reached, useful.iter().map(after).collect());
            phone.tap(&fly_tap(&phone, &random_move(&useful, rng).unwrap()));
        }
    }
}
