//! Tells the SIGHUP of a terminal that closes from the SIGHUP that asks for a reload.
//!
//! The kernel sends the first kind, and so does a shell, to its jobs, as its terminal goes. A
//! server that was told to outlive the terminal, by `nohup` or `disown`, gets only the second.

use super::token::Source;
use crate::limits::HANG_UP_WINDOW;
use crate::model::Instant;
use crate::sys::signals;
use mio::unix::SourceFd;
use mio::{Interest, Registry};
use rustix::fs::{Mode, OFlags};
use std::os::fd::{AsRawFd, OwnedFd};

#[derive(Default)]
pub struct Terminal {
    /// The controlling terminal, until it closes. A service has none.
    device: Option<OwnedFd>,
    is_ignored: bool,
    closed: Option<Instant>,
    signalled: Option<Instant>,
}

impl Terminal {
    /// Call this before the slow part of a start, as a terminal that has closed cannot be opened.
    pub fn open() -> Terminal {
        let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let device = rustix::fs::open("/dev/tty", flags, Mode::empty()).ok();
        Terminal { device, is_ignored: signals::is_hang_up_ignored(), ..Terminal::default() }
    }

    pub fn watch(&mut self, registry: &Registry) {
        // A hang-up is reported for any interest, and `PRIORITY` keeps typing from being reported.
        self.device.take_if(|device| {
            let source = &mut SourceFd(&device.as_raw_fd());
            registry.register(source, Source::Terminal.token(), Interest::PRIORITY).is_err()
        });
    }

    /// Whether a SIGHUP that has come now is the terminal's.
    pub fn has_sent(&mut self, by_kernel: bool, now: Instant) -> bool {
        self.signalled = Some(now);
        !self.is_ignored && (by_kernel || is_recent(self.closed, now))
    }

    /// Notes that the terminal has closed, and returns whether a recent SIGHUP was the terminal's.
    pub fn note_closed(&mut self, now: Instant) -> bool {
        (self.device, self.closed) = (None, Some(now));
        !self.is_ignored && is_recent(self.signalled, now)
    }
}

fn is_recent(event: Option<Instant>, now: Instant) -> bool {
    event.is_some_and(|then| now <= then + HANG_UP_WINDOW)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_signal_that_comes_with_the_close_is_the_terminals() {
        let (start, mut terminal) = (Instant::from_millis(0), Terminal::default());
        let later = |windows| start + HANG_UP_WINDOW * windows;
        assert!(!terminal.has_sent(false, start));
        assert!(!terminal.note_closed(later(2)), "the server was disowned");
        assert!(!terminal.has_sent(false, later(4)), "and can still be reloaded");

        assert!(terminal.note_closed(later(5)), "the signal came first");
        assert!(terminal.has_sent(false, later(6)), "the close came first");
        assert!(terminal.has_sent(true, later(9)));
    }
}
