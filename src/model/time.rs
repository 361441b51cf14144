//! Points in time. Lengths of time are `std::time::Duration`.

use serde::{Deserialize, Serialize};
use std::num::NonZeroU64;
use std::ops::{Add, AddAssign, Sub};
use std::time::Duration;

/// A millisecond of the monotonic clock. Unlike the standard library's, it can be made from a
/// number: by a simulator, or from the snapshot of the process before a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct Instant(NonZeroU64);

impl Instant {
    /// The number is stored plus one, so that an `Option<Instant>` takes no more room.
    pub const fn from_millis(millis: u64) -> Instant {
        Instant(NonZeroU64::MIN.saturating_add(millis))
    }

    pub const fn millis(self) -> u64 {
        self.0.get() - 1
    }

    /// Moves a deadline that stands for a date, after the wall clock has stepped by `seconds`.
    pub fn after_step(self, seconds: i64) -> Instant {
        Instant::from_millis(self.millis().saturating_add_signed(seconds.saturating_mul(-1000)))
    }

    /// Returns the time until `later`, or zero if that has passed.
    pub fn until(self, later: Instant) -> Duration {
        Duration::from_millis(later.millis().saturating_sub(self.millis()))
    }
}

impl From<u64> for Instant {
    fn from(millis: u64) -> Instant {
        Instant::from_millis(millis)
    }
}

impl From<Instant> for u64 {
    fn from(instant: Instant) -> u64 {
        instant.millis()
    }
}

/// The default instant lies before anything has happened.
impl Default for Instant {
    fn default() -> Instant {
        Instant::from_millis(0)
    }
}

impl Add<Duration> for Instant {
    type Output = Instant;

    fn add(self, length: Duration) -> Instant {
        Instant(self.0.saturating_add(length.as_millis() as u64))
    }
}

impl AddAssign<Duration> for Instant {
    fn add_assign(&mut self, length: Duration) {
        *self = *self + length;
    }
}

impl Sub<Duration> for Instant {
    type Output = Instant;

    fn sub(self, length: Duration) -> Instant {
        Instant::from_millis(self.millis().saturating_sub(length.as_millis() as u64))
    }
}

/// Both clocks, read once for a whole pass of the loop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub instant: Instant,
    /// The wall clock is for dates only, as it can jump.
    pub unix_seconds: u64,
}

/// When something next needs the loop. The more urgent is the smaller, so `min` combines them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    Now,
    At(Instant),
    /// There is no work until a socket has news.
    Never,
}

impl Wake {
    pub fn now_if(has_work: bool) -> Wake {
        if has_work { Wake::Now } else { Wake::Never }
    }

    pub fn is_due(self, now: Instant) -> bool {
        self <= Wake::At(now)
    }

    /// How long the loop may sleep; `None` for as long as it likes.
    pub fn timeout(self, now: Instant) -> Option<Duration> {
        match self {
            Wake::Now => Some(Duration::ZERO),
            Wake::At(due) => Some(now.until(due)),
            Wake::Never => None,
        }
    }
}

impl From<Option<Instant>> for Wake {
    fn from(deadline: Option<Instant>) -> Wake {
        deadline.map_or(Wake::Never, Wake::At)
    }
}

/// Gives the seconds by which the host's local time is ahead of UTC, at a Unix time.
#[derive(Clone, Copy, Debug)]
pub struct TimeZone(pub fn(u64) -> i64);

impl TimeZone {
    /// The local date at a Unix time, as `2026-12-31`.
    pub fn date(self, unix_seconds: u64) -> String {
        /// The formatter knows no later year than 9999.
        const LAST_SECOND: u64 = 253_402_300_799;
        let offset = self.0(unix_seconds.min(LAST_SECOND));
        let local = unix_seconds.saturating_add_signed(offset).min(LAST_SECOND);
        let time = std::time::UNIX_EPOCH + Duration::from_secs(local);
        let mut text = humantime::format_rfc3339_seconds(time).to_string();
        text.truncate("2000-01-01".len());
        text
    }
}

impl Default for TimeZone {
    fn default() -> TimeZone {
        TimeZone(|_| 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_never_runs_below_zero() {
        let (start, second) = (Instant::from_millis(0), Duration::from_secs(1));
        assert_eq!(start - second, start);
        assert_eq!((start + second).until(start), Duration::ZERO);
        assert_eq!(start.until(start + second), second);
    }

    #[test]
    fn the_more_urgent_wake_wins() {
        let [early, late] = [5, 9].map(Instant::from_millis);
        assert_eq!(Wake::Never.min(Wake::At(late)).min(Wake::At(early)), Wake::At(early));
        assert!(Wake::Now.is_due(early) && Wake::At(early).is_due(early));
        assert!(!Wake::At(late).is_due(early) && !Wake::Never.is_due(late));
    }
}
