//! What a sound store gives back.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn every_read_agrees_with_a_plain_map_through_bulks_restarts_and_a_full_disk() {
    let keys = ["", "a", "a/1", "a/2", "a/3", "a0", "a\u{10ffff}", "b\t\\n\n", "~a/1", "~a/2", "~b", "♠"];
    let prefixes = ["", "a", "a/", "a\u{10ffff}", "~", "~a/", "z"];
    for in_memory in [true, false] {
        let (disk, mut random) = (FakeDisk::new(), StdRng::seed_from_u64(1));
        let mut store = if in_memory { Store::default() } else { open_sound(&disk) };
        let (mut model, mut before_bulk, mut full) = (Contents::new(), None, false);
        for step in 0..1500 {
            let mut key = || *keys.choose(&mut random).unwrap();
            let (put, remove, bound) = (key(), [key(), key()], key());
            match random.random_range(0..20) {
                0 if !full && before_bulk.is_none() => {
                    store.begin_bulk().unwrap();
                    before_bulk = Some(model.clone());
                }
                1 => (store.finish_bulk().unwrap(), before_bulk = None).0,
                2 => (store.abandon_bulk(), model = before_bulk.take().unwrap_or(model)).0,
                3 if before_bulk.is_none() => {
                    full = !full;
                    disk.state().failing = 0..if full { u64::MAX } else { 0 };
                }
                4 if !in_memory && before_bulk.is_none() && store.catch_up() => {
                    drop(store);
                    store = open_sound(&disk);
                }
                _ => {
                    let value = format!("{{\"♠\":\"\\n\"}}\n\t\0 fleadevil {step}");
                    store.commit_or_hold(&batch(&[(put, &value), (bound, "")], &remove, random.random()));
                    model.retain(|key, _| !remove.contains(&key.as_str()));
                    model.extend([(put.into(), value), (bound.into(), String::new())]);
                    assert_eq!(store.behind().is_some(), full && !in_memory);
                }
            }
            let (prefix, limit) = (prefixes.choose(&mut random).unwrap(), random.random_range(0..4));
            let bound = *keys.choose(&mut random).unwrap();
            let rows = || model.clone().into_iter().filter(|(key, _)| key.starts_with(prefix));
            let after: Vec<_> = rows().filter(|(key, _)| key.as_str() >= bound).take(limit).collect();
            let before: Vec<_> = rows().rev().filter(|(key, _)| key.as_str() < bound).take(limit).collect();
            assert_eq!(store.after(prefix, bound, limit).unwrap(), after);
            assert_eq!(store.before(prefix, Some(bound), limit).unwrap(), before);
            assert_eq!(store.before(prefix, None, limit).unwrap(), Vec::from_iter(rows().rev().take(limit)));
            assert_eq!(store.get(bound).unwrap().as_ref(), model.get(bound));
            assert_eq!(contents(&mut store), model);
        }
    }
}

#[test]
fn odd_and_long_text_comes_back_from_the_journal() {
    let (disk, long) = (FakeDisk::new(), "haul 7C 7H;".repeat(100_000));
    let mut store = open_sound(&disk);
    store
        .commit(&batch(&[("a\t\\n\n", "\\\t\n\r\0♠ fleadevil "), ("long", &long), ("", "")], &[], true))
        .unwrap();
    let error = store.commit(&batch(&[("longer", &long.repeat(5))], &[], true)).unwrap_err();
    assert!(error.to_string().contains("too long"));
    assert_eq!(contents(&mut store).len(), 3);
    assert!(rebuilt(&disk) == contents(&mut store));
}

#[test]
fn a_start_after_a_kill_a_page_and_a_failed_move_read_little_of_a_long_history() {
    let disk = FakeDisk::new();
    let mut store = open_sound(&disk);
    import(&mut store, 6000).unwrap();
    let remove =
        (20..5900).flat_map(|game| ["", "~"].map(|mark| format!("{mark}import/{game:05}"))).collect();
    store.commit(&Batch { remove, ..Batch::default() }).unwrap();
    import(&mut store, 10).unwrap();

    let killed = disk.state().after_kill();
    let cost = |work: &mut dyn FnMut()| {
        killed.state().bytes_read = 0;
        work();
        killed.state().bytes_read
    };
    assert!(killed.files()[JOURNAL].len() as u64 > 16 * CHECKED_AT_START);
    assert!(cost(&mut || store = open_sound(&killed)) < 2 * CHECKED_AT_START);
    for prefix in ["import/", "~import/"] {
        assert!(cost(&mut || assert_eq!(store.after(prefix, "", 30).unwrap().len(), 30)) < 100_000);
    }
    killed.state().failing = 0..u64::MAX;
    assert!(cost(&mut || store.commit_or_hold(&batch(&[("move", "1")], &[], true))) < 200_000);
    killed.state().failing = 0..0;
    assert!(cost(&mut || assert!(store.catch_up())) < 200_000);
}
