//! Every connection's bytes, on their way to the hall and back.
//!
//! A connection's *turn* is one read, and the commands that fit a small share of work (`input`).
//!
//! A pass is always the same. The caller notes which sockets are ready, has those who may move
//! served at once, and admits newcomers. [`Net::pass`] then gives a few other connections a turn
//! (`turns`), lets the hall act on its deadlines, and writes what all of that caused, once per
//! socket (`output`).
//!
//! It has no clock, and reaches sockets only through [`Socket`], so a simulator can run it whole.

mod admin;
mod admission;
mod connection;
mod connections;
mod http;
mod input;
mod output;
mod pings;
mod screens;
mod settings;
mod snapshot;
mod turns;
mod watermark;

#[cfg(test)]
mod tests;

pub use connection::{Readiness, Socket};
pub use settings::Settings;

use crate::dialect::Session;
use crate::dialect::metrics::{LoopCounters, Metrics};
use crate::hall::{Call, Farewell, Hall};
use crate::jobs::{Checkpoints, JobId, Reply, StoreReply, StoredTournaments};
use crate::limits;
use crate::model::{AdminCommandId, ClientId, Moment, Slot, TimerHeap, Wake};
use connection::{Input, Phase, TurnState};

/// All connections and the hall. Between passes, this is the whole state of the server.
pub struct Net<S> {
    pub hall: Hall,
    pub counters: LoopCounters,
    connections: connections::Connections<S>,
    admission: admission::Admission,
    /// Each connection's deadline, which ends an HTTP request, a stall, or lingering.
    deadlines: TimerHeap<ClientId>,
    pings: pings::Pings,
    watermark: watermark::InputWatermark,
    /// The number of connections in `Phase::Lingering`.
    lingering: usize,
    last_admin_command: AdminCommandId,
    /// Warnings to add to the answers of admin commands that wait for the store.
    warnings: Vec<(AdminCommandId, String)>,
    settings: Settings,
    scratch: connection::Scratch,
    is_closing: bool,
}

impl<S: Socket> Net<S> {
    pub fn new(hall: Hall, now: Moment) -> Self {
        let mut counters = LoopCounters::default();
        counters.started_unix_seconds = now.unix_seconds;
        counters.started_millis = now.instant.millis();
        Net {
            hall,
            counters,
            connections: connections::Connections::default(),
            admission: admission::Admission::default(),
            deadlines: TimerHeap::default(),
            pings: pings::Pings::default(),
            watermark: Default::default(),
            lingering: 0,
            last_admin_command: 0,
            warnings: Vec::new(),
            settings: Settings::default(),
            scratch: connection::Scratch::default(),
            is_closing: false,
        }
    }

    pub fn configure(&mut self, settings: Settings) {
        *self.hall.rules_mut() = settings.rules;
        self.hall.set_phrases(crate::words::phrases::find);
        self.settings = settings;
    }

    /// Restores games and tournaments from the store. Call it before anybody is admitted.
    pub fn recover(
        &mut self,
        now: Moment,
        checkpoints: &Checkpoints,
        tournaments: StoredTournaments,
    ) {
        self.in_hall(now, |hall| hall.recover(checkpoints));
        self.in_hall(now, |hall| hall.recover_tournaments(tournaments));
    }

    /// Call it once after a start or a reload.
    pub fn begin(&mut self, now: Moment) {
        self.in_hall(now, |hall| hall.begin());
    }

    /// Counts the sockets held, including those that are closing.
    pub fn socket_count(&self) -> usize {
        self.connections.slab.len()
    }

    pub fn sockets(&mut self) -> impl Iterator<Item = (ClientId, &mut S)> {
        let connections = self.connections.slab.iter_mut();
        connections.map(|(slot, connection)| (ClientId(slot as u32), &mut connection.socket))
    }

