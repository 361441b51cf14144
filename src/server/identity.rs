//! Where the certificate comes from: the operator's files, or one that the server makes and keeps.

use crate::limits::{IDENTITY_BYTES, OWN_CERTIFICATE_TIME};
use crate::sys::host;
use crate::wire::tls::{Identity, IdentityError};
use rcgen::{CertificateParams, DistinguishedName, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// This file in the data folder holds the server's own certificate, and its key.
const OWN_FILE: &str = "certificate.pem";

/// The files of `--tls-cert` and `--tls-key`.
pub struct IdentityFiles {
    pub chain: PathBuf,
    pub key: PathBuf,
}

impl IdentityFiles {
    /// An error names the file that is at fault.
    pub fn load(&self) -> io::Result<Identity> {
        let fault = |path: &Path, cause| io::Error::other(format!("{} {cause}", path.display()));
        let read = |path| read_pem(path).map_err(|it| fault(path, format!("cannot be read: {it}")));
        let identity = Identity { chain: read(&self.chain)?, key: read(&self.key)? };
        identity.check(since_1970().as_secs()).map_err(|error| match error {
            IdentityError::NoCertificate | IdentityError::Expired => {
                fault(&self.chain, error.to_string())
            }
            IdentityError::NoKey => fault(&self.key, error.to_string()),
            IdentityError::Mismatch => {
                fault(&self.key, format!("{error} {}", self.chain.display()))
            }
        })?;
        Ok(identity)
    }
}

/// Returns the server's own identity. One that is missing, damaged or expired is made anew.
pub fn own(data_folder: &Path, host_names: &[String]) -> io::Result<Identity> {
    let path = data_folder.join(OWN_FILE);
    match (IdentityFiles { chain: path.clone(), key: path.clone() }).load() {
        Ok(identity) => return Ok(identity),
        Err(error) if path.exists() => log::warn!("{error}; the server makes a new certificate"),
        Err(_) => {}
    }
    let identity = make(host_names).map_err(io::Error::other)?;
    let save = |mut file: File| {
        file.write_all([&*identity.chain, &identity.key].concat().as_bytes())?;
        file.sync_all()
    };
    // A full disk must not keep the server from starting.
    if let Err(error) = File::create(&path).and_then(save) {
        log::warn!("cannot keep the certificate in {}: {error}", path.display());
        let _ = fs::remove_file(path);
    }
    Ok(identity)
}

fn make(host_names: &[String]) -> Result<Identity, rcgen::Error> {
    let own_names = host::name().into_iter().flat_map(|name| [format!("{name}.local"), name]);
    let names = (host_names.iter().cloned().chain(own_names))
        .chain(["localhost", "127.0.0.1", "::1"].map(String::from))
        .chain(host::addresses().into_iter().map(|address| address.to_string()))
        .filter(|name| name.is_ascii() && !name.is_empty());
    let mut params = CertificateParams::new(names.collect::<Vec<_>>())?;
    params.distinguished_name = DistinguishedName::new();
    params.distinguished_name.push(DnType::CommonName, "Parlor");
    // The browser's clock may be behind the server's.
    params.not_before = rcgen::date_time_ymd(1969, 12, 31) + since_1970();
    params.not_after = params.not_before + OWN_CERTIFICATE_TIME;
    params.is_ca = IsCa::ExplicitNoCa;
    params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    params.use_authority_key_identifier_extension = true;
    let key = KeyPair::generate()?;
    Ok(Identity { chain: params.self_signed(&key)?.pem(), key: key.serialize_pem() })
}

fn read_pem(path: &Path) -> io::Result<String> {
    // The two files and their lengths fit one message to the worker.
    let (mut bytes, most) = (Vec::new(), IDENTITY_BYTES / 2 - 8);
    if File::open(path)?.take(most as u64).read_to_end(&mut bytes)? == most {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes.into_iter().filter(u8::is_ascii).map(char::from).collect())
}

fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
