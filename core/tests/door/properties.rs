//! What holds in every position of seeded, random games.

use std::collections::BTreeSet;

use fleadevil_core::{GameKind, Record, Report};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::support::{GAMES, random_move, terminal, type_in};

/// Calls `check` with the record before each move, the move, and the record after it.
pub fn walk(
    game: GameKind,
    seeds: std::ops::Range<u64>,
    mut check: impl FnMut(&Record, &str, &Record, &mut StdRng),
) {
    let mut kinds = BTreeSet::new();
    for seed in seeds {
        let rng = &mut StdRng::seed_from_u64(seed);
        let option = if game == GameKind::FleaDevil && seed % 3 == 0 { "strict-parking" } else { "" };
        let mut record =
            Record::read(format!("game: {}\noption: {option}\nnumber: {seed}", game.name()).as_bytes())
                .unwrap();
        for _ in 0..150 {
            let Some(next) = random_move(&record.report().legal, rng) else { break };
            let before = record.clone();
            record.play(&next).unwrap();
            kinds.insert(next.split(|letter: char| !letter.is_alphabetic()).next().unwrap().to_owned());
            check(&before, &next, &record, rng);
        }
    }
    assert_eq!(kinds.len(), if game == GameKind::Fly { 4 } else { 8 }, "the walks made only {kinds:?}");
}

#[test]
fn flea_devil_conserves_cards_and_money() {
    walk(GameKind::FleaDevil, 1..150, |before, made, after, _| {
        let [before, after] = [before, after].map(|record| record.report().flea_devil.unwrap());
        let (old, new): (BTreeSet<_>, BTreeSet<_>) =
            (before.market.iter().collect(), after.market.iter().collect());
        assert_eq!(new.len(), after.market.len());
        assert!(new.is_subset(&old));
        let left: Vec<_> = old.difference(&new).collect();
        assert!(left.iter().all(|card| card[..1] == left[0][..1] && !card.starts_with('P')), "{made}");

        // Each card is in the Market, the Bankroll or the Easy Go, and only these moves put one there face down.
        let spent = match (made.split(' ').next().unwrap(), made.ends_with("antique")) {
            ("bargain", true) => 2,
            ("bargain" | "zonk", _) => 1,
            ("devil" | "walky", _) => 3,
            _ => 0,
        };
        let [before, after] = [before, after]
            .map(|it| it.market.len() as u32 + it.bankroll + it.faces + it.aces + 2 * it.antiques);
        assert_eq!(before, after + spent, "{made}");
    });
}

#[test]
fn fly_conserves_cards() {
    walk(GameKind::Fly, 1..25, |_, _, after, _| {
        let table = after.report().fly.unwrap();
        let text = after.to_string();
        let deal: Vec<&str> = text.lines().nth(1).unwrap().split(' ').skip(1).collect();
        let waiting = deal[13 - table.fly_left..13].iter().chain(&deal[96 - table.stock_left..]).copied();
        let out: Vec<&str> = waiting.chain(table.tableau.iter().flatten().map(String::as_str)).collect();
        for (height, rank) in (1..).zip("A23456789TJQK".chars()) {
            let home = table.foundations.iter().filter(|&&top| top >= height).count();
            assert_eq!(home + out.iter().filter(|card| card.starts_with(rank)).count(), 8);
        }
    });
}

/// Every move about one card, in the form that `legal` uses. Most are not legal.
fn flea_devil_attempts(report: &Report, rng: &mut StdRng) -> Vec<String> {
    let market = &report.flea_devil.as_ref().unwrap().market;
    let gone = ["7H", "KS", "Z1"].map(String::from);
    let card = *market.iter().chain(&gone).collect::<Vec<_>>().choose(rng).unwrap();
    let place = |card| market.iter().position(|other| other == card);
    let mut attempts = vec![format!("park {card}"), format!("zonk {card}")];
    attempts.extend((0..8).flat_map(|over| ["up", "down"].map(|way| format!("flea {card} {way} {over}"))));
    for other in market {
        attempts.extend(["before", "after"].map(|side| format!("devil {card} {side} {other}")));
        attempts.extend(["before", "after", "antique"].map(|side| format!("walky {card} {side} {other}")));
        let (upper, lower) = if place(card) < place(other) { (card, other) } else { (other, card) };
        attempts.extend(["", " antique"].map(|pay| format!("bargain {upper} {lower}{pay}")));
        let scores = ["", " score 1", " score 2", " score 3", " score 4", " score 5"];
        for score in &scores[..if card[..1] == other[..1] { 6 } else { 1 }] {
            attempts.extend(["haul", "hangout"].map(|verb| format!("{verb} {upper} {lower}{score}")));
        }
    }
    attempts
}

