//! What goes on beside the games whose latency is measured.
//!
//! Each runs in small steps within the measuring loop. A thread of its own would take the clients'
//! core for milliseconds at a time, and that would be measured in place of the server.

use super::latency::GAMES;
use crate::rig::client::{Client, WELCOMED, parse, player_name};
use crate::rig::games::{self, SCRIPT};
use crate::rig::server::Server;
use rustix::io::Errno;
use rustix::net::{RecvFlags, SendFlags, recv, send};
use serde_json::json;
use std::time::{Duration, Instant};

const ROUND: Duration = Duration::from_millis(1500);

pub trait Disturbance {
    fn prepare(server: &Server) -> Self;
    /// Tells whether the round goes on.
    fn step(&mut self, server: &Server, elapsed: Duration) -> bool;
    /// Checks that the server did the work, and did not just ignore it.
    fn verify(self, server: &Server);
}

pub struct Quiet;

impl Disturbance for Quiet {
    fn prepare(_: &Server) -> Quiet {
        Quiet
    }

    fn step(&mut self, _: &Server, elapsed: Duration) -> bool {
        elapsed < ROUND
    }

    fn verify(self, _: &Server) {}
}

/// Keeps its socket full of `help`, and takes the answers so that the server has no cause to stop.
pub struct Flood {
    client: Client,
    lines: Vec<u8>,
    sent: usize,
    received: usize,
    buffer: Vec<u8>,
}

impl Disturbance for Flood {
    fn prepare(server: &Server) -> Flood {
        let client = Client::named(server, &player_name(2 * GAMES));
        let (lines, buffer) = (b"help\r\n".repeat(1000), vec![0; 64 * 1024]);
        Flood { client, lines, sent: 0, received: 0, buffer }
    }

    fn step(&mut self, _: &Server, elapsed: Duration) -> bool {
        let or_nothing = |result| match result {
            Err(Errno::AGAIN) => 0,
            result => result.expect("the flood was cut off"),
        };
        let (socket, rest) = (&self.client.socket, &self.lines[self.sent % self.lines.len()..]);
        self.sent += or_nothing(send(socket, rest, SendFlags::DONTWAIT));
        // TRUNC discards the bytes without copying them.
        let discarded = recv(socket, &mut self.buffer[..], RecvFlags::DONTWAIT | RecvFlags::TRUNC);
        self.received += or_nothing(discarded.map(|(_, length)| length));
        elapsed < ROUND
    }

    fn verify(self, _: &Server) {
        assert!(self.received > 1 << 20, "the flood got only {} bytes", self.received);
    }
}

/// 5,000 connect and give a name as fast as one core can do it. The round lasts no longer.
pub struct Rush(Vec<Client>);

impl Disturbance for Rush {
    fn prepare(_: &Server) -> Rush {
        // A descriptor table grows by copying, which would stall the measuring loop.
        drop(rustix::io::fcntl_dupfd_cloexec(std::io::stderr(), 6000));
        Rush(Vec::with_capacity(5000))
    }

    fn step(&mut self, server: &Server, _: Duration) -> bool {
        let mut client = Client::connect(server, "connect-four");
        client.send(&player_name(2 * GAMES + self.0.len()));
        self.0.push(client);
        self.0.len() < 5000
    }

    fn verify(mut self, _: &Server) {
        self.0.iter_mut().for_each(|client| drop(client.until(WELCOMED)));
    }
}

/// 1,000 follow one more game, which makes ten moves a second.
pub struct Watchers {
    players: [Client; 2],
    watchers: Vec<Client>,
    moves: usize,
}

impl Watchers {
    const MOVE: Duration = Duration::from_millis(100);

    fn see_board(watcher: &mut Client) {
        let is_row =
            |line: &String| line.trim_end().len() == 7 && line.starts_with(['0', '1', '2']);
        std::iter::repeat_with(|| watcher.message()).filter(is_row).nth(5);
    }
}

impl Disturbance for Watchers {
    fn prepare(server: &Server) -> Watchers {
        let players = games::seat(server, GAMES..GAMES + 1).remove(0);
        let mut watchers = Client::crowd(server, 2 * GAMES + 2..2 * GAMES + 1002);
        watchers.iter_mut().for_each(|it| it.send(&format!("watch {}", player_name(2 * GAMES))));
        watchers.iter_mut().for_each(Watchers::see_board);
        Watchers { players, watchers, moves: 0 }
    }

    fn step(&mut self, _: &Server, elapsed: Duration) -> bool {
        if elapsed >= Watchers::MOVE * self.moves as u32 && self.moves + 1 < SCRIPT.len() {
            let mover = &mut self.players[self.moves % 2];
            if self.moves > 0 {
                mover.until(games::MOVE_PROMPT);
            }
            games::play(mover, self.moves);
            self.moves += 1;
        }
        elapsed < ROUND
    }

    fn verify(mut self, _: &Server) {
        // No count of boards: on a busy machine, one whose turn comes late gets only the newest.
        self.watchers.iter_mut().for_each(Watchers::see_board);
    }
}

/// 20 bots play level 5 at random, and ask for a hint before each move: the opening book would
/// spare the computer most of its own thinking.
pub struct Thinkers {
    bots: Vec<Client>,
    rng: fastrand::Rng,
    polls: usize,
    /// The time, and the workers' CPU time, at the start of the round.
    start: (Instant, Duration),
}

impl Thinkers {
    const PLAY: &str = r#"{"type":"play_computer","level":5}"#;

    fn workers_cpu_time(server: &Server) -> Duration {
        server.process().children().into_iter().map(|worker| worker.cpu_time()).sum()
    }
}

impl Disturbance for Thinkers {
    fn prepare(server: &Server) -> Thinkers {
        let mut bots: Vec<_> =
            (0..20).map(|bot| Client::bot(server, &format!("bot{bot}"))).collect();
        bots.iter_mut().for_each(|bot| bot.send(Thinkers::PLAY));
        let start = (Instant::now(), Thinkers::workers_cpu_time(server));
        Thinkers { bots, rng: fastrand::Rng::with_seed(5), polls: 0, start }
    }

    fn step(&mut self, _: &Server, elapsed: Duration) -> bool {
        if elapsed.as_millis() as usize > self.polls {
            self.polls += 1;
            let (bot, mut requests) = (&mut self.bots[self.polls % 20], Vec::new());
            bot.poll(|message| {
                let message = parse(str::from_utf8(message).unwrap());
                if message["type"] == "ended" {
                    requests.push(Thinkers::PLAY.into());
                } else if message["your_turn"] == true {
                    let column = self.rng.choice(message["legal_moves"].as_array().unwrap());
                    requests.push(json!({"type": "move", "move": column}).to_string());
                }
            });
            requests.iter().for_each(|request| bot.send(request));
        }
        elapsed < ROUND
    }

    fn verify(self, server: &Server) {
        let thought = Thinkers::workers_cpu_time(server) - self.start.1;
        let share = thought.div_duration_f64(self.start.0.elapsed());
        eprintln!("  the search had {:.0}% of the server's core", 100.0 * share);
        assert!(!thought.is_zero(), "the computer never thought");
    }
}
