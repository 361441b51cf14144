//! The service manager. Without one, all of this does nothing.

use sd_notify::NotifyState;
use std::io;
use std::os::fd::OwnedFd;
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

/// Whether standard error goes to the journal. The variable alone may be an ancestor's.
pub fn logs_to_journal() -> bool {
    let stream = std::env::var("JOURNAL_STREAM").ok().zip(rustix::fs::fstat(io::stderr()).ok());
    stream.is_some_and(|(named, stderr)| named == format!("{}:{}", stderr.st_dev, stderr.st_ino))
}

fn notify(states: &[NotifyState<'_>]) {
    if let Err(error) = sd_notify::notify(states) {
        log::warn!("cannot notify the service manager: {error}");
    }
}
