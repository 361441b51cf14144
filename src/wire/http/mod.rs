//! The head of an HTTP/1 request. No route takes a body.

use crate::limits::{HTTP_HEAD_BYTES, HTTP_HEADERS};
use arrayvec::ArrayString;
use base64ct::{Base64, Encoding};
use std::net::{IpAddr, SocketAddr};

#[cfg(test)]
mod tests;

/// RFC 6455, section 1.3.
const WEBSOCKET_GUID: &[u8] = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HttpError {
    NotHttp,
    BadHeader,
    NoHost,
    TooLarge,
    NotAnUpgrade,
    BadWebSocketKey,
    /// The response should name the protocol and the version that would do.
    WebSocketVersion,
}

impl HttpError {
    pub fn status(self) -> u16 {
        match self {
            HttpError::TooLarge => 431,
            HttpError::WebSocketVersion => 426,
            _ => 400,
        }
    }
}

/// Gathers a request's head in `partial`, up to its blank line. After an error, `partial` holds
/// what came before the fault.
pub fn read_head(input: &mut &[u8], partial: &mut Vec<u8>) -> Option<Result<(), HttpError>> {
    while let Some(&byte) = input.split_off_first() {
        match gather(byte, partial) {
            Ok(false) => {}
            Ok(true) => return Some(Ok(())),
            Err(error) => return Some(Err(error)),
        }
    }
    None
}

/// Adds one byte to the head, and returns whether the head is complete.
fn gather(byte: u8, head: &mut Vec<u8>) -> Result<bool, HttpError> {
    match (head.len(), byte) {
        (0, b'\r' | b'\n') => return Ok(false),
        (0, _) if !byte.is_ascii_alphabetic() => return Err(HttpError::NotHttp),
        (_, ..b' ') if !matches!(byte, b'\t' | b'\r' | b'\n') => return Err(HttpError::NotHttp),
        (HTTP_HEAD_BYTES.., _) => return Err(HttpError::TooLarge),
        _ => head.push(byte),
    }
    // Searching backwards reads only the line that has just ended.
    let ends_first_line = byte == b'\n' && !head.iter().rev().skip(1).any(|&byte| byte == b'\n');
    if ends_first_line && httparse::Request::new(&mut []).parse(head).is_err() {
        return Err(HttpError::NotHttp);
    }
    Ok(matches!(head[..], [.., b'\n', b'\n'] | [.., b'\n', b'\r', b'\n']))
}

#[derive(Debug)]
pub struct Request<'a> {
    pub method: &'a str,
    /// The path has no query, and is not percent-decoded.
    pub path: &'a str,
    is_http_1_1: bool,
    /// Unused slots have an empty name.
    headers: [httparse::Header<'a>; HTTP_HEADERS],
}

impl<'a> Request<'a> {
    pub fn parse(head: &'a [u8]) -> Result<Request<'a>, HttpError> {
        use httparse::Error::{HeaderName, HeaderValue, TooManyHeaders};
        let mut headers = [httparse::EMPTY_HEADER; HTTP_HEADERS];
        let mut parsed = httparse::Request::new(&mut headers);
        let (method, target) = match (parsed.parse(head), parsed.method, parsed.path) {
            (Ok(httparse::Status::Complete(_)), Some(method), Some(target)) => (method, target),
            (Err(TooManyHeaders), ..) => return Err(HttpError::TooLarge),
            (Err(HeaderName | HeaderValue), ..) => return Err(HttpError::BadHeader),
            _ => return Err(HttpError::NotHttp),
        };
        let is_http_1_1 = parsed.version == Some(1);
        let request = Request { method, path: path_of(target), is_http_1_1, headers };
        match request.values("Host").count() {
            0 if is_http_1_1 => Err(HttpError::NoHost),
            0 | 1 => Ok(request),
            _ => Err(HttpError::BadHeader),
        }
    }

    /// Whether the client has the file with this entity tag. A proxy may have made the tag weak.
    pub fn has_cached(&self, tag: &str) -> bool {
        let is_tag = |entry: &[u8]| entry.strip_prefix(b"W/").unwrap_or(entry) == tag.as_bytes();
        self.entries("If-None-Match").any(|entry| entry == b"*" || is_tag(entry))
    }

    pub fn accepts_gzip(&self) -> bool {
        self.entries("Accept-Encoding").any(|entry| {
            let mut parts = entry.split(|&byte| byte == b';').map(<[u8]>::trim_ascii);
            let is_gzip = parts.next().is_some_and(|coding| coding.eq_ignore_ascii_case(b"gzip"));
            // A weight of 0, however it is written, refuses gzip.
            is_gzip && parts.all(|weight| weight.iter().any(|byte| matches!(byte, b'1'..=b'9')))
        })
    }

    /// The tags of `Accept-Language`. Browsers put the most wanted first.
    pub fn languages(&self) -> impl Iterator<Item = &'a str> {
        let entries = self.entries("Accept-Language").filter_map(|it| str::from_utf8(it).ok());
        entries.filter_map(|entry| entry.split(';').next()).map(str::trim)
    }

    /// Whether another request may follow. No body is ever read, and one would pass for a request.
    pub fn is_persistent(&self) -> bool {
        let has_body = self.values("Transfer-Encoding").next().is_some()
            || self.values("Content-Length").any(|length| length != b"0");
        self.is_http_1_1 && !has_body && !self.lists("Connection", "close")
    }

