//! Talks to systemd. Without a service manager, these functions do nothing.

use sd_notify::NotifyState;
use std::ffi::OsStr;
use std::io;
use std::os::fd::OwnedFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::time::Duration;

/// The sockets of socket units, with their `FileDescriptorName`s.
pub fn activated_sockets() -> io::Result<Vec<(String, OwnedFd)>> {
    let adopt = |(number, name)| {
        // SAFETY: the manager has passed it to this very process, and the server asks only once.
        (name, unsafe { <OwnedFd as std::os::fd::FromRawFd>::from_raw_fd(number) })
    };
    Ok(sd_notify::listen_fds_with_names()?.map(adopt).collect())
}

/// How often to call `feed_watchdog`: twice as often as is asked, as systemd advises.
pub fn watchdog_period() -> Option<Duration> {
    sd_notify::watchdog_enabled().map(|limit| limit / 2)
}

pub fn is_manager() -> bool {
    std::env::var_os("NOTIFY_SOCKET").is_some()
}

pub fn feed_watchdog() {
    notify(&[NotifyState::Watchdog]);
}

pub fn ready() {
    notify(&[NotifyState::Ready]);
}

pub fn reloading() {
    let stamp = NotifyState::monotonic_usec_now().ok();
    notify(&[NotifyState::Reloading].into_iter().chain(stamp).collect::<Vec<_>>());
}

pub fn stopping() {
    notify(&[NotifyState::Stopping]);
}

/// Whether standard error goes to the journal. `JOURNAL_STREAM` alone does not tell, as it may be
/// inherited from an ancestor.
pub fn logs_to_journal() -> bool {
    let stream = std::env::var("JOURNAL_STREAM").ok().zip(rustix::fs::fstat(io::stderr()).ok());
    stream.is_some_and(|(named, stderr)| named == format!("{}:{}", stderr.st_dev, stderr.st_ino))
}

/// Asks systemd to allow `time` more for stopping.
pub fn extend_timeout(time: Duration) {
    notify(&[NotifyState::ExtendTimeoutUsec(time.as_micros().try_into().unwrap_or(u32::MAX))]);
}

fn notify(states: &[NotifyState<'_>]) {
    let Some(socket) = std::env::var_os("NOTIFY_SOCKET") else { return };
    let message: String = states.iter().map(|state| format!("{state}\n")).collect();
    if let Err(error) = send(&socket, &message) {
        log::warn!("cannot notify the service manager: {error}");
    }
}

/// Replaces `sd_notify::notify`, which cannot reach an abstract socket (one named with a leading
/// `@`).
fn send(socket: &OsStr, message: &str) -> io::Result<usize> {
    let address = match socket.as_bytes() {
        [b'@', name @ ..] => SocketAddr::from_abstract_name(name),
        _ => SocketAddr::from_pathname(socket),
    };
    UnixDatagram::unbound()?.send_to_addr(message.as_bytes(), &address?)
}
