//! The time for a move.

use super::Tables;
use crate::hall::api::Event;
use crate::hall::context::Context;
use crate::hall::timers::Timer;
use crate::limits::TIME_WARNING;
use crate::model::{Ending, Occupant, TableId, whole_seconds};
use std::time::Duration;

impl Tables {
    /// A move only stores its deadline. The timer of the move before is left running: it comes no
    /// later than this move's warning, and `check_clock` then sets it again.
    #[inline]
    pub(super) fn restart_clock(&mut self, cx: &mut Context<'_>, id: TableId) {
        let table = &mut self.tables[id];
        let is_timed = matches!(table.mover(), Some((_, Occupant::Player(_))));
        let limit = table.terms.time.allowance(cx.rules.move_limit).filter(|_| is_timed);
        let was_running = table.deadline.is_some_and(|deadline| deadline > cx.now);
        table.deadline = limit.map(|limit| cx.now + limit);
        if let Some(limit) = limit.filter(|_| !was_running) {
            cx.start_timer(Timer::Flag(id), limit - warning(limit));
        }
    }

    pub fn check_clock(&mut self, cx: &mut Context<'_>, id: TableId) {
        let table = &self.tables[id];
        let (Some(left), Some((seat, Occupant::Player(mover)))) =
            (table.time_left(cx.now), table.mover())
        else {
            return;
        };
        let warning =
            table.terms.time.allowance(cx.rules.move_limit).map_or(Duration::ZERO, warning);
        if left.is_zero() {
            self.forfeit(cx, id, seat, Ending::TimedOut);
        } else if left <= warning {
            cx.tell(mover, &Event::TimeWarning { seconds_left: whole_seconds(left) });
            cx.start_timer(Timer::Flag(id), left);
        } else {
            cx.start_timer(Timer::Flag(id), left - warning);
        }
    }
}

/// How long before the deadline a player is warned, in whole milliseconds.
pub fn warning(limit: Duration) -> Duration {
    TIME_WARNING.min(Duration::from_millis(limit.as_millis() as u64 / 2))
}
