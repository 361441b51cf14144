//! Whose input is read next, and how much work a pass does.
//!
//! A player who has just been shown a move has one urgent turn, which is taken and written before
//! anything else. All other turns wait in one queue, and a pass takes only a little work from it.
//! The net has no clock, so it estimates work from the bytes that go in and out.

use super::connection::TurnState;
use super::{Net, Socket};
use crate::hall::Lane;
use crate::limits::{EVENTS_PER_PASS, OUTPUT_BYTES_PER_PASS, WORK_PER_MILLISECOND, WORK_PER_PASS};
use crate::model::{ClientId, Instant, Moment, Slot, Wake};
use std::collections::VecDeque;
use std::time::Duration;

/// The work of a turn's read and write.
pub const TURN_WORK: u32 = 8;

/// The work of one message and its answer. Text beyond ASCII has to be normalised.
#[inline]
pub fn work_of(input: &[u8], output_bytes: usize) -> u32 {
    let bytes_per_unit = if input.is_ascii() { 32 } else { 8 };
    (2 + input.len() / bytes_per_unit + output_bytes / 64) as u32
}

/// The clients that have input.
#[derive(Default)]
pub struct Turns {
    pub urgent: VecDeque<ClientId>,
    pub ordinary: VecDeque<ClientId>,
    /// These have begun a TLS handshake, which the caller hands to a worker.
    pub handshakes: VecDeque<ClientId>,
    /// The urgent turns of this pass. Each buys an ordinary one, so that moves starve nobody.
    urgent_taken: u32,
    /// The latest millisecond in which ordinary turns were taken, and their work in it.
    recent_work: (Instant, u32),
}

impl<S: Socket> Net<S> {
    /// Takes the urgent turns, and writes what they cause. `pass` does it too, if nobody has.
    #[inline]
    pub fn serve_moves(&mut self, now: Moment) {
        if self.connections.turns.urgent.is_empty() {
            return;
        }
        for _ in 0..self.connections.turns.urgent.len() {
            let Some(client) = self.connections.turns.urgent.pop_front() else { break };
            if self.connections.output.len() >= OUTPUT_BYTES_PER_PASS {
                self.flush(now);
            }
            if self.claim_turn(client) {
                self.take_turn(now, client);
                self.connections.turns.urgent_taken += 1;
            }
        }
        self.flush(now);
    }

    /// Takes a pass's share of the ordinary turns. Gives the time up to which all input is read.
    pub(super) fn serve_others(&mut self, now: Moment) -> Instant {
        // A client that is queued again during this pass waits for the next poll.
        let (queued, mut taken, mut work) = (self.connections.turns.ordinary.len(), 0, 0);
        self.watermark.begin_pass(now.instant, self.socket_count(), queued);
        let urgent = std::mem::take(&mut self.connections.turns.urgent_taken);
        let is_due = queued > 0 && self.next_ordinary_turn().is_due(now.instant);
        let allowance = if is_due { WORK_PER_PASS + urgent * TURN_WORK } else { 0 };
        while taken < queued.min(EVENTS_PER_PASS) && work < allowance {
            let Some(client) = self.connections.turns.ordinary.pop_front() else { break };
            taken += 1;
            if self.claim_turn(client) {
                work += self.take_turn_or_pay(now, client);
            }
        }
        let (millisecond, done) = &mut self.connections.turns.recent_work;
        *done = work
            + if std::mem::replace(millisecond, now.instant) == now.instant { *done } else { 0 };
        self.watermark.end_turns(taken)
    }

    /// A client pays for a costly turn by letting others go first in the next rounds.
    fn take_turn_or_pay(&mut self, now: Moment, client: ClientId) -> u32 {
        let is_alone = self.connections.turns.ordinary.is_empty();
        let connection = &mut self.connections[client];
        if connection.turns_owed > 0 && !is_alone {
            connection.turns_owed -= 1;
            self.connections.offer_turn(client);
            return 0;
        }
        let work = self.take_turn(now, client);
        if let Some(connection) = self.connections.slab.get_mut(client.slot()) {
            connection.turns_owed = (work / (2 * WORK_PER_PASS)).try_into().unwrap_or(u8::MAX);
        }
        work
    }

    /// Whether the client still waits for a turn. It may have gone since it was queued.
    #[inline]
    fn claim_turn(&mut self, client: ClientId) -> bool {
        let connection = self.connections.slab.get_mut(client.slot());
        let queued = connection.filter(|it| it.turn == TurnState::Queued);
        queued.map(|connection| connection.turn = TurnState::NotDue).is_some()
    }

    /// Forgets the present millisecond's work, for tests in which time stands still.
    #[cfg(any(test, fuzzing))]
    pub fn end_millisecond(&mut self) {
        self.connections.turns.recent_work.1 = 0;
    }

    pub(super) fn next_turn(&self) -> Wake {
        Wake::now_if(!self.connections.turns.urgent.is_empty()).min(self.next_ordinary_turn())
    }

    /// Newcomers wait as long as the ordinary turns do.
    pub fn next_admission(&self) -> Wake {
        if self.connections.turns.ordinary.is_empty() {
            Wake::Now
        } else {
            self.next_ordinary_turn()
        }
    }

    /// Workers run only while the loop sleeps, so a flood must leave them most of each millisecond.
    fn next_ordinary_turn(&self) -> Wake {
        let Turns { ordinary, recent_work: (millisecond, work), .. } = &self.connections.turns;
        let has_jobs = || Lane::ALL.into_iter().any(|lane| self.hall.jobs().len(lane) > 0);
        match ordinary.len() {
            0 => Wake::Never,
            _ if *work >= WORK_PER_MILLISECOND && has_jobs() => {
                Wake::At(*millisecond + Duration::from_millis(1))
            }
            _ => Wake::Now,
        }
    }
}
