//! When the workers need their priority back.
//!
//! Workers run at idle priority, so the loop takes its core from them the moment it wakes. On a host
//! that other programs keep busy they would then never run, and nobody could log in. So the loop
//! watches their processor time while they owe a reply.

use crate::limits::{STARVATION_WINDOW, STARVATION_WINDOWS_BY_LOOP};
use crate::model::{Instant, Wake};
use std::time::Duration;

/// Nanoseconds of processor time so far.
#[derive(Clone, Copy, Default)]
pub struct CpuTimes {
    pub of_workers: u64,
    pub of_loop: u64,
}

#[derive(Default)]
pub struct Starvation {
    /// When the present window began, and the times then. Most jobs are done before a first reading.
    window: Option<(Instant, Option<CpuTimes>)>,
    /// The windows in a row in which the workers have hardly run.
    lean_windows: u32,
}

impl Starvation {
    pub fn wake(&self) -> Wake {
        let length = |times: Option<_>| STARVATION_WINDOW / if times.is_some() { 1 } else { 4 };
        self.window.map(|(start, times)| start + length(times)).into()
    }

    /// Call it in each pass in which a worker owes a reply.
    pub fn begin(&mut self, now: Instant) {
        self.window.get_or_insert((now, None));
    }

    /// Whether the workers have had too little time, which is starvation unless they wait for a disk.
    pub fn watch(&mut self, now: Instant, read: impl FnOnce() -> CpuTimes) -> bool {
        let due = self.window.filter(|_| self.wake().is_due(now));
        let Some((start, before)) = due else { return false };
        let times = read();
        self.window = Some((now, Some(times)));
        let Some(before) = before else { return false };
        let is_under_a_tenth = |nanos| 10 * Duration::from_nanos(nanos) < start.until(now);
        let is_lean = is_under_a_tenth(times.of_workers.saturating_sub(before.of_workers));
        self.lean_windows = if is_lean { self.lean_windows + 1 } else { 0 };
        let is_loop_busy =
            2 * Duration::from_nanos(times.of_loop - before.of_loop) > start.until(now);
        is_lean && (!is_loop_busy || self.lean_windows >= STARVATION_WINDOWS_BY_LOOP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds until starvation is found, with these percentages of the processor.
    fn found_after(workers: u64, the_loop: u64) -> Option<u64> {
        let mut starvation = Starvation::default();
        starvation.begin(Instant::from_millis(0));
        (0..1000).find(|&millis| {
            let [of_workers, of_loop] = [workers, the_loop].map(|share| share * millis * 10_000);
            starvation.watch(Instant::from_millis(millis), || CpuTimes { of_workers, of_loop })
        })
    }

    #[test]
    fn workers_give_way_to_the_loop_for_a_while_and_to_other_programs_hardly_at_all() {
        assert_eq!(found_after(60, 40), None);
        assert_eq!(found_after(0, 5), Some(10));
        assert_eq!(found_after(0, 100), Some(202));
    }
}
