//! The test harness: a `Net` together with the sockets, workers and time that the poll loop would
//! supply.

use super::network::{VirtualSocket, with_wire};
use super::workers::Workers;
use crate::dialect::Port;
use crate::dialect::admin::Format;
use crate::dialect::operator::{AdminCommand, Report};
use crate::hall::{Hall, Lane};
use crate::jobs::Worker;
use crate::limits::STORE_RETRY_TIME;
use crate::model::{Address, ClientId, Instant, Moment};
use crate::net::{Net, Readiness, Settings};
use crate::snapshot::{Reader, Writer};
use std::io;
use std::time::Duration;

pub const UPGRADE: &str = "GET /ws HTTP/1.1\r\nHost: parlor\r\nUpgrade: websocket\r\n\
    Connection: Upgrade\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\
    Sec-WebSocket-Version: 13\r\n";

const LONG_SLEEP_MILLIS: u64 = 20;

pub struct Rig {
    pub net: Net<VirtualSocket>,
    pub workers: Workers,
    pub now: Moment,
    /// If this is false, `settle` leaves the workers' jobs unanswered.
    pub workers_run: bool,
    pub wires_used: u32,
    /// The wires of the browsers that answer no pings.
    pub silent: Vec<u32>,
}

/// The client's end of a connection.
#[derive(Clone, Copy, Debug)]
pub struct Peer {
    pub wire: u32,
    pub client: ClientId,
}

impl Peer {
    /// Returns whether the server has closed its socket.
    pub fn is_dropped(self) -> bool {
        with_wire(self.wire, |wire| wire.holders == 0)
    }

    pub fn is_over(self) -> bool {
        self.is_dropped() || with_wire(self.wire, |wire| wire.server_has_ended)
    }

    pub fn set_window(self, bytes: usize) {
        with_wire(self.wire, |wire| wire.window = bytes);
    }
}

/// Wraps `text` in a WebSocket text frame, as a client sends it.
pub fn websocket_frame(text: &[u8]) -> Vec<u8> {
    let length = match u8::try_from(text.len()) {
        Ok(short @ ..126) => vec![0x80 | short],
        _ => [&[0x80 | 126][..], &(text.len() as u16).to_be_bytes()].concat(),
    };
    [&[0x81][..], &length, &[0; 4], text].concat()
}

/// Low-level steps. Unlike the helpers below, these do not let the server settle afterwards.
impl Rig {
    pub fn new(settings: Settings, seed: u64) -> Rig {
        let now = Moment { instant: Instant::from_millis(1_000_000), unix_seconds: 1_800_000_000 };
        let hall = Hall::new(settings.rules, u128::from(seed).to_le_bytes(), Vec::new(), &[]);
        let mut net = Net::new(hall, now);
        net.configure(settings);
        Rig {
            net,
            workers: Workers::default(),
            now,
            workers_run: true,
            wires_used: 0,
            silent: Vec::new(),
        }
    }

    pub fn dial(&mut self, port: Port, address: &str) -> Peer {
        self.wires_used += 1;
        let peer = Peer { wire: self.wires_used, client: self.net.next_client() };
        super::network::forget(peer.wire);
        self.net.admit(
            self.now,
            VirtualSocket::from(peer.wire),
            port,
            Address::parse(address).unwrap(),
            true,
        );
        peer
    }

    pub fn put(&mut self, peer: Peer, bytes: &[u8]) {
        with_wire(peer.wire, |wire| {
            if !wire.client_has_ended {
                wire.to_server.extend(bytes);
            }
        });
        self.report(peer);
    }

    pub fn hang_up(&mut self, peer: Peer, reset: bool) {
        with_wire(peer.wire, |wire| {
            (wire.client_has_ended, wire.is_reset) = (true, wire.is_reset || reset)
        });
        self.report(peer);
    }

