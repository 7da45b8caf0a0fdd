mod cuts;
mod damage;
mod disk;
mod folders;
mod full;
mod reads;

use std::collections::BTreeMap;

use rand::distr::Alphanumeric;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

pub(crate) use disk::set_disk_full;
use disk::{FakeDisk, Files};
pub(super) use disk::{find_room, mounted_at};

use super::files::{DATABASE, JOURNAL};
use super::recovery::CHECKED_AT_START;
use super::{Batch, Store, StoreError, WriteFailure};
use crate::saves::Warning;
use crate::text::warnings::warning;
use crate::{GameKind, Options, Terminal};

type Contents = BTreeMap<String, String>;

fn batch(put: &[(&str, &str)], remove: &[&str], journal: bool) -> Batch {
    let put = put.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Batch { put, remove: remove.iter().map(|&key| key.into()).collect(), journal }
}

fn contents(store: &mut Store) -> Contents {
    store.scan("").unwrap().into_iter().collect()
}

/// What the player is told of repairs, once.
fn take_notice(store: &mut Store) -> Option<String> {
    let words = store.take_repairs().into_iter().map(|repair| warning(&Warning::Repaired(repair), None));
    words.reduce(|earlier, later| format!("{earlier} {later}"))
}

fn open(folder: &std::path::Path) -> Result<(Store, Option<String>), StoreError> {
    let mut store = Store::open(folder)?;
    let notice = take_notice(&mut store);
    Ok((store, notice))
}

/// Without the derived keys.
fn lasting(mut contents: Contents) -> Contents {
    contents.retain(|key, _| !key.starts_with('~'));
    contents
}

#[track_caller]
fn open_sound(disk: &FakeDisk) -> Store {
    let (store, notice) = open(&disk.path).unwrap();
    assert_eq!(notice, None);
    store
}

/// What the next start would find if the process were killed now.
#[track_caller]
fn saved(disk: &FakeDisk) -> Contents {
    let copy = disk.state().after_kill();
    contents(&mut open_sound(&copy))
}

/// What the next start would find if the database's header were wiped now.
fn rebuilt(disk: &FakeDisk) -> Contents {
    let copy = disk.state().after_kill();
    if copy.files().contains_key(DATABASE) {
        copy.tamper(DATABASE, |bytes| bytes.iter_mut().take(4096).for_each(|byte| *byte = 0));
    }
    let (mut store, notice) = open(&copy.path).unwrap();
    assert!(notice.unwrap().contains("rebuilt"));
    contents(&mut store)
}

/// Text that hardly compresses.
fn noise(seed: usize, length: usize) -> String {
    StdRng::seed_from_u64(seed as u64).sample_iter(Alphanumeric).take(length).map(char::from).collect()
}

/// Makes the journal too long for a start to check either file in full.
fn enlarge(disk: &FakeDisk) {
    let mut store = open_sound(disk);
    while disk.files().get(JOURNAL).is_none_or(|journal| journal.len() as u64 <= CHECKED_AT_START) {
        store.commit(&batch(&[("padding", &noise(0, 40_000))], &[], true)).unwrap();
    }
    store.commit(&batch(&[], &["padding"], true)).unwrap();
}

/// Commits enough for the journal to need several lines.
fn import(store: &mut Store, games: usize) -> Result<(), StoreError> {
    store.begin_bulk()?;
    for game in 0..games {
        let value = noise(game, 800);
        let put = vec![(format!("import/{game:05}"), value), (format!("~import/{game:05}"), "1".into())];
        store.commit(&Batch { put, ..Batch::default() }).inspect_err(|_| store.abandon_bulk())?;
    }
    store.finish_bulk()
}

fn terminal(disk: &FakeDisk, game: GameKind) -> Terminal {
    Terminal::open(&disk.path, game, Options::default(), 0).unwrap()
}

/// The lines that deal and win a round.
fn win(game: GameKind, which: usize) -> Vec<String> {
    let wins = match game {
        GameKind::FleaDevil => include_str!("../../../../tests/wins/flea-devil.tsv"),
        GameKind::Fly => include_str!("../../../../tests/wins/fly.tsv"),
        other => unreachable!("the store's tests don't play {}", other.name()),
    };
    let (number, moves) = wins.lines().nth(which).unwrap().split_once('\t').unwrap();
    [format!("next {number}")].into_iter().chain(moves.split(';').map(String::from)).collect()
}

/// A game of Fly and four rounds of Flea Devil, and then five moves that only the database has.
struct Sample {
    closed: Files,
    killed: Files,
    /// The contents after the last deal, and after each move since.
    states: Vec<Contents>,
}

impl Sample {
    fn new(large: bool) -> Sample {
        let disk = FakeDisk::new();
        let play = |terminal: &mut Terminal, lines: Vec<String>| {
            lines.iter().for_each(|line| terminal.play(line, 0).unwrap());
        };
        play(&mut terminal(&disk, GameKind::Fly), win(GameKind::Fly, 0));
        if large {
            enlarge(&disk);
        }
        open_sound(&disk).commit(&batch(&[("~index", "1")], &[], true)).unwrap();
        let mut table = terminal(&disk, GameKind::FleaDevil);
        (0..4).for_each(|round| play(&mut table, win(GameKind::FleaDevil, round)));
        let mut states = Vec::new();
        for line in &win(GameKind::FleaDevil, 4)[..6] {
            table.play(line, 0).unwrap();
            states.push(saved(&disk));
        }
        let killed = disk.files();
        drop(table);
        Sample { closed: disk.files(), killed, states }
    }

    fn latest(&self) -> Contents {
        self.states.last().unwrap().clone()
    }
}
