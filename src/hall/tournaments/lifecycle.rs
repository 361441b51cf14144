//! The course of a tournament: its start, a pause, a restart of the server, and its end.

use super::runner::{Runner, Times};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::limits::{FINISHED_KEPT_TIME, LONGEST_TOURNAMENT_WAIT, RESTART_GRACE_TIME};
use crate::model::Instant;
use crate::tournament::{Finish, State, TournamentError};
use std::mem::take;
use std::time::Duration;

impl Runner {
    pub fn start(&mut self, now: Instant) -> Result<(), TournamentError> {
        self.change_head().rounds = self.data.plan()?;
        self.times.begin = None;
        self.attendance.iter_mut().for_each(|it| it.was_here = it.is_here);
        self.resume(now);
        Ok(())
    }

    /// Pauses the tournament. Games under way go on, but none starts, and nobody is a no-show.
    pub fn pause(&mut self, now: Instant) {
        let Times { begin, arena_end, grace, .. } = take(&mut self.times);
        let left = |at| now.until(at).as_millis() as u32;
        (self.times.grace, self.room.lacks_players) = (grace, false);
        self.attendance.iter_mut().for_each(|it| it.deadline = None);
        let head = self.change_head();
        head.state = State::Paused;
        head.millis_left = arena_end.map_or(head.millis_left, left);
        let details = &mut self.data.extras.details;
        details.break_millis = begin.map_or(details.break_millis, |at| left(at).max(1));
        self.queue_all();
    }

    /// Pauses the tournament and its games, which the entrants' next visits set aside.
    pub fn adjourn(&mut self, now: Instant) {
        self.pause(now);
        if !std::mem::replace(&mut self.data.extras.details.is_adjourned, true) {
            self.attendance.iter_mut().for_each(|it| it.told = None);
        }
    }

    pub fn resume(&mut self, now: Instant) {
        self.change_head().state = State::Running;
        let after = |millis: u32| (millis > 0).then(|| now + Duration::from_millis(millis.into()));
        let details = &mut self.data.extras.details;
        details.has_pairing_failed = false;
        self.times.arena_end = after(self.data.head.millis_left);
        self.times.begin = self.times.begin.or(after(take(&mut details.break_millis)));
        // A new lesson begins. If nobody is here yet, the room is empty until the class comes.
        if take(&mut details.is_adjourned) {
            let is_nobody_here = !self.people().any(|id| self.is_here(id));
            self.attendance.iter_mut().for_each(|it| it.was_here = it.is_here || is_nobody_here);
        }
        self.queue_all();
    }

    /// Ends the tournament early. A round that has not begun is dropped.
    pub fn stop(&mut self, cx: &mut Context<'_>) {
        self.pause(cx.now);
        let (unbegun, pairings) = (self.unbegun_round(), &self.data.pairings);
        let kept = pairings.partition_point(|it| unbegun.is_none_or(|round| it.round < round));
        if kept < pairings.len() && !pairings[kept..].iter().any(|it| it.was_played()) {
            self.data.pairings.truncate(kept);
            self.data.head.round -= 1;
            let is_kept = |&id: &_| (id as usize) < kept;
            self.attendance.iter_mut().for_each(|it| it.pairings.retain(is_kept));
            self.unsaved.iter_mut().for_each(|it| it.pairings.retain(is_kept));
        } else {
            self.data.extras.details.break_millis = 0;
        }
        self.finish(cx, Finish::Stopped);
    }

    pub fn finish(&mut self, cx: &mut Context<'_>, why: Finish) {
        let head = self.change_head();
        (head.state, head.finish, head.millis_left) = (State::Finished, Some(why), 0);
        log::info!("the tournament {} is over: {}", head.name, why.id());
        (self.times, self.room, self.openings, self.open) = <_>::default();
        self.times.archive = Some(cx.now + FINISHED_KEPT_TIME);
        let extras = &mut self.data.extras;
        (extras.details.is_adjourned, extras.details.has_pairing_failed) = (false, false);
        extras.adjourned.clear();
        for table in take(&mut self.tables).into_values() {
            cx.publish(Happening::CallOffGame(table));
        }
        for name in cx.roster.end_reservations(self.id()) {
            cx.publish(Happening::ReservationEnded(name));
        }
        cx.roster.set_changed(true);
        self.attendance
            .iter_mut()
            .for_each(|it| (it.pairing, it.deadline, it.open) = <_>::default());
        self.wants_table = true;
    }

    /// Takes the tournament up after a restart. Entrants get a grace period, since their absence is
    /// not their fault.
    pub fn recover(&mut self, cx: &Context<'_>) {
        let (head, state) = (&self.data.head, self.state());
        // A host without a clock of its own can wake up in the past.
        let longest =
            if state == State::Open { LONGEST_TOURNAMENT_WAIT } else { head.options.pause() };
        let wait = |at: u64| Duration::from_secs(at.saturating_sub(cx.unix_seconds)).min(longest);
        self.times.begin = head.begins_unix_seconds.map(|at| cx.now + wait(at));
        self.times.grace = Some(cx.now + RESTART_GRACE_TIME);
        self.attendance.iter_mut().for_each(|it| it.is_awaited = !it.is_here);
        self.hold_adjourned_games();
        self.queue_all();
        if state == State::Running {
            self.resume(cx.now);
        }
    }

    /// Ends the grace period. If hardly anybody has come back, the lesson is probably over, so the
    /// tournament is adjourned before forfeits spoil it.
    pub fn end_grace(&mut self, now: Instant) {
        let back = self.people().filter(|&id| !self.attendance(id).is_awaited).count();
        let is_anybody_missing = self.people().any(|id| self.attendance(id).is_awaited);
        if self.state() == State::Running && is_anybody_missing && back < 2 {
            log::warn!(
                "the tournament {} is paused, as its entrants have not come back",
                self.data.head.name
            );
            self.adjourn(now);
        }
        self.attendance.iter_mut().for_each(|it| it.is_awaited = false);
        self.queue_all();
    }

    /// Ends the countdown to the start, or to a round that has been paired.
    pub fn end_countdown(&mut self, now: Instant) {
        self.change_head();
        self.queue_all();
        if self.state() != State::Open {
            return;
        }
        self.data.extras.details.start_with = None;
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