    /// Remembers what the poll has found, and queues the client for a turn. Nothing is read yet.
    #[inline]
    pub fn note_ready(&mut self, client: ClientId, readiness: Readiness) {
        self.watermark.count_event();
        let Some(connection) = self.connections.slab.get_mut(client.slot()) else { return };
        // A client that waits for the hall may have hung up, or may be owed the answer to a ping.
        if connection.turn == TurnState::Deferred
            && (readiness.exceptional || self.hall.has_queued(client))
        {
            connection.turn = TurnState::NotDue;
        }
        // Any input is a sign of life.
        connection.silent_sweeps *= u8::from(!readiness.readable);
        connection.input = connection.input.max(match readiness {
            Readiness { exceptional: true, .. } => Input::ReadyUntilBlocked,
            Readiness { readable: true, .. } => Input::Ready,
            _ => Input::Drained,
        });
        // After any event, the socket of a client that is behind may have room again.
        if connection.unsent_bytes() > 0 {
            self.connections.touch(client);
        } else {
            self.connections.offer_turn(client);
        }
    }

    /// Takes a worker's reply to a job.
    pub fn reply(&mut self, now: Moment, job: JobId, reply: Reply) {
        match reply {
            Reply::Store(StoreReply::NewestBackup(time)) => self.counters.newest_backup = time,
            reply => self.in_hall(now, |hall| hall.reply(job, reply)),
        }
    }

    pub fn pass(&mut self, now: Moment) {
        self.serve_moves(now);
        let watermark = self.serve_others(now);
        self.in_hall(now, |hall| hall.tick(watermark));
        for _ in 0..limits::DEADLINES_PER_PASS {
            let Some(client) = self.deadlines.pop_due(watermark) else { break };
            self.expire(now, client);
        }
        if self.pings.wake().is_due(now.instant) {
            for silent in self.pings.sweep(&mut self.connections, now.instant) {
                self.remove(now, silent);
            }
        }
        if self.connections.screens.wake().is_due(now.instant) {
            self.paint_screens(now);
        }
        self.flush(now);
    }

    /// When `pass` is next due, even if no socket has news.
    pub fn wake(&self) -> Wake {
        let work = Wake::now_if(self.connections.has_output()).min(self.next_turn());
        let deadline = self.deadlines.first().map(|(due, _)| due);
        let timers = self.pings.wake().min(self.connections.screens.wake()).min(deadline.into());
        work.min(timers).min(self.hall.wake())
    }

    /// Ends what a connection's deadline was for: lingering, a stall, or the wait for a request.
    fn expire(&mut self, now: Moment, client: ClientId) {
        let connection = &self.connections[client];
        match connection.phase {
            Phase::Lingering => self.remove(now, client),
            _ if connection.unsent_bytes() > 0 => self.end_stall(now, client),
            _ => self.dismiss(now, client, Farewell::NoName),
        }
    }

    /// Says goodbye to all. Passes must go on until `socket_count` is 0.
    pub fn close(&mut self, now: Moment) {
        self.is_closing = true;
        self.hall.close(now, &mut self.connections);
        for client in self.sockets().map(|(client, _)| client).collect::<Vec<_>>() {
            match self.connections[client].phase {
                Phase::Open => self.dismiss(now, client, Farewell::Shutdown),
                Phase::Closing => {}
                Phase::Lingering => self.deadlines.set(client, now.instant),
            }
        }
    }

    fn dismiss(&mut self, now: Moment, client: ClientId, farewell: Farewell) {
        match self.connections[client].session {
            Session::Http => self.turn_away(now, client, farewell),
            _ => self.in_hall(now, |hall| hall.dismiss(client, farewell)),
        }
    }

    #[inline]
    fn in_hall<T>(&mut self, now: Moment, act: impl FnOnce(&mut Call<'_>) -> T) -> T {
        self.hall.call(now, &mut self.connections, act)
    }

    fn metrics(&self, now: Moment) -> Metrics<'_> {
        let (connections, unsent_bytes) = (self.admission.count(), self.connections.unsent_bytes);
        Metrics { hall: &self.hall, counters: &self.counters, connections, unsent_bytes, now }
    }
}
