//! Clocks as plain numbers. An `Instant` could not be handed to the next binary.

use rustix::time::{ClockId, clock_gettime};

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
