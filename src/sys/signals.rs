//! Signals as input to the loop. They stay blocked for good, and the mask survives `exec`, so one
//! that comes in the middle of a reload just waits for the new binary.

use std::fs::File;
use std::io::{self, Read};
use std::mem::{MaybeUninit, offset_of};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Stop,
    /// SIGHUP, which the kernel itself sends only when a terminal has gone.
    HangUp {
        by_kernel: bool,
    },
    ChildEnded,
}

pub struct Signals(File);

impl Signals {
    /// Blocks the signals, and opens a descriptor to read them from. Workers inherit the mask, so
    /// Ctrl-C at a terminal does not end them ahead of the server.
    pub fn block() -> io::Result<Signals> {
        let handled = [libc::SIGTERM, libc::SIGINT, libc::SIGHUP, libc::SIGCHLD];
        // While blocked, SIGPIPE and SIGXFSZ become errors of the write. Ignoring SIGPIPE would not
        // do: a failed `exec` resets that.
        let blocked = set_of(&[&handled[..], &[libc::SIGPIPE, libc::SIGXFSZ]].concat());
        // SAFETY: the set is initialised, and a null pointer declines the old mask.
        unsafe { libc::sigprocmask(libc::SIG_BLOCK, &blocked, std::ptr::null_mut()) };
        // SAFETY: the set is initialised, and -1 asks for a new descriptor.
        match unsafe {
            libc::signalfd(-1, &set_of(&handled), libc::SFD_NONBLOCK | libc::SFD_CLOEXEC)
        } {
            -1 => Err(io::Error::last_os_error()),
            // SAFETY: the descriptor is new, so nothing else owns it.
            descriptor => Ok(Signals(unsafe { File::from_raw_fd(descriptor) })),
        }
    }

    pub fn next(&mut self) -> Option<Signal> {
        let mut record = [0; size_of::<libc::signalfd_siginfo>()];
        self.0.read_exact(&mut record).ok()?;
        let field = |offset: usize| record[offset..].first_chunk().copied().map(i32::from_ne_bytes);
        let code = field(offset_of!(libc::signalfd_siginfo, ssi_code))?;
        Some(match field(offset_of!(libc::signalfd_siginfo, ssi_signo))? {
            libc::SIGHUP => Signal::HangUp { by_kernel: code == libc::SI_KERNEL },
            libc::SIGCHLD => Signal::ChildEnded,
            _ => Signal::Stop,
        })
    }
}

impl AsRawFd for Signals {
    fn as_raw_fd(&self) -> RawFd {
        self.0.as_raw_fd()
    }
}

/// Whether SIGHUP is set to be ignored, as under `nohup`. Being blocked, it is still read.
pub fn is_hang_up_ignored() -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: a null pointer changes nothing, and all zeros are a valid `sigaction`.
    unsafe {
        libc::sigaction(libc::SIGHUP, std::ptr::null(), action.as_mut_ptr());
        action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}

fn set_of(signals: &[i32]) -> libc::sigset_t {
    let mut set = MaybeUninit::zeroed();
    // SAFETY: `sigemptyset` initialises the set, and `sigaddset` only sets a bit in it.
    unsafe {
        libc::sigemptyset(set.as_mut_ptr());
        for &signal in signals {
            libc::sigaddset(set.as_mut_ptr(), signal);
        }
        set.assume_init()
    }
}
