//! What the loop tells those who monitor it: that it is turning, and that log lines were dropped.

use crate::dialect::metrics::LoopCounters;
use crate::model::{Instant, Wake};
use crate::sys::{stderr, systemd};
use std::time::Duration;

pub struct Watchdog {
    period: Duration,
    /// The next feed on the monotonic clock, which is what systemd goes by.
    next_feed: Duration,
    /// When the watchdog is next fed, on the server's clock, which leaves out pauses.
    due: Wake,
}

impl Watchdog {
    pub fn new() -> Watchdog {
        let period = systemd::watchdog_period();
        let due = Wake::now_if(period.is_some());
        Watchdog {
            period: period.unwrap_or_default().max(Duration::from_millis(1)),
            next_feed: Duration::ZERO,
            due,
        }
    }

    pub fn feed(&mut self, now: Instant, monotonic: Duration) {
        if self.due == Wake::Never {
            return;
        }
        if self.next_feed <= monotonic {
            self.next_feed = monotonic + self.period;
            systemd::feed_watchdog();
        }
        self.due = Wake::At(now + (self.next_feed - monotonic) + Duration::from_millis(1));
    }

    pub fn wake(&self) -> Wake {
        self.due
    }
}

#[derive(Default)]
pub struct LogLoss {
    unreported: u64,
}

impl LogLoss {
    /// Counts dropped log lines. The metrics show them at once, and the log once it is read again.
    pub fn count(&mut self, counters: &mut LoopCounters) {
        let dropped = stderr::take_dropped();
        counters.log_lines_dropped += dropped;
        self.unreported += dropped;
        if self.unreported > 0 && stderr::has_room() {
            log::warn!("lines dropped while the log was not read: {}", self.unreported);
            self.unreported = 0;
        }
    }
}
