//! An arena has no rounds: whoever is free is paired again, until its time is up.

use super::runner::Runner;
use super::status::Whereabouts;
use crate::hall::context::Context;
use crate::limits::ARENA_WAIT;
use crate::model::Instant;
use crate::tournament::{EntrantId, arena};

impl Runner {
    /// In an arena, whoever has rested is paired again.
    pub fn rest(&mut self, now: Instant, id: EntrantId, whereabouts: Whereabouts) {
        if self.times.arena_end.is_none() {
            return;
        }
        self.attendance_mut(id).deadline.take_if(|until| *until <= now);
        if self.attendance(id).deadline.is_none() && matches!(whereabouts, Whereabouts::Free(_)) {
            // While others play, a nearer opponent is worth a moment's wait.
            self.want_pairing(if self.open.is_empty() { now } else { now + ARENA_WAIT });
        }
    }

    /// Somebody is absent or has withdrawn, which may leave two in an arena who have just met.
    pub fn note_gone(&mut self, now: Instant) {
        if self.times.arena_end.is_some() {
            self.want_pairing(now + ARENA_WAIT);
        }
    }

    fn want_pairing(&mut self, due: Instant) {
        self.times.arena_pairing = Some(self.times.arena_pairing.map_or(due, |set| set.min(due)));
    }

    pub fn pair_arena(&mut self, cx: &Context<'_>) {
        let is_free = |&id: &_| {
            self.attendance(id).open.is_empty()
                && self.attendance(id).deadline.is_none_or(|rest| rest <= cx.now)
                && matches!(self.whereabouts(cx, id), Whereabouts::Free(_))
        };
        let is_present = |&id: &_| self.whereabouts(cx, id) != Whereabouts::Absent;
        let present = self.data.active().filter(is_present).count();
        let free = self.data.active().filter(is_free).collect();
        for pairing in arena::pair(&self.data, free, present) {
            if !self.is_full() {
                self.data.head.round = self.data.head.round.max(pairing.round);
                self.add_pairing(pairing);
            }
        }
    }

    /// The pairings that have been made are still played.
    pub fn end_arena(&mut self) {
        self.change_head().millis_left = 0;
        self.times.arena_pairing = None;
        self.queue_all();
    }
}
