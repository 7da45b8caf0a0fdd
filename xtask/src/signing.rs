//! The key that signs the APK. Android refuses an update with another key, and uninstalling to get
//! past that would cost the player their history.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::places;
use crate::process::{Run, executable};

const KEYSTORE: &str = "FLEADEVIL_KEYSTORE";
const PASSWORD: &str = "FLEADEVIL_KEYSTORE_PASSWORD";
const ALIAS: &str = "FLEADEVIL_KEY_ALIAS";

/// The alias and password of the key that is made here. Its folder's permissions are what guard it.
const OWN_NAME: &str = "fleadevil";

/// The variables that tell Gradle which key to sign with, beyond those that it inherits.
pub fn variables(jdk: &Path) -> Result<Vec<(&'static str, OsString)>> {
    if let Some(keystore) = places::from_env(KEYSTORE) {
        ensure!(keystore.is_file(), "{KEYSTORE} names {}, which is not a file", keystore.display());
        for variable in [PASSWORD, ALIAS] {
            ensure!(env::var_os(variable).is_some(), "{KEYSTORE} is set, so {variable} must be too");
        }
        return Ok(vec![(KEYSTORE, std::path::absolute(keystore)?.into())]);
    }
    let keystore = own_key(&places::data()?.join("signing"), jdk)?;
    println!("Signing with {}. Keep a copy: every update needs the same key.", keystore.display());
    let names = [PASSWORD, ALIAS, "FLEADEVIL_KEY_PASSWORD"].map(|variable| (variable, OWN_NAME.into()));
    Ok([(KEYSTORE, keystore.into())].into_iter().chain(names).collect())
}

fn own_key(folder: &Path, jdk: &Path) -> Result<PathBuf> {
    let keystore = folder.join("release.p12");
    if keystore.exists() {
        return Ok(keystore);
    }
    places::make(folder)?;
    #[cfg(unix)]
    std::fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Command::new(jdk.join("bin").join(executable("keytool")))
        .args(["-genkeypair", "-keyalg", "RSA", "-keysize", "4096", "-validity", "36500"])
        .args(["-dname", "CN=Flea Devil", "-alias", OWN_NAME, "-storepass", OWN_NAME])
        .args(["-storetype", "PKCS12", "-keystore"])
        .arg(&keystore)
        .run()?;
    Ok(keystore)
}
