//! When moves fall due at a fixed rate. The tables take turns: of `n`, table `t` has the
//! slots `t`, `t + n`, `t + 2n` and so on, whether or not the server keeps up.

use mio::unix::SourceFd;
use mio::{Interest, Registry, Token};
use rustix::time::{Itimerspec, TimerfdClockId, TimerfdFlags, TimerfdTimerFlags, Timespec};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::time::{Duration, Instant};

pub struct Schedule {
    start: Instant,
    moves_per_second: u32,
    tables: u64,
    /// Every slot below this one is due.
    released: u64,
    /// A timerfd, because the poll's own timeout is rounded up to a millisecond, which would count
    /// as latency.
    alarm: OwnedFd,
}

impl Schedule {
    pub fn start(rate: u32, tables: usize, registry: &Registry, token: Token) -> io::Result<Self> {
        let alarm = rustix::time::timerfd_create(TimerfdClockId::Monotonic, TimerfdFlags::CLOEXEC)?;
        registry.register(&mut SourceFd(&alarm.as_raw_fd()), token, Interest::READABLE)?;
        let start = Instant::now();
        Ok(Schedule { start, moves_per_second: rate, tables: tables as u64, released: 0, alarm })
    }

    /// The next table that has had a move fall due by `now`.
    pub fn release(&mut self, now: Instant) -> Option<usize> {
        (self.time_of(self.released) <= now).then(|| {
            self.released += 1;
            ((self.released - 1) % self.tables) as usize
        })
    }

    /// When a table's next move fell due, or `None` if it is not due yet.
    pub fn due(&self, table: usize, moves_made: u64) -> Option<Instant> {
        let slot = moves_made * self.tables + table as u64;
        (slot < self.released).then(|| self.time_of(slot))
    }

    /// Sets the timer to wake the poll at the next slot.
    pub fn set_alarm(&self) -> io::Result<()> {
        let wait = self.time_of(self.released).saturating_duration_since(Instant::now());
        // Zero would switch the timer off.
        let it_value = wait.max(Duration::from_nanos(1)).try_into().map_err(io::Error::other)?;
        let once = Itimerspec { it_interval: Timespec::default(), it_value };
        rustix::time::timerfd_settime(&self.alarm, TimerfdTimerFlags::empty(), &once)?;
        Ok(())
    }

    fn time_of(&self, slot: u64) -> Instant {
        self.start + Duration::from_secs(slot) / self.moves_per_second
    }
}
