//! The web port's routes and responses.

use super::reasons;
use crate::hall::Farewell;
use crate::model::StoredSettings;
use crate::web;
use crate::wire::http::{HttpError, Request};
use crate::words::{Language, Message, msg};
use arrayvec::ArrayString;
use httpdate::HttpDate;
use std::fmt::{self, Write as _};
use std::io::Write as _;
use std::net::IpAddr;
use std::time::{Duration, UNIX_EPOCH};

mod diversion;

#[cfg(test)]
mod tests;

pub use diversion::Diversion;

pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

/// The page may load its own files and open its own socket, and nothing else. Trusted Types make
/// the browser refuse every string that is assigned as markup.
///
/// The hash is that of the line of script in `index.html`, which tells an old browser from a new one.
const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; manifest-src 'self'; \
    script-src 'self' 'sha256-h/OQx677F4YRh2Vpukh48fKlcxfhUj4UQFlmUi1cjj8='; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; connect-src 'self'";

/// The policy with the page's own socket by name, which old Safari does not count as `'self'`.
struct PagePolicy<'a> {
    host: Option<&'a str>,
}

impl fmt::Display for PagePolicy<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // A policy cannot name an IPv6 address, and any other character could add a directive.
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-:".contains(&byte);
        match self.host.filter(|host| !host.is_empty() && host.bytes().all(is_plain)) {
            Some(host) => write!(out, "{POLICY} ws://{host} wss://{host}"),
            None => out.write_str(POLICY),
        }
    }
}

/// The end of the year 9999, past which a date cannot be written.
const LAST_UNIX_SECOND: u64 = 253_402_300_799;

/// What the server must still do once a request has been routed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routed {
    /// The whole response is written: close once it is sent.
    Close,
    /// The whole response is written: wait for another request.
    KeepAlive,
    /// The 101 is written: what follows is WebSocket frames.
    Upgraded { forwarded_for: Option<IpAddr> },
    /// Nothing is written: answer with [`Response::text`].
    Metrics,
    /// Nothing is written: answer with [`Response::text`].
    Health,
}

/// The response to one request, as it is written to `out`. Writing to a `Vec` cannot fail.
pub struct Response<'a> {
    out: &'a mut Vec<u8>,
    unix_seconds: u64,
    head_only: bool,
    language: Language,
    guests: bool,
}

