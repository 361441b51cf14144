//! How far the net has caught up with its input.
//!
//! A deadline may only be acted on once all that arrived before it has been read. Otherwise a move
//! that was sent in time would lose because the server was busy.

use crate::limits::EVENTS_PER_PASS;
use crate::model::Instant;

#[derive(Debug, Default)]
pub struct InputWatermark {
    /// All input that arrived before this instant has had a turn.
    reached: Instant,
    next: Option<Goal>,
    /// The number of sockets that the latest poll has reported.
    events: usize,
}

#[derive(Debug)]
struct Goal {
    at: Instant,
    /// The number of sockets that may still be unreported, as a poll reports only the oldest few.
    sockets_left: usize,
    /// The turns still to be given. They are counted once all sockets are reported.
    turns_left: Option<usize>,
}

impl InputWatermark {
    #[inline]
    pub fn count_event(&mut self) {
        self.events += 1;
    }

    /// Call it at the start of a pass, with the number of `sockets` and of `turns` that are queued.
    #[inline]
    pub fn begin_pass(&mut self, now: Instant, sockets: usize, turns: usize) {
        let events = std::mem::take(&mut self.events);
        let goal =
            self.next.get_or_insert(Goal { at: now, sockets_left: sockets, turns_left: None });
        goal.sockets_left = goal.sockets_left.saturating_sub(events);
        // Listeners and workers are in the poll too, so a full one has a few sockets less.
        if goal.sockets_left == 0 || events < EVENTS_PER_PASS / 2 {
            goal.turns_left.get_or_insert(turns);
        }
    }

    /// Counts this pass's `turns`, and returns the time up to which deadlines may be acted on.
    #[inline]
    pub fn end_turns(&mut self, turns: usize) -> Instant {
        if let Some(Goal { at, turns_left: Some(left), .. }) = &mut self.next {
            *left = left.saturating_sub(turns);
            if *left == 0 {
                (self.reached, self.next) = (*at, None);
            }
        }
        self.reached
    }
}
