use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use rand_mt::Mt;
use tempfile::{TempDir, tempdir};

use super::entry::Entry;
use super::error::Fault;
use super::files::{DATABASE, JOURNAL, LOCK, NOTICE};
use super::folder::Folder;
use super::{Batch, Place, Store, StoreError};

type Contents = BTreeMap<String, String>;
type Files = BTreeMap<String, Vec<u8>>;

fn batch(put: &[(&str, &str)], remove: &[&str], journal: bool) -> Batch {
    let put = put.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Batch { put, remove: remove.iter().map(|&key| key.into()).collect(), journal }
}

fn contents(store: &mut Store) -> Contents {
    store.scan("").unwrap().into_iter().collect()
}

fn open_sound(folder: &Path) -> Store {
    let (store, notice) = Store::open(folder).unwrap();
    assert_eq!(notice, None);
    store
}

fn inside(store: &mut Store) -> &mut Folder {
    let Place::Folder(folder) = &mut store.place else { panic!("not on disk") };
    folder
}

fn files_in(folder: &Path) -> Files {
    let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    names.map(|name| (name.clone(), fs::read(folder.join(name)).unwrap())).collect()
}

fn folder_of(files: &Files) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn file<'a>(files: &'a mut Files, name: &str) -> &'a mut Vec<u8> {
    files.get_mut(name).unwrap()
}

/// Flips a bit in every copy of some text.
fn spoil(bytes: &mut [u8], text: &str) {
    let places: Vec<usize> =
        (0..bytes.len()).filter(|&at| bytes[at..].starts_with(text.as_bytes())).collect();
    assert!(!places.is_empty());
    places.into_iter().for_each(|at| bytes[at] ^= 1);
}

/// Twenty journalled rounds and a removal, then five moves that only the database has.
struct Sample {
    closed: Files,
    killed: Files,
    journalled: Contents,
    latest: Contents,
}

fn sample() -> Sample {
    let folder = tempdir().unwrap();
    let mut store = open_sound(folder.path());
    for round in 0..20 {
        let (key, value) =
            (format!("game/{round:02}"), format!("\"round {round}:{}\"", " haul".repeat(round * 50)));
        store.commit(&batch(&[(&key, &value), ("open", "\"move 0\"")], &[], true)).unwrap();
    }
    store.commit(&batch(&[], &["game/03"], true)).unwrap();
    let journalled = contents(&mut store);
    for step in 1..=5 {
        store.commit(&batch(&[("open", &format!("\"move {step}\""))], &[], false)).unwrap();
    }
    let (latest, killed) = (contents(&mut store), files_in(folder.path()));
    drop(store);
    Sample { closed: files_in(folder.path()), killed, journalled, latest }
}

#[test]
fn both_kinds_of_store_put_get_remove_and_scan() {
    fn sendable(store: Store) -> Store {
        std::thread::spawn(|| store).join().unwrap()
    }
    let folder = tempdir().unwrap();
    let odd = "{\"a\":\"♠ \\n\"}\n\t";
    for store in [Store::in_memory().unwrap(), open_sound(&folder.path().join("not/yet"))] {
        let mut store = sendable(store);
        store
            .commit(&batch(&[("b/2", "2"), ("c", odd), ("b/1", "1"), ("b/3", "3"), ("a", "0")], &[], true))
            .unwrap();
        store.commit(&batch(&[("b/2", "two")], &["b/2", "b/3", "never"], false)).unwrap();
        assert_eq!(store.scan("b/").unwrap(), [("b/1".into(), "1".into()), ("b/2".into(), "two".into())]);
        assert_eq!(store.get("c").unwrap().as_deref(), Some(odd));
        assert_eq!((store.get("b/3").unwrap(), store.get("b").unwrap()), (None, None));
    }
}

#[test]
fn closing_or_a_kill_loses_nothing() {
    let sample = sample();
    assert_eq!(sample.latest.len(), 20);
    for files in [&sample.closed, &sample.killed] {
        assert_eq!(contents(&mut open_sound(folder_of(files).path())), sample.latest);
    }
}

#[test]
fn a_folder_has_one_user_at_a_time() {
    let folder = tempdir().unwrap();
    let first = open_sound(folder.path());
    let other_process = File::open(folder.path().join(LOCK)).unwrap();
    assert!(other_process.try_lock().is_err());
    // With the lock file gone, as good as on Android, the process's own list must refuse.
    fs::remove_file(folder.path().join(LOCK)).unwrap();
    assert!(matches!(Store::open(&folder.path().join(".")), Err(StoreError::InUse { .. })));
    drop(first);
    drop(open_sound(folder.path()));

    let other_process = File::open(folder.path().join(LOCK)).unwrap();
    other_process.try_lock().unwrap();
    assert!(matches!(Store::open(folder.path()), Err(StoreError::InUse { .. })));
    other_process.unlock().unwrap();
    open_sound(folder.path());
}

