//! All the simulated players on one poll: who waits for what, and since when.

use super::dialogue::{Client, Dialogue, Outbox, Progress};
use super::json::JsonDialogue;
use super::link::Link;
use super::report::Report;
use super::schedule::Schedule;
use super::telnet::TelnetDialogue;
use crate::clients::seeded_rng;
use crate::limits::LOAD_READS_IN_A_ROW;
use arrayvec::ArrayVec;
use hdrhistogram::Histogram;
use mio::event::Event;
use mio::{Events, Poll, Registry, Token};
use std::io;
use std::time::{Duration, Instant};

const ALARM: Token = Token(usize::MAX);
const READ_BYTES: usize = 4096;
const EVENTS_PER_POLL: usize = 256;
/// Significant digits of a recorded latency.
const LATENCY_DIGITS: u8 = 3;

/// When a table that has the prompt makes its move.
enum Pace {
    /// Nobody moves while the players join, nor once the time is over.
    Paused,
    FlatOut,
    Fixed(Schedule),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PartyState {
    Joining,
    /// The server owes this table nothing.
    Ready,
    /// A move awaits its reply. Its latency counts from `due`.
    Moved {
        due: Instant,
    },
    Rematching,
    Failed,
}

impl PartyState {
    fn is_waiting(self) -> bool {
        !matches!(self, PartyState::Ready | PartyState::Failed)
    }
}

/// One table of simulated players, with their sockets.
struct Party {
    dialogue: Box<dyn Dialogue>,
    links: ArrayVec<Link, 2>,
    state: PartyState,
    /// When the server was last asked for something.
    asked: Instant,
    moves_made: u64,
}

pub struct Crowd {
    poll: Poll,
    parties: Vec<Party>,
    /// How many parties wait for the server.
    waiting: usize,
    failed: usize,
    /// The start of every name, so that several runs can share a server.
    prefix: String,
    rng: fastrand::Rng,
    pace: Pace,
    events: Option<Events>,
    buffer: Vec<u8>,
    outbox: Outbox,
    pub latencies_us: Histogram<u64>,
    pub report: Report,
}

impl Crowd {
    pub fn new() -> io::Result<Crowd> {
        let mut rng = seeded_rng();
        Ok(Crowd {
            poll: Poll::new()?,
            parties: Vec::new(),
            waiting: 0,
            failed: 0,
            prefix: format!("load-{:08x}", rng.u32(..)),
            rng,
            pace: Pace::Paused,
            events: None,
            buffer: vec![0; READ_BYTES],
            outbox: Outbox::new(),
            latencies_us: Histogram::new(LATENCY_DIGITS).map_err(io::Error::other)?,
            report: Report::default(),
        })
    }

    pub fn tables(&self) -> usize {
        self.parties.len()
    }

    pub fn waiting(&self) -> usize {
        self.waiting
    }

    pub fn all_have_failed(&self) -> bool {
        self.failed == self.parties.len()
    }

    /// Adds a table of one or two players.
    pub fn admit(
        &mut self,
        size: usize,
        client: Client,
        mut open: impl FnMut(&Registry, Token) -> io::Result<Link>,
    ) {
        let index = self.parties.len();
        let links = (0..size).map(|player| open(self.poll.registry(), Token(2 * index + player)));
        match links.collect() {
            Ok(links) => {
                let name = format!("{}-{index}.", self.prefix);
                let dialogue: Box<dyn Dialogue> = match client {
                    Client::Telnet => Box::new(TelnetDialogue::new(name, size)),
                    Client::Bot | Client::Browser => {
                        Box::new(JsonDialogue::new(name, size, client))
                    }
                };
                let (state, asked) = (PartyState::Joining, Instant::now());
                self.parties.push(Party { dialogue, links, state, asked, moves_made: 0 });
                self.waiting += 1;
            }
            Err(error) => self.report.count_error(format!("cannot connect: {error}")),
        }
    }

    /// Starts the games, at `rate` moves per second or else as fast as possible.
    pub fn start(&mut self, rate: Option<u32>) -> io::Result<()> {
        self.pace = match rate {
            Some(rate) => {
                Pace::Fixed(Schedule::start(rate, self.tables(), self.poll.registry(), ALARM)?)
            }
            None => Pace::FlatOut,
        };
        (0..self.tables()).for_each(|index| self.move_if_due(index));
        Ok(())
    }

