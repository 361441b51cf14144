//! Pings for WebSockets that have been sent nothing for a while, which a proxy would cut off.
//!
//! A sweep goes round the slab, a little in each pass, so a connection needs no timer of its own.

use super::connection::Phase;
use super::connections::Connections;
use crate::dialect::Session;
use crate::limits::{LISTENERS_PER_PASS, PING_SWEEP_TIME, SKIPS_PER_PASS};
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

    #[cold]
    pub fn sweep<S>(&mut self, connections: &mut Connections<S>, now: Instant) {
        let end = connections.slab.capacity();
        let (last_slot, mut pings) = (end.min(self.next_slot + SKIPS_PER_PASS), 0);
        while self.next_slot < last_slot && pings < LISTENERS_PER_PASS {
            pings += usize::from(self.visit(connections, self.next_slot));
            self.next_slot += 1;
        }
        if self.next_slot >= end {
            let due = self.has_seen_websocket.then_some(now + PING_SWEEP_TIME);
            *self = Pings { due, ..Pings::default() };
        }
    }

    /// Pings the connection in `slot` if it is an idle WebSocket, and returns whether it did.
    fn visit<S>(&mut self, connections: &mut Connections<S>, slot: usize) -> bool {
        let found = connections.slab.get_mut(slot);
        let Some(connection) = found.filter(|it| matches!(it.session, Session::WebSocket(..)))
        else {
            return false;
        };
        self.has_seen_websocket = true;
        let was_idle = std::mem::replace(&mut connection.is_idle, true);
        let is_due = was_idle && connection.phase == Phase::Open && connection.unsent_bytes() == 0;
        if is_due {
            let start = connections.output.len();
            websocket::write_ping(&mut connections.output);
            connections.claim_output(ClientId(slot as u32), start);
        }
        is_due
    }
}
