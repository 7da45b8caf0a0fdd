//! A package's native libraries.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use elf::ElfBytes;
use elf::abi::{EM_AARCH64, PT_LOAD};
use elf::endian::LittleEndian;

use super::Archive;
use crate::native::{ANDROID_LIBRARY, PAGE_SIZE, PHONE};

/// The core, and the part of JNA that calls it.
pub(super) const NEEDED: [&str; 2] = [ANDROID_LIBRARY, "libjnidispatch.so"];

/// Checks every library, and returns the two that are needed.
pub(super) fn check_all(archive: &mut Archive, module: &str) -> Result<[Vec<u8>; 2]> {
    let folder = format!("{module}lib/");
    for name in archive.names()?.iter().filter(|name| name.starts_with(&folder)) {
        check(&archive.read(name)?).with_context(|| format!("{name} won't load on every phone"))?;
    }
    let [core, dispatch] = NEEDED.map(|library| archive.read(&format!("{folder}{}/{library}", PHONE.name)));
    Ok([core?, dispatch?])
}

fn check(library: &[u8]) -> Result<()> {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(library)?;
    ensure!(elf.ehdr.e_machine == EM_AARCH64, "it is not for arm64");
    for segment in elf.segments().context("it has no segments")? {
        let aligned = segment.p_type != PT_LOAD || segment.p_align >= PAGE_SIZE;
        ensure!(aligned, "a segment is aligned to {} bytes, not 16 KB", segment.p_align);
    }
    Ok(())
}

pub(super) fn exports(library: &[u8]) -> Result<BTreeSet<&str>> {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(library)?;
    let (symbols, names) = elf.dynamic_symbol_table()?.context("a library exports nothing")?;
    let defined = symbols.iter().filter(|symbol| !symbol.is_undefined());
    defined.map(|symbol| Ok(names.get(symbol.st_name as usize)?)).collect()
}
