//! Bytes that change, and files that shrink or vanish.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::store::files::LOCK;
use crate::store::pages::STORED;

/// Opens and uses a store in which one file has been tampered with. Either nothing is lost, or the
/// player is told, the file is kept, and only moves since the last deal are. Tells which.
fn is_told(sample: &Sample, files: &Files, name: &str, case: &str, harm: impl FnOnce(&mut Vec<u8>)) -> bool {
    let disk = FakeDisk::holding(files.clone());
    disk.tamper(name, harm);
    let mut ruin = disk.files()[name].clone();
    let (mut store, notice) = open(&disk.path).unwrap_or_else(|error| panic!("{case}: {error}"));
    let mut found = contents(&mut store);
    let mut notice = notice.or(take_notice(&mut store));
    if notice.is_none() {
        assert!(found == sample.latest(), "{case}");
        // What no read met must not spread when the store is written to.
        store.commit(&batch(&[("after", "1")], &[], false)).unwrap();
        store.commit(&batch(&[], &["after"], false)).unwrap();
        ruin =
            disk.files().remove(&format!("{name}.damaged-1")).unwrap_or_else(|| disk.files()[name].clone());
        store.check().unwrap();
        (notice, found) = (take_notice(&mut store), contents(&mut store));
    }
    match &notice {
        Some(notice) => {
            let kept = format!("{name}.damaged-1");
            assert!(notice.contains(&kept) && !notice.contains("earlier games"), "{case}: {notice}");
            assert!(disk.files()[&kept] == ruin, "{case}");
        }
        None => assert!(found == sample.latest(), "{case}"),
    }
    if name == JOURNAL {
        assert!(found == sample.latest() && rebuilt(&disk) == lasting(found.clone()), "{case}");
    } else if notice.is_some() {
        assert!(found.keys().eq(lasting(sample.latest()).keys()), "{case}");
        assert!(
            found.iter().all(|(key, value)| sample.states.iter().any(|state| state[key] == *value)),
            "{case}"
        );
    }
    assert!(saved(&disk) == found, "{case}");
    notice.is_some()
}

#[test]
fn every_used_page_of_the_database_flipped_zeroed_replaced_and_cut_off() {
    let mut random = StdRng::seed_from_u64(1);
    for large in [false, true] {
        let sample = Sample::new(large);
        for files in [&sample.closed, &sample.killed] {
            let pages: Vec<&[u8]> = files[DATABASE].chunks(STORED).collect();
            let used: Vec<usize> = (0..pages.len()).filter(|&page| pages[page] != [0; STORED]).collect();
            let mut told = [0; 4];
            for (&page, &other) in used.iter().zip(used.iter().cycle().skip(1)) {
                let (start, end) = (page * STORED, (page + 1) * STORED);
                let (at, bit) = (random.random_range(start..end), 1 << random.random_range(0..8));
                for (harm, told) in told.iter_mut().enumerate() {
                    let case = format!("large {large}, page {page}, harm {harm}");
                    *told += usize::from(is_told(&sample, files, DATABASE, &case, |bytes| match harm {
                        0 => bytes[at] ^= bit,
                        1 => bytes[start..end].fill(0),
                        2 => bytes[start..end].copy_from_slice(pages[other]),
                        _ => bytes.truncate(if page % 2 == 0 { start } else { at }),
                    }));
                }
            }
            // The rest were free pages, which hold only stale copies.
            assert!(told.iter().all(|&told| told >= 8), "{told:?} of {}", used.len());
        }
    }
}

#[test]
fn every_byte_of_the_database_header_flipped() {
    let sample = Sample::new(true);
    let flips =
        (0..320).map(|at| (at, at % 8)).chain((9..24).flat_map(|at| (0..8).map(move |bit| (at, bit))));
    let told = flips.filter(|&(at, bit)| {
        is_told(&sample, &sample.killed, DATABASE, &format!("{at}.{bit}"), |bytes| bytes[at] ^= 1 << bit)
    });
    assert!(told.count() > 128);
}