    /// The first header of this name, if it is UTF-8.
    pub fn header(&self, name: &str) -> Option<&'a str> {
        str::from_utf8(self.values(name).next()?).ok()
    }

    /// The address that the nearest proxy saw. Entries before it are the client's own claims.
    pub fn forwarded_for(&self) -> Option<IpAddr> {
        let entry = str::from_utf8(self.entries("X-Forwarded-For").last()?).ok()?;
        entry.parse().or_else(|_| entry.parse().map(|socket: SocketAddr| socket.ip())).ok()
    }

    /// The host and the port that `Host` names. An IPv6 address keeps its brackets.
    pub fn host(&self) -> Option<(&'a str, Option<u16>)> {
        let authority = self.header("Host")?;
        Some(match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => (host, port.parse().ok()),
            None => (authority, None),
        })
    }

    /// Whether a browser has asked for a host that no stranger can point at this server, as DNS
    /// rebinding would: an IP address, a local name, or one of `names`. Other programs always pass.
    pub fn is_for_known_host(&self, names: &[String]) -> bool {
        const LOCAL: [&str; 7] =
            ["localhost", "local", "lan", "home", "home.arpa", "internal", "localdomain"];
        let has = |header| self.values(header).next().is_some();
        // A script's request to its own origin has only `Accept-Language`. Node's sockets send that
        // too, while a browser's always have an `Origin`.
        let is_browser = has("Origin")
            || has("Upgrade-Insecure-Requests")
            || has("Accept-Language") && self.path != "/ws";
        let Some((host, _)) = self.host().filter(|(it, _)| is_browser && !it.starts_with('['))
        else {
            return true;
        };
        let name = host.trim_end_matches('.').to_ascii_lowercase();
        let is_under = |zone| name.strip_suffix(zone).is_some_and(|it| it.ends_with('.'));
        !name.contains('.')
            || name.parse::<std::net::Ipv4Addr>().is_ok()
            || LOCAL.into_iter().any(is_under)
            || names.iter().any(|known| known.eq_ignore_ascii_case(&name))
    }

    /// Whether the request's `Origin`, if it has one, is the host that the request is sent to.
    pub fn is_same_origin(&self) -> bool {
        self.values("Origin").all(|origin| match (str::from_utf8(origin), self.header("Host")) {
            (Ok(origin), Some(host)) => is_origin_of(origin, host),
            _ => false,
        })
    }

    /// Checks a request to open a WebSocket, and gives the value of `Sec-WebSocket-Accept`.
    pub fn websocket_accept(&self) -> Result<ArrayString<28>, HttpError> {
        let is_get = self.method == "GET" && self.is_http_1_1;
        if !(is_get && self.lists("Upgrade", "websocket") && self.lists("Connection", "upgrade")) {
            return Err(HttpError::NotAnUpgrade);
        }
        if self.header("Sec-WebSocket-Version") != Some("13") {
            return Err(HttpError::WebSocketVersion);
        }
        self.header("Sec-WebSocket-Key").and_then(accept_key).ok_or(HttpError::BadWebSocketKey)
    }

    fn lists(&self, name: &str, token: &str) -> bool {
        self.entries(name).any(|entry| entry.eq_ignore_ascii_case(token.as_bytes()))
    }

    fn values(&self, name: &str) -> impl Iterator<Item = &'a [u8]> {
        let named = self.headers.iter().filter(move |h| h.name.eq_ignore_ascii_case(name));
        named.map(|header| header.value.trim_ascii())
    }

    /// The comma-separated entries of all headers of this name.
    fn entries(&self, name: &str) -> impl Iterator<Item = &'a [u8]> {
        let entries = self.values(name).flat_map(|value| value.split(|&byte| byte == b','));
        entries.map(<[u8]>::trim_ascii)
    }
}

/// Returns the path of a request's target, which a proxy may send as a whole URL.
fn path_of(target: &str) -> &str {
    let target = target.split_once('?').map_or(target, |(path, _query)| path);
    match target.split_once("://") {
        Some((_, rest)) if !target.starts_with('/') => rest.find('/').map_or("/", |at| &rest[at..]),
        _ => target,
    }
}

/// Compares an origin with `Host`. That header names no scheme, and a TLS proxy hides the real one,
/// so the origin's scheme is assumed for both.
fn is_origin_of(origin: &str, host: &str) -> bool {
    let (default_port, authority) = match origin.split_once("://") {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("http") => (":80", rest),
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("https") => (":443", rest),
        _ => return false,
    };
    let [ours, theirs] = [host, authority].map(|at| at.strip_suffix(default_port).unwrap_or(at));
    !ours.is_empty() && ours.eq_ignore_ascii_case(theirs)
}

fn accept_key(key: &str) -> Option<ArrayString<28>> {
    if Base64::decode(key, &mut [0; 18]).ok()?.len() != 16 {
        return None;
    }
    let mut hash = sha1_smol::Sha1::from(key);
    hash.update(WEBSOCKET_GUID);
    ArrayString::from(Base64::encode(&hash.digest().bytes(), &mut [0; 28]).ok()?).ok()
}
