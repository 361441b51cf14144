//! Pings for WebSockets: a proxy cuts off one that is sent nothing, and one that answers nothing has
//! gone.
//!
//! A sweep goes round the slab, a little in each pass, so a connection needs no timer of its own.

use super::connection::Phase;
use super::connections::Connections;
use crate::dialect::Session;
use crate::limits::{LISTENERS_PER_PASS, PING_SWEEP_TIME, SILENT_SWEEPS, SKIPS_PER_PASS};
use crate::model::{ClientId, Instant, Wake};
use crate::wire::websocket;

#[derive(Default)]
pub struct Pings {
    /// When the next sweep begins, or the present one began. `None` while there is no WebSocket.
    pub due: Option<Instant>,
    next_slot: usize,
    has_seen_websocket: bool,
}

impl Pings {
    pub fn note_websocket(&mut self, now: Instant) {
        self.due.get_or_insert(now + PING_SWEEP_TIME);
        self.has_seen_websocket = true;
    }

    pub fn wake(&self) -> Wake {
        self.due.into()
    }

    /// Gives the connections that have gone silent.
    #[cold]
    pub fn sweep<S>(&mut self, connections: &mut Connections<S>, now: Instant) -> Vec<ClientId> {
        let mut silent = Vec::new();
        let end = connections.slab.capacity();
        let (last_slot, mut pings) = (end.min(self.next_slot + SKIPS_PER_PASS), 0);
        while self.next_slot < last_slot && pings < LISTENERS_PER_PASS {
            pings += usize::from(self.visit(connections, self.next_slot, &mut silent));
            self.next_slot += 1;
        }
        if self.next_slot >= end {
            let due = self.has_seen_websocket.then_some(now + PING_SWEEP_TIME);
            *self = Pings { due, ..Pings::default() };
        }
        silent
    }

    /// Gives whether the connection has cost a system call.
    fn visit<S>(
        &mut self,
        connections: &mut Connections<S>,
        slot: usize,
        silent: &mut Vec<ClientId>,
    ) -> bool {
        let found = connections.slab.get_mut(slot);
        let Some(connection) = found.filter(|it| matches!(it.session, Session::WebSocket(..)))
        else {
            return false;
        };
        self.has_seen_websocket = true;
        let was_idle = std::mem::replace(&mut connection.is_idle, true);
        // Input that waits for its turn is a sign of life too.
        let sweeps =
            if connection.has_input() { 0 } else { connection.silent_sweeps.saturating_add(1) };
        connection.silent_sweeps = sweeps;
        if sweeps >= 2 * SILENT_SWEEPS && connection.phase == Phase::Open {
            silent.push(ClientId(slot as u32));
            return true;
        }
        let is_due = (was_idle || sweeps == SILENT_SWEEPS)
            && connection.phase == Phase::Open
            && connection.unsent_bytes() == 0;
        if is_due {
            let start = connections.output.len();
            websocket::write_ping(&mut connections.output);
            connections.claim_output(ClientId(slot as u32), start);
        }
        is_due
    }
}
