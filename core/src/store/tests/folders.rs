//! What only a real folder can show.

use std::fs::{self, File};
use std::process::Command;

use tempfile::tempdir;

use super::*;
use crate::StoreError;
use crate::store::files::LOCK;
use crate::store::set_disk_full;

#[test]
fn a_folder_has_one_user_in_a_process() {
    let folder = tempdir().unwrap();
    let first = Store::open(folder.path()).unwrap();
    // With the lock file gone, as good as on Android, the process's own list must refuse.
    fs::remove_file(folder.path().join(LOCK)).unwrap();
    assert!(matches!(Store::open(&folder.path().join(".")), Err(StoreError::InUse { .. })));
    std::thread::spawn(|| drop(first)).join().unwrap();
    assert_eq!(Store::open(folder.path()).unwrap().1, None);
}

/// Runs itself again as the second process.
#[test]
fn a_second_process_is_told_that_the_games_are_in_use() {
    const FOLDER: &str = "FLEADEVIL_TEST_FOLDER";
    if let Some(folder) = std::env::var_os(FOLDER) {
        return println!(
            "{}",
            Store::open(folder.as_ref()).map_or_else(|why| why.to_string(), |_| "opened".into())
        );
    }
    let folder = tempdir().unwrap();
    let second = || {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["a_second_process_is_told", "--nocapture"]).env(FOLDER, folder.path());
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let first = Store::open(folder.path()).unwrap();
    assert!(second().contains(&format!("the saved games in {} are already in use", folder.path().display())));
    drop(first);
    assert!(second().contains("opened"));
}

#[test]
fn a_real_folder_fills_up_catches_up_and_is_rebuilt() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("not/yet");
    drop(Store::open(&folder).unwrap());
    set_disk_full(&folder, true);
    let mut store = Store::open(&folder).unwrap().0;
    store.commit_or_hold(&batch(&[("a", "1")], &[], true));
    assert_eq!(store.behind().unwrap(), "the storage is full");
    set_disk_full(&folder, false);
    assert!(store.catch_up());
    drop(store);
    for (ruin, kept) in [("one", "games.redb.damaged-1"), ("two", "games.redb.damaged-2")] {
        fs::write(folder.join(DATABASE), ruin).unwrap();
        let (mut store, notice) = Store::open(&folder).unwrap();
        assert!(notice.unwrap().contains(kept) && store.get("a").unwrap().is_some());
        assert_eq!(fs::read_to_string(folder.join(kept)).unwrap(), ruin);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);

    [DATABASE, JOURNAL].iter().for_each(|name| fs::remove_file(folder.join(name)).unwrap());
    let (mut store, notice) = Store::open(&folder).unwrap();
    assert_eq!((contents(&mut store), notice), (Contents::new(), None));
}

#[test]
fn a_file_that_cannot_be_read_is_an_error_and_not_damage() {
    for name in [DATABASE, JOURNAL] {
        let folder = tempdir().unwrap();
        File::create(folder.path().join(LOCK)).unwrap();
        fs::create_dir(folder.path().join(name)).unwrap();
        let Err(error @ StoreError::Io { .. }) = Store::open(folder.path()) else { panic!("{name}") };
        assert!(error.to_string().contains(name));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}

#[test]
fn a_guarded_panic_is_damage() {
    use crate::store::error::Fault;
    assert!(matches!(crate::store::guard::guarded::<()>(|| panic!("a wrong header")), Err(Fault::Damaged)));
}