#[test]
fn every_line_of_the_journal_flipped_zeroed_and_cut_off() {
    let mut random = StdRng::seed_from_u64(2);
    for large in [false, true] {
        let sample = Sample::new(large);
        let mut start = 0;
        for line in sample.killed[JOURNAL].split_inclusive(|&byte| byte == b'\n') {
            let end = start + line.len();
            let at = random.random_range(start..end);
            for harm in 0..5 {
                let case = format!("large {large}, line at {start}, harm {harm}");
                let told = is_told(&sample, &sample.killed, JOURNAL, &case, |bytes| match harm {
                    0 => bytes[at] ^= 1 << (at % 8),
                    1 => bytes[end - 1] = b' ',
                    2 => bytes[start..end].fill(0),
                    3 => bytes.truncate(start),
                    _ => bytes.truncate(at),
                });
                assert!(told, "{case}");
            }
            start = end;
        }
    }
}

#[test]
fn starts_take_turns_to_check_a_long_journal() {
    let disk = FakeDisk::holding(Sample::new(true).closed);
    disk.tamper(JOURNAL, |bytes| bytes[100] ^= 1);
    let told = (0..2).filter(|_| {
        let (mut store, notice) = open(&disk.path).unwrap();
        store.commit(&batch(&[("move", "1")], &[], false)).unwrap();
        notice.is_some()
    });
    assert_eq!(told.count(), 1);
}

#[test]
fn a_database_that_is_missing_emptied_garbage_or_old_comes_back_from_the_journal() {
    let sample = Sample::new(true);
    let old = FakeDisk::new();
    drop(terminal(&old, GameKind::Fly));
    for ruin in [None, Some(vec![]), Some(vec![b'x'; 9000]), old.files().remove(DATABASE)] {
        let mut files = sample.closed.clone();
        files.remove(DATABASE);
        files.extend(ruin.map(|ruin| (DATABASE.into(), ruin)));
        let disk = FakeDisk::holding(files);
        let (mut store, notice) = open(&disk.path).unwrap();
        assert!(notice.unwrap().contains("moves since the last finished round may be lost."));
        assert_eq!(contents(&mut store), lasting(sample.states[0].clone()));
    }
}

#[test]
fn an_old_database_is_noticed_with_no_witness_too() {
    let disk = FakeDisk::new();
    open_sound(&disk).commit(&batch(&[("a", "1")], &[], true)).unwrap();
    let old = disk.files();
    for key in ["b", "c"] {
        open_sound(&disk).commit(&batch(&[(key, "1")], &[], true)).unwrap();
    }
    disk.tamper(DATABASE, |bytes| bytes.clone_from(&old[DATABASE]));
    disk.tamper(LOCK, Vec::clear);
    let (mut store, notice) = open(&disk.path).unwrap();
    assert!(notice.is_some() && contents(&mut store).keys().eq(["a", "b", "c"]));
}

#[test]
fn when_both_files_are_damaged_each_makes_up_for_the_other_and_nothing_removed_returns() {
    let sample = Sample::new(false);
    let middle = sample.closed[JOURNAL].len() / 2;
    for harm in 0..3 {
        let disk = FakeDisk::holding(sample.closed.clone());
        open_sound(&disk).commit(&batch(&[], &["open/fly"], false)).unwrap();
        disk.tamper(DATABASE, |bytes| bytes[0] = 0);
        disk.tamper(JOURNAL, |bytes| match harm {
            0 => bytes[middle - 1000..middle + 1000].fill(0),
            1 => bytes.truncate(middle),
            _ => bytes.clear(),
        });
        let (mut store, notice) = open(&disk.path).unwrap();
        let notice = notice.unwrap();
        assert!(
            notice.contains("earlier games") && notice.contains("redb.damaged-1 and journal.txt.damaged-1")
        );
        let mut expected = lasting(sample.latest());
        expected.remove("open/fly").unwrap();
        assert_eq!(contents(&mut store), expected);
    }
}

#[test]
fn a_journal_line_that_loses_its_end_loses_only_itself() {
    let disk = FakeDisk::new();
    for key in ["a", "b", "c"] {
        open_sound(&disk).commit(&batch(&[(key, "1")], &[], true)).unwrap();
    }
    disk.tamper(DATABASE, Vec::clear);
    disk.tamper(JOURNAL, |bytes| *bytes.iter_mut().find(|byte| **byte == b'\n').unwrap() = 0xff);
    assert!(rebuilt(&disk).keys().eq(["b", "c"]));
}