    /// Has the client read all that has arrived, and passes those bytes to `look`.
    pub fn drain<T>(&mut self, peer: Peer, look: impl FnOnce(&[u8]) -> T) -> T {
        let (seen, was_full) = with_wire(peer.wire, |wire| {
            let result = (look(&wire.to_client), wire.to_client.len() >= wire.window);
            wire.to_client.clear();
            result
        });
        if was_full {
            self.report(peer);
        }
        seen
    }

    pub fn report(&mut self, peer: Peer) {
        let readiness = with_wire(peer.wire, |wire| Readiness {
            readable: !wire.to_server.is_empty() || wire.client_has_ended,
            exceptional: wire.client_has_ended,
        });
        if !peer.is_dropped() {
            self.net.note_ready(peer.client, readiness);
        }
    }

    pub fn pass(&mut self) {
        self.net.answer_pings(self.now, |wire| self.silent.contains(&wire));
        self.net.pass(self.now);
        self.net.end_millisecond();
        self.workers.fetch(self.net.hall.jobs_mut());
    }

    /// Returns when the net next wants a pass, unless that is after `until`.
    fn next_wake(&self, until: Instant) -> Option<Instant> {
        let now = self.now.instant;
        self.net.wake().timeout(now).map(|sleep| now + sleep).filter(|&due| due <= until)
    }

    /// Lets time go by, with a pass at each deadline. A short sleep leaves work that is already due
    /// for later.
    pub fn sleep(&mut self, millis: u64) {
        let until = self.now.instant + Duration::from_millis(millis);
        while let Some(due) = self.next_wake(until) {
            if due == self.now.instant && millis < LONG_SLEEP_MILLIS {
                break;
            }
            self.now.instant = due;
            self.pass();
        }
        self.now.instant = until;
    }

    pub fn step_wall_clock(&mut self, seconds: i64) {
        self.now.unix_seconds = self.now.unix_seconds.saturating_add_signed(seconds);
        self.net.hall.follow_wall_clock(self.now.instant, seconds);
    }

    /// Replaces the server with one restored from `snapshot`. The workers restart, as in a reload.
    pub fn restore(&mut self, snapshot: &[u8]) {
        self.net = self.try_restore(snapshot).unwrap();
        self.net.check();
        self.net.hall.check();
        for worker in Worker::ALL {
            self.workers.kill(worker, false, self.net.hall.jobs_mut());
        }
    }

    /// Restarts the server as after `kill -9`: every connection is lost, and only the store
    /// remembers anything.
    pub fn crash(&mut self) {
        let (settings, kept) = (self.net.settings().clone(), self.workers.restart());
        let seed = u128::from(self.now.instant.millis()) << 64 | u128::from(self.wires_used);
        let (registered, state) = self.workers.stored_state();
        self.net =
            Net::new(Hall::new(settings.rules, seed.to_le_bytes(), registered, &[]), self.now);
        self.net.configure(settings);
        self.net.hall.load(state, self.now).unwrap();
        self.net.recover(self.now, &kept, self.workers.stored_tournaments());
    }

    /// Stops the server cleanly, as on SIGTERM, and starts it again.
    pub fn restart(&mut self) {
        self.net.close(self.now);
        while self.net.hall.jobs().len(Lane::Writes) > 0 {
            self.pass();
            match self.workers.answer(Worker::Store) {
                Some((job, reply)) => self.net.reply(self.now, job, reply),
                None => self.now.instant += STORE_RETRY_TIME,
            }
        }
        self.pass();
        self.crash();
    }

    pub fn reload(&mut self) {
        let snapshot = self.save();
        self.restore(&snapshot);
        assert!(self.save() == snapshot, "a reload has changed a fact");
    }

    pub fn save(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut out = Writer::new(&mut bytes);
        self.net.save(&mut out, usize::MAX, |socket| socket.0 as i32);
        out.finish().unwrap();
        bytes
    }

