//! Many games of Connect Four on one poll. They all play the same moves and then a rematch, so
//! that a baseline needs no rules to answer, and every contender does the same work.

use super::client::{BATCH, Client, PATIENCE, player_name};
use super::players::Dialect;
use super::server::Server;
use mio::unix::SourceFd;
use mio::{Events, Interest, Poll, Token};
use std::collections::VecDeque;
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant, SystemTime};

/// The script is as long as an average random game. The first player wins, by the only move in column 7.
pub const SCRIPT: &[u8] = b"514264462356663146517";
pub const MOVE_PROMPT: &str = "Make your move:[number of column 1..7]";
pub const REMATCH: &str = r#"{"type":"rematch"}"#;

/// Starts a game at each table. The first player of each pair has the prompt.
pub fn seat(server: &Server, tables: Range<usize>) -> Vec<[Client; 2]> {
    let mut crowd = Client::crowd(server, 2 * tables.start..2 * tables.end).into_iter();
    let mut pairs: Vec<_> = std::iter::from_fn(|| Some([crowd.next()?, crowd.next()?])).collect();
    let steps: [fn(&mut [Client; 2], usize); 4] = [
        |[_, second], _| second.send("wait for game"),
        |[first, second], table| {
            second.until("waiting for request");
            first.send(&format!("start game: {}", player_name(2 * table + 1)));
        },
        |[_, second], _| {
            second.until("Do you want to play");
            second.send("y");
        },
        |[first, _], _| drop(first.until(MOVE_PROMPT)),
    ];
    for (batch, start) in pairs.chunks_mut(BATCH).zip(tables.step_by(BATCH)) {
        for step in steps {
            batch.iter_mut().zip(start..).for_each(|(pair, table)| step(pair, table));
        }
    }
    pairs
}

/// Sends move number `ply` of the script.
pub fn play(mover: &mut Client, ply: usize) {
    mover.send(str::from_utf8(&SCRIPT[ply..=ply]).unwrap());
}