#[test]
fn damage_met_while_running_is_repaired_at_once_and_drops_every_derived_key() {
    let mut sample = Sample::new(true);
    let change = batch(&[("new", "1"), ("~ready", "1")], &[], true);
    sample.states[5].insert("new".into(), "1".into());
    for held in [false, true] {
        let disk = FakeDisk::holding(sample.closed.clone());
        let mut store = open_sound(&disk);
        if held {
            disk.state().failing = 0..u64::MAX;
            store.commit_or_hold(&change);
            disk.state().failing = 0..0;
        }
        // Only the checksums, so that every entry can be salvaged.
        disk.tamper(DATABASE, |bytes| bytes.chunks_mut(STORED).for_each(|page| page[STORED - 1] ^= 1));
        if !held {
            store.commit(&change).unwrap();
        }
        assert_eq!(contents(&mut store), lasting(sample.latest()));
        assert!(take_notice(&mut store).is_some() && take_notice(&mut store).is_none() && store.catch_up());
        assert_eq!(saved(&disk), lasting(sample.latest()));
    }
}

#[test]
fn a_journal_that_is_missing_or_shrinks_while_running_is_written_again() {
    let mut sample = Sample::new(false);
    sample.closed.remove(JOURNAL);
    let disk = FakeDisk::holding(sample.closed.clone());
    let mut store = open_sound(&disk);
    store.commit(&batch(&[("a", "1")], &[], false)).unwrap();
    disk.tamper(JOURNAL, |bytes| bytes.truncate(100));
    store.commit(&batch(&[], &["a"], true)).unwrap();
    assert!(take_notice(&mut store).unwrap().contains("No game was lost"));
    disk.tamper(DATABASE, Vec::clear);
    assert_eq!(rebuilt(&disk), lasting(sample.latest()));
}

#[test]
fn a_newer_format_is_refused_and_left_alone() {
    let body = "2 who knows";
    let line = format!("fleadevil {:08x} {body}\n", crc32fast::hash(body.as_bytes()));
    for sample in [false, true].map(Sample::new) {
        for (name, keep) in [(LOCK, 0), (DATABASE, 0), (DATABASE, 20), (JOURNAL, 0), (JOURNAL, usize::MAX)] {
            let disk = FakeDisk::holding(sample.killed.clone());
            disk.tamper(name, |bytes| {
                bytes.truncate(keep);
                bytes.extend(line.bytes());
            });
            let before = disk.files();
            assert!(matches!(open(&disk.path), Err(StoreError::Newer { version: 2, .. })), "{name}");
            assert!(disk.files() == before);
        }
    }
}

#[test]
fn a_panic_that_repeats_is_reported_and_keeps_only_a_few_copies() {
    let disk = FakeDisk::holding(Sample::new(false).closed);
    let copies = || disk.files().keys().filter(|name| name.contains("damaged")).count();
    for expected in [2, 4, 4] {
        let mut store = open_sound(&disk);
        for _ in 0..10 {
            let buggy = |_: &mut _| crate::store::guard::guarded::<()>(|| panic!("entry 0 is odd"));
            let error = store.folder.as_mut().unwrap().attempt(buggy).unwrap_err();
            assert!(error.to_string().ends_with("the database failed: entry 0 is odd"), "{error}");
        }
        let is_told = take_notice(&mut store).is_some_and(|notice| notice.contains("entry 0 is odd"));
        assert_eq!((copies(), store.get("open/fly").unwrap().is_some()), (expected, true));
        assert_eq!(is_told, store.rebuilds() > 0);
    }
}

#[test]
fn a_kill_while_erasing_leaves_all_of_the_games_or_none() {
    let sample = Sample::new(false);
    let mut outcomes = Vec::new();
    for operations in 0.. {
        let disk = FakeDisk::holding(sample.closed.clone());
        let mut store = open_sound(&disk);
        let done = disk.state().operations;
        disk.state().failing = done + operations..u64::MAX;
        let is_done = store.erase().is_ok();
        let left = saved(&disk);
        assert!(left.is_empty() || left == sample.latest(), "{operations}");
        outcomes.push(left.is_empty());
        if is_done {
            break;
        }
    }
    assert!(outcomes.is_sorted() && !outcomes[0] && outcomes[outcomes.len() - 1], "{outcomes:?}");
}
