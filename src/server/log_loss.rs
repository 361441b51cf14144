//! Accounts for the lines that the log had no room for.

use crate::dialect::metrics::LoopCounters;
use crate::sys::stderr;

#[derive(Default)]
pub struct LogLoss {
    unreported: u64,
}

impl LogLoss {
    /// The metrics show them at once, and the log itself when it is read again.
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
