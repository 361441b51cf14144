//! The time for a move. All running time is in `Table::deadline`, so postponing the deadline pauses
//! the clock.

use super::Tables;
use super::table::Table;
use crate::games::Seat;
use crate::hall::api::{Rules, TableEvent};
use crate::hall::context::Context;
use crate::hall::timers::Timer;
use crate::limits::{SEARCH_TIME, SHORTEST_WARNING, TIME_WARNING};
use crate::model::{Ending, Instant, Occupant, PlayerId, TableId, TimeControl, whole_seconds};
use std::time::Duration;

impl Tables {
    /// Starts the clock for the next move. Most moves only store their deadline. The timer of the
    /// move before is left running if it comes no later than this move's warning, and `check_clock`
    /// sets it again.
    #[inline]
    pub(super) fn restart_clock(&mut self, cx: &mut Context<'_>, id: TableId) {
        let table = &mut self.tables[id];
        let is_covered = table.terms.is_none() && table.deadline.is_some_and(|due| due > cx.now);
        let allowance = table.allowance(table.move_limit(cx.rules));
        table.deadline = allowance.map(|allowance| cx.now + allowance);
        if let Some(allowance) = allowance.filter(|_| !is_covered) {
            // A clock that is low already has had its warning.
            let lead = Some(table.alarm_lead(cx.rules.move_limit)).filter(|&it| it < allowance);
            let alarm = cx.now + (allowance - lead.unwrap_or_default());
            let is_deadline = Some(alarm) == table.deadline;
            if is_deadline || cx.timers.get(Timer::Flag(id)).is_none_or(|set| alarm < set) {
                cx.timers.set(Timer::Flag(id), alarm);
            }
        }
    }

    pub fn check_clock(&mut self, cx: &mut Context<'_>, id: TableId) {
        let table = &self.tables[id];
        let (Some(left), Some((seat, mover))) = (table.time_left(cx.now), table.mover()) else {
            return;
        };
        let lead = table.alarm_lead(cx.rules.move_limit);
        match mover.player() {
            _ if left > lead => cx.start_timer(Timer::Flag(id), left - lead),
            None => self.hurry_computer(cx, id),
            Some(_) if left.is_zero() => _ = self.forfeit(cx, id, seat, Ending::TimedOut),
            Some(player) => {
                cx.tell(player, &TableEvent::TimeWarning { seconds_left: whole_seconds(left) });
                cx.start_timer(Timer::Flag(id), left);
            }
        }
    }

    /// Shows the clocks to a player or a watcher.
    pub fn show_clocks(&self, cx: &mut Context<'_>, id: PlayerId) {
        if let Some(view) = self.view_of(cx, id) {
            cx.tell(id, &TableEvent::Clocks(view));
        }
    }
}

impl Table {
    fn time_control(&self) -> TimeControl {
        self.terms.as_ref().map(|it| it.terms.time).unwrap_or_default()
    }

    /// The operator's limit for a move. Unless it is chosen, nobody loses to the computer by it.
    #[inline]
    pub fn move_limit(&self, rules: &Rules) -> Option<Duration> {
        let is_for_fun = || self.has_computer() && self.tournament().is_none();
        rules.move_limit.filter(|_| rules.is_move_limit_chosen || !is_for_fun())
    }

    /// The whole time for the move that is due. The operator's limit, `standard`, binds only
    /// people.
    #[inline]
    pub fn allowance(&self, standard: Option<Duration>) -> Option<Duration> {
        let (seat, mover) = self.mover()?;
        let agreed = self.terms.as_ref().and_then(|it| it.allowance(seat));
        agreed.or(standard.filter(|_| mover.player().is_some()))
    }

    /// How long before the deadline a player is warned, or the computer has to move unaided.
    pub fn alarm_lead(&self, standard: Option<Duration>) -> Duration {
        let time = self.time_control();
        let part = |whole: Option<Duration>, parts: u64| {
            Duration::from_millis(whole.unwrap_or_default().as_millis() as u64 / parts)
        };
        let warning = part(time.allowance(standard), 2).min(TIME_WARNING);
        let is_computer = matches!(self.mover(), Some((_, Occupant::Computer { .. })));
        match time {
            TimeControl::Standard => warning,
            TimeControl::PerMove { .. } if is_computer => part(self.allowance(None), 4),
            TimeControl::Clock { .. } if is_computer => part(self.allowance(None), 2),
            _ if warning < SHORTEST_WARNING => Duration::ZERO,
            _ => warning,
        }
    }

    /// How much a search may take of the mover's time. A game has seldom more than ten hard moves.
    pub fn thinking_time(&self, now: Instant) -> Duration {
        let time = self.time_control();
        let left = self.time_left(now).unwrap_or_default();
        SEARCH_TIME.min(match time {
            TimeControl::Standard => SEARCH_TIME,
            TimeControl::PerMove { .. } => left / 2,
            TimeControl::Clock { increment_millis, .. } => {
                (left / 10 + Duration::from_millis(increment_millis.into()) / 2).min(left / 3)
            }
        })
    }

    #[inline]
    pub fn book_move(&mut self, seat: Seat, now: Instant) {
        if let (Some(terms), Some(deadline)) = (&mut self.terms, self.deadline) {
            terms.book_move(seat, now.until(deadline));
        }
    }

    /// Stops the mover's clock when a turn ends without a move.
    pub fn stop_clock(&mut self, now: Instant) {
        let (mover, left) = (self.to_move(), self.time_left(now));
        if let (Some(terms), Some(seat), Some(left)) = (&mut self.terms, mover, left) {
            terms.set_clock(seat, left);
        }
    }
}
