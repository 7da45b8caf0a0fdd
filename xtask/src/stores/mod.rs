//! The screenshots, and what the stores show. `fastlane/metadata` is laid out as fastlane wants it.

#[cfg(test)]
mod tests;

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use png::{ColorType, Decoder, Encoder, Transformations};

use crate::gradle::Gradle;
use crate::places;
use crate::process::Run;

/// How the tour's names for the stores' pictures start, and the folder that each kind goes to.
const KINDS: [(&str, &str); 2] =
    [("store-phone-", "phoneScreenshots"), ("store-tablet-", "tenInchScreenshots")];

fn play_listing() -> PathBuf {
    places::checkout().join("fastlane/metadata/android/en-US")
}

pub fn screenshots() -> Result<()> {
    let folder = places::checkout().join("dist/screenshots");
    places::make_empty(&folder)?;
    Gradle::with_sdk()?
        .command()
        .args([":app:testDebugUnitTest", "--tests", "app.fleadevil.TourTest"])
        .arg(format!("-Pscreenshots={}", folder.display()))
        .run()?;
    println!("Wrote {} pictures to {}", places::children(&folder).len(), folder.display());
    replace_screenshots(&folder, &play_listing().join("images"))
}

fn replace_screenshots(rendered: &Path, images: &Path) -> Result<()> {
    for (prefix, kind) in KINDS {
        let mut pictures = Vec::new();
        for file in places::children(rendered) {
            if let Some(name) = file.file_name().unwrap_or_default().to_string_lossy().strip_prefix(prefix) {
                let picture = without_alpha(&places::read(&file)?);
                pictures.push((name.to_owned(), picture.with_context(|| format!("in {}", file.display()))?));
            }
        }
        // A tour that made none must not cost the listing those that it has.
        ensure!(!pictures.is_empty(), "the tour made no picture named {prefix}…, so {kind} is as it was");
        let folder = images.join(kind);
        places::make_empty(&folder)?;
        for (name, picture) in &pictures {
            fs::write(folder.join(name), picture)?;
        }
        println!("Put {} of them in {}", pictures.len(), folder.display());
    }
    Ok(())
}

/// Google Play refuses a screenshot that has an alpha channel, even an opaque one.
fn without_alpha(picture: &[u8]) -> Result<Vec<u8>> {
    let mut decoder = Decoder::new(Cursor::new(picture));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().context("the picture is too large")?];
    let frame = reader.next_frame(&mut pixels)?;
    ensure!(frame.color_type == ColorType::Rgba, "the picture is not in colour");
    let colours: Vec<u8> = pixels.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();

    let mut opaque = Vec::new();
    let mut encoder = Encoder::new(&mut opaque, frame.width, frame.height);
    encoder.set_color(ColorType::Rgb);
    encoder.write_header()?.write_image_data(&colours)?;
    Ok(opaque)
}
