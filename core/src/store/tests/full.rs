//! The disk is full, or a write fails.

use super::*;

#[test]
fn a_full_disk_opens_reads_and_holds_changes_until_there_is_room() {
    for files in [false, true].map(Sample::new).into_iter().flat_map(|sample| [sample.closed, sample.killed])
    {
        let disk = FakeDisk::holding(files.clone());
        let before = saved(&disk);
        disk.state().failing = 0..u64::MAX;
        let mut store = open_sound(&disk);
        assert!(store.commit(&batch(&[("refused", "1")], &[], true)).is_err());
        assert!(store.begin_bulk().is_err());
        assert_eq!((contents(&mut store), store.behind()), (before.clone(), None));

        store.commit_or_hold(&batch(&[("round", "ended"), ("~round", "1")], &["open/fly"], true));
        store.commit_or_hold(&batch(&[("move", "1")], &[], false));
        assert!(!store.catch_up());
        store.check().unwrap();
        assert_eq!(store.behind(), Some(WriteFailure::Full));
        let after = contents(&mut store);
        assert_eq!((after.len(), after.get("open/fly")), (before.len() + 2, None));
        assert!(disk.files() == files);

        disk.state().failing = 0..0;
        assert!(store.catch_up());
        assert_eq!((store.behind(), saved(&disk)), (None, after));
        disk.tamper(DATABASE, Vec::clear);
        assert_eq!(rebuilt(&disk)["round"], "ended");
    }
}

#[test]
fn a_commit_that_fails_at_any_write_changes_nothing() {
    let sample = Sample::new(false);
    let commit = |store: &mut Store, bulk: bool| match bulk {
        true => import(store, 30),
        false => store.commit(&batch(&[("new", "1")], &["open/fly"], true)),
    };
    // The disk fails once, or for good.
    for (bulk, lasts) in [(false, 1), (false, 1 << 40), (true, 1), (true, 1 << 40)] {
        let disk = FakeDisk::holding(sample.closed.clone());
        let mut store = open_sound(&disk);
        commit(&mut store, bulk).unwrap();
        let operations = disk.state().operations;
        let after = contents(&mut store);
        let mut failures = 0;
        for first in 0..operations {
            let disk = FakeDisk::holding(sample.closed.clone());
            let mut store = open_sound(&disk);
            let start = disk.state().operations.max(first);
            disk.state().failing = start..start + lasts;
            let failed = commit(&mut store, bulk).is_err();
            failures += u64::from(failed);
            let expected = if failed { sample.latest() } else { after.clone() };
            assert!(contents(&mut store) == expected, "{bulk} {lasts} {first}");
            disk.state().failing = 0..0;
            store.commit(&batch(&[], &["nothing"], true)).unwrap();
            assert!(saved(&disk) == expected, "{bulk} {lasts} {first}");
            assert!(rebuilt(&disk) == lasting(expected), "{bulk} {lasts} {first}");
        }
        assert!(failures > operations / 2);
    }
}

#[test]
fn a_bulk_that_runs_out_of_room_cannot_be_finished_and_gives_the_journal_back() {
    let disk = FakeDisk::new();
    let mut store = open_sound(&disk);
    store.commit(&batch(&[("kept", "1")], &[], true)).unwrap();
    let journal = disk.files()[JOURNAL].clone();
    store.begin_bulk().unwrap();
    disk.state().room = Some(1_000_000);
    let mut add = |game| store.commit(&batch(&[(&format!("import/{game}"), &noise(game, 5000))], &[], false));
    assert!((0..1000).map(&mut add).position(|result| result.is_err()).unwrap() > 4);
    disk.state().room = None;
    assert!(add(1000).is_err() && store.finish_bulk().is_err());
    assert!(contents(&mut store).keys().eq(["kept"]) && disk.files()[JOURNAL] == journal);
}
