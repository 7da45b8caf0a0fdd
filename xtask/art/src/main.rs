//! Draws the launcher icon, the stores' icons and Google Play's banner, from the core's own pictures.

mod banner;
mod drawing;
mod icon;
mod lettering;
mod motifs;
mod raster;
mod vector;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use png::ColorType;

fn main() -> Result<()> {
    let checkout = PathBuf::from(env::args_os().nth(1).context("run this as `cargo xtask art`")?);
    let write = |name: &str, bytes: &[u8]| {
        let file = checkout.join(name);
        fs::write(&file, bytes).with_context(|| format!("couldn't write {}", file.display()))?;
        println!("Wrote {}", file.display());
        anyhow::Ok(())
    };
    for (name, xml) in launcher_layers() {
        write(&name, xml.as_bytes())?;
    }
    // Apple refuses an icon that has alpha, and Google asks for it. Both round the corners themselves.
    let iphone = raster::png(&icon::square(1024.0), (1024, 1024), ColorType::Rgb)?;
    write("ios/Resources/Assets.xcassets/AppIcon.appiconset/icon.png", &iphone)?;
    let play = "fastlane/metadata/android/en-US/images";
    write(&format!("{play}/icon.png"), &raster::png(&icon::square(512.0), (512, 512), ColorType::Rgba)?)?;
    write(
        &format!("{play}/featureGraphic.png"),
        &raster::png(&banner::banner(), banner::SIZE, ColorType::Rgb)?,
    )
}

/// Each layer's file, and what belongs in it.
fn launcher_layers() -> [(String, String); 3] {
    [
        ("background", icon::background()),
        ("foreground", icon::foreground()),
        ("monochrome", icon::monochrome()),
    ]
    .map(|(name, drawing)| {
        (
            format!("android/app/src/main/res/drawable/ic_launcher_{name}.xml"),
            vector::drawable(&drawing, icon::SIDE),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_icon_is_in_step_with_the_cores_pictures() {
        for (name, xml) in launcher_layers() {
            let committed = fs::read_to_string(format!("../../{name}")).unwrap();
            assert!(committed == xml, "{name} is out of date: run `cargo xtask art`");
        }
    }
}