    pub fn pause(&mut self) {
        self.pace = Pace::Paused;
    }

    /// Makes the moves that are due, then deals with what arrives within `timeout`.
    pub fn turn(&mut self, timeout: Duration) -> io::Result<()> {
        let now = Instant::now();
        while let Pace::Fixed(schedule) = &mut self.pace {
            let Some(index) = schedule.release(now) else {
                schedule.set_alarm()?;
                break;
            };
            self.move_if_due(index);
        }
        let mut events =
            self.events.take().unwrap_or_else(|| Events::with_capacity(EVENTS_PER_POLL));
        match self.poll.poll(&mut events, Some(timeout)) {
            Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
            _ => {}
        }
        for event in events.iter().filter(|event| event.token() != ALARM) {
            if let Err(cause) = self.receive(event) {
                self.fail(event.token().0 / 2, cause);
            }
        }
        self.events = Some(events);
        Ok(())
    }

    /// Gives up on the tables that have waited longer than `patience`.
    pub fn expire(&mut self, patience: Duration) {
        let now = Instant::now();
        for index in 0..self.tables() {
            let party = &self.parties[index];
            if party.state.is_waiting() && now - party.asked >= patience {
                let (seconds, line) = (patience.as_secs(), party.dialogue.awaited());
                self.fail(index, format!("waited {seconds} s for {line}"));
            }
        }
    }

    fn receive(&mut self, event: &Event) -> Result<(), String> {
        let (index, player) = (event.token().0 / 2, event.token().0 % 2);
        for _ in 0..LOAD_READS_IN_A_ROW {
            let Party { dialogue, links, .. } = &mut self.parties[index];
            let Some(link) = links.get_mut(player) else { return Ok(()) };
            let mut progress = Progress::None;
            self.outbox.clear();
            let length = link.receive(&mut self.buffer, |line| {
                match dialogue.hear(player, line, &mut self.outbox)? {
                    Progress::None => {}
                    made => progress = made,
                }
                Ok(())
            })?;
            self.outbox.iter().try_for_each(|(from, text)| links[*from].send(text))?;
            self.record(index, progress);
            // A short read has emptied the socket, unless a close hides behind the data.
            if length == 0 || (length < self.buffer.len() && !event.is_read_closed()) {
                return Ok(());
            }
        }
        Err("the server sends without a pause".into())
    }

    fn record(&mut self, index: usize, progress: Progress) {
        let party = &mut self.parties[index];
        match (progress, party.state) {
            (Progress::None, _) => return,
            (_, PartyState::Joining) => self.report.players += party.links.len(),
            (_, PartyState::Moved { due }) => {
                let micros = due.elapsed().as_micros() as u64;
                // The histogram grows to fit, by a few KiB for each doubling of the longest wait.
                let _ = self.latencies_us.record(micros);
            }
            _ => {}
        }
        if progress == Progress::Finished {
            self.report.games += 1;
            party.asked = Instant::now();
            self.set_state(index, PartyState::Rematching);
        } else {
            self.set_state(index, PartyState::Ready);
            self.move_if_due(index);
        }
    }

    fn move_if_due(&mut self, index: usize) {
        let party = &mut self.parties[index];
        if party.state != PartyState::Ready {
            return;
        }
        let now = Instant::now();
        let due = match &self.pace {
            Pace::Paused => None,
            Pace::FlatOut => Some(now),
            Pace::Fixed(schedule) => schedule.due(index, party.moves_made),
        };
        let Some(due) = due else { return };
        let Some((player, line)) = party.dialogue.play(&mut self.rng) else { return };
        party.moves_made += 1;
        party.asked = now;
        match party.links[player].send(&line) {
            Ok(()) => self.set_state(index, PartyState::Moved { due }),
            Err(cause) => self.fail(index, cause),
        }
    }

    /// Ends a table at its first error, since later errors would only follow from that one.
    fn fail(&mut self, index: usize, cause: String) {
        self.report.count_error(cause);
        self.parties[index].links.clear();
        self.set_state(index, PartyState::Failed);
        self.failed += 1;
    }

    fn set_state(&mut self, index: usize, state: PartyState) {
        let before = std::mem::replace(&mut self.parties[index].state, state);
        self.waiting += usize::from(state.is_waiting());
        self.waiting -= usize::from(before.is_waiting());
    }
}