#[test]
fn a_newer_format_is_refused_and_left_alone() {
    let body = "2 who knows";
    let line = format!("fleadevil {:08x} {body}\n", crc32fast::hash(body.as_bytes()));
    let sample = sample();
    let folders = [(); 3].map(|()| folder_of(&sample.closed));
    fs::write(folders[0].path().join(JOURNAL), &line).unwrap();
    fs::write(folders[1].path().join(DATABASE), format!("a file that this redb can't open {line}")).unwrap();
    let redb = redb::Database::open(folders[2].path().join(DATABASE)).unwrap();
    let transaction = redb.begin_write().unwrap();
    let head = redb::TableDefinition::<&str, &[u8]>::new("head");
    transaction.open_table(head).unwrap().insert("revision", line.as_bytes()).unwrap();
    transaction.commit().unwrap();
    drop(redb);
    for folder in folders {
        let before = files_in(folder.path());
        assert!(matches!(Store::open(folder.path()), Err(StoreError::Newer { version: 2, .. })));
        assert!(files_in(folder.path()) == before);
    }
}

/// Applies one of five kinds of damage, mostly where the file holds something.
fn corrupt(bytes: &mut Vec<u8>, random: &mut Mt) {
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let at = (0..100).map(|_| below(bytes.len())).find(|&at| bytes[at] != 0).unwrap_or(0);
    let page = at / 4096 * 4096..bytes.len().min(at / 4096 * 4096 + 4096);
    match below(5) {
        0 => bytes[at] ^= 1 << below(8),
        1 => bytes[below(320)] ^= 1 << below(8),
        2 => bytes[page].fill(0),
        3 => bytes[page].fill_with(|| below(256) as u8),
        _ => bytes.truncate(at),
    }
}

#[test]
fn seeded_damage_is_harmless_or_else_kept_repaired_and_told_once() {
    let sample = sample();
    let mut told = 0;
    for seed in 0..300 {
        let mut files = if seed % 2 == 0 { sample.closed.clone() } else { sample.killed.clone() };
        let name = if seed % 5 == 0 { JOURNAL } else { DATABASE };
        corrupt(file(&mut files, name), &mut Mt::new(seed));
        let folder = folder_of(&files);
        let (mut store, notice) =
            Store::open(folder.path()).unwrap_or_else(|error| panic!("{seed}: {error}"));
        let mut found = contents(&mut store);
        let mut expected = sample.latest.clone();
        if let Some(notice) = notice {
            told += 1;
            let kept = format!("{name}.damaged-1");
            assert!(notice.contains(&kept), "{seed}: {notice}");
            assert!(fs::read(folder.path().join(kept)).unwrap() == files[name], "{seed}");
            if name == DATABASE {
                assert!((0..=5).any(|step| found["open"] == format!("\"move {step}\"")), "{seed}");
                expected.insert("open".into(), found["open"].clone());
            }
        }
        assert!(found == expected, "{seed}");
        store.commit(&batch(&[("after", "1")], &[], true)).unwrap();
        found.insert("after".into(), "1".into());
        drop(store);
        assert!(contents(&mut open_sound(folder.path())) == found, "{seed}");
    }
    assert!(told > 150, "only {told} corruptions did damage");
}

#[test]
fn a_database_that_is_missing_emptied_or_garbage_comes_back_from_the_journal() {
    let sample = sample();
    let folder = folder_of(&sample.closed);
    let path = folder.path().join(DATABASE);
    for ruin in [None, Some(vec![]), Some(vec![b'x'; 9000])] {
        ruin.map_or_else(|| fs::remove_file(&path), |ruin| fs::write(&path, ruin)).unwrap();
        let (mut store, notice) = Store::open(folder.path()).unwrap();
        assert!(notice.unwrap().contains("moves since the last finished round may be lost."));
        assert_eq!(contents(&mut store), sample.journalled);
    }
    let files = files_in(folder.path());
    assert_eq!((files["games.redb.damaged-1"].len(), files["games.redb.damaged-2"].len()), (0, 9000));
}

#[test]
fn a_rebuild_takes_the_newest_copy_of_each_key_and_revives_nothing() {
    let mut sample = sample();
    let folder = folder_of(&sample.closed);
    open_sound(folder.path()).commit(&batch(&[], &["game/04"], false)).unwrap();
    let mut files = files_in(folder.path());
    spoil(file(&mut files, DATABASE), "round 7:");
    spoil(file(&mut files, JOURNAL), "round 8:");
    let folder = folder_of(&files);
    let (mut store, notice) = Store::open(folder.path()).unwrap();
    assert!(notice.unwrap().contains("games.redb.damaged-1 and journal.txt.damaged-1"));
    sample.latest.remove("game/04");
    assert_eq!(contents(&mut store), sample.latest);
}

#[test]
fn damage_to_the_last_commit_before_a_kill_is_not_taken_for_a_crash() {
    let mut files = sample().killed;
    spoil(file(&mut files, DATABASE), "move 5");
    let folder = folder_of(&files);
    let (mut store, notice) = Store::open(folder.path()).unwrap();
    assert!(notice.is_some());
    assert_eq!(store.get("open").unwrap().unwrap(), "\"move 4\"");
}

