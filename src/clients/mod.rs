//! Programs that connect to a server: the load test and the dice race's terminal client.

pub mod dice;
pub mod load;

use std::hash::{BuildHasher, RandomState};
use std::net::{Ipv6Addr, TcpStream, ToSocketAddrs};
use std::time::Duration;
use std::{fmt, io};

/// A server as a user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    host: String,
    port: u16,
}

impl Endpoint {
    pub fn loopback(port: u16) -> Endpoint {
        Endpoint { host: "localhost".into(), port }
    }

    /// Reads `HOST[:PORT]`. An IPv6 address needs brackets only when a port follows.
    pub fn parse(text: &str, default_port: u16) -> Result<Endpoint, String> {
        let wrong = || format!("the server is named as HOST or HOST:PORT, not '{text}'");
        let bare = text.parse::<Ipv6Addr>().is_ok() || text.ends_with(']');
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !bare => (host, port.parse().map_err(|_| wrong())?),
            _ => (text, default_port),
        };
        let host = host.trim_start_matches('[').trim_end_matches(']');
        if host.is_empty() || port == 0 {
            return Err(wrong());
        }
        Ok(Endpoint { host: host.into(), port })
    }

    /// Connects to the first of the host's addresses that answers.
    fn connect(&self, timeout: Duration) -> Result<TcpStream, String> {
        let explain = |error: io::Error| format!("cannot connect to {self}: {error}");
        let mut failure = io::ErrorKind::AddrNotAvailable.into();
        for address in (self.host.as_str(), self.port).to_socket_addrs().map_err(explain)? {
            match TcpStream::connect_timeout(&address, timeout) {
                Ok(stream) => return Ok(stream),
                Err(error) => failure = error,
            }
        }
        Err(explain(failure))
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.host.contains(':') {
            write!(out, "[{}]:{}", self.host, self.port)
        } else {
            write!(out, "{}:{}", self.host, self.port)
        }
    }
}

fn seeded_rng() -> fastrand::Rng {
    fastrand::Rng::with_seed(RandomState::new().hash_one(std::process::id()))
}

/// Removes from a server's text anything that would control the terminal. Line feeds stay.
fn printable(text: &str) -> String {
    let turns_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| c == '\n' || !(c.is_control() || turns_direction(c))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endpoint_may_leave_out_its_port() {
        for (typed, meant) in [
            ("pi.local", "pi.local:9999"),
            ("pi.local:23", "pi.local:23"),
            ("::1", "[::1]:9999"),
            ("[::1]", "[::1]:9999"),
            ("[::1]:23", "[::1]:23"),
        ] {
            assert_eq!(Endpoint::parse(typed, 9999).unwrap().to_string(), meant);
        }
        for typed in ["", ":23", "pi:", "pi:0", "pi:65536", "pi:telnet"] {
            assert!(Endpoint::parse(typed, 9999).is_err(), "{typed:?}");
        }
    }
}
