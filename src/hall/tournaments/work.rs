//! What a tournament does with its turn in a pass.

use super::runner::Runner;
use crate::hall::context::Context;
use crate::model::{Instant, Wake};

impl Runner {
    pub fn wake(&self) -> Wake {
        if self.may_advance || !self.to_visit.is_empty() || self.unsaved.is_some() {
            return Wake::Now;
        }
        self.times.first()
    }

    /// Does the most urgent of what is due, and sends the store what that has changed.
    pub fn work(&mut self, cx: &mut Context<'_>) {
        if self.times.first().is_due(cx.now) {
            self.expire(cx);
        } else if std::mem::take(&mut self.may_advance) {
            self.advance(cx);
        } else if let Some(id) = self.to_visit.pop_front() {
            self.visit(cx, id);
        }
        if self.unsaved.is_some() {
            self.save(cx, None);
        }
    }

    fn expire(&mut self, cx: &mut Context<'_>) {
        let now = cx.now;
        let take_if_due = |time: &mut Option<Instant>| time.take_if(|at| *at <= now).is_some();
        // A retry needs no more than this: `advance` asks the worker again.
        self.may_advance = true;
        take_if_due(&mut self.times.retry);
        if take_if_due(&mut self.times.grace) {
            self.end_grace(now);
        }
        if take_if_due(&mut self.times.arena_end) {
            self.end_arena();
        }
        if take_if_due(&mut self.times.arena_pairing) {
            self.pair_arena(cx);
        }
        if take_if_due(&mut self.times.begin) {
            self.end_countdown(now);
        }
        if take_if_due(&mut self.times.first_deadline) {
            self.queue_overdue(now);
        }
    }

    /// Also finds the next deadline.
    fn queue_overdue(&mut self, now: Instant) {
        for id in self.data.entrant_ids() {
            match self.attendance(id).deadline {
                Some(due) if due <= now => self.queue(id),
                Some(due) => self.set_deadline(id, due),
                None => {}
            }
        }
    }
}
