//! The clock that all deadlines go by. It stands still while the server is held up, by a reload, a
//! swapping machine or SIGSTOP, so that the server's own pause is nobody's time.

use crate::limits::PAUSE_THRESHOLD;
use crate::model::{Instant, Moment};
use crate::sys::clock::{monotonic_nanos, unix_seconds};
use std::time::Duration;

pub struct Clock {
    /// The monotonic clock's nanoseconds at the latest reading.
    read_at: u64,
    /// The value of `read_at`, less all pauses.
    nanos: u64,
}

impl Clock {
    /// `stopped_at` is where the clock of the binary before a reload stood.
    pub fn start(stopped_at: Option<Instant>) -> Clock {
        let read_at = monotonic_nanos();
        Clock { read_at, nanos: stopped_at.map_or(read_at, |it| it.millis() * 1_000_000) }
    }

    /// Returns the time of the latest reading.
    pub fn instant(&self) -> Instant {
        Instant::from_millis(self.nanos / 1_000_000)
    }

    pub fn moment(&self) -> Moment {
        Moment { instant: self.instant(), unix_seconds: unix_seconds() }
    }

    /// Reads the clock, and returns the nanoseconds since the last reading. `sleep` is how long the
    /// loop meant to sleep in between.
    #[inline]
    pub fn read(&mut self, sleep: Option<Duration>) -> u64 {
        self.advance_to(monotonic_nanos(), sleep)
    }

    /// Nobody knows when in a sleep the pause began, so none of that sleep counts.
    #[inline]
    fn advance_to(&mut self, now: u64, sleep: Option<Duration>) -> u64 {
        let elapsed = now - std::mem::replace(&mut self.read_at, now);
        if sleep.is_none_or(|sleep| u128::from(elapsed) <= (sleep + PAUSE_THRESHOLD).as_nanos()) {
            self.nanos += elapsed;
        }
        elapsed
    }
}

/// Linux lets a poll oversleep by up to 1/200 of its time, to save power. So a long sleep ends
/// early, and the short one that follows is punctual.
#[inline]
pub fn without_slack(sleep: Duration) -> Duration {
    sleep - Duration::from_millis(8 * sleep.as_secs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_and_work_count_and_a_pause_does_not() {
        let mut clock = Clock::start(Some(Instant::from_millis(0)));
        let mut pass = |millis: u64, sleep: Option<u64>| {
            clock.advance_to(clock.read_at + millis * 1_000_000, sleep.map(Duration::from_millis));
            clock.instant().millis()
        };
        assert_eq!(pass(60_000, None), 60_000);
        assert_eq!(pass(1005, Some(1000)), 61_005);
        assert_eq!(pass(9000, Some(1000)), 61_005);
        assert_eq!(pass(500, Some(0)), 61_005);
        assert_eq!(pass(5, Some(0)), 61_010);
    }
}