    pub fn try_restore(&self, snapshot: &[u8]) -> io::Result<Net<VirtualSocket>> {
        let mut input = Reader::new(io::Cursor::new(snapshot.to_vec()))?;
        let adopt = |number| Ok(VirtualSocket::from(number as u32));
        let net = Net::restore(&mut input, self.net.settings().clone(), adopt)?;
        input.finish().map(|()| net)
    }
}

/// Helpers that act, and then let the server do all that it can without time passing.
impl Rig {
    pub fn settle(&mut self) {
        loop {
            self.pass();
            let mut running = Worker::ALL.into_iter().filter(|_| self.workers_run);
            match running.find_map(|worker| self.workers.answer(worker)) {
                Some((job, reply)) => self.net.reply(self.now, job, reply),
                None if self.net.wake().is_due(self.now.instant) => {}
                None => return self.net.hall.check(),
            }
        }
    }

    /// Lets time go by, and settles the server at each deadline that it has set.
    pub fn wait(&mut self, millis: u64) {
        let until = self.now.instant + Duration::from_millis(millis);
        while let Some(due) = self.next_wake(until) {
            self.now.instant = due;
            self.settle();
        }
        self.now.instant = until;
    }

    /// Lets the server settle, and returns all that the client has not read yet.
    pub fn heard(&mut self, peer: Peer) -> String {
        self.settle();
        self.drain(peer, |bytes| String::from_utf8_lossy(bytes).into_owned())
    }

    pub fn ask(&mut self, peer: Peer, line: &str) -> String {
        self.put(peer, format!("{line}\r\n").as_bytes());
        self.heard(peer)
    }

    pub fn ask_browser(&mut self, peer: Peer, json: &str) -> String {
        self.put(peer, &websocket_frame(json.as_bytes()));
        self.heard(peer)
    }

    #[track_caller]
    pub fn join(&mut self, name: &str) -> Peer {
        let peer = self.dial(Port::ConnectFour, "127.0.0.1");
        assert_says(&self.ask(peer, name), "Welcome");
        peer
    }

    #[track_caller]
    pub fn register(&mut self, name: &str) -> Peer {
        let peer = self.join(name);
        assert_says(&self.ask(peer, "register\nsecret\nsecret"), "Registered.");
        peer
    }

    /// Runs `parlor admin` with these words. `_` stands for a space within a word.
    pub fn admin(&mut self, words: &str) -> Result<String, String> {
        let words = words.split(' ').map(|word| word.replace('_', " ")).collect();
        let id = self.net.order(self.now, &AdminCommand::Words(words));
        self.settle();
        let answers = std::iter::from_fn(|| self.net.next_answer());
        match answers.filter(|(order, _)| *order == id).last().expect("an answer").1 {
            Report::Ok(text) => Ok(text),
            Report::Listed { listing, .. } => Ok(Format::Json.lay_out(&listing, false)),
            Report::Setup(setup) => Ok(Format::Json.lay_out(&setup.facts(), false)),
            Report::Err(cause) => Err(cause),
            Report::Progress { .. } => panic!("it has not ended"),
        }
    }

    pub fn open_browser(&mut self, address: &str, extra_headers: &str) -> Peer {
        let peer = self.dial(Port::Web, address);
        self.put(peer, format!("{UPGRADE}{extra_headers}\r\n").as_bytes());
        self.settle();
        peer
    }

    /// Starts a game between two clients of the Connect Four port, and reads their output.
    #[track_caller]
    pub fn start_game(&mut self, first: Peer, second: Peer) {
        self.ask(first, "play");
        self.ask(second, "play");
        assert_says(&self.heard(first), "Make your move");
    }
}

impl Report {
    #[track_caller]
    pub fn unwrap(self) -> String {
        let Report::Ok(text) = self else { panic!("{self:?}") };
        text
    }
}

impl Default for Rig {
    fn default() -> Rig {
        Rig::new(Settings::default(), 1)
    }
}

#[track_caller]
pub fn assert_says(heard: &str, wanted: &str) {
    assert!(heard.contains(wanted), "no {wanted:?} in:\n{heard}");
}
