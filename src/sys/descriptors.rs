//! File descriptors: how many there may be, and passing them to another program.

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::net::{self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd, RawFd};

/// Raises the soft limit on descriptors to the hard one, and returns the limit now in force.
pub fn raise_limit() -> usize {
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    let limit = getrlimit(Resource::Nofile).current;
    limit.and_then(|limit| usize::try_from(limit).ok()).unwrap_or(usize::MAX)
}

/// How many descriptors this process has open, if `/proc` says.
pub fn count_open() -> Option<usize> {
    const LISTING: &str = "/proc/self/fd";
    match std::fs::metadata(LISTING).ok()?.len() {
        // Before Linux 6.2 they must be counted, and one of them is the listing itself.
        0 => Some(std::fs::read_dir(LISTING).ok()?.count() - 1),
        count => usize::try_from(count).ok(),
    }
}

/// Sends one message with two descriptors over a Unix socket.
pub fn send(socket: impl AsFd, message: &[u8], pair: [BorrowedFd<'_>; 2]) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(2))];
    let mut rights = SendAncillaryBuffer::new(&mut space);
    rights.push(SendAncillaryMessage::ScmRights(&pair));
    net::sendmsg(socket, &[IoSlice::new(message)], &mut rights, SendFlags::NOSIGNAL)?;
    Ok(())
}

/// Receives what `send` has sent: the message's length, and its descriptors if they had room.
pub fn receive(socket: impl AsFd, message: &mut [u8]) -> io::Result<(usize, Option<[OwnedFd; 2]>)> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(2))];
    let mut rights = RecvAncillaryBuffer::new(&mut space);
    let got =
        net::recvmsg(socket, &mut [IoSliceMut::new(message)], &mut rights, RecvFlags::empty())?;
    let pair = rights.drain().find_map(|it| match it {
        RecvAncillaryMessage::ScmRights(mut all) => Some([all.next()?, all.next()?]),
        _ => None,
    });
    Ok((got.bytes, pair))
}

pub fn set_inherited(descriptor: impl AsFd, inherited: bool) -> io::Result<()> {
    Ok(fcntl_setfd(descriptor, if inherited { FdFlags::empty() } else { FdFlags::CLOEXEC })?)
}

/// Takes ownership of an inherited descriptor, and marks it close-on-exec.
///
/// Every descriptor that this process has opened or adopted is close-on-exec. So one without that
/// flag has no owner yet, and any other is refused.
pub fn adopt(number: RawFd) -> io::Result<OwnedFd> {
    // SAFETY: F_GETFD takes no pointer, and only reports an error for a number that is not open.
    let flags = unsafe { libc::fcntl(number, libc::F_GETFD) };
    if flags != 0 || number <= libc::STDERR_FILENO {
        return Err(not_inherited(number));
    }
    // SAFETY: it is open and, as shown above, nothing else in this process owns it.
    let descriptor = unsafe { OwnedFd::from_raw_fd(number) };
    set_inherited(&descriptor, false)?;
    Ok(descriptor)
}

/// Makes `target` refer to `source`'s file, for an owner that cannot be built from a descriptor.
pub fn replace(target: impl AsFd, source: OwnedFd) -> io::Result<()> {
    // SAFETY: both are open, and `target` stays open and its owner's; no pointer is passed.
    match unsafe { libc::dup3(source.as_raw_fd(), target.as_fd().as_raw_fd(), libc::O_CLOEXEC) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Adopts the descriptors that a snapshot lists, without checking each. Two system calls for each,
/// as in `adopt`, would be a quarter of a reload's pause.
#[derive(Default)]
pub struct Adoptions {
    /// Whether each descriptor has been adopted, indexed by its number.
    is_taken: Vec<bool>,
}

impl Adoptions {
    /// Takes ownership of `number`, which the previous binary must have listed as left open.
    pub fn adopt(&mut self, number: RawFd) -> io::Result<OwnedFd> {
        let index = usize::try_from(number).ok().filter(|_| number > libc::STDERR_FILENO);
        let index = index.ok_or_else(|| not_inherited(number))?;
        self.is_taken.resize(self.is_taken.len().max(index + 1), false);
        if std::mem::replace(&mut self.is_taken[index], true) {
            return Err(not_inherited(number));
        }
        // SAFETY: it has stayed open through the `exec`, so nothing here can have been given its
        // number, and it is taken only once.
        Ok(unsafe { OwnedFd::from_raw_fd(number) })
    }

    /// Marks all adopted descriptors close-on-exec, a range of numbers at a time.
    pub fn finish(self) -> io::Result<()> {
        let mut end = 0;
        for run in self.is_taken.chunk_by(|one, next| one == next) {
            let first = end;
            end += run.len() as RawFd;
            // Linux before 5.11 cannot mark a range, and a reload must not fail this late.
            if run[0] && !mark_range(first, end - 1) {
                (first..end).try_for_each(|number| adopt(number).map(std::mem::forget))?;
            }
        }
        Ok(())
    }
}

fn mark_range(first: RawFd, last: RawFd) -> bool {
    // SAFETY: with this flag nothing is closed, and no pointer is passed.
    unsafe { libc::syscall(libc::SYS_close_range, first, last, libc::CLOSE_RANGE_CLOEXEC) == 0 }
}

fn not_inherited(number: RawFd) -> io::Error {
    io::Error::other(format!("descriptor {number} was not inherited"))
}
