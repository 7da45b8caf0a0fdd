//! The key that signs the APK and the bundle. Android refuses an update with another key, and uninstalling
//! to get past that would cost the player their history.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::places;
use crate::process::{Run, executable};

const KEYSTORE: &str = "FLEADEVIL_KEYSTORE";
const PASSWORD: &str = "FLEADEVIL_KEYSTORE_PASSWORD";
const ALIAS: &str = "FLEADEVIL_KEY_ALIAS";
const KEY_PASSWORD: &str = "FLEADEVIL_KEY_PASSWORD";

/// The alias and password of the key that is made here. Its folder's permissions are what guard it.
const OWN_NAME: &str = "fleadevil";

pub struct Key {
    keystore: PathBuf,
    password: OsString,
    alias: OsString,
    key_password: OsString,
}

impl Key {
    /// The one that the environment names, or else this machine's own.
    pub fn find(jdk: &Path) -> Result<Self> {
        if let Some(given) = Self::given(|variable| env::var_os(variable))? {
            println!("Signing with {}.", given.keystore.display());
            return Ok(given);
        }
        let own = Self::own(&places::data()?.join("signing"), jdk)?;
        println!("Signing with {}. Keep a copy: every update needs the same key.", own.keystore.display());
        Ok(own)
    }

    fn given(environment: impl Fn(&str) -> Option<OsString>) -> Result<Option<Self>> {
        // A CI service gives a secret that it lacks as an empty variable.
        let read = |variable: &str| environment(variable).filter(|value| !value.is_empty());
        let Some(set) =
            [KEYSTORE, PASSWORD, ALIAS, KEY_PASSWORD].into_iter().find(|name| read(name).is_some())
        else {
            return Ok(None);
        };
        let need = |variable: &str| {
            read(variable).with_context(|| format!("{set} is set, so {variable} must be too"))
        };
        let (keystore, password, alias) =
            (std::path::absolute(need(KEYSTORE)?)?, need(PASSWORD)?, need(ALIAS)?);
        ensure!(keystore.is_file(), "{KEYSTORE} names {}, which is not a file", keystore.display());
        let key_password = read(KEY_PASSWORD).unwrap_or_else(|| password.clone());
        Ok(Some(Self { keystore, password, alias, key_password }))
    }

    fn own(folder: &Path, jdk: &Path) -> Result<Self> {
        let keystore = folder.join("release.p12");
        if !keystore.exists() {
            places::make(folder)?;
            #[cfg(unix)]
            std::fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
            Command::new(jdk.join("bin").join(executable("keytool")))
                .args(["-genkeypair", "-keyalg", "RSA", "-keysize", "4096", "-validity", "36500"])
                .args(["-dname", "CN=Flea Devil", "-alias", OWN_NAME, "-storepass", OWN_NAME])
                .args(["-storetype", "PKCS12", "-keystore"])
                .arg(&keystore)
                .run()?;
        }
        Ok(Self {
            keystore,
            password: OWN_NAME.into(),
            alias: OWN_NAME.into(),
            key_password: OWN_NAME.into(),
        })
    }

    /// What tells Gradle to sign with this key.
    pub fn variables(&self) -> [(&'static str, OsString); 4] {
        [
            (KEYSTORE, self.keystore.clone().into()),
            (PASSWORD, self.password.clone()),
            (ALIAS, self.alias.clone()),
            (KEY_PASSWORD, self.key_password.clone()),
        ]
    }

    /// The key's certificate, as DER. This opens the key, so a wrong one is found now and not after the build.
    pub fn certificate(&self, jdk: &Path) -> Result<Vec<u8>> {
        let answer = Command::new(jdk.join("bin").join(executable("java")))
            .arg(places::checkout().join("xtask/src/OpenKey.java"))
            .envs(self.variables())
            .read()?;
        let (keystore, alias) = (self.keystore.display(), self.alias.display());
        match answer.split_once(' ').unwrap_or((&answer, "")) {
            ("certificate", encoded) => Ok(BASE64_STANDARD.decode(encoded)?),
            ("password", _) => bail!("{PASSWORD} is not the password of {keystore}"),
            ("alias", all) => bail!("{ALIAS} is {alias}, but {keystore} has no such key. It holds {all}"),
            ("key-password", _) => bail!("the key {alias} has another password: set {KEY_PASSWORD} to it"),
            ("format", _) => bail!("{KEYSTORE} names {keystore}, which is not a PKCS12 or JKS keystore"),
            _ => bail!("Java answered {answer:?} when asked to open {keystore}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The key that these values of the four variables give.
    fn given(values: [&str; 4]) -> Result<Option<Key>> {
        let variables = [KEYSTORE, PASSWORD, ALIAS, KEY_PASSWORD];
        Key::given(|name| variables.iter().position(|&variable| variable == name).map(|at| values[at].into()))
    }

    #[test]
    fn a_half_set_key_names_what_is_missing() {
        assert!(given([""; 4]).unwrap().is_none());
        for (values, expected) in [
            (["Cargo.toml", "", "me", ""], "so FLEADEVIL_KEYSTORE_PASSWORD must"),
            (["Cargo.toml", "hush", "", ""], "so FLEADEVIL_KEY_ALIAS must"),
            (["", "", "me", ""], "FLEADEVIL_KEY_ALIAS is set, so FLEADEVIL_KEYSTORE must"),
            (["", "", "", "hush"], "so FLEADEVIL_KEYSTORE must"),
            (["nowhere", "hush", "me", ""], "not a file"),
        ] {
            let message = given(values).err().unwrap().to_string();
            assert!(message.contains(expected), "{message}");
        }
    }

    #[test]
    fn a_wrong_key_names_the_variable_and_no_secret() {
        let (jdk, folder) = (crate::jdk::find().unwrap(), tempfile::tempdir().unwrap());
        let own = Key::own(folder.path(), &jdk).unwrap();
        let file = own.keystore.to_str().unwrap();
        let open = |values| given(values).unwrap().unwrap().certificate(&jdk);
        let certificate = open([file, OWN_NAME, OWN_NAME, ""]).unwrap();
        assert!(String::from_utf8_lossy(&certificate).contains("Flea Devil"));
        for (values, expected) in [
            ([file, "hush", OWN_NAME, ""], "FLEADEVIL_KEYSTORE_PASSWORD is not"),
            ([file, OWN_NAME, "other", ""], "no such key. It holds [fleadevil]"),
            ([file, OWN_NAME, OWN_NAME, "hush"], "set FLEADEVIL_KEY_PASSWORD"),
            (["Cargo.toml", "hush", OWN_NAME, ""], "not a PKCS12 or JKS keystore"),
        ] {
            let message = open(values).unwrap_err().to_string();
            assert!(message.contains(expected) && !message.contains("hush"), "{message}");
        }
    }
}
