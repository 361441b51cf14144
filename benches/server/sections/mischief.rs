//! What honest pupils feel of one client at their address that does its worst, flat out.

use super::latency::GAMES;
use crate::figures::{Figures, median, median_ratio, quantile};
use crate::rig::Rig;
use crate::rig::client::{Client, masked_frame, upgrade_request};
use crate::rig::games::{Games, SCRIPT};
use crate::rig::server::Server;
use rustix::net::{RecvFlags, SendFlags, recv, send};
use serde_json::json;
use std::net::TcpStream;
use std::time::{Duration, Instant};

const ROUNDS: usize = 5;
const ROUND: Duration = Duration::from_millis(800);
const MOVES_PER_SECOND: u32 = 5000;
const LOGINS: usize = 5;
/// Loopback itself is spared some limits, so all come through a proxy.
const SCHOOL: &str = "X-Forwarded-For: 192.0.2.1\r\n";

struct Trick {
    what: &'static str,
    /// Sent once on each connection. `$N` is a name never used before.
    opening: &'static [&'static str],
    /// Sent over and over. Without any, the client comes anew once it has been answered.
    repeated: &'static [&'static str],
}

const GUEST: &str = r#""hello","name":"$N""#;
const TRICKS: [Trick; 7] = [
    Trick {
        what: "guesses passwords",
        opening: &[],
        repeated: &[r#""hello","name":"Victim","password":"guess""#],
    },
    Trick {
        what: "registers and unregisters",
        opening: &[GUEST],
        repeated: &[r#""register","password":"x""#, r#""unregister","password":"x""#],
    },
    Trick {
        what: "starts and resigns games",
        opening: &[r#""hello","name":"Victim","password":"secret""#],
        repeated: &[r#""play_computer""#, r#""resign""#],
    },
    Trick {
        what: "invites and cancels",
        opening: &[GUEST],
        repeated: &[r#""invite","name":"Host""#, r#""cancel""#],
    },
    Trick {
        what: "talks under ever new names",
        opening: &[GUEST, r#""say","text":"a""#, r#""say","text":"b""#],
        repeated: &[],
    },
    Trick {
        what: "asks for hints and reconnects",
        opening: &[GUEST, r#""play_computer","level":5"#, r#""hint""#],
        repeated: &[],
    },
    Trick { what: "opens and closes WebSockets", opening: &[GUEST], repeated: &[] },
];

pub fn measure(rig: &Rig, figures: &mut Figures) {
    for trick in &TRICKS {
        let rounds: Vec<_> = (0..rig.effort(ROUNDS))
            .map(|_| [Some(trick), None].map(|trick| lesson(rig, trick)))
            .collect();
        let column = |side: usize, at: usize| Vec::from_iter(rounds.iter().map(|it| it[side][at]));
        let what = format!("p99 of a move while one {}", trick.what);
        figures.ratio(&what, 1.25, &column(0, 0), ("without it", &column(1, 0)));
        let (with, without) = (column(0, 1), column(1, 1));
        let ratio = median_ratio(&with, &without);
        let figure =
            format!("{ratio:.2} x ({:.0} ms to {:.0} ms)", median(&with), median(&without));
        figures.check("a login meanwhile", "3 x without it", figure, ratio <= 3.0);
    }
}

/// The p99 of a move in µs, and the median login in ms.
fn lesson(rig: &Rig, trick: Option<&'static Trick>) -> [f64; 2] {
    let server = rig.start_with(&["--trusted-proxy", "127.0.0.1"]);
    let guest = |name: &str| {
        let mut client = Client::browser_with(&server, SCHOOL);
        client.ask(json!({"type": "hello", "name": name}), "welcome");
        client
    };
    for name in ["Victim", "Pupil"] {
        guest(name).ask(json!({"type": "register", "password": "secret"}), "registered");
    }
    let mut host = guest("Host");
    host.ask(json!({"type": "wait"}), "waiting");
    let mut games = Games::start(&server, GAMES);
    games.flat_out(SCRIPT.len());

    let mut pest = trick.map(|trick| Pest::new(&server, trick));
    let mut pester = || pest.iter_mut().for_each(|pest| pest.step(&server));
    let latencies = games.at_rate(MOVES_PER_SECOND, |elapsed| {
        pester();
        elapsed < ROUND
    });
    let logins = [(); LOGINS].map(|()| log_in(&server, &mut pester));
    assert!(pest.is_none_or(|pest| pest.received > 0), "the pest was never answered");
    [quantile(&latencies, 0.99), median(&logins)]
}

fn log_in(server: &Server, mut meanwhile: impl FnMut()) -> f64 {
    let (mut pupil, start) = (Client::browser_with(server, SCHOOL), Instant::now());
    pupil.send(r#"{"type":"hello","name":"Pupil","password":"secret"}"#);
    let mut is_in = false;
    while !is_in {
        meanwhile();
        pupil.poll(|message| {
            let message = crate::rig::client::parse(str::from_utf8(message).unwrap());
            is_in |= message["type"] == "welcome";
        });
    }
    start.elapsed().as_secs_f64() * 1e3
}

struct Pest {
    trick: &'static Trick,
    socket: TcpStream,
    visits: usize,
    repeated: Vec<u8>,
    sent: usize,
    received: usize,
    buffer: Vec<u8>,
}

impl Pest {
    fn new(server: &Server, trick: &'static Trick) -> Pest {
        Pest {
            trick,
            socket: Pest::connect(server, trick, 0),
            visits: 0,
            repeated: frames(trick.repeated, 0).repeat(100),
            sent: 0,
            received: 0,
            buffer: vec![0; 64 * 1024],
        }
    }

    fn connect(server: &Server, trick: &Trick, visit: usize) -> TcpStream {
        let socket = TcpStream::connect(server.address("web")).unwrap();
        let opening = [upgrade_request(SCHOOL).into_bytes(), frames(trick.opening, visit)];
        send(&socket, &opening.concat(), SendFlags::NOSIGNAL).unwrap();
        socket
    }

    fn step(&mut self, server: &Server) {
        // TRUNC discards the bytes without copying them.
        let flags = RecvFlags::DONTWAIT | RecvFlags::TRUNC;
        let received = recv(&self.socket, &mut self.buffer[..], flags).map_or(0, |it| it.1);
        self.received += received;
        if !self.repeated.is_empty() {
            let rest = &self.repeated[self.sent % self.repeated.len()..];
            let flags = SendFlags::DONTWAIT | SendFlags::NOSIGNAL;
            self.sent += send(&self.socket, rest, flags).unwrap_or(0);
        } else if received > 0 {
            self.visits += 1;
            self.socket = Pest::connect(server, self.trick, self.visits);
        }
    }
}

fn frames(requests: &[&str], visit: usize) -> Vec<u8> {
    let text =
        |request: &&str| format!(r#"{{"type":{request}}}"#).replace("$N", &format!("N{visit}"));
    requests.iter().flat_map(|request| masked_frame(&text(request))).collect()
}
