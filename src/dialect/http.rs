//! The web port's routes and responses. A connection carries one request, or becomes a WebSocket.

use crate::hall::Farewell;
use crate::web;
use crate::wire::http::{HttpError, Request};
use arrayvec::ArrayString;
use siphasher::sip::SipHasher13;
use std::fmt::{self, Write as _};
use std::io::Write as _;

pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

/// The page may load its own files and open its own socket, and nothing else. Trusted Types make
/// the browser refuse every string that is assigned as markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

/// What is left for the server to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routed {
    /// The whole response is written: close once it is sent.
    Answered,
    /// The 101 is written: what follows is WebSocket frames.
    Upgraded,
    /// Nothing is written: answer with `write_text`.
    Metrics { head_only: bool },
    /// Nothing is written: answer with `write_text`.
    Health { head_only: bool },
}

pub fn route(request: &Request, out: &mut Vec<u8>) -> Routed {
    let head_only = request.method == "HEAD";
    match request.path {
        _ if !head_only && request.method != "GET" => {
            Head::new(405, out)
                .header("Allow", "GET, HEAD")
                .explain(&"only GET and HEAD are understood", false);
        }
        "/ws" => return upgrade(request, head_only, out),
        "/metrics" => return Routed::Metrics { head_only },
        "/healthz" => return Routed::Health { head_only },
        path => match web::file(path) {
            Some(file) => serve(file, request, head_only, out),
            None => Head::new(404, out).explain(&"there is no such page", head_only),
        },
    }
    Routed::Answered
}

/// The whole response to a request that could not be read.
pub fn refuse(error: HttpError, out: &mut Vec<u8>) {
    Head::refusing(error, out).explain(&error, false);
}

/// The whole response to a client that is sent away before its request is read.
pub fn turn_away(farewell: Farewell, out: &mut Vec<u8>) {
    let (status, why) = match farewell {
        Farewell::NoName => (408, "the request did not arrive in time"),
        Farewell::Banned => (403, "this address is banned"),
        Farewell::AddressFull => (429, "the server is full for this address"),
        Farewell::ServerFull => (503, "the server is full"),
        _ => (503, "the server is shutting down"),
    };
    Head::new(status, out).explain(&why, false);
}

/// A whole response that no cache keeps.
pub fn write_text(status: u16, content_type: &str, body: &str, head_only: bool, out: &mut Vec<u8>) {
    Head::new(status, out).header("Cache-Control", "no-store").body(content_type, body, head_only);
}

fn upgrade(request: &Request, head_only: bool, out: &mut Vec<u8>) -> Routed {
    match request.websocket_accept() {
        _ if !request.is_same_origin() => {
            let why = "the Origin is not this Host; a proxy must pass the Host header on";
            Head::new(403, out).explain(&why, head_only);
        }
        Err(error) => Head::refusing(error, out).explain(&error, head_only),
        Ok(accept) => {
            Head::status(101, out)
                .header("Upgrade", "websocket")
                .header("Connection", "Upgrade")
                .header("Sec-WebSocket-Accept", accept)
                .end();
            return Routed::Upgraded;
        }
    }
    Routed::Answered
}

/// Browsers ask again on every load, so that an upgrade never leaves them a mix of two versions.
fn serve(file: &web::File, request: &Request, head_only: bool, out: &mut Vec<u8>) {
    let mut tag = ArrayString::<18>::new();
    let _ = write!(tag, "\"{:016x}\"", SipHasher13::new().hash(file.text.as_bytes()));
    // `contains`, because the header is a list, and a proxy that compresses puts `W/` in front.
    let is_cached = request.header("If-None-Match").is_some_and(|tags| tags.contains(&*tag));
    let head = Head::new(if is_cached { 304 } else { 200 }, out)
        .header("Cache-Control", "no-cache")
        .header("ETag", tag);
    if is_cached { head.end() } else { head.body(file.content_type(), file.text, head_only) }
}

/// A response whose headers are being written. A `Vec` takes every write.
#[must_use]
struct Head<'a>(&'a mut Vec<u8>);