#[test]
fn a_journal_line_that_loses_its_end_loses_only_itself() {
    let Sample { closed: mut files, mut journalled, .. } = sample();
    files.remove(DATABASE);
    let journal = file(&mut files, JOURNAL);
    let end_of_round_0 = (0..journal.len()).filter(|&at| journal[at] == b'\n').nth(1).unwrap();
    journal[end_of_round_0] = 0xff;
    journalled.remove("game/00");
    assert_eq!(contents(&mut Store::open(folder_of(&files).path()).unwrap().0), journalled);
}

#[test]
fn a_kill_during_a_journalled_commit_leaves_all_of_it_or_none() {
    let sample = sample();
    let line = Entry::single(27, "late", Some("1".into())).encode();
    for (written, late) in [(line.len() - 3, None), (line.len(), Some("1"))] {
        let mut files = sample.killed.clone();
        file(&mut files, JOURNAL).extend(&line.as_bytes()[..written]);
        let folder = folder_of(&files);
        open_sound(folder.path()).commit(&batch(&[("later", "2")], &[], true)).unwrap();
        assert_eq!(open_sound(folder.path()).get("late").unwrap().as_deref(), late);
    }
}

#[test]
fn a_missing_journal_is_written_again() {
    let mut sample = sample();
    sample.closed.remove(JOURNAL);
    let folder = folder_of(&sample.closed);
    drop(open_sound(folder.path()));
    fs::remove_file(folder.path().join(DATABASE)).unwrap();
    assert_eq!(contents(&mut Store::open(folder.path()).unwrap().0), sample.latest);
}

#[test]
fn deleting_both_files_or_a_kill_while_creating_them_starts_afresh() {
    let mut files = sample().closed;
    files.retain(|name, _| name == LOCK);
    files.insert("games.redb.new".into(), b"half a draft".to_vec());
    let folder = folder_of(&files);
    drop(open_sound(folder.path()));
    assert_eq!(contents(&mut open_sound(folder.path())), Contents::new());
}

#[test]
fn a_rebuild_that_stops_at_any_step_is_finished_by_the_next() {
    let mut sample = sample();
    spoil(file(&mut sample.closed, DATABASE), "round 7:");
    for step in ["games.redb.damaged-1", NOTICE, JOURNAL, DATABASE] {
        let folder = folder_of(&sample.closed);
        let draft = folder.path().join(format!("{step}.new"));
        fs::create_dir(&draft).unwrap();
        assert!(matches!(Store::open(folder.path()), Err(StoreError::Io { .. })));
        fs::remove_dir(&draft).unwrap();
        fs::write(&draft, "half a draft").unwrap();
        let (mut store, notice) = Store::open(folder.path()).unwrap();
        assert!(notice.is_some());
        assert_eq!(contents(&mut store), sample.latest);
        assert!(files_in(folder.path()).keys().eq([DATABASE, "games.redb.damaged-1", JOURNAL, LOCK]));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_an_error_and_not_damage() {
    let sample = sample();
    for name in [DATABASE, JOURNAL] {
        let folder = folder_of(&sample.closed);
        let path = folder.path().join(name);
        fs::remove_file(&path).unwrap();
        fs::create_dir(&path).unwrap();
        let Err(error @ StoreError::Io { .. }) = Store::open(folder.path()) else { panic!("{name}") };
        assert!(error.to_string().contains(name));
        fs::remove_dir(&path).unwrap();
        fs::write(&path, &sample.closed[name]).unwrap();
        assert!(files_in(folder.path()) == sample.closed);
    }
}

#[test]
fn a_commit_that_fails_at_any_write_changes_nothing() {
    let sample = sample();
    let doomed = batch(&[("open", "\"doomed\""), ("new", "1")], &["game/05"], true);
    for writes in 0.. {
        let folder = folder_of(&sample.closed);
        let mut store = open_sound(folder.path());
        inside(&mut store).live.as_ref().unwrap().gate.shut_after(writes);
        if store.commit(&doomed).is_ok() {
            assert!(writes > 2);
            break;
        }
        let mut files = files_in(folder.path());
        assert_eq!(contents(&mut store), sample.latest);
        store.commit(&batch(&[("after", "1")], &[], true)).unwrap();
        assert_eq!(contents(&mut open_sound(folder_of(&files).path())), sample.latest);
        file(&mut files, DATABASE)[..4096].fill(0);
        assert_eq!(contents(&mut Store::open(folder_of(&files).path()).unwrap().0), sample.latest);
    }
}

#[test]
fn a_journal_that_cannot_be_written_fails_the_commit() {
    let folder = tempdir().unwrap();
    let mut store = open_sound(folder.path());
    inside(&mut store).journal.file = File::open(folder.path().join(JOURNAL)).unwrap();
    let round = batch(&[("game", "1")], &[], true);
    assert!(store.commit(&round).unwrap_err().to_string().contains(JOURNAL));
    assert_eq!(store.get("game").unwrap(), None);
    store.commit(&round).unwrap();
    drop(store);
    assert_eq!(open_sound(folder.path()).get("game").unwrap().unwrap(), "1");
}

#[test]
fn a_guarded_panic_is_damage() {
    assert!(matches!(super::guard::guarded::<()>(|| panic!("a zeroed page")), Err(Fault::Damaged)));
}
