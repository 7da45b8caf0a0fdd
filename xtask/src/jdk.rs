//! Finding a JDK, the one tool that no command fetches.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::places::{children, from_env};
use crate::process::{executable, on_path};

/// The Android plugin needs the first, and Gradle runs on nothing after the last.
const VERSIONS: RangeInclusive<u32> = 17..=25;

const ANDROID_STUDIO: [&str; 3] = [
    "/Applications/Android Studio.app/Contents/jbr/Contents/Home",
    "/opt/android-studio/jbr",
    r"C:\Program Files\Android\Android Studio\jbr",
];

/// The home of the first JDK that will do: `JAVA_HOME`'s, the one on `PATH`, or one in a usual place.
pub fn find() -> Result<PathBuf> {
    let on_path =
        on_path("javac").and_then(|javac| Some(javac.canonicalize().ok()?.parent()?.parent()?.into()));
    let on_mac = children(Path::new("/Library/Java/JavaVirtualMachines"));
    from_env("JAVA_HOME")
        .into_iter()
        .chain(on_path)
        .chain(children(Path::new("/usr/lib/jvm")))
        .chain(on_mac.iter().map(|bundle| bundle.join("Contents/Home")))
        .chain(ANDROID_STUDIO.map(PathBuf::from))
        .find(|home| will_do(home))
        .with_context(|| {
            format!(
                "this needs a JDK from {} to {}. Install one (`apt install default-jdk`, `brew install \
                 --cask temurin@21` or Android Studio), or set JAVA_HOME to one",
                VERSIONS.start(),
                VERSIONS.end()
            )
        })
}

fn will_do(home: &Path) -> bool {
    let version = fs::read_to_string(home.join("release")).ok().and_then(|release| major_version(&release));
    home.join("bin").join(executable("javac")).is_file() && version.is_some_and(|v| VERSIONS.contains(&v))
}

fn major_version(release: &str) -> Option<u32> {
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_jdk_of_a_usable_version_will_do() {
        let cases = [
            ("17.0.15", true, true),
            ("25", true, true),
            ("21.0.1", false, false),
            ("1.8.0_402", true, false),
            ("26-ea", true, false),
        ];
        for (version, has_compiler, expected) in cases {
            let home = tempfile::tempdir().unwrap();
            fs::write(home.path().join("release"), format!("OS=\"x\"\nJAVA_VERSION=\"{version}\"\n"))
                .unwrap();
            if has_compiler {
                fs::create_dir(home.path().join("bin")).unwrap();
                fs::write(home.path().join("bin").join(executable("javac")), "").unwrap();
            }
            assert_eq!(will_do(home.path()), expected, "{version}");
        }
    }
}
