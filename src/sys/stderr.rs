//! Standard error for a process that must not wait for whoever reads it.
//!
//! Making the descriptor non-blocking would do the same to the shell and to every other process
//! that shares it, so each write asks first whether there is room.

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A pipe that has room at all takes this much without blocking.
const PIECE_BYTES: usize = libc::PIPE_BUF;

/// The count of dropped lines. It is atomic only because the logger must be `Sync`.
static DROPPED: AtomicU32 = AtomicU32::new(0);

/// A writer to standard error that takes one line per write, and drops it if there is no room.
pub struct Lossy;

impl Write for Lossy {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let is_written = |piece| has_room() && io::stderr().write_all(piece).is_ok();
        if !line.chunks(PIECE_BYTES).all(is_written) {
            DROPPED.fetch_add(1, Relaxed);
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn has_room() -> bool {
    let stderr = io::stderr();
    let mut polled = [PollFd::new(&stderr, PollFlags::OUT)];
    poll(&mut polled, Some(&Timespec::default())).is_ok() && polled[0].revents() == PollFlags::OUT
}

/// How many lines were dropped since the last call.
pub fn take_dropped() -> u64 {
    if DROPPED.load(Relaxed) == 0 { 0 } else { DROPPED.swap(0, Relaxed).into() }
}
