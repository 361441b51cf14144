//! One running worker: its process, its socket, and whether it still answers.

use super::pipe::Pipe;
use super::token::Source;
use crate::hall::JobQueue;
use crate::jobs::{JobId, MESSAGE_END, Reply, Worker};
use crate::limits::WORKER_STOPPED_TIME;
use crate::model::Instant;
use crate::sys::process;
use mio::Registry;
use rustix::process::{Pid, Signal, kill_process};
use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// This very binary, even after an upgrade has replaced its file.
const OWN_BINARY: &str = "/proc/self/exe";

/// It is killed when dropped. The loop reaps it.
pub struct Child {
    /// `None` once it is reaped, for then the number may be another's.
    pid: Option<Pid>,
}

impl Child {
    /// Also gives our end of its socket, which still blocks.
    pub fn spawn(kind: Worker, data_folder: &Path) -> io::Result<(Child, UnixStream)> {
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(OWN_BINARY);
        command.arg0("parlor").args(["worker", kind.name()]);
        command.args((kind == Worker::Store).then_some(data_folder));
        let child = command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).spawn()?;
        Ok((Child { pid: Some(Pid::from_child(&child)) }, ours))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if let Some(pid) = self.pid {
            let _ = kill_process(pid, Signal::KILL);
        }
    }
}

pub struct Running {
    kind: Worker,
    child: Child,
    pipe: Pipe,
    /// The pipe is full. It is not tried again until it has had an event.
    is_blocked: bool,
    silence: Silence,
}

impl Running {
    pub fn new(
        kind: Worker,
        (child, socket): (Child, UnixStream),
        registry: &Registry,
    ) -> io::Result<Running> {
        socket.set_nonblocking(true)?;
        let socket = mio::net::UnixStream::from_std(socket);
        let pipe = Pipe::new(socket, registry, Source::Worker(kind as usize))?;
        Ok(Running { kind, child, pipe, is_blocked: false, silence: Silence::default() })
    }

    pub fn feed(&mut self, jobs: &mut JobQueue, now: Instant) -> io::Result<()> {
        // A job leaves the hall only when the last has gone, so a frozen worker costs no memory.
        while !self.is_blocked && self.pipe.flush()? {
            let Some((id, job)) = jobs.next_for(self.kind) else { return Ok(()) };
            job.write_message(id, &mut self.pipe.outgoing);
            self.silence.note_job(now);
        }
        self.is_blocked = true;
        Ok(())
    }

    /// Call it after each event, until it gives `None`.
    pub fn next_reply(&mut self, now: Instant) -> io::Result<Option<(JobId, Reply)>> {
        self.is_blocked = false;
        let Some(mut message) = self.pipe.read_until(MESSAGE_END)? else { return Ok(None) };
        self.silence.note_reply(now);
        self.kind.read_reply(&mut message).map(Some).ok_or(ErrorKind::InvalidData.into())
    }

    /// When `is_hung` is next worth asking.
    pub fn next_look(&self) -> Option<Instant> {
        self.silence.next_look()
    }

    pub fn is_hung(&mut self, patience: Duration, now: Instant) -> bool {
        self.silence.is_hang(patience, now, || self.child.pid.is_some_and(process::is_stopped))
    }

    pub fn note_reaped(&mut self, pid: Pid) {
        self.child.pid.take_if(|own| *own == pid);
    }

    /// Tells it that nothing follows, and blocks until it has gone or `patience` is over.
    pub fn let_finish(self, patience: Duration) {
        let _ = self.pipe.close_and_wait(patience);
    }
}

/// How long a worker that owes a reply has given none.
#[derive(Default)]
struct Silence {
    unanswered: usize,
    since: Instant,
    last_look: Instant,
}

impl Silence {
    fn note_job(&mut self, now: Instant) {
        if self.unanswered == 0 {
            (self.since, self.last_look) = (now, now);
        }
        self.unanswered += 1;
    }

    fn note_reply(&mut self, now: Instant) {
        *self =
            Silence { unanswered: self.unanswered.saturating_sub(1), since: now, last_look: now };
    }

    fn next_look(&self) -> Option<Instant> {
        (self.unanswered > 0).then(|| self.last_look + WORKER_STOPPED_TIME)
    }

    /// From outside, a deadlock looks like a slow disk, so only a worker that a signal has stopped
    /// is given up before `patience` is over.
    fn is_hang(&mut self, patience: Duration, now: Instant, is_stopped: impl Fn() -> bool) -> bool {
        if self.next_look().is_none_or(|due| now < due) {
            return false;
        }
        self.last_look = now;
        self.since + patience <= now || is_stopped()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::STORE_SILENCE_TIME;

    /// The seconds until a store is taken for hung, if it has many jobs and answers one so often.
    fn given_up_after(seconds_a_job: u64, is_stopped: bool) -> Option<u64> {
        let mut silence = Silence::default();
        (0..5000).for_each(|_| silence.note_job(Instant::from_millis(0)));
        (1..3600).find(|&second| {
            let now = Instant::from_millis(1000 * second);
            if second % seconds_a_job == 0 {
                silence.note_reply(now);
            }
            silence.is_hang(STORE_SILENCE_TIME, now, || is_stopped)
        })
    }

    #[test]
    fn a_slow_disk_is_no_hang_and_an_endless_silence_is() {
        assert_eq!(given_up_after(100, false), None);
        assert_eq!(given_up_after(u64::MAX, false), Some(STORE_SILENCE_TIME.as_secs()));
        assert_eq!(given_up_after(u64::MAX, true), Some(WORKER_STOPPED_TIME.as_secs()));
    }

    #[test]
    fn a_worker_that_owes_nothing_may_be_silent() {
        let (mut silence, start) = (Silence::default(), Instant::from_millis(0));
        silence.note_job(start);
        silence.note_reply(start);
        let much_later = start + 10 * STORE_SILENCE_TIME;
        assert_eq!(silence.next_look(), None);
        silence.note_job(much_later);
        assert!(!silence.is_hang(STORE_SILENCE_TIME, much_later, || true));
    }
}
