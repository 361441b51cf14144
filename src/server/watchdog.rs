//! Shows systemd that the loop is turning, if it has asked for that.

use crate::model::{Instant, Wake};
use crate::sys::systemd;
use std::time::Duration;

pub struct Watchdog {
    period: Duration,
    due: Wake,
}

impl Watchdog {
    pub fn new() -> Watchdog {
        let period = systemd::watchdog_period();
        let due = Wake::now_if(period.is_some());
        Watchdog { period: period.unwrap_or_default().max(Duration::from_millis(1)), due }
    }

    pub fn feed(&mut self, now: Instant) {
        if self.due.is_due(now) {
            self.due = Wake::At(now + self.period);
            systemd::feed_watchdog();
        }
    }

    pub fn wake(&self) -> Wake {
        self.due
    }
}