fn fly_attempts() -> Vec<String> {
    let places = "stock fly t1 t2 t3 t4 t5 f1 f2 f3 f4 f5 f6 f7 f8".split(' ');
    places.clone().flat_map(|from| places.clone().map(move |to| format!("{from} {to}"))).collect()
}

#[test]
fn a_move_is_accepted_exactly_when_it_is_listed() {
    for (game, seeds) in [(GameKind::FleaDevil, 1..40), (GameKind::Fly, 1..8)] {
        walk(game, seeds, |_, _, record, rng| {
            let report = record.report();
            let legal: BTreeSet<&String> = report.legal.iter().collect();
            assert_eq!(legal.len(), report.legal.len(), "a move is listed twice");
            let attempts =
                if game == GameKind::Fly { fly_attempts() } else { flea_devil_attempts(&report, rng) };
            let mut refused = record.clone();
            for attempt in attempts.iter().filter(|attempt| !legal.contains(attempt)) {
                assert!(refused.play(attempt).is_err(), "{attempt} was accepted after\n{record}");
            }
            assert_eq!(refused.report(), report, "a refused move changed something");
            for listed in legal {
                record.clone().play(listed).unwrap();
            }
        });
    }
}

#[test]
fn a_record_survives_writing_and_reading() {
    for (game, seeds) in [(GameKind::FleaDevil, 1..40), (GameKind::Fly, 1..8)] {
        walk(game, seeds, |_, _, record, _| {
            let again = Record::read(record.to_string().as_bytes()).unwrap();
            assert_eq!((again.to_string(), again.report()), (record.to_string(), record.report()));
        });
    }
}

#[test]
fn undo_restores_each_position_and_redo_returns_across_a_restart() {
    for (game, seed) in GAMES.into_iter().flat_map(|game| (1..5).map(move |seed| (game, seed))) {
        let (folder, rng) = (tempfile::tempdir().unwrap(), &mut StdRng::seed_from_u64(seed));
        let mut playing = terminal(folder.path(), game);
        type_in(&mut playing, [format!("next {seed}")]);
        let mut seen = vec![playing.standing().report];
        while let Some(next) = random_move(&seen[seen.len() - 1].legal, rng).filter(|_| seen.len() < 60) {
            type_in(&mut playing, [next]);
            seen.push(playing.standing().report);
        }
        for earlier in seen.iter().rev().skip(1) {
            type_in(&mut playing, ["undo"]);
            assert_eq!(playing.standing().report, *earlier);
        }
        drop(playing);
        let mut playing = terminal(folder.path(), game);
        assert!(playing.play("undo", 0).is_err());
        for later in &seen[1..] {
            type_in(&mut playing, ["redo"]);
            assert_eq!(playing.standing().report, *later);
        }
        assert!(playing.play("redo", 0).is_err());
    }
}

#[test]
fn mangled_records_never_panic_and_name_a_line() {
    use rand::RngExt;
    for game in GAMES {
        walk(game, 1..if game == GameKind::Fly { 8 } else { 40 }, |_, _, record, rng| {
            let mut bytes = record.to_string().into_bytes();
            for _ in 0..rng.random_range(1..4) {
                let at = rng.random_range(0..bytes.len());
                let pieces = [
                    "",
                    "\n",
                    ":",
                    "♥",
                    " z ",
                    " p ",
                    "#",
                    "0",
                    "é",
                    "\0",
                    " 999999999999999999999999999999999999999999 ",
                    "\u{feff}",
                ];
                bytes.splice(
                    at..(at + rng.random_range(0..4)).min(bytes.len()),
                    pieces.choose(rng).unwrap().bytes(),
                );
            }
            if let Err(mistake) = Record::read(&bytes) {
                assert!(mistake.line.is_some() && !mistake.cause.contains(['\0', '\n']), "{mistake}");
            }
        });
    }
}
