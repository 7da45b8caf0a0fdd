//! Where things are kept.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

pub fn checkout() -> PathBuf {
    // Cargo says this again at run time, which stays right when the checkout has moved since the build.
    let xtask = from_env("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    xtask.parent().expect("xtask lies inside the checkout").to_owned()
}

/// Cargo's build folder.
pub fn target() -> PathBuf {
    checkout().join(from_env("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// For what can be fetched again.
pub fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("there is no cache folder: set HOME")?.join("fleadevil"))
}

/// For what must never be lost.
pub fn data() -> Result<PathBuf> {
    Ok(dirs::data_dir().context("there is no data folder: set HOME")?.join("fleadevil"))
}

pub fn from_env(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// What a folder holds, in order of name. A folder that isn't there holds nothing.
pub fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut children: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    children.sort();
    children
}

pub fn make_empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("couldn't clear {}", folder.display()))?;
    }
    make(folder)
}

pub fn make(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("couldn't make {}", folder.display()))
}

/// Copies a file, making the folders that it needs.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent().map_or(Ok(()), make)?;
    fs::copy(from, to).with_context(|| format!("couldn't copy {} to {}", from.display(), to.display()))?;
    Ok(())
}

pub fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("couldn't read {}", file.display()))
}

pub fn read_text(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("couldn't read {}", file.display()))
}
