//! Clocks as plain numbers. An `Instant` could not be handed to the next binary.

use rustix::time::{self, ClockId, Itimerspec, Timespec, clock_gettime};
use rustix::time::{TimerfdClockId, TimerfdFlags, TimerfdTimerFlags};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};

pub fn monotonic_nanos() -> u64 {
    nanos(ClockId::Monotonic)
}

/// The processor time that this thread has used.
pub fn cpu_nanos() -> u64 {
    nanos(ClockId::ThreadCPUTime)
}

fn nanos(clock: ClockId) -> u64 {
    let time = clock_gettime(clock);
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

pub fn unix_seconds() -> u64 {
    clock_gettime(ClockId::RealtimeCoarse).tv_sec.max(0) as u64
}

/// A descriptor that becomes readable when the wall clock is set.
pub struct WallClockAlarm(OwnedFd);

impl WallClockAlarm {
    pub fn new() -> std::io::Result<WallClockAlarm> {
        let flags = TimerfdFlags::CLOEXEC | TimerfdFlags::NONBLOCK;
        let alarm = WallClockAlarm(time::timerfd_create(TimerfdClockId::Realtime, flags)?);
        alarm.arm();
        Ok(alarm)
    }

    /// Call it again after each event. The timer itself never ends: only its cancelling is wanted.
    pub fn arm(&self) {
        let [it_interval, it_value] =
            [0, i32::MAX].map(|it| Timespec { tv_sec: it.into(), tv_nsec: 0 });
        let flags = TimerfdTimerFlags::ABSTIME | TimerfdTimerFlags::CANCEL_ON_SET;
        let _ = time::timerfd_settime(&self.0, flags, &Itimerspec { it_interval, it_value });
    }
}

impl AsRawFd for WallClockAlarm {
    fn as_raw_fd(&self) -> RawFd {
        self.0.as_raw_fd()
    }
}