impl<'a> Response<'a> {
    /// `received` is as much of the request as has arrived.
    pub fn to(received: &[u8], unix_seconds: u64, out: &'a mut Vec<u8>) -> Response<'a> {
        Response {
            out,
            unix_seconds,
            head_only: received.starts_with(b"HEAD "),
            language: Language::default(),
            guests: true,
        }
    }

    /// Applies the server's settings. Their language is used if the request names no known
    /// language.
    pub fn under(self, settings: StoredSettings) -> Self {
        Response { language: settings.language, guests: settings.guests, ..self }
    }

    /// Answers a request. Only the page's files keep the connection alive, and only if the server
    /// `can_spare` it: a browser fetches many of them, while scripts read the other routes until
    /// the connection ends.
    pub fn route(mut self, request: Result<Request, HttpError>, can_spare: bool) -> Routed {
        let request = match request {
            Ok(request) => request,
            Err(error) => return self.refuse(error),
        };
        self.language = request.languages().find_map(Language::from_tag).unwrap_or(self.language);
        match request.path {
            _ if !matches!(request.method, "GET" | "HEAD") => {
                self.closing(405).header("Allow", "GET, HEAD").explain(msg!(http_bad_method))
            }
            "/ws" => self.upgrade(&request),
            "/address" => {
                self.text(200, PLAIN_TEXT, "");
                Routed::Close
            }
            "/metrics" => Routed::Metrics,
            "/healthz" => Routed::Health,
            path => match web::file(path, self.language, self.guests) {
                Some(file) => self.serve(file, &request, can_spare && request.is_persistent()),
                None => self.closing(404).explain(msg!(http_not_found)),
            },
        }
    }

    pub fn divert(self, diversion: Diversion) -> Routed {
        match diversion {
            Diversion::UnknownHost => return self.closing(403).explain(msg!(http_unknown_host)),
            // A browser would remember a permanent one after the certificate has gone.
            Diversion::Redirect(to) => {
                self.closing(307).header("Location", to).body(PLAIN_TEXT, b"")
            }
            Diversion::Address(address) => self.text(200, PLAIN_TEXT, &address),
        }
        Routed::Close
    }

    /// Answers a client that is sent away before its request is read.
    pub fn turn_away(self, farewell: Farewell) {
        let (status, why) = match farewell {
            Farewell::NoName => (408, msg!(http_timed_out)),
            Farewell::Banned => (403, msg!(http_banned)),
            Farewell::AddressFull => (429, msg!(http_address_full)),
            Farewell::ServerFull => (503, msg!(http_server_full)),
            _ => (503, msg!(http_shutdown)),
        };
        self.closing(status).explain(why);
    }

    /// Writes a response that closes the connection and must not be cached.
    pub fn text(self, status: u16, content_type: &str, body: &str) {
        self.closing(status)
            .header("Cache-Control", "no-store")
            .body(content_type, body.as_bytes());
    }

    fn refuse(self, error: HttpError) -> Routed {
        let response = self.closing(error.status());
        match error {
            HttpError::WebSocketVersion => {
                response.offer_upgrade().header("Sec-WebSocket-Version", 13)
            }
            _ => response,
        }
        .explain(reasons::http_error(error))
    }

    fn upgrade(self, request: &Request) -> Routed {
        match request.websocket_accept() {
            _ if !request.is_same_origin() => self.closing(403).explain(msg!(http_other_origin)),
            Err(error) => self.refuse(error),
            Ok(accept) => {
                self.status(101).offer_upgrade().header("Sec-WebSocket-Accept", accept).end();
                Routed::Upgraded { forwarded_for: request.forwarded_for() }
            }
        }
    }

    /// Serves a file. A browser revalidates the page itself on every visit, and the page names the
    /// version of all other files.
    fn serve(self, file: &web::File, request: &Request, keep_alive: bool) -> Routed {
        let gzip = file.gzip().filter(|_| request.accepts_gzip());
        let mut tag = ArrayString::<32>::new();
        let encoding = if gzip.is_some() { "-gz" } else { "" };
        let _ = write!(tag, "\"{}{}{encoding}\"", web::VERSION, file.variant());
        let is_cached = request.has_cached(&tag);
        let caching = if file.is_versioned() { "max-age=31536000, immutable" } else { "no-cache" };
        let policy = PagePolicy { host: request.header("Host") };
        let response = self
            .status(if is_cached { 304 } else { 200 })
            .header_if(!keep_alive, "Connection", "close")
            // The page's policy governs all that it loads.
            .header_if(!file.is_versioned(), "Content-Security-Policy", policy)
            .header_if(!file.is_versioned(), "Referrer-Policy", "no-referrer")
            .header("X-Content-Type-Options", "nosniff")
            .header("Cache-Control", caching)
            .header("Vary", "Accept-Encoding")
            .header_if(!file.is_versioned(), "Vary", "Accept-Language")
            .header("ETag", tag);
        if is_cached {
            response.end();
        } else {
            response
                .header_if(gzip.is_some(), "Content-Encoding", "gzip")
                .body(file.content_type(), gzip.unwrap_or_else(|| file.plain()));
        }
        if keep_alive { Routed::KeepAlive } else { Routed::Close }
    }

    fn status(self, status: u16) -> Self {
        let _ = write!(self.out, "HTTP/1.1 {status} {}\r\n", phrase(status));
        let now = UNIX_EPOCH + Duration::from_secs(self.unix_seconds.min(LAST_UNIX_SECOND));
        self.header_if(status >= 200, "Date", HttpDate::from(now))
    }

    fn closing(self, status: u16) -> Self {
        self.status(status)
            .header("Connection", "close")
            .header("Content-Security-Policy", POLICY)
            .header("X-Content-Type-Options", "nosniff")
            .header("Referrer-Policy", "no-referrer")
    }

    fn offer_upgrade(self) -> Self {
        self.header("Upgrade", "websocket").header("Connection", "Upgrade")
    }

    fn header(self, name: &str, value: impl fmt::Display) -> Self {
        let _ = write!(self.out, "{name}: {value}\r\n");
        self
    }

    fn header_if(self, is_due: bool, name: &str, value: impl fmt::Display) -> Self {
        if is_due { self.header(name, value) } else { self }
    }

    fn end(self) {
        self.out.extend_from_slice(b"\r\n");
    }

    fn body(self, content_type: &str, body: &[u8]) {
        let Response { out, head_only, .. } =
            self.header("Content-Type", content_type).header("Content-Length", body.len());
        out.extend_from_slice(b"\r\n");
        if !head_only {
            out.extend_from_slice(body);
        }
    }

    fn explain(self, why: Message<'_>) -> Routed {
        let body = format!("{}\n", why.display(self.language, " "));
        self.body(PLAIN_TEXT, body.as_bytes());
        Routed::Close
    }
}

/// Returns the reason phrase of a status. No client reads it, so it may be empty.
fn phrase(status: u16) -> &'static str {
    match status {
        101 => "Switching Protocols",
        200 => "OK",
        304 => "Not Modified",
        307 => "Temporary Redirect",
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
