//! A small Debian 13 in the cache folder, for its Swift. Debian 12 and conda-forge have none that is new enough.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::cached;
use crate::places;
use crate::process::{Run, on_path};

/// Change this with the release or the packages, so that the cached copy is made again.
const NAME: &str = "swift-trixie-1";
const RELEASE: &str = "trixie";
const PACKAGES: [&str; 6] = ["swiftlang", "swiftlang-dev", "libc6-dev", "libstdc++-14-dev", "g++", "git"];

pub struct Debian {
    root: PathBuf,
}

impl Debian {
    /// It takes root, on a Debian that allows a mount namespace.
    pub fn is_possible() -> bool {
        let unshared = Command::new("unshare").args(["--mount", "true"]).stderr(Stdio::null()).status();
        on_path("apt-get").is_some()
            && Path::new("/usr/share/keyrings/debian-archive-keyring.gpg").exists()
            && unshared.is_ok_and(|status| status.success())
    }

    pub fn with_swift() -> Result<Self> {
        let root = cached(NAME, |folder| Self { root: folder.join("root") }.install(folder))?.join("root");
        Ok(Self { root })
    }

    /// `env`, inside, with the `shared` folders at their usual paths. No mount outlives the command.
    pub fn env(&self, shared: &[PathBuf]) -> Command {
        let mut command = Command::new("unshare");
        let enter = places::checkout().join("xtask/src/fallback/enter.sh");
        command.args(["--mount", "sh"]).arg(enter).arg(&self.root).args(shared).arg("--");
        command
    }

    /// Progress is read and dropped, since other checks may be printing meanwhile. Errors still show.
    fn install(&self, folder: &Path) -> Result<()> {
        places::make(folder)?;
        let mirror = match mirror()? {
            Some(mirror) => mirror,
            None => {
                Command::new("apt-get").arg("update").read()?;
                mirror()?.context("apt names no Debian mirror")?
            }
        };
        // Unpacked, not installed, so that this machine is left as it was.
        Command::new("sh")
            .current_dir(folder)
            .args(["-ec", "apt-get -o APT::Sandbox::User=root download debootstrap; dpkg-deb -x *.deb tools"])
            .read()?;
        Command::new("unshare")
            .env("DEBOOTSTRAP_DIR", folder.join("tools/usr/share/debootstrap"))
            .arg("--mount")
            .arg(folder.join("tools/usr/sbin/debootstrap"))
            .args(["--variant=minbase", "--force-check-gpg", RELEASE])
            .arg(&self.root)
            .arg(mirror)
            .stdout(Stdio::null())
            .run()?;
        let apt = |arguments: &[&str]| {
            self.env(&[]).args(["DEBIAN_FRONTEND=noninteractive", "apt-get"]).args(arguments).read().map(drop)
        };
        apt(&["update"])?;
        let install = ["install", "--yes", "--no-install-recommends", "-oDpkg::Options::=--force-unsafe-io"];
        apt(&[&install[..], &PACKAGES].concat())?;
        apt(&["clean"])
    }
}

/// The mirror that this machine's apt uses, if apt has fetched its lists.
fn mirror() -> Result<Option<String>> {
    let listed =
        Command::new("apt-get").args(["indextargets", "--format", "$(REPO_URI)", "Label: Debian"]).read()?;
    Ok(listed.lines().next().map(str::to_owned))
}
