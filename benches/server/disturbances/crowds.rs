//! Disturbances by crowds.

use super::{Disturbance, Progress, TIMED_PLAYERS};
use crate::rig::client::{Client, WELCOMED, player_name};
use crate::rig::games::{self, SCRIPT};
use crate::rig::server::Server;
use crate::rig::tls::Trust;
use rustls::ClientConnection;
use std::time::Duration;

/// Clients connect and give a name as fast as one core can do it. The round lasts no longer.
pub struct Rush {
    clients: Vec<Client>,
    count: usize,
}

impl Rush {
    pub fn new(count: usize) -> Rush {
        // A descriptor table grows by copying, which would stall the measuring loop.
        drop(rustix::io::fcntl_dupfd_cloexec(std::io::stderr(), 6000));
        Rush { clients: Vec::with_capacity(count), count }
    }
}

impl Disturbance for Rush {
    fn step(&mut self, server: &Server, _: Duration) -> Progress {
        if self.clients.len() == self.count {
            return Progress::Finished;
        }
        let mut client = Client::connect(server, "connect-four");
        client.send(&player_name(TIMED_PLAYERS + self.clients.len()));
        self.clients.push(client);
        Progress::Unfinished
    }

    fn verify(&mut self, _: &Server) {
        self.clients.iter_mut().for_each(|client| drop(client.until(WELCOMED)));
    }
}

/// Browsers begin a TLS handshake, one every millisecond.
pub struct Handshakes {
    /// Their keys are made before the round, which would otherwise time the client's work.
    prepared: Vec<ClientConnection>,
    clients: Vec<Client>,
}

impl Handshakes {
    pub fn new(server: &Server, count: usize) -> Handshakes {
        let trust = Trust::of(server);
        Handshakes { prepared: (0..count).map(|_| trust.client()).collect(), clients: Vec::new() }
    }
}

impl Disturbance for Handshakes {
    fn step(&mut self, server: &Server, elapsed: Duration) -> Progress {
        if elapsed >= Duration::from_millis(self.clients.len() as u64) {
            let Some(tls) = self.prepared.pop() else { return Progress::Finished };
            self.clients.push(Client::encrypting(server, tls));
        }
        Progress::Unfinished
    }

    fn verify(&mut self, _: &Server) {
        self.clients.drain(..).for_each(|client| drop(client.upgrade("")));
    }
}

/// 1,000 clients watch one more game, which makes ten moves a second.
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

    pub fn new(server: &Server) -> Watchers {
        let table = TIMED_PLAYERS / 2;
        let players = games::seat(server, table..table + 1).remove(0);
        let mut watchers = Client::crowd(server, TIMED_PLAYERS + 2..TIMED_PLAYERS + 1002);
        watchers
            .iter_mut()
            .for_each(|it| it.send(&format!("watch {}", player_name(TIMED_PLAYERS))));
        watchers.iter_mut().for_each(Watchers::see_board);
        Watchers { players, watchers, moves: 0 }
    }
}

impl Disturbance for Watchers {
    fn step(&mut self, _: &Server, elapsed: Duration) -> Progress {
        if elapsed >= Watchers::MOVE * self.moves as u32 && self.moves + 1 < SCRIPT.len() {
            let mover = &mut self.players[self.moves % 2];
            if self.moves > 0 {
                mover.until(games::MOVE_PROMPT);
            }
            games::play(mover, self.moves);
            self.moves += 1;
        }
        Progress::Steady
    }

    fn verify(&mut self, _: &Server) {
        // Boards are not counted: on a busy machine, a watcher whose turn comes late gets only the newest.
        self.watchers.iter_mut().for_each(Watchers::see_board);
    }
}
