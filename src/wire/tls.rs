//! The server's certificate, and the TLS that is spoken with it.

use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Duration;
use webpki::{EndEntityCert, KeyUsage};

/// The first byte of a TLS handshake. No HTTP request starts with it.
pub const HELLO: u8 = 0x16;

/// A chain of certificates with its private key, both in PEM.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Identity {
    pub chain: String,
    pub key: String,
}

#[derive(Debug, PartialEq)]
pub enum IdentityError {
    NoCertificate,
    Expired,
    NoKey,
    Mismatch,
}

/// The public half of an [`Identity`].
#[derive(Clone, Debug)]
pub struct Certificate {
    /// The chain in PEM, without whatever else its file holds.
    pub chain: String,
    /// The server has made it, so browsers warn of it.
    pub is_own: bool,
    leaf: CertificateDer<'static>,
}

impl Identity {
    pub fn server_config(&self) -> Result<ServerConfig, IdentityError> {
        let chain = CertificateDer::pem_slice_iter(self.chain.as_bytes()).collect::<Result<_, _>>();
        let key = PrivateKeyDer::from_pem_slice(self.key.as_bytes());
        #[expect(deprecated, reason = "the provider with post-quantum keys is too large")]
        let provider = rustls::crypto::ring::default_provider();
        ServerConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()
            .expect("ring has the default versions")
            .with_no_client_auth()
            .with_single_cert(
                chain.or(Err(IdentityError::NoCertificate))?,
                key.or(Err(IdentityError::NoKey))?,
            )
            .map_err(|error| match error {
                rustls::Error::InconsistentKeys(_) => IdentityError::Mismatch,
                _ => IdentityError::NoKey,
            })
    }

    /// Checks that the identity can serve. One that is not valid yet passes, as a Pi's clock may
    /// be far behind.
    pub fn check(&self, unix_seconds: u64) -> Result<(), IdentityError> {
        let certificate = self.certificate(false)?;
        let now = UnixTime::since_unix_epoch(Duration::from_secs(unix_seconds));
        // With no authority to trust, this always fails, but it looks at the dates first.
        let usage = KeyUsage::server_auth();
        match certificate.parsed()?.verify_for_usage(&[], &[], &[], now, usage, None, None) {
            Err(webpki::Error::CertExpired { .. }) => Err(IdentityError::Expired),
            _ => self.server_config().map(drop),
        }
    }

    pub fn certificate(&self, is_own: bool) -> Result<Certificate, IdentityError> {
        let leaf = CertificateDer::from_pem_slice(self.chain.as_bytes());
        let sections = self.chain.split_inclusive("-----END CERTIFICATE-----");
        let chain = sections
            .filter_map(|text| text.find("-----BEGIN CERTIFICATE-----").map(|at| &text[at..]))
            .collect::<Vec<_>>()
            .join("\n");
        Ok(Certificate { chain, is_own, leaf: leaf.or(Err(IdentityError::NoCertificate))? })
    }
}

impl Certificate {
    /// The SHA-256 fingerprint, as browsers show it.
    pub fn fingerprint(&self) -> String {
        let digest = ring::digest::digest(&ring::digest::SHA256, &self.leaf);
        digest.as_ref().iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(":")
    }

    /// Whether it is for this name or IP address.
    pub fn covers(&self, host: &str) -> bool {
        let name = ServerName::try_from(host.trim_matches(['[', ']'])).ok();
        let both = self.parsed().ok().zip(name);
        both.is_some_and(|(leaf, name)| leaf.verify_is_valid_for_subject_name(&name).is_ok())
    }

    /// The first of its names that is no wildcard.
    pub fn first_name(&self) -> Option<String> {
        self.parsed().ok()?.valid_dns_names().find(|name| !name.starts_with('*')).map(Into::into)
    }

    fn parsed(&self) -> Result<EndEntityCert<'_>, IdentityError> {
        EndEntityCert::try_from(&self.leaf).or(Err(IdentityError::NoCertificate))
    }
}

impl fmt::Display for IdentityError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            IdentityError::NoCertificate => "holds no X.509 v3 certificate in PEM",
            IdentityError::Expired => "has expired",
            IdentityError::NoKey => "holds no unencrypted RSA, ECDSA or Ed25519 key in PEM",
            IdentityError::Mismatch => "is not the key of the certificate",
        })
    }
}
