//! Clients that repeat costly requests. All but those on telnet share the address of the honest login.

use super::{Disturbance, Progress};
use crate::rig::Rig;
use crate::rig::client::{Client, PROXIED, masked_frame, upgrade_request};
use crate::rig::server::Server;
use rustix::net::{RecvFlags, SendFlags, recv, send, sockopt};
use serde_json::json;
use std::net::TcpStream;
use std::time::Duration;

/// NFKC expands this character to eighteen.
const EXPANDING: &str = "\u{fdfa}";
/// A client sends about so much in one step, and the kernel holds about twice that for it.
const SEND_BYTES: usize = 16 * 1024;

/// What the clients of one flood do. A request is a telnet line, or JSON from its type on.
///
/// In a request, `$NEW` is a name never used before, `$NEIGHBOUR` is the name of another client, and
/// `$OWN` is an account that differs from client to client. `$LINE` and `$PAGE` are 480 and 3,900
/// bytes of `EXPANDING`, and `$TALK` is 500 plain bytes.
pub struct Flood {
    pub what: &'static str,
    clients: usize,
    is_telnet: bool,
    /// The operator gives this command first.
    admin: Option<&'static str>,
    /// Each connection sends these requests once.
    opening: &'static [&'static str],
    then: Then,
}

enum Then {
    /// Each client keeps its socket full of these requests, and discards the answers.
    Repeat(&'static [&'static str]),
    /// Each client sends this request once in so many seconds.
    Every(u32, &'static str),
    /// Each client connects anew as soon as it has received this text.
    ReconnectAfter(&'static str),
}

const GUEST: &str = r#""hello","name":"$NEW""#;
const UPGRADED: Then = Then::ReconnectAfter("HTTP/1.1 101");

const fn browsers(
    what: &'static str,
    clients: usize,
    opening: &'static [&str],
    then: Then,
) -> Flood {
    Flood { what, clients, is_telnet: false, admin: None, opening, then }
}

const fn telnet(what: &'static str, clients: usize, opening: &'static [&str], then: Then) -> Flood {
    Flood { is_telnet: true, ..browsers(what, clients, opening, then) }
}

/// These floods make work for the loop itself.
pub const OF_THE_LOOP: &[Flood] = &[
    telnet("one repeats `help`", 1, &["$NEW"], Then::Repeat(&["help"])),
    telnet(
        "200 without a name repeat a long `language:`",
        200,
        &[],
        Then::Repeat(&["language: $LINE"]),
    ),
    browsers(
        "200 repeat a long search",
        200,
        &[GUEST],
        Then::Repeat(&[r#""players","search":"$PAGE""#]),
    ),
    telnet(
        "one repeats `tell` and `play` with long words",
        1,
        &["$OWN", "secret"],
        Then::Repeat(&["tell $LINE hello", "play $LINE"]),
    ),
    browsers(
        "one invites and cancels",
        1,
        &[GUEST],
        Then::Repeat(&[r#""invite","name":"Host""#, r#""cancel""#]),
    ),
    browsers(
        "one talks under ever new names",
        1,
        &[GUEST, r#""say","text":"a""#, r#""say","text":"b""#],
        UPGRADED,
    ),
    browsers("one opens and closes WebSockets", 1, &[GUEST], UPGRADED),
];

/// These floods make work for the worker processes.
pub const OF_THE_WORKERS: &[Flood] = &[
    browsers(
        "one guesses passwords",
        1,
        &[],
        Then::Repeat(&[r#""hello","name":"$OWN","password":"guess""#]),
    ),
    browsers(
        "100 guess at an account each",
        100,
        &[],
        Then::Repeat(&[r#""hello","name":"$OWN","password":"guess""#]),
    ),
    browsers(
        "4 guess at the account that logs in, and reconnect",
        4,
        &[r#""hello","name":"Member1","password":"guess""#],
        Then::ReconnectAfter(r#""error""#),
    ),
    browsers(
        "one registers and unregisters",
        1,
        &[GUEST],
        Then::Repeat(&[r#""register","password":"x""#, r#""unregister","password":"x""#]),
    ),
    browsers(
        "one starts and resigns games",
        1,
        &[r#""hello","name":"$OWN","password":"secret""#],
        Then::Repeat(&[r#""play_computer""#, r#""resign""#]),
    ),
    browsers(
        "one asks for hints and reconnects",
        1,
        &[GUEST, r#""play_computer","level":5"#, r#""hint""#],
        UPGRADED,
    ),
    browsers(
        "1,000 without a name repeat `ratings` and `ladder`",
        1000,
        &[],
        Then::Repeat(&[r#""ratings","name":"Member2""#, r#""ladder","page":50"#]),
    ),
    Flood {
        admin: Some("set talk-log 1d"),
        ..browsers(
            "250 `tell` each other into the talk log",
            250,
            &[GUEST],
            Then::Every(1, r#""tell","name":"$NEIGHBOUR","text":"$TALK""#),
        )
    },
];

/// This flood needs a store with the tournament `cup1`.
pub const POLLING: Flood = browsers(
    "1,000 pages poll the standings",
    1000,
    &[GUEST],
    Then::Every(2, r#""standings","tournament":"cup1""#),
);

impl Flood {
    /// Returns the bytes of `requests` for one client. `connection` counts all that the flood has made.
    fn encode(&self, requests: &[&str], client: usize, connection: usize) -> Vec<u8> {
        let encode = |request: &&str| {
            let text = request
                .replace("$NEW", &format!("N{connection}"))
                .replace("$NEIGHBOUR", &format!("N{}", client ^ 1))
                .replace("$OWN", &format!("Member{}", client + 2))
                .replace("$LINE", &EXPANDING.repeat(160))
                .replace("$PAGE", &EXPANDING.repeat(1300))
                .replace("$TALK", &"a".repeat(500));
            match self.is_telnet {
                true => format!("{text}\r\n").into_bytes(),
                false => masked_frame(&format!(r#"{{"type":{text}}}"#)),
            }
        };
        requests.iter().flat_map(encode).collect()
    }

    fn connect(&self, server: &Server, client: usize, connection: usize) -> Flooder {
        let (listener, upgrade) = match self.is_telnet {
            true => ("connect-four", String::new()),
            false => ("web", upgrade_request(PROXIED)),
        };
        let socket = TcpStream::connect(server.address(listener)).unwrap();
        sockopt::set_socket_send_buffer_size(&socket, SEND_BYTES).unwrap();
        let opening = [upgrade.into_bytes(), self.encode(self.opening, client, connection)];
        send(&socket, &opening.concat(), SendFlags::NOSIGNAL).unwrap();
        let requests = match self.then {
            Then::Repeat(requests) => {
                let once = self.encode(requests, client, connection);
                once.repeat(SEND_BYTES / once.len())
            }
            Then::Every(_, request) => self.encode(&[request], client, connection),
            Then::ReconnectAfter(_) => Vec::new(),
        };
        Flooder { socket, requests, sent: 0 }
    }
}

struct Flooder {
    socket: TcpStream,
    /// These bytes are sent over and over.
    requests: Vec<u8>,
    sent: usize,
}

/// A flood under way. Each step serves one of its clients, in turn.
pub struct Flooding {
    flood: &'static Flood,
    clients: Vec<Flooder>,
    steps: usize,
    connections: usize,
    received: usize,
    buffer: Vec<u8>,
    /// This player waits for a game, so that a flood can invite it.
    _host: Client,
}

impl Flooding {
    pub fn new(rig: &Rig, server: &Server, flood: &'static Flood) -> Flooding {
        if let Some(command) = flood.admin {
            server.admin(command);
        }
        let mut host = Client::browser_with(server, PROXIED);
        host.ask(json!({"type": "hello", "name": "Host"}), "welcome");
        host.ask(json!({"type": "wait"}), "waiting");
        let count = if flood.clients < 100 { flood.clients } else { rig.size(flood.clients) };
        Flooding {
            flood,
            clients: (0..count).map(|it| flood.connect(server, it, it)).collect(),
            steps: 0,
            connections: count,
            received: 0,
            buffer: vec![0; 64 * 1024],
            _host: host,
        }
    }
}

impl Disturbance for Flooding {
    fn step(&mut self, server: &Server, elapsed: Duration) -> Progress {
        let (clients, then) = (self.clients.len(), &self.flood.then);
        if let Then::Every(seconds, _) = *then
            && elapsed < Duration::from_secs(self.steps as u64) * seconds / clients as u32
        {
            return Progress::Steady;
        }
        let index = self.steps % clients;
        let (client, buffer) = (&mut self.clients[index], &mut self.buffer[..]);
        self.steps += 1;
        if let Then::ReconnectAfter(text) = then {
            let length =
                recv(&client.socket, &mut *buffer, RecvFlags::DONTWAIT).map_or(0, |it| it.1);
            self.received += length;
            if String::from_utf8_lossy(&buffer[..length]).contains(text) {
                *client = self.flood.connect(server, index, self.connections);
                self.connections += 1;
            }
        } else {
            // TRUNC discards the bytes without copying them.
            let flags = RecvFlags::DONTWAIT | RecvFlags::TRUNC;
            self.received += recv(&client.socket, buffer, flags).map_or(0, |it| it.1);
            let rest = &client.requests[client.sent % client.requests.len()..];
            let flags = SendFlags::DONTWAIT | SendFlags::NOSIGNAL;
            client.sent += send(&client.socket, rest, flags).unwrap_or(0);
        }
        Progress::Steady
    }

    fn verify(&mut self, _: &Server) {
        assert!(self.received > 0, "the flood was never answered");
    }
}
