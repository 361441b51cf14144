//! The clock that all deadlines go by. It stands still while the server is held up, by a reload, a
//! swapping machine or SIGSTOP, so that the server's own pause is nobody's time.

use crate::limits::PAUSE_THRESHOLD;
use crate::model::{Instant, Moment};
use crate::sys::clock::{cpu_nanos, monotonic_nanos, unix_seconds};
use std::time::Duration;

/// The processor's clock costs a system call, so it is read at most once in so many nanoseconds.
const CPU_READING_NANOS: u64 = 200_000;

pub struct Clock {
    /// The monotonic clock's nanoseconds at the latest reading.
    read_at: u64,
    /// The value of `read_at`, less all pauses.
    nanos: u64,
    /// The loop's processor time, and the value of `read_at` when that was read.
    cpu: (u64, u64),
    /// The wall clock less this clock, in seconds, when the hall was last told of it.
    wall_offset: Option<i64>,
}

impl Clock {
    /// `stopped_at` is where the clock of the binary before a reload stood.
    pub fn start(stopped_at: Option<Instant>) -> Clock {
        let read_at = monotonic_nanos();
        Clock {
            wall_offset: None,
            read_at,
            cpu: (cpu_nanos(), read_at),
            nanos: stopped_at.map_or(read_at, |it| it.millis() * 1_000_000),
        }
    }

    /// Returns the time of the latest reading.
    pub fn instant(&self) -> Instant {
        Instant::from_millis(self.nanos / 1_000_000)
    }

    pub fn moment(&self) -> Moment {
        Moment { instant: self.instant(), unix_seconds: unix_seconds() }
    }

    /// The seconds by which the wall clock has run away from this one, if that is more than rounding.
    #[inline]
    pub fn take_wall_step(&mut self, now: Moment) -> Option<i64> {
        let offset = now.unix_seconds.cast_signed() - (now.instant.millis() / 1000).cast_signed();
        let step = offset - *self.wall_offset.get_or_insert(offset);
        (step.abs() > 2).then(|| {
            self.wall_offset = Some(offset);
            step
        })
    }

    /// The monotonic clock at the latest reading, with all pauses in it.
    pub fn monotonic(&self) -> Duration {
        Duration::from_nanos(self.read_at)
    }

    /// `sleep` is how long the loop meant to sleep.
    #[inline]
    pub fn begin_pass(&mut self, sleep: Option<Duration>) {
        self.after_sleep(monotonic_nanos(), sleep);
    }

    /// Gives the nanoseconds that the pass has taken, and at most how many of them the loop ran.
    #[inline]
    pub fn end_pass(&mut self) -> (u64, u64) {
        self.after_work(monotonic_nanos(), cpu_nanos)
    }

    /// Nobody knows when in a sleep a pause began, so none of that sleep counts.
    #[inline]
    fn after_sleep(&mut self, now: u64, sleep: Option<Duration>) {
        let elapsed = now - std::mem::replace(&mut self.read_at, now);
        if sleep.is_none_or(|sleep| u128::from(elapsed) <= (sleep + PAUSE_THRESHOLD).as_nanos()) {
            self.nanos += elapsed;
        }
    }

    /// Work always counts, however long it takes, or a client could stop every game's clock.
    #[inline]
    fn after_work(&mut self, now: u64, read_cpu: impl FnOnce() -> u64) -> (u64, u64) {
        let elapsed = now - std::mem::replace(&mut self.read_at, now);
        let mut worked = elapsed;
        if now - self.cpu.1 >= CPU_READING_NANOS {
            let (before, _) = std::mem::replace(&mut self.cpu, (read_cpu(), now));
            worked = elapsed.min(self.cpu.0 - before);
        }
        let is_pause = u128::from(elapsed - worked) > PAUSE_THRESHOLD.as_nanos();
        self.nanos += if is_pause { worked } else { elapsed };
        (elapsed, worked)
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

    const MILLI: u64 = 1_000_000;

    #[test]
    fn sleep_counts_and_a_pause_in_it_does_not() {
        let mut clock = Clock::start(Some(Instant::from_millis(0)));
        let mut sleep = |millis: u64, meant: Option<u64>| {
            clock.after_sleep(clock.read_at + millis * MILLI, meant.map(Duration::from_millis));
            clock.instant().millis()
        };
        assert_eq!(sleep(60_000, None), 60_000);
        assert_eq!(sleep(1005, Some(1000)), 61_005);
        assert_eq!(sleep(9000, Some(1000)), 61_005);
        assert_eq!(sleep(5, Some(0)), 61_010);
    }

    #[test]
    fn of_a_long_pass_only_the_time_without_the_processor_is_a_pause() {
        let mut clock = Clock::start(Some(Instant::from_millis(0)));
        let mut work = |millis: u64, cpu_millis: u64| {
            let cpu = clock.cpu.0 + cpu_millis * MILLI;
            clock.after_work(clock.read_at + millis * MILLI, || cpu);
            clock.instant().millis()
        };
        assert_eq!(work(600, 590), 600);
        assert_eq!(work(500, 2), 602);
        assert_eq!(work(50, 2), 652);
    }
}