impl<'a> Head<'a> {
    fn status(status: u16, out: &'a mut Vec<u8>) -> Head<'a> {
        let _ = write!(out, "HTTP/1.1 {status} {}\r\n", phrase(status));
        Head(out)
    }

    fn new(status: u16, out: &'a mut Vec<u8>) -> Head<'a> {
        Head::status(status, out)
            .header("Connection", "close")
            .header("Content-Security-Policy", POLICY)
            .header("X-Content-Type-Options", "nosniff")
            .header("Referrer-Policy", "no-referrer")
    }

    fn refusing(error: HttpError, out: &'a mut Vec<u8>) -> Head<'a> {
        let head = Head::new(error.status(), out);
        match error {
            HttpError::WebSocketVersion => head.header("Sec-WebSocket-Version", 13),
            _ => head,
        }
    }

    fn header(self, name: &str, value: impl fmt::Display) -> Head<'a> {
        let _ = write!(self.0, "{name}: {value}\r\n");
        self
    }

    fn end(self) {
        self.0.extend_from_slice(b"\r\n");
    }

    fn body(self, content_type: &str, body: &str, head_only: bool) {
        let Head(out) =
            self.header("Content-Type", content_type).header("Content-Length", body.len());
        out.extend_from_slice(b"\r\n");
        if !head_only {
            out.extend_from_slice(body.as_bytes());
        }
    }

    fn explain(self, why: &dyn fmt::Display, head_only: bool) {
        self.body(PLAIN_TEXT, &format!("Parlor: {why}.\n"), head_only);
    }
}

/// No client reads it, and it may be empty.
fn phrase(status: u16) -> &'static str {
    match status {
        101 => "Switching Protocols",
        200 => "OK",
        304 => "Not Modified",
        400 => "Bad Request",
        403 => "Forbidden",
        404 => "Not Found",
        405 => "Method Not Allowed",
        408 => "Request Timeout",
        426 => "Upgrade Required",
        429 => "Too Many Requests",
        431 => "Request Header Fields Too Large",
        503 => "Service Unavailable",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UPGRADE: &str = "GET /ws HTTP/1.1\r\nHost: club.example\r\nUpgrade: websocket\r\n\
        Connection: Upgrade\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\
        Sec-WebSocket-Version: 13";

    fn ask(head: &str) -> (Routed, String) {
        let (head, mut out) = (format!("{head}\r\n\r\n"), Vec::new());
        let routed = route(&Request::parse(head.as_bytes()).unwrap(), &mut out);
        (routed, String::from_utf8(out).unwrap())
    }

    #[test]
    fn each_request_gets_its_status() {
        let cases = [
            ("GET /?invite=Ann HTTP/1.1", 200),
            ("GET /../Cargo.toml HTTP/1.1", 404),
            ("GET /mod.rs HTTP/1.1", 404),
            ("POST / HTTP/1.1", 405),
            ("GET /ws HTTP/1.1", 400),
            (&UPGRADE.replace(": 13", ": 8"), 426),
            (&format!("{UPGRADE}\r\nOrigin: https://other.example"), 403),
        ];
        for (head, status) in cases {
            let (routed, response) = ask(head);
            assert_eq!(routed, Routed::Answered);
            assert!(response.starts_with(&format!("HTTP/1.1 {status} ")), "{head}: {response}");
            let (head, body) = response.split_once("\r\n\r\n").unwrap();
            assert!(head.ends_with(&format!("Content-Length: {}", body.len())), "{head}");
            assert!(head.contains(POLICY));
        }
    }

    #[test]
    fn head_gets_the_headers_of_get_and_no_body() {
        for path in ["/", "/nothing", "/ws"] {
            let (_, whole) = ask(&format!("GET {path} HTTP/1.1"));
            let (_, head) = ask(&format!("HEAD {path} HTTP/1.1"));
            assert_eq!(Some(&*head), whole.split_inclusive("\r\n\r\n").next());
        }
    }

    #[test]
    fn a_cached_file_is_not_sent_again() {
        let (_, first) = ask("GET / HTTP/1.1");
        let tag = first.lines().find_map(|line| line.strip_prefix("ETag: ")).unwrap();
        let (_, again) = ask(&format!("GET / HTTP/1.1\r\nIf-None-Match: W/{tag}"));
        assert!(again.starts_with("HTTP/1.1 304 ") && again.ends_with("\r\n\r\n"), "{again}");
        assert_eq!(ask("GET / HTTP/1.1\r\nIf-None-Match: \"older\"").1, first);
    }

    #[test]
    fn our_own_page_and_a_program_get_a_websocket() {
        for origin in ["", "\r\nOrigin: https://club.example"] {
            let (routed, response) = ask(&format!("{UPGRADE}{origin}"));
            assert_eq!(routed, Routed::Upgraded);
            assert!(response.ends_with("Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n\r\n"));
        }
    }

    #[test]
    fn the_servers_own_pages_are_left_to_it() {
        assert_eq!(ask("GET /metrics HTTP/1.1"), (Routed::Metrics { head_only: false }, "".into()));
        assert_eq!(ask("HEAD /healthz HTTP/1.1"), (Routed::Health { head_only: true }, "".into()));
    }
}