pub fn play_json(mover: &mut Client, ply: usize) {
    mover.send(&format!(r#"{{"type":"move","move":{}}}"#, char::from(SCRIPT[ply])));
}

#[derive(Clone, Copy, PartialEq)]
enum Awaited {
    Nothing,
    /// The opponent awaits the prompt, or after the last move the loss.
    Answer,
    /// The winner awaits the notice that the loser wants a rematch.
    Offer,
    NextGame,
}

struct Table {
    players: [Client; 2],
    is_json: bool,
    to_move: usize,
    ply: usize,
    awaited: Awaited,
    /// The unanswered moves fell due at these times.
    due: VecDeque<Instant>,
    /// The latest request was sent at this time, on the clock of the kernel's timestamps.
    sent: SystemTime,
    /// The latest answer would have come at this time, had the client never been late.
    answered: Instant,
}

pub struct Games {
    poll: Poll,
    events: Events,
    tables: Vec<Table>,
    unanswered: usize,
    /// Latencies are recorded only within `at_rate`.
    latencies_us: Option<Vec<f64>>,
    last_heard: Instant,
}

impl Games {
    pub fn start(server: &Server, count: usize) -> Games {
        Games::new(seat(server, 0..count), Dialect::Telnet)
    }

    /// Starts games for `at_rate`. Play some moves first, while the kernel turns its timestamps on.
    pub fn timed(server: &Server, count: usize) -> Games {
        let pairs = seat(server, 0..count).into_iter().map(|pair| pair.map(Client::timed));
        Games::new(pairs.collect(), Dialect::Telnet)
    }

    pub fn new(pairs: Vec<[Client; 2]>, dialect: Dialect) -> Games {
        let poll = Poll::new().unwrap();
        for (index, client) in pairs.iter().flatten().enumerate() {
            let source = &mut SourceFd(&client.socket.as_raw_fd());
            poll.registry().register(source, Token(index), Interest::READABLE).unwrap();
        }
        let table = |players| Table {
            players,
            is_json: dialect != Dialect::Telnet,
            to_move: 0,
            ply: 0,
            awaited: Awaited::Nothing,
            due: VecDeque::new(),
            sent: SystemTime::now(),
            answered: Instant::now(),
        };
        Games {
            poll,
            events: Events::with_capacity(256),
            tables: pairs.into_iter().map(table).collect(),
            unanswered: 0,
            latencies_us: None,
            last_heard: Instant::now(),
        }
    }

    /// Every table makes `moves` moves, each as soon as the last is answered.
    pub fn flat_out(&mut self, moves: usize) {
        let now = Instant::now();
        for index in 0..self.tables.len() {
            (0..moves).for_each(|_| self.queue_move(index, now));
        }
        self.finish();
    }

    /// Moves fall due at `rate` a second, table after table, for as long as `meanwhile` says so.
    /// It gets the time since the start, and should make at most a system call or two.
    ///
    /// Returns the microseconds from sending each move until the opponent's kernel had the answer.
    /// A move that had to wait for the server's last answer at its table is charged that wait too.
    pub fn at_rate(&mut self, rate: u32, mut meanwhile: impl FnMut(Duration) -> bool) -> Vec<f64> {
        self.latencies_us = Some(Vec::new());
        let start = Instant::now();
        let mut slots =
            (0..).map(|slot| (slot, start + Duration::from_secs(slot) / rate)).peekable();
        while meanwhile(start.elapsed()) {
            while let Some((slot, due)) = slots.next_if(|&(_, due)| due <= Instant::now()) {
                self.queue_move(slot as usize % self.tables.len(), due);
            }
            // Spinning keeps the moves evenly spaced.
            self.turn(Duration::ZERO);
        }
        self.finish();
        self.latencies_us.take().unwrap()
    }

    fn finish(&mut self) {
        while self.unanswered > 0 {
            self.turn(PATIENCE);
        }
    }

    fn queue_move(&mut self, index: usize, due: Instant) {
        if self.unanswered == 0 {
            self.last_heard = due;
        }
        self.unanswered += 1;
        self.tables[index].due.push_back(due);
        self.tables[index].move_if_due();
    }

    fn turn(&mut self, timeout: Duration) {
        self.poll.poll(&mut self.events, Some(timeout)).unwrap();
        for Token(token) in self.events.iter().map(|event| event.token()) {
            if self.tables[token / 2].receive(token % 2, self.latencies_us.as_mut()) {
                self.last_heard = Instant::now();
                self.unanswered -= 1;
            }
        }
        let is_stuck = self.unanswered > 0 && self.last_heard.elapsed() >= PATIENCE;
        assert!(!is_stuck, "{} moves were never answered", self.unanswered);
    }
}

impl Table {
    fn move_if_due(&mut self) {
        if self.awaited == Awaited::Nothing && !self.due.is_empty() {
            let play = if self.is_json { play_json } else { play };
            self.sent = SystemTime::now();
            play(&mut self.players[self.to_move], self.ply);
            (self.to_move, self.ply) = (self.to_move ^ 1, self.ply + 1);
            self.awaited = Awaited::Answer;
        }
    }

    /// Reads what `player` has received, and tells whether that answers a move.
    fn receive(&mut self, player: usize, latencies_us: Option<&mut Vec<f64>>) -> bool {
        let is_over = self.ply == SCRIPT.len();
        let (listener, [line, object]) = match self.awaited {
            Awaited::Answer if is_over => (self.to_move, ["You have lost.", r#"{"type":"ended""#]),
            Awaited::Answer => {
                (self.to_move, [MOVE_PROMPT, r#"{"type":"turn","cause":"move","your_turn":true"#])
            }
            Awaited::Offer => (self.to_move ^ 1, ["* Player", r#"{"type":"rematch_requested""#]),
            _ => (self.to_move, [MOVE_PROMPT, r#"{"type":"turn","cause":"start""#]),
        };
        let (cue, mut has_cue) = (if self.is_json { object } else { line }, false);
        self.players[player].poll(|message| has_cue |= message.starts_with(cue.as_bytes()));
        if !has_cue || player != listener {
            return false;
        }
        let due = if self.awaited == Awaited::Answer { self.due.pop_front() } else { None };
        if let Some(latencies_us) = latencies_us {
            let begun = due.map_or(self.answered, |due| due.max(self.answered));
            self.answered = begun + self.players[player].arrived_after(self.sent);
            latencies_us.extend(due.map(|due| (self.answered - due).as_secs_f64() * 1e6));
        }
        self.awaited = match self.awaited {
            Awaited::Answer if is_over => Awaited::Offer,
            Awaited::Offer => Awaited::NextGame,
            _ => Awaited::Nothing,
        };
        match self.awaited {
            Awaited::Nothing => {
                self.ply %= SCRIPT.len();
                self.move_if_due();
            }
            _ => {
                self.sent = SystemTime::now();
                self.players[player].send(if self.is_json { REMATCH } else { "rematch" });
            }
        }
        due.is_some()
    }
}
