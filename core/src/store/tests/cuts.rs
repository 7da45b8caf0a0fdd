//! The process is killed, or the power is cut, just before each write and each sync.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::disk::{Flush, State};
use super::*;

/// The ways in which a moment can be the last.
fn endings(moment: &State, random: &mut StdRng) -> [FakeDisk; 2] {
    [moment.after_kill(), moment.after_power_cut(random)]
}

#[test]
fn every_move_that_was_shown_is_there_afterwards() {
    let mut random = StdRng::seed_from_u64(1);
    let shown = |terminal: &Terminal| serde_json::to_string(&terminal.standing()).unwrap();
    let mut cuts = 0;
    for (game, large) in [(GameKind::FleaDevil, false), (GameKind::Fly, true)] {
        let disk = FakeDisk::new();
        if large {
            enlarge(&disk);
        }
        let mut table = terminal(&disk, game);
        let mut lines = win(game, 0);
        let last = lines.last().unwrap().clone();
        lines.extend(["undo".into(), last]);
        lines.extend(win(game, 1).into_iter().take(4));
        for (step, line) in lines.iter().enumerate() {
            let before = shown(&table);
            if step > 20 && step < lines.len() - 20 {
                table.play(line, 0).unwrap();
                continue;
            }
            let moments;
            (table, moments) = disk.moments_of(|| {
                let mut table = table;
                if step % 8 == 7 {
                    drop(table);
                    table = terminal(&disk, game);
                }
                table.play(line, 0).unwrap();
                table
            });
            let after = shown(&table);
            for (at, moment) in moments.iter().enumerate() {
                cuts += 1;
                for left in endings(moment, &mut random) {
                    let mut resumed = terminal(&left, game);
                    let found = shown(&resumed);
                    assert_eq!(resumed.take_warnings(), [""; 0], "{line}, at {at}");
                    assert!(found == after || (found == before && at + 1 < moments.len()), "{line}, at {at}");
                    // Whatever that start showed must outlast a second cut, and so must the next move.
                    if found != after && random.random() {
                        resumed.play(line, 0).unwrap();
                    }
                    let again = left.state().after_power_cut(&mut random);
                    let mut again = terminal(&again, game);
                    assert_eq!(
                        (shown(&again), again.take_warnings()),
                        (shown(&resumed), vec![]),
                        "{line}, at {at}"
                    );
                }
            }
        }
    }
    assert!(cuts >= 1000, "only {cuts} cut points");
}

#[test]
fn only_a_journalled_commit_waits_for_full_syncs() {
    let disk = FakeDisk::new();
    let mut store = open_sound(&disk);
    store.commit(&batch(&[("game", "dealt")], &[], true)).unwrap();
    for (journalled, expected) in [(false, Flush::Barrier), (true, Flush::Sync)] {
        disk.state().flushes.clear();
        store.commit(&batch(&[("game", &journalled.to_string())], &[], journalled)).unwrap();
        // Their number varies, since redb flushes once more when its file grows.
        let mut kinds = std::mem::take(&mut disk.state().flushes);
        kinds.dedup();
        assert_eq!(kinds, [expected]);
    }
}

#[test]
fn a_cut_while_the_files_are_first_made_is_no_damage() {
    let (disk, mut random) = (FakeDisk::new(), StdRng::seed_from_u64(2));
    let first = batch(&[("a", "1")], &[], true);
    let (_, moments) = disk.moments_of(|| open_sound(&disk).commit(&first));
    for left in moments.iter().flat_map(|moment| endings(moment, &mut random)) {
        open_sound(&left).commit(&first).unwrap();
        assert_eq!(rebuilt(&left), Contents::from([("a".into(), "1".into())]));
    }
}

#[test]
fn a_bulk_is_all_or_nothing_even_after_a_rebuild() {
    let mut random = StdRng::seed_from_u64(3);
    let disk = FakeDisk::new();
    let mut store = open_sound(&disk);
    store.commit(&batch(&[("import/00003", "old"), ("other", "1")], &[], true)).unwrap();
    let none = contents(&mut store);
    let (_, moments) = disk.moments_of(|| import(&mut store, 60));
    let all = contents(&mut store);
    assert_eq!(all.len(), 121);
    for (at, moment) in moments.iter().enumerate() {
        // The journal's lines can reach the disk in any order.
        let tries = if moment.has_unsynced(JOURNAL) { 25 } else { 1 };
        for left in (0..tries).flat_map(|_| endings(moment, &mut random)) {
            let at_once = rebuilt(&left);
            assert!(at_once == none || at_once == lasting(all.clone()), "{at}");
            let mut store = open_sound(&left);
            let found = contents(&mut store);
            assert!(found == all || (found == none && at + 1 < moments.len()), "{at}");
            store.commit(&batch(&[("later", "1")], &[], true)).unwrap();
            assert!(rebuilt(&left) == lasting(contents(&mut store)), "{at}");
        }
    }
}

#[test]
fn an_abandoned_bulk_never_comes_back() {
    let disk = FakeDisk::new();
    let mut store = open_sound(&disk);
    store.commit(&batch(&[("kept", "1")], &[], true)).unwrap();
    let before = (contents(&mut store), disk.files()[JOURNAL].clone());
    store.begin_bulk().unwrap();
    for game in 0..40 {
        store.commit(&batch(&[(&format!("import/{game}"), &"x".repeat(1000))], &["kept"], false)).unwrap();
    }
    assert!(disk.files()[JOURNAL].len() > before.1.len());
    store.abandon_bulk();
    assert!((contents(&mut store), disk.files()[JOURNAL].clone()) == before);
    assert_eq!(rebuilt(&disk), before.0);
}

#[test]
fn a_repair_that_is_cut_short_is_finished_by_the_next_start_and_told() {
    let mut random = StdRng::seed_from_u64(4);
    for (name, large) in [(DATABASE, false), (DATABASE, true), (JOURNAL, false)] {
        let sample = Sample::new(large);
        let disk = FakeDisk::holding(sample.closed.clone());
        disk.tamper(name, |bytes| bytes[2] ^= 1);
        let ruin = disk.files()[name].clone();
        let (_, moments) = disk.moments_of(|| open(&disk.path).map(drop));
        // The last operation removes the notice, as it is handed over.
        for (at, moment) in moments[..moments.len() - 1].iter().enumerate() {
            for left in endings(moment, &mut random) {
                let (mut store, notice) = open(&left.path).unwrap();
                assert!(notice.is_some_and(|notice| notice.contains("damaged-1")), "{name} {at}");
                assert!(left.files()[&format!("{name}.damaged-1")] == ruin, "{name} {at}");
                assert!(lasting(contents(&mut store)) == lasting(sample.latest()), "{name} {at}");
                store.check().unwrap();
                assert_eq!(take_notice(&mut store), None, "{name} {at}");
            }
        }
    }
}
