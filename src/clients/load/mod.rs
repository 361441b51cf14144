//! The load test: many players on one thread, who play real games and check every reply.

mod crowd;
mod dialogue;
mod json;
mod link;
mod report;
mod schedule;
mod telnet;

pub use dialogue::Client;

use super::Endpoint;
use crate::limits::LOAD_JOINING_TABLES;
use crowd::Crowd;
use link::Link;
use report::Report;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::io::{self, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

/// How often progress is shown and silent tables are looked for.
const TICK: Duration = Duration::from_secs(1);
/// Descriptors needed besides the players': standard streams, the poll, the timer and the resolver.
const SPARE_DESCRIPTORS: u64 = 16;

pub struct Plan {
    pub server: Endpoint,
    pub players: usize,
    pub client: Client,
    pub idle: bool,
    /// Moves per second over all games. `None` means as fast as possible.
    pub rate: Option<u32>,
    pub duration: Duration,
    /// How long the server may take over any one reply.
    pub patience: Duration,
}

/// Runs the load test. It fails only if it cannot run; errors during the test go in the report.
pub fn run(plan: &Plan) -> Result<Report, String> {
    reserve_descriptors(plan.players)?;
    let first = plan.server.connect(plan.patience)?;
    let run = Crowd::new().map(|crowd| Run { plan, crowd, next_tick: Instant::now() + TICK });
    run.and_then(|run| run.complete(first))
        .map_err(|error| format!("the load test failed: {error}"))
}

fn reserve_descriptors(players: usize) -> Result<(), String> {
    let needed = players as u64 + SPARE_DESCRIPTORS;
    let limit = getrlimit(Resource::Nofile);
    if limit.current.is_none_or(|soft| soft >= needed) {
        return Ok(());
    }
    if let Some(hard) = limit.maximum.filter(|&hard| hard < needed) {
        return Err(format!(
            "{players} players need {needed} file descriptors, but the limit is {hard}; \
             raise it (`ulimit -Hn`, as root) or lower --players"
        ));
    }
    setrlimit(Resource::Nofile, Rlimit { current: Some(needed), ..limit })
        .map_err(|error| format!("cannot raise the limit on file descriptors to {needed}: {error}"))
}

struct Run<'a> {
    plan: &'a Plan,
    crowd: Crowd,
    next_tick: Instant,
}

impl Run<'_> {
    fn complete(mut self, first: TcpStream) -> io::Result<Report> {
        self.join(first)?;
        let start = Instant::now();
        if !self.crowd.all_have_failed() {
            self.play(start)?;
        }
        let mut report = self.crowd.report;
        report.conclude(start.elapsed(), &self.crowd.latencies_us);
        Ok(report)
    }

    /// Connects the players a few at a time. It stops at the first error, which the rest would meet
    /// too.
    fn join(&mut self, first: TcpStream) -> io::Result<()> {
        let address = first.peer_addr()?;
        first.set_nonblocking(true)?;
        let mut first = Some(mio::net::TcpStream::from_std(first));
        let (size, client) = (if self.plan.idle { 1 } else { 2 }, self.plan.client);
        loop {
            while self.crowd.tables() * size < self.plan.players
                && self.crowd.waiting() < LOAD_JOINING_TABLES
                && self.crowd.report.errors == 0
            {
                self.crowd.admit(size, client, |registry, token| match first.take() {
                    Some(stream) => Link::adopt(stream, client, registry, token),
                    None => Link::open(address, client, registry, token),
                });
            }
            if self.crowd.waiting() == 0 {
                self.show_joined();
                return Ok(());
            }
            if self.turn(self.next_tick)? {
                self.show_joined();
            }
        }
    }

    fn play(&mut self, start: Instant) -> io::Result<()> {
        if !self.plan.idle {
            self.crowd.start(self.plan.rate)?;
        }
        let end = start + self.plan.duration;
        self.next_tick = start + TICK;
        while Instant::now() < end && !self.crowd.all_have_failed() {
            if self.turn(end)? {
                let (moves, errors) = (self.crowd.latencies_us.len(), self.crowd.report.errors);
                show(format_args!(
                    "{} s: {moves} moves, {errors} errors",
                    start.elapsed().as_secs()
                ));
            }
        }
        // The slowest moves are the ones still under way, so they must count too.
        self.crowd.pause();
        while self.crowd.waiting() > 0 {
            self.turn(self.next_tick)?;
        }
        Ok(())
    }

    /// One pass of the loop, which ends by `latest`. Tells whether a tick has passed.
    fn turn(&mut self, latest: Instant) -> io::Result<bool> {
        self.crowd.turn(latest.min(self.next_tick).saturating_duration_since(Instant::now()))?;
        let now = Instant::now();
        let ticked = now >= self.next_tick;
        if ticked {
            self.next_tick = now + TICK;
            self.crowd.expire(self.plan.patience);
        }
        Ok(ticked)
    }

    fn show_joined(&self) {
        let (joined, Plan { players, server, .. }) = (self.crowd.report.players, self.plan);
        show(format_args!("{joined} of {players} players have joined {server}"));
    }
}

/// Prints progress. Errors are ignored, so that the test goes on even if nobody reads.
fn show(progress: std::fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "{progress}");
}
