//! A disk in memory that fills up, fails, and loses or tears what wasn't synced when its power is cut.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use rand::RngExt;
use rand::rngs::StdRng;

use crate::store::volume::{Bytes, File, Volume};

pub type Files = BTreeMap<String, Vec<u8>>;

static MOUNTED: Mutex<BTreeMap<PathBuf, Weak<Mutex<State>>>> = Mutex::new(BTreeMap::new());
static FULL: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Makes every write to a real folder, which must exist, fail as on a full disk, or work again.
pub(crate) fn set_disk_full(folder: &Path, full: bool) {
    let (folder, mut all) = (folder.canonicalize().unwrap(), FULL.lock().unwrap());
    all.retain(|other| *other != folder);
    all.extend(full.then_some(folder));
}

pub(in crate::store) fn find_room(file: &Path) -> io::Result<()> {
    let full = FULL.lock().unwrap().iter().any(|folder| file.starts_with(folder));
    if full { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
}

pub(in crate::store) fn mounted_at(path: &Path) -> Option<Box<dyn Volume>> {
    let state = MOUNTED.lock().unwrap().get(path)?.upgrade()?;
    Some(Box::new(FakeDisk { path: path.into(), state }))
}

#[derive(Clone, Debug)]
pub struct FakeDisk {
    /// Where to open a store on it.
    pub path: PathBuf,
    state: Arc<Mutex<State>>,
}

#[derive(Clone, Debug, Default)]
pub struct State {
    files: Vec<Node>,
    names: BTreeMap<String, usize>,
    /// The names as of the folder's last sync, and after each change since.
    past_names: Vec<BTreeMap<String, usize>>,
    /// How many writes, syncs and changes of name there have been.
    pub operations: u64,
    pub bytes_read: u64,
    /// The files' syncs and barriers, in order.
    pub flushes: Vec<Flush>,
    /// Those of these operations that fail.
    pub failing: std::ops::Range<u64>,
    /// How many more bytes the files may grow by, if there is a limit.
    pub room: Option<usize>,
    /// If `Some`, gathers the state just before each operation.
    pub moments: Option<Vec<State>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flush {
    Sync,
    Barrier,
}

#[derive(Clone, Debug, Default)]
struct Node {
    bytes: Arc<Vec<u8>>,
    synced: Arc<Vec<u8>>,
    unsynced: Vec<Change>,
}

#[derive(Clone, Debug)]
enum Change {
    Write(usize, Arc<[u8]>),
    Resize(usize),
}

fn write(bytes: &mut Vec<u8>, offset: usize, data: &[u8]) {
    bytes.resize(bytes.len().max(offset + data.len()), 0);
    bytes[offset..][..data.len()].copy_from_slice(data);
}

impl Node {
    fn after_power_cut(&self, random: &mut StdRng) -> Vec<u8> {
        let mut bytes = self.synced.to_vec();
        let survival = [0.0, 0.5, 0.9, 1.0][random.random_range(0..4)];
        for change in &self.unsynced {
            match change {
                Change::Resize(size) if random.random_bool(survival) => bytes.resize(*size, 0),
                Change::Write(offset, data) if random.random_bool(survival) => {
                    write(&mut bytes, *offset, data)
                }
                // Torn at any byte, with either half lost.
                Change::Write(offset, data) if random.random_bool(survival) => {
                    let tear = random.random_range(0..=data.len());
                    let part = if random.random() { 0..tear } else { tear..data.len() };
                    write(&mut bytes, offset + part.start, &data[part]);
                }
                _ => {}
            }
        }
        bytes
    }
}

impl State {
    fn operate(&mut self) -> io::Result<()> {
        if let Some(mut moments) = self.moments.take() {
            moments.push(self.clone());
            self.moments = Some(moments);
        }
        self.operations += 1;
        let fails = self.failing.contains(&(self.operations - 1));
        if fails { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn rename(&mut self, change: impl FnOnce(&mut BTreeMap<String, usize>)) {
        change(&mut self.names);
        self.past_names.push(self.names.clone());
    }

    pub fn has_unsynced(&self, name: &str) -> bool {
        self.names.get(name).is_some_and(|&node| !self.files[node].unsynced.is_empty())
    }

    /// The process ends, and the system still has all that it wrote, synced or not.
    pub fn after_kill(&self) -> FakeDisk {
        FakeDisk::mount(State { failing: 0..0, moments: None, ..self.clone() })
    }

    pub fn after_power_cut(&self, random: &mut StdRng) -> FakeDisk {
        let names = &self.past_names[random.random_range(0..self.past_names.len())];
        let files =
            names.iter().map(|(name, &node)| (name.clone(), self.files[node].after_power_cut(random)));
        FakeDisk::holding(files.collect())
    }
}

impl FakeDisk {
    pub fn new() -> FakeDisk {
        FakeDisk::holding(Files::new())
    }

    pub fn holding(files: Files) -> FakeDisk {
        let mut state = State::default();
        for (name, bytes) in files {
            let bytes = Arc::new(bytes);
            state.names.insert(name, state.files.len());
            state.files.push(Node { synced: bytes.clone(), bytes, unsynced: Vec::new() });
        }
        state.past_names = vec![state.names.clone()];
        FakeDisk::mount(state)
    }

    fn mount(state: State) -> FakeDisk {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let path = PathBuf::from(format!("simulated-disk-{}", COUNT.fetch_add(1, Relaxed)));
        let state = Arc::new(Mutex::new(state));
        MOUNTED.lock().unwrap().insert(path.clone(), Arc::downgrade(&state));
        FakeDisk { path, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn files(&self) -> Files {
        let state = self.state();
        state.names.iter().map(|(name, &node)| (name.clone(), state.files[node].bytes.to_vec())).collect()
    }

    /// Changes a file behind the store's back.
    pub fn tamper(&self, name: &str, change: impl FnOnce(&mut Vec<u8>)) {
        let state = &mut *self.state();
        let node = &mut state.files[state.names[name]];
        change(Arc::make_mut(&mut node.bytes));
        (node.synced, node.unsynced) = (node.bytes.clone(), Vec::new());
    }

    /// Runs some work, and gives the state just before each of its operations, and at its end.
    pub fn moments_of<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<State>) {
        self.state().moments = Some(Vec::new());
        let result = work();
        let mut moments = self.state().moments.take().unwrap();
        moments.push(self.state().clone());
        (result, moments)
    }
}

impl Volume for FakeDisk {
    fn find(&self, name: &str) -> io::Result<Option<File>> {
        Ok(self.state().names.get(name).map(|&node| Arc::new(Handle { disk: self.clone(), node }) as File))
    }

    fn make(&self, name: &str) -> io::Result<File> {
        if self.find(name)?.is_none() {
            let mut state = self.state();
            state.operate()?;
            let node = state.files.len();
            state.files.push(Node::default());
            state.rename(|names| _ = names.insert(name.into(), node));
        }
        Ok(self.find(name)?.unwrap())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.state().names.keys().cloned().collect())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.state();
        state.operate()?;
        state.rename(|names| {
            let node = names.remove(from).unwrap();
            names.insert(to.into(), node);
        });
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.find(name)?.ok_or(io::ErrorKind::NotFound)?;
        let mut state = self.state();
        state.operate()?;
        state.rename(|names| _ = names.remove(name));
        Ok(())
    }

    fn sync(&self) -> io::Result<()> {
        let mut state = self.state();
        state.operate()?;
        state.past_names = vec![state.names.clone()];
        Ok(())
    }
}

#[derive(Debug)]
struct Handle {
    disk: FakeDisk,
    node: usize,
}

impl Handle {
    fn change(&self, size: usize, change: Change) -> io::Result<()> {
        let state = &mut *self.disk.state();
        state.operate()?;
        let node = &mut state.files[self.node];
        if let Some(room) = &mut state.room {
            *room =
                room.checked_sub(size.saturating_sub(node.bytes.len())).ok_or(io::ErrorKind::StorageFull)?;
        }
        match &change {
            Change::Write(offset, data) => write(Arc::make_mut(&mut node.bytes), *offset, data),
            Change::Resize(size) => Arc::make_mut(&mut node.bytes).resize(*size, 0),
        }
        node.unsynced.push(change);
        Ok(())
    }

    /// The two are alike here. A cut that undoes a barrier leaves what an earlier cut would, and each is tried.
    fn flush(&self, kind: Flush) -> io::Result<()> {
        let mut state = self.disk.state();
        state.operate()?;
        state.flushes.push(kind);
        let node = &mut state.files[self.node];
        (node.synced, node.unsynced) = (node.bytes.clone(), Vec::new());
        Ok(())
    }
}

impl Bytes for Handle {
    fn size(&self) -> io::Result<u64> {
        Ok(self.disk.state().files[self.node].bytes.len() as u64)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> io::Result<()> {
        let mut state = self.disk.state();
        state.bytes_read += out.len() as u64;
        let bytes = state.files[self.node].bytes.get(offset as usize..offset as usize + out.len());
        out.copy_from_slice(bytes.ok_or(io::ErrorKind::UnexpectedEof)?);
        Ok(())
    }

    fn write(&self, offset: u64, data: &[u8]) -> io::Result<()> {
        self.change(offset as usize + data.len(), Change::Write(offset as usize, data.into()))
    }

    fn resize(&self, size: u64) -> io::Result<()> {
        self.change(size as usize, Change::Resize(size as usize))
    }

    fn sync(&self) -> io::Result<()> {
        self.flush(Flush::Sync)
    }

    fn barrier(&self) -> io::Result<()> {
        self.flush(Flush::Barrier)
    }
}
