//! What a release APK must be.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use elf::ElfBytes;
use elf::abi::{EM_AARCH64, PT_LOAD};
use elf::endian::LittleEndian;
use zip::{CompressionMethod, ZipArchive};

use crate::native::{ANDROID_LIBRARY, PAGE_SIZE, PHONE};

const MAX_BYTES: usize = 6_000_000;

/// The end of the block of signatures, which lies just before the archive's directory.
const SIGNATURE_MAGIC: &[u8] = b"APK Sig Block 42";

/// The core, and the part of JNA that calls it.
const NEEDED_LIBRARIES: [&str; 2] = [ANDROID_LIBRARY, "libjnidispatch.so"];

/// Checks the size, the native libraries, and that there is a signature.
pub fn check_archive(apk: &[u8]) -> Result<()> {
    ensure!(apk.len() <= MAX_BYTES, "the APK is {} bytes, and the limit is {MAX_BYTES}", apk.len());
    let mut archive = ZipArchive::new(Cursor::new(apk)).context("the APK is not a zip archive")?;
    for library in NEEDED_LIBRARIES {
        let name = format!("lib/{}/{library}", PHONE.name);
        ensure!(archive.index_for_name(&name).is_some(), "the APK lacks {name}");
    }
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let name = String::from_utf8_lossy(entry.name_raw());
        if !name.starts_with("lib/") {
            continue;
        }
        // The phone maps a library straight from the APK.
        ensure!(entry.compression() == CompressionMethod::Stored, "{name} is compressed");
        let start = entry.data_start().context("an entry has no data")?;
        ensure!(start.is_multiple_of(PAGE_SIZE), "{name} doesn't start on a 16 KB boundary");
        let library =
            apk.get(start as usize..(start + entry.size()) as usize).context("the APK is cut short")?;
        check_library(library).with_context(|| format!("{name} won't load on every phone"))?;
    }
    let before_directory = &apk[..archive.central_directory_start() as usize];
    ensure!(before_directory.ends_with(SIGNATURE_MAGIC), "the APK is not signed");
    Ok(())
}

fn check_library(library: &[u8]) -> Result<()> {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(library)?;
    ensure!(elf.ehdr.e_machine == EM_AARCH64, "it is not for arm64");
    for segment in elf.segments().context("it has no segments")? {
        let aligned = segment.p_type != PT_LOAD || segment.p_align >= PAGE_SIZE;
        ensure!(aligned, "a segment is aligned to {} bytes, not 16 KB", segment.p_align);
    }
    Ok(())
}

/// Checks what `aapt2 dump permissions` printed.
pub fn check_permissions(dump: &str) -> Result<()> {
    let (package, permissions): (Vec<&str>, Vec<&str>) =
        dump.lines().partition(|line| line.starts_with("package:"));
    ensure!(!package.is_empty(), "aapt2 found no package in the APK");
    ensure!(permissions.is_empty(), "the APK must have no permission, but has:\n{}", permissions.join("\n"));
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use elf::abi::EM_X86_64;
    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    /// A sound APK, until a test changes one thing.
    #[derive(Clone, Copy)]
    struct Sample {
        libraries: &'static [&'static str],
        machine: u16,
        segment_alignment: u64,
        entry_alignment: u16,
        padding: usize,
        signed: bool,
    }

    const SOUND: Sample = Sample {
        libraries: &NEEDED_LIBRARIES,
        machine: EM_AARCH64,
        segment_alignment: PAGE_SIZE,
        entry_alignment: PAGE_SIZE as u16,
        padding: 0,
        signed: true,
    };

    impl Sample {
        /// An ELF header, and one loaded segment.
        fn library(self) -> Vec<u8> {
            let mut elf = vec![0; 64 + 56];
            let mut put = |at: usize, bytes: &[u8]| elf[at..at + bytes.len()].copy_from_slice(bytes);
            put(0, b"\x7fELF\x02\x01\x01");
            put(18, &self.machine.to_le_bytes());
            put(32, &[64]); // where the segments are listed
            put(54, &[56, 0, 1]); // each one's size, and how many
            put(64, &PT_LOAD.to_le_bytes());
            put(64 + 48, &self.segment_alignment.to_le_bytes());
            elf
        }

        fn apk(self) -> Vec<u8> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            let options = stored.with_alignment(self.entry_alignment);
            for library in self.libraries {
                zip.start_file(format!("lib/arm64-v8a/{library}"), options).unwrap();
                zip.write_all(&self.library()).unwrap();
            }
            zip.start_file("last", options).unwrap();
            zip.write_all(&vec![0; self.padding]).unwrap();
            zip.write_all(if self.signed { SIGNATURE_MAGIC } else { b"" }).unwrap();
            zip.finish().unwrap().into_inner()
        }
    }

    #[test]
    fn each_fault_in_an_archive_is_named() {
        check_archive(&SOUND.apk()).unwrap();
        let faults = [
            (Sample { padding: MAX_BYTES, ..SOUND }, "the limit is"),
            (Sample { libraries: &[ANDROID_LIBRARY], ..SOUND }, "lacks lib/arm64-v8a/libjnidispatch.so"),
            (Sample { entry_alignment: 4096, ..SOUND }, "16 KB boundary"),
            (Sample { segment_alignment: 4096, ..SOUND }, "aligned to 4096 bytes"),
            (Sample { machine: EM_X86_64, ..SOUND }, "not for arm64"),
            (Sample { signed: false, ..SOUND }, "not signed"),
        ];
        for (sample, expected) in faults {
            let message = format!("{:#}", check_archive(&sample.apk()).unwrap_err());
            assert!(message.contains(expected), "{message}");
        }
    }

    #[test]
    fn any_permission_is_refused() {
        check_permissions("package: app.fleadevil\n").unwrap();
        let asking = "package: app.fleadevil\nuses-permission: name='android.permission.VIBRATE'\n";
        assert!(check_permissions(asking).unwrap_err().to_string().contains("VIBRATE"));
        assert!(check_permissions("").is_err());
    }
}
