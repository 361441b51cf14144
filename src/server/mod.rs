//! The poll loop. It waits, hands each event to its owner, and lets the net make a pass.
//!
//! No owner does unbounded work. An owner with work left says so through its `wake`, and the loop
//! polls again without sleeping. With no deadline, the loop sleeps until a socket has news.

pub mod admin;

mod clock;
mod control;
mod data_folder;
mod identity;
mod listeners;
mod monitoring;
mod pipe;
mod priority;
mod reload;
mod shutdown;
mod start;
mod state;
mod terminal;
mod tls;
mod token;
mod workers;

pub use data_folder::DataFolder;
pub use identity::IdentityFiles;
pub use start::Config;

use crate::limits::EVENTS_PER_PASS;
use crate::model::{Instant, Moment, Wake};
use crate::net::Readiness;
use crate::sys::clock::WallClockAlarm;
use crate::sys::signals::{Signal, Signals};
use crate::sys::{cpu, process, systemd};
use mio::unix::SourceFd;
use mio::{Events, Interest, Poll};
use reload::Reload;
use shutdown::Shutdown;
use state::ServerState;
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::time::Duration;
use token::Source;

struct Server {
    poll: Poll,
    signals: Signals,
    wall_clock: WallClockAlarm,
    state: ServerState,
    reload: Reload,
    terminal: terminal::Terminal,
    watchdog: monitoring::Watchdog,
    log_loss: monitoring::LogLoss,
    shutdown: Option<Shutdown>,
}

/// Serves until it is told to stop.
pub fn serve(config: Config) -> io::Result<()> {
    if reload::is_only_a_check() {
        config.identity_files.iter().try_for_each(|files| files.load().map(drop))?;
        return reload::check_as_successor(&config.settings);
    }
    let signals = Signals::block()?;
    let mut terminal = terminal::Terminal::open();
    process::keep_heap_small();
    cpu::prefer_short_turns();
    // The database and the operator's socket are private from their first moment.
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
    let poll = Poll::new()?;
    let registry = poll.registry();
    let state = start::assemble(config, registry)?;
    let source = &mut SourceFd(&signals.as_raw_fd());
    registry.register(source, Source::Signals.token(), Interest::READABLE)?;
    let wall_clock = WallClockAlarm::new()?;
    let source = &mut SourceFd(&wall_clock.as_raw_fd());
    registry.register(source, Source::WallClock.token(), Interest::READABLE)?;
    terminal.watch(registry);
    let mut server = Server {
        poll,
        signals,
        wall_clock,
        state,
        reload: Reload::default(),
        terminal,
        watchdog: monitoring::Watchdog::new(),
        log_loss: Default::default(),
        shutdown: None,
    };
    let ended = server.run();
    control::unbind(&server.state.folder);
    ended
}

impl Server {
    fn run(&mut self) -> io::Result<()> {
        let mut events = Events::with_capacity(EVENTS_PER_PASS);
        let mut now = self.state.clock.instant();
        let start = self.state.clock.moment();
        // Steps of the wall clock are measured from this first reading.
        self.state.clock.take_wall_step(start);
        while !self.shutdown.as_mut().is_some_and(|it| it.is_over(&self.state.net, now)) {
            let mut sleep = self.wake().timeout(now).map(clock::without_slack);
            match self.poll.poll(&mut events, sleep) {
                // Signals are blocked, so the process has been stopped and continued. With no sleep
                // to account for it, the clock takes that time for a pause.
                Err(error) if error.kind() == ErrorKind::Interrupted => {
                    sleep = Some(Duration::ZERO)
                }
                polled => polled?,
            }
            self.state.clock.begin_pass(sleep);
            self.pass(&events, self.state.clock.moment());
            let (nanos, cpu_nanos) = self.state.clock.end_pass();
            self.state.net.counters.count_pass(nanos, cpu_nanos);
            now = self.state.clock.instant();
            // Only here is no output on its way, so a snapshot is complete.
            if self.reload.wake().is_due(now) {
                self.advance_reload(now);
            }
        }
        shutdown::close_store(&mut self.state);
        Ok(())
    }

