//! The poll loop. It waits, hands each event to its owner, and lets the net make a pass.
//!
//! No owner does unbounded work: one that has more says so through its `wake`, and the
//! loop polls again without sleeping. When none has a deadline, it sleeps until a socket has news.

pub mod control;

mod data_folder;
mod listeners;
mod pipe;
mod reload;
mod start;
mod stream;
mod workers;

pub use data_folder::DataFolder;
pub use start::{Config, serve};

use crate::hall::Lane;
use crate::limits::{EVENTS_PER_PASS, SHUTDOWN_TIME};
use crate::model::{ClientId, Instant, Moment, Slot, Wake};
use crate::net::{Net, Readiness};
use crate::sys::signals::{Signal, Signals};
use crate::sys::{clock, systemd};
use mio::{Events, Poll, Token};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;

type Board = Net<stream::Stream>;

/// Whose event it is. A token holds the kind in its low bits, and the index above them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Client(ClientId),
    Listener(usize),
    Worker(usize),
    Control,
    Signals,
}

impl Source {
    fn token(self) -> Token {
        Token(match self {
            Source::Client(client) => client.slot() << 3,
            Source::Listener(index) => index << 3 | 1,
            Source::Worker(index) => index << 3 | 2,
            Source::Control => 3,
            Source::Signals => 4,
        })
    }

    fn of(Token(token): Token) -> Source {
        match token & 7 {
            0 => Source::Client(ClientId((token >> 3) as u32)),
            1 => Source::Listener(token >> 3),
            2 => Source::Worker(token >> 3),
            3 => Source::Control,
            _ => Source::Signals,
        }
    }
}

struct Server {
    poll: Poll,
    signals: Signals,
    net: Board,
    listeners: listeners::Listeners,
    workers: workers::Workers,
    control: control::Control,
    folder: DataFolder,
    /// Where a reload looks for the new binary.
    program: PathBuf,
    watchdog: Option<Watchdog>,
    reload_is_due: bool,
    stop_by: Option<Instant>,
}

struct Watchdog {
    period: Duration,
    due: Instant,
}

impl Server {
    fn run(&mut self) -> io::Result<()> {
        let mut events = Events::with_capacity(EVENTS_PER_PASS);
        let mut nanos = clock::monotonic_nanos();
        while !self.has_stopped(instant(nanos)) {
            let timeout = self.wake().timeout(instant(nanos));
            match self.poll.poll(&mut events, timeout) {
                Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
            let woke = clock::monotonic_nanos();
            self.pass(&events, moment(woke));
            nanos = clock::monotonic_nanos();
            self.net.counters.count_pass(nanos - woke);
            // Only here is no output on its way, so a snapshot is complete.
            if std::mem::take(&mut self.reload_is_due) && self.stop_by.is_none() {
                self.reload();
            }
        }
        match self.net.hall.jobs().len(Lane::Writes) {
            0 => self.workers.let_store_close(),
            lost => log::error!("not saved: {lost} queued writes, which the store has not taken"),
        }
        Ok(())
    }

    fn pass(&mut self, events: &Events, now: Moment) {
        for event in events {
            match Source::of(event.token()) {
                Source::Client(client) => {
                    let exceptional =
                        event.is_read_closed() || event.is_error() || event.is_priority();
                    self.net.note_ready(
                        client,
                        Readiness { readable: event.is_readable(), exceptional },
                    );
                }
                Source::Listener(index) => self.listeners.note_ready(index),
                Source::Worker(index) => self.workers.receive(index, &mut self.net, now),
                Source::Control => self.control.receive(self.poll.registry(), &mut self.net, now),
                Source::Signals => self.take_signals(now),
            }
        }
        // Before the net's pass, which is when slots are freed: so a newcomer never gets
        // an event or a byte that was meant for the last tenant of its slot.
        self.listeners.accept(self.poll.registry(), &mut self.net, now);
        self.net.pass(now);
        self.workers.send(self.poll.registry(), self.net.hall.jobs_mut(), now.instant);
        self.control.send(&mut self.net);
        if let Some(watchdog) = self.watchdog.as_mut().filter(|it| it.due <= now.instant) {
            watchdog.due = now.instant + watchdog.period;
            systemd::feed_watchdog();
        }
    }

    fn wake(&self) -> Wake {
        let own = self.watchdog.iter().map(|watchdog| watchdog.due).chain(self.stop_by).min();
        self.net.wake().min(self.listeners.wake()).min(self.workers.wake()).min(own.into())
    }

    fn take_signals(&mut self, now: Moment) {
        while let Some(signal) = self.signals.next() {
            match signal {
                Signal::ChildEnded => self.workers.reap(),
                Signal::Reload => self.reload_is_due = true,
                Signal::Stop if self.stop_by.is_some() => {}
                Signal::Stop => {
                    log::info!("stopping");
                    systemd::stopping();
                    self.listeners.close();
                    self.net.close(now);
                    self.stop_by = Some(now.instant + SHUTDOWN_TIME);
                }
            }
        }
    }

    fn has_stopped(&self, now: Instant) -> bool {
        let is_done = || self.net.socket_count() + self.net.hall.jobs().len(Lane::Writes) == 0;
        self.stop_by.is_some_and(|latest| now >= latest || is_done())
    }
}

fn instant(nanos: u64) -> Instant {
    Instant::from_millis(nanos / 1_000_000)
}

fn moment(nanos: u64) -> Moment {
    Moment { instant: instant(nanos), unix_seconds: clock::unix_seconds() }
}
