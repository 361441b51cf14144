//! The addresses of the web page, and the link by which the first organizer sets the server up.

use crate::model::{Listing, Token};
use crate::wire::tls::Certificate;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the web port is reached.
#[derive(Clone, Debug)]
pub struct Site {
    pub listener: SocketAddr,
    /// The first `--host-name`.
    pub name: Option<String>,
    /// The machine's addresses are looked up each time, as a Pi may get its own after the start.
    pub find_addresses: fn() -> Vec<IpAddr>,
    pub certificate: Certificate,
}

/// How a browser is connected.
#[derive(Clone, Copy)]
pub struct Peer {
    pub is_tls: bool,
    pub is_loopback: bool,
}

impl Site {
    /// The page's address for pupils. It is HTTPS only if their browsers will not warn of that.
    pub fn for_pupils(&self) -> String {
        let scheme = if self.certificate.is_own { "http" } else { "https" };
        format!("{scheme}://{}:{}/", self.host(), self.listener.port())
    }

    /// The address that a browser should pass on to pupils, unless its own will do. It has come to
    /// this `host` and `port`.
    pub fn in_place_of(&self, host: &str, port: u16, peer: Peer) -> Option<String> {
        if peer.is_loopback && is_local(host) && !is_local(&self.host()) {
            return Some(self.for_pupils());
        }
        (peer.is_tls && self.certificate.is_own).then(|| format!("http://{host}:{port}/"))
    }

    /// With the operator's certificate, a browser that has come to `host` by plain HTTP is sent
    /// here.
    pub fn redirect(&self, host: &str, port: u16, path: &str) -> Option<String> {
        let certificate = Some(&self.certificate).filter(|it| !it.is_own)?;
        let host = if certificate.covers(host) { host.into() } else { self.host() };
        Some(format!("https://{host}:{port}/{}", path.trim_start_matches('/')))
    }

    pub fn setup(&self, secret: Token, has_proxy: bool) -> Setup {
        Setup {
            url: format!("https://{}:{}/#setup={secret}", self.host(), self.listener.port()),
            address: self.for_pupils(),
            fingerprint: self.certificate.fingerprint(),
            is_certificate_own: self.certificate.is_own,
            has_proxy,
        }
    }

    fn host(&self) -> String {
        let trusted = Some(&self.certificate).filter(|it| !it.is_own);
        let name = self.name.clone().or_else(|| trusted?.first_name());
        name.unwrap_or_else(|| match self.address() {
            IpAddr::V4(ip) => ip.to_string(),
            IpAddr::V6(ip) => format!("[{ip}]"),
        })
    }

    fn address(&self) -> IpAddr {
        let bound = Some(self.listener.ip().to_canonical()).filter(|ip| !ip.is_unspecified());
        let is_served = |ip: &IpAddr| ip.is_ipv4() || self.listener.is_ipv6();
        let found = bound.or_else(|| (self.find_addresses)().into_iter().find(is_served));
        found.unwrap_or(Ipv4Addr::LOCALHOST.into())
    }
}

/// Whether `host` leads each machine to itself.
fn is_local(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    address.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
        || host.rsplit('.').next() == Some("localhost")
}

/// What the teacher needs to set the server up.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    url: String,
    address: String,
    fingerprint: String,
    is_certificate_own: bool,
    /// The server does not know a proxy's address, so the operator must put that in.
    has_proxy: bool,
}

impl Setup {
    pub fn facts(self) -> Listing {
        let Setup { url, address, fingerprint, .. } = self;
        Listing::default()
            .fact("url", url)
            .fact("address", address)
            .fact("fingerprint", fingerprint)
    }

    pub fn instructions(&self, is_terminal: bool) -> String {
        let Setup { url, address, fingerprint, .. } = self;
        let (first, second) = fingerprint.split_at(fingerprint.len() / 2 + 1);
        let warning = match self.is_certificate_own {
            true => {
                "The browser will warn of the certificate, which this server has made itself.\n"
            }
            false => "",
        };
        let code = if is_terminal { draw_qr_code(url) } else { String::new() };
        let by_proxy = match url.find('#').filter(|_| self.has_proxy) {
            Some(at) => format!("Through your proxy, add this to its address:\n  {}\n", &url[at..]),
            None => String::new(),
        };
        format!(
            "Parlor is running. Players open {address}\n\
             {warning}The certificate's SHA-256 fingerprint is\n  {first}\n  {second}\n\
             {code}To become the first organizer, open this link. It works once.\n  {url}\n\
             {by_proxy}"
        )
    }
}

/// Draws two rows of squares in each line, black on white whatever the terminal's colors are.
fn draw_qr_code(text: &str) -> String {
    const MARGIN: i32 = 2;
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return String::new() };
    let (mut drawn, places) = (String::new(), -MARGIN..code.size() + MARGIN);
    for y in places.clone().step_by(2) {
        let halves =
            |x| 2 * usize::from(code.get_module(x, y)) + usize::from(code.get_module(x, y + 1));
        let line: String = places.clone().map(|x| [' ', '▄', '▀', '█'][halves(x)]).collect();
        drawn += &format!("  \x1b[30;107m{line}\x1b[0m\n");
    }
    drawn
}
