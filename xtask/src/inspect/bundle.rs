//! What only the app bundle must be.

use std::io::{Cursor, Write};

use anyhow::{Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Archive, contains};

/// The folder that holds what an APK has at its root.
pub(super) const MODULE: &str = "base/";

/// In `BundleConfig.pb`: the field `uncompress_native_libraries`, holding `enabled` and `PAGE_ALIGNMENT_16K`.
pub(super) const ALIGNED_LIBRARIES: &[u8] = b"\x12\x04\x08\x01\x10\x02";

pub(super) fn check(bundle: &[u8], certificate: &[u8]) -> Result<()> {
    let mut archive = Archive::open(bundle)?;
    ensure!(
        contains(&archive.read("BundleConfig.pb")?, ALIGNED_LIBRARIES),
        "it doesn't tell the store to put its libraries on 16 KB boundaries"
    );
    let signatures = archive.read_all(|name| {
        name.starts_with("META-INF/") && [".RSA", ".EC", ".DSA"].iter().any(|kind| name.ends_with(kind))
    })?;
    ensure!(!signatures.is_empty(), "it is not signed");
    ensure!(signatures.iter().all(|block| contains(block, certificate)), "it is signed with another key");
    Ok(())
}

/// `aapt2` can't open a bundle, but reads the same manifest at the root of an archive.
pub(super) fn manifest_for_aapt2(bundle: &[u8]) -> Result<Vec<u8>> {
    let mut archive = Archive::open(bundle)?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (folder, name) in [("manifest/", "AndroidManifest.xml"), ("", "resources.pb")] {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
        zip.write_all(&archive.read(&format!("{MODULE}{folder}{name}"))?)?;
    }
    Ok(zip.finish()?.into_inner())
}
