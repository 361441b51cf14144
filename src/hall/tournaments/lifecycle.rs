//! The course of a tournament: its start, a pause, a restart of the server, and its end.

use super::runner::{Runner, Times};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::limits::{LONGEST_TOURNAMENT_WAIT, RESTART_GRACE_TIME};
use crate::model::Instant;
use crate::tournament::{Finish, State, TournamentError};
use std::time::Duration;

impl Runner {
    pub fn start(&mut self, now: Instant) -> Result<(), TournamentError> {
        self.change_head().rounds = self.data.plan()?;
        self.times.begin = None;
        self.resume(now);
        Ok(())
    }

    /// Pauses the tournament. Games under way go on, but none starts, and nobody is a no-show.
    pub fn pause(&mut self, now: Instant) {
        let end = self.times.arena_end;
        self.times = Times { grace: self.times.grace, ..Times::default() };
        self.attendance.iter_mut().for_each(|it| it.deadline = None);
        let head = self.change_head();
        head.state = State::Paused;
        head.millis_left = end.map_or(head.millis_left, |end| now.until(end).as_millis() as u32);
        self.queue_all();
    }

    pub fn resume(&mut self, now: Instant) {
        self.change_head().state = State::Running;
        let left = Duration::from_millis(self.data.head.millis_left.into());
        self.times.arena_end = (!left.is_zero()).then(|| now + left);
        self.queue_all();
    }

    pub fn finish(&mut self, cx: &mut Context<'_>, why: Finish) {
        let head = self.change_head();
        (head.state, head.finish, head.millis_left) = (State::Finished, Some(why), 0);
        log::info!("the tournament {} is over: {}", head.name, why.id());
        (self.times, self.openings) = <_>::default();
        for table in std::mem::take(&mut self.tables).into_values() {
            cx.publish(Happening::CallOffGame(table));
        }
        for name in cx.roster.end_reservations(self.data.head.id) {
            cx.publish(Happening::ReservationEnded(name));
        }
        cx.roster.set_changed(true);
        self.index_pairings();
        self.queue_all();
    }

    /// Takes the tournament up after a restart. Entrants get a grace period, since their absence is
    /// not their fault.
    pub fn recover(&mut self, cx: &Context<'_>) {
        let (head, state) = (&self.data.head, self.state());
        if state == State::Finished {
            return;
        }
        // A host without a clock of its own can wake up in the past.
        let longest =
            if state == State::Open { LONGEST_TOURNAMENT_WAIT } else { head.options.pause() };
        let wait = |at: u64| Duration::from_secs(at.saturating_sub(cx.unix_seconds)).min(longest);
        self.times.begin = head.begins_unix_seconds.map(|at| cx.now + wait(at));
        self.times.grace = Some(cx.now + RESTART_GRACE_TIME);
        self.attendance.iter_mut().for_each(|it| it.is_awaited = true);
        if state == State::Running {
            self.resume(cx.now);
        }
    }

    /// Ends the grace period. If hardly anybody has come back, the lesson is probably over, so the
    /// tournament is paused before forfeits spoil it.
    pub fn end_grace(&mut self, now: Instant) {
        let people = || self.data.active().filter(|&id| self.data.entrant(id).level.is_none());
        let back = people().filter(|&id| !self.attendance(id).is_awaited).count();
        if self.state() == State::Running && back < people().count().min(2) {
            log::warn!(
                "the tournament {} is paused, as its entrants have not come back",
                self.data.head.name
            );
            self.pause(now);
        }
        self.attendance.iter_mut().for_each(|it| it.is_awaited = false);
    }

    /// Ends the countdown to the start, or to a round that has been paired.
    pub fn end_countdown(&mut self, now: Instant) {
        self.change_head();
        self.queue_all();
        if self.state() != State::Open {
            return;
        }
        // No organizer is there to be asked, and fewer rounds are better than none.
        if let Err(TournamentError::TooManyRounds { opponents, .. }) = self.data.plan() {
            self.data.head.options.rounds = Some(opponents as u32);
        }
        if let Err(cause) = self.start(now) {
            log::warn!(
                "the tournament {} cannot start, and stays open: {cause:?}",
                self.data.head.name
            );
        }
    }
}
