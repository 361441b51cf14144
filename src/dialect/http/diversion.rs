//! The responses that depend on the host and the scheme by which a browser has come. A request
//! from a trusted proxy gets none of them, as the proxy hides both.

use crate::dialect::{Peer, Site};
use crate::wire::http::Request;

#[derive(Debug, PartialEq)]
pub enum Diversion {
    UnknownHost,
    Redirect(String),
    /// The answer to `/address`: the page's address for pupils, where it is not the browser's own.
    Address(String),
}

impl Diversion {
    pub fn of(
        request: &Request,
        peer: Peer,
        site: Option<&Site>,
        host_names: &[String],
    ) -> Option<Diversion> {
        let (host, port) = request.host()?;
        let is_covered = || site.is_some_and(|it| it.certificate.covers(host));
        if !request.is_for_known_host(host_names) && !is_covered() {
            return Some(Diversion::UnknownHost);
        }
        let port = port.unwrap_or(if peer.is_tls { 443 } else { 80 });
        match request.path {
            "/address" => site?.in_place_of(host, port, peer).map(Diversion::Address),
            // Bots and monitoring may stay with plain HTTP.
            "/ws" | "/metrics" | "/healthz" => None,
            _ if peer.is_tls => None,
            path => site?.redirect(host, port, path).map(Diversion::Redirect),
        }
    }
}
