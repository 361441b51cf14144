//! The hall's deadlines, each by a name that says what it is for.

use crate::model::{ChallengeId, LinkId};
use crate::model::{Instant, InvitationId, PlayerId, RematchId, TableId, TimerHeap, Wake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// A newcomer must give a name by then.
    Name(PlayerId),
    /// A player must give a password by then, or their place in the password queue is checked
    /// again.
    Password(PlayerId),
    /// A player who has lost the connection must be back by then.
    ComeBack(PlayerId),
    Invitation(InvitationId),
    Challenge(ChallengeId),
    Link(LinkId),
    /// The other player must agree to the rematch by then.
    Rematch(RematchId),
    /// The game's clock is checked then. The mover may have been given more time since.
    Flag(TableId),
}

/// A heap for each kind of timer, because a heap finds an entry by its slot.
#[derive(Debug, Default)]
pub struct Timers {
    names: TimerHeap<PlayerId>,
    passwords: TimerHeap<PlayerId>,
    come_backs: TimerHeap<PlayerId>,
    invitations: TimerHeap<InvitationId>,
    challenges: TimerHeap<ChallengeId>,
    links: TimerHeap<LinkId>,
    rematches: TimerHeap<RematchId>,
    flags: TimerHeap<TableId>,
}

/// Calls a method of the timer's own heap, with its id.
macro_rules! on_heap {
    ($timers:ident, $timer:ident, $method:ident $(, $argument:expr)?) => {
        match $timer {
            Timer::Name(id) => $timers.names.$method(id $(, $argument)?),
            Timer::Password(id) => $timers.passwords.$method(id $(, $argument)?),
            Timer::ComeBack(id) => $timers.come_backs.$method(id $(, $argument)?),
            Timer::Invitation(id) => $timers.invitations.$method(id $(, $argument)?),
            Timer::Challenge(id) => $timers.challenges.$method(id $(, $argument)?),
            Timer::Link(id) => $timers.links.$method(id $(, $argument)?),
            Timer::Rematch(id) => $timers.rematches.$method(id $(, $argument)?),
            Timer::Flag(id) => $timers.flags.$method(id $(, $argument)?),
        }
    };
}

impl Timers {
    /// Sets a timer, or moves it if it is already running.
    pub fn set(&mut self, timer: Timer, due: Instant) {
        on_heap!(self, timer, set, due);
    }

    pub fn get(&self, timer: Timer) -> Option<Instant> {
        on_heap!(self, timer, get)
    }

    pub fn clear(&mut self, timer: Timer) {
        on_heap!(self, timer, clear);
    }

    pub fn is_come_back_due(&self, now: Instant) -> bool {
        self.come_backs.first().is_some_and(|(due, _)| due <= now)
    }

    pub fn wake(&self) -> Wake {
        Wake::from(self.first().map(|(due, _)| due))
    }

    /// Removes the earliest timer, if it is due.
    pub fn pop_due(&mut self, now: Instant) -> Option<Timer> {
        let (_, timer) = self.first().filter(|&(due, _)| due <= now)?;
        self.clear(timer);
        Some(timer)
    }

    #[inline]
    fn first(&self) -> Option<(Instant, Timer)> {
        let firsts = [
            self.names.first().map(|(due, id)| (due, Timer::Name(id))),
            self.passwords.first().map(|(due, id)| (due, Timer::Password(id))),
            self.come_backs.first().map(|(due, id)| (due, Timer::ComeBack(id))),
            self.invitations.first().map(|(due, id)| (due, Timer::Invitation(id))),
            self.challenges.first().map(|(due, id)| (due, Timer::Challenge(id))),
            self.links.first().map(|(due, id)| (due, Timer::Link(id))),
            self.rematches.first().map(|(due, id)| (due, Timer::Rematch(id))),
            self.flags.first().map(|(due, id)| (due, Timer::Flag(id))),
        ];
        firsts.into_iter().flatten().min_by_key(|&(due, _)| due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_player_has_many_timers_and_the_earliest_of_all_comes_first() {
        let (player, at) = (PlayerId::default(), Instant::from_millis);
        let mut timers = Timers::default();
        timers.set(Timer::Password(player), at(30));
        timers.set(Timer::ComeBack(player), at(20));
        timers.set(Timer::Flag(TableId::default()), at(10));
        timers.clear(Timer::Flag(TableId::default()));
        assert_eq!((timers.wake(), timers.pop_due(at(19))), (Wake::At(at(20)), None));
        assert_eq!(timers.pop_due(at(99)), Some(Timer::ComeBack(player)));
        assert_eq!(timers.pop_due(at(99)), Some(Timer::Password(player)));
        assert_eq!(timers.wake(), Wake::Never);
    }
}
