//! Who is here, whom the tournament waits for, and whether the class has gone.

use super::runner::Runner;
use super::status::Whereabouts;
use crate::hall::api::Awaited;
use crate::hall::context::Context;
use crate::hall::roster::Roster;
use crate::limits::{AWAITED_NAMES, EMPTY_ROOM_TIME, GATHERING_TIME, GONE_FOR_EACH_STRAGGLER};
use crate::model::Instant;
use crate::tournament::{EntrantId, Format, PairingId, State};

impl Runner {
    pub fn is_here(&self, id: EntrantId) -> bool {
        self.attendance(id).is_here
    }

    pub fn is_connected(&self, roster: &Roster, id: EntrantId) -> bool {
        self.data.entrant(id).level.is_some() || self.player(roster, id).is_some()
    }

    /// The opponent in the entrant's current pairing.
    pub fn opponent(&self, id: EntrantId) -> Option<EntrantId> {
        self.data.pairing(self.attendance(id).pairing?).opponent_of(id)
    }

    /// Queues an entrant who may have come, gone or become free.
    pub fn note_change(&mut self, cx: &Context<'_>, id: EntrantId) {
        let is_here = self.is_connected(cx.roster, id);
        self.queue(id);
        self.changes += 1;
        let attendance = self.attendance_mut(id);
        if std::mem::replace(&mut attendance.is_here, is_here) == is_here {
            return;
        }
        attendance.was_here = true;
        attendance.is_awaited &= !is_here;
        attendance.has_left &= !is_here;
        self.may_advance = true;
        self.opponent(id).into_iter().for_each(|other| self.queue(other));
        // The first two who come must not have the round to themselves.
        if is_here && std::mem::take(&mut self.room.lacks_players) {
            let is_anybody_missing = self.data.active().any(|it| !self.is_here(it));
            let until = cx.now + self.options().no_show().min(GATHERING_TIME);
            self.times.retry = is_anybody_missing.then_some(until);
        }
    }

    /// Brings `room` up to date, and sets or clears the time at which the tournament adjourns.
    pub fn assess_room(&mut self, now: Instant) {
        let is_in_session = self.is_under_way() && !self.data.details().is_adjourned;
        let is_empty = is_in_session && self.has_class_gone();
        let is_held_up = self.state() == State::Running && (is_empty || self.awaits_the_absent());
        if (is_empty, is_held_up) != (self.room.is_empty, self.room.is_held_up) {
            (self.room.is_empty, self.room.is_held_up) = (is_empty, is_held_up);
            self.changes += 1;
            self.queue_all();
        }
        let due = self.times.bell.unwrap_or(now + self.options().no_show().min(EMPTY_ROOM_TIME));
        let due = due.max(self.times.grace.filter(|_| self.awaits_everybody()).unwrap_or(due));
        self.times.bell = (is_empty || self.room.lacks_players).then_some(due);
    }

    pub fn people(&self) -> impl Iterator<Item = EntrantId> {
        self.data.active().filter(|&id| self.data.entrant(id).level.is_none())
    }

    pub fn awaits_everybody(&self) -> bool {
        self.people().all(|id| self.attendance(id).is_awaited)
    }

    /// Whether those who still have games have gone, but for a few who forgot to log out. Anybody
    /// can be many guests, so guests who go outweigh at most one who stays.
    fn has_class_gone(&self) -> bool {
        let here = self.people().filter(|&id| self.is_here(id)).count();
        let gone = self.people().filter(|&id| {
            let attendance = self.attendance(id);
            let has_account = || self.data.code_of(id).is_none() && !attendance.pairings.is_empty();
            let has_gone = attendance.was_here && !attendance.is_here;
            has_gone && (here < 2 || has_account()) && self.has_more_games(id)
        });
        let is_idle_league = self.data.details().is_league && here == 0 && self.tables.is_empty();
        is_idle_league && !self.open.is_empty() && self.to_play_without_people() == 0
            || gone.count() >= (GONE_FOR_EACH_STRAGGLER * here).max(1)
    }

    /// The open pairings between two levels of the computer.
    fn to_play_without_people(&self) -> usize {
        let is_computer = |id| self.data.entrant(id).level.is_some();
        let computers = self.data.active().filter(|&id| is_computer(id));
        let open = computers.flat_map(|id| &self.attendance(id).open);
        open.filter(|&&it| self.data.pairing(it).sides().all(|(_, id)| is_computer(id))).count()
    }

    fn awaits_the_absent(&self) -> bool {
        if self.options().format == Format::Arena {
            return self.data.active().filter(|&id| self.is_here(id)).nth(1).is_none();
        }
        let mut held = self.attendance.iter().filter_map(|it| it.pairing).peekable();
        let is_stuck = |pairing| {
            let mut sides = self.data.pairing(pairing).sides().map(|(_, id)| self.attendance(id));
            sides.any(|it| it.is_awaited || !it.is_here && !self.tables.contains_key(&pairing))
        };
        self.room.lacks_players || held.peek().is_some() && held.all(is_stuck)
    }

    /// Whether the entrant's current pairing waits for them.
    pub fn holds_up(&self, cx: &Context<'_>, id: EntrantId, pairing: PairingId) -> bool {
        match self.whereabouts(cx, id) {
            Whereabouts::Absent => true,
            Whereabouts::Busy(_) => !self.tables.contains_key(&pairing),
            Whereabouts::Free(_) => false,
        }
    }

    /// The first few whom a game or the next round waits for.
    pub fn awaited(&self, cx: &Context<'_>) -> Vec<Awaited> {
        let awaited = self.data.active().filter_map(|entrant| {
            let attendance = self.attendance(entrant);
            let is_awaited = match attendance.pairing {
                Some(held) => self.holds_up(cx, entrant, held),
                None if attendance.is_here => false,
                None if self.data.details().is_league => !attendance.open.is_empty(),
                None => self.room.lacks_players || self.times.retry.is_some(),
            };
            let round = attendance.pairing.map(|it| self.data.pairing(it).round);
            let no_show_in = self.no_show_in(cx.now, entrant);
            is_awaited.then_some(Awaited {
                entrant,
                is_here: attendance.is_here,
                round,
                no_show_in,
            })
        });
        awaited.take(if self.state() == State::Running { AWAITED_NAMES } else { 0 }).collect()
    }
}