    fn pass(&mut self, events: &Events, now: Moment) {
        if let Some(seconds) = self.state.clock.take_wall_step(now) {
            self.state.net.hall.follow_wall_clock(now.instant, seconds);
        }
        // Moves are answered and written first, so that they wait for nothing else in the pass.
        for event in events {
            if let Source::Client(client) = Source::of(event.token()) {
                let exceptional = event.is_read_closed() || event.is_error() || event.is_priority();
                let readiness = Readiness { readable: event.is_readable(), exceptional };
                self.state.net.note_ready(client, readiness);
            }
        }
        self.state.net.serve_moves(now);

        for event in events {
            let ServerState { net, listeners, workers, tls, control, .. } = &mut self.state;
            match Source::of(event.token()) {
                Source::Client(_) => {}
                Source::Listener(index) => listeners.note_ready(index),
                Source::Worker(index) => workers.note_ready(index),
                Source::Tls => tls.note_ready(),
                Source::Control if control.receive(self.poll.registry(), net, now) => {
                    self.reload.request();
                }
                Source::Control => {}
                Source::Signals => self.take_signals(now),
                Source::ReloadCheck => self.reload.note_ready(),
                Source::Terminal if self.terminal.note_closed(now.instant) => self.stop(now),
                Source::Terminal => {}
                Source::WallClock => self.wall_clock.arm(),
            }
        }
        let (registry, ServerState { net, listeners, workers, tls, control, clock, .. }) =
            (self.poll.registry(), &mut self.state);
        // Here no event and no output is left of a connection that has closed, so a newcomer can
        // have its slot. A listener is served once it has a caller and the net has time for one.
        if listeners.wake().max(net.next_admission()).is_due(now.instant) {
            listeners.accept(registry, net, now);
        }
        workers.receive(net, now);
        net.pass(now);
        workers.send(registry, net.hall.jobs_mut(), now.instant);
        if tls.wake(net).is_due(now.instant) {
            tls.hand_over(registry, net, now.instant);
        }
        control.send(net);
        self.watchdog.feed(now.instant, clock.monotonic());
        self.log_loss.count(&mut net.counters);
        if net.hall.is_to_stop() {
            self.stop(now);
        }
    }

    fn wake(&self) -> Wake {
        let ServerState { net, listeners, workers, tls, .. } = &self.state;
        let stopping = self.shutdown.as_ref().map_or(Wake::Never, Shutdown::wake);
        let own = stopping.min(self.watchdog.wake()).min(self.reload.wake());
        let accepting = listeners.wake().max(net.next_admission());
        net.wake().min(accepting).min(workers.wake()).min(tls.wake(net)).min(own)
    }

    fn take_signals(&mut self, now: Moment) {
        while let Some(signal) = self.signals.next() {
            match signal {
                Signal::ChildEnded => self.state.workers.reap(),
                Signal::HangUp { by_kernel } if self.terminal.has_sent(by_kernel, now.instant) => {
                    self.stop(now);
                }
                Signal::HangUp { .. } => self.reload.request(),
                Signal::Stop => self.stop(now),
            }
        }
    }

    #[cold]
    fn advance_reload(&mut self, now: Instant) {
        if self.shutdown.is_none() {
            self.reload.advance(&mut self.state, self.poll.registry(), now);
        } else {
            self.reload = Reload::default();
            self.state.control.answer_reload(&Err("the server is stopping".into()));
        }
    }

    fn stop(&mut self, now: Moment) {
        if self.shutdown.is_none() {
            log::info!("stopping");
            systemd::stopping();
            self.state.listeners.close();
            self.state.net.close(now);
            self.shutdown = Some(Shutdown::begin(&self.state.net, now.instant));
            self.advance_reload(now.instant);
        }
    }
}
