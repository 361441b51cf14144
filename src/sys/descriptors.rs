//! File descriptors: how many there may be, and passing them through `exec`.

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::io;
use std::os::fd::{AsFd, FromRawFd, OwnedFd, RawFd};

/// Raises the soft limit to the hard one, and gives the limit that holds.
pub fn raise_limit() -> usize {
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    let limit = getrlimit(Resource::Nofile).current;
    limit.and_then(|limit| usize::try_from(limit).ok()).unwrap_or(usize::MAX)
}

/// How many this process has open, if `/proc` says.
pub fn count_open() -> Option<usize> {
    const LISTING: &str = "/proc/self/fd";
    match std::fs::metadata(LISTING).ok()?.len() {
        // Before Linux 6.2 they must be counted, and one of them is the listing itself.
        0 => Some(std::fs::read_dir(LISTING).ok()?.count() - 1),
        count => usize::try_from(count).ok(),
    }
}

pub fn set_inherited(descriptor: impl AsFd, inherited: bool) -> io::Result<()> {
    Ok(fcntl_setfd(descriptor, if inherited { FdFlags::empty() } else { FdFlags::CLOEXEC })?)
}

/// Takes over a descriptor that was inherited, and keeps it from the next `exec`.
///
/// All that this process opens itself is close-on-exec, and so is whatever has been adopted once.
/// So one without that flag has no owner yet, and any other is refused.
pub fn adopt(number: RawFd) -> io::Result<OwnedFd> {
    // SAFETY: F_GETFD takes no pointer, and only reports an error for a number that is not open.
    let flags = unsafe { libc::fcntl(number, libc::F_GETFD) };
    if flags != 0 || number <= libc::STDERR_FILENO {
        return Err(io::Error::other(format!("descriptor {number} was not inherited")));
    }
    // SAFETY: it is open and, as shown above, nothing else in this process owns it.
    let descriptor = unsafe { OwnedFd::from_raw_fd(number) };
    set_inherited(&descriptor, false)?;
    Ok(descriptor)
}
