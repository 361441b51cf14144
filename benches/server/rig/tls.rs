//! The client's side of TLS.

use super::client::Client;
use super::server::Server;
use rustls::pki_types::{CertificateDer, pem::PemObject};
use rustls::{ClientConfig, ClientConnection, RootCertStore};
use std::sync::Arc;

/// Makes clients that trust one server's certificate.
#[derive(Clone)]
pub struct Trust(Arc<ClientConfig>);

impl Trust {
    pub fn of(server: &Server) -> Trust {
        let (mut roots, pem) = (RootCertStore::empty(), server.admin("certificate"));
        roots.add(CertificateDer::from_pem_slice(pem.as_bytes()).unwrap()).unwrap();
        #[expect(deprecated, reason = "the server has the same provider")]
        let provider = rustls::crypto::ring::default_provider().into();
        let builder =
            ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
        let mut config = builder.unwrap().with_root_certificates(roots).with_no_client_auth();
        // Each pupil's browser is another, so each handshake is a full one.
        config.resumption = rustls::client::Resumption::disabled();
        Trust(config.into())
    }

    /// Opens a WebSocket over TLS, and does not say `hello`.
    pub fn browser(&self, server: &Server) -> Client {
        Client::encrypting(server, self.client()).upgrade("")
    }

    pub fn client(&self) -> ClientConnection {
        ClientConnection::new(self.0.clone(), "localhost".try_into().unwrap()).unwrap()
    }
}
