//! The worker processes: started on need, fed from the hall's jobs, and replaced when they die or
//! hang.

use super::listeners::Stream;
use super::pipe::Pipe;
use super::token::Source;
use crate::hall::JobQueue;
use crate::jobs::{
    AdminJob, AdminReply, AdminState, Channel, Checkpoints, Job, JobId, MESSAGE_END, Reply,
    StoreReply, TournamentJob, TournamentReply, Worker,
};
use crate::limits::{
    self, STORE_START_SECONDS, WORKER_IDLE_TIME, WORKER_RESTART_TIME, WORKER_STOPPED_TIME,
};
use crate::model::{Ban, Instant, Moment, NameKey, Skeleton, Wake};
use crate::net::Net;
use crate::sys::process;
use crate::tournament::Rows;
use mio::Registry;
use rustix::process::{Pid, Signal, kill_process};
use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

/// How long the store may take to fold its journal into the database at a shutdown.
const STORE_CLOSE_TIME: Duration = Duration::from_secs(1);

pub struct Workers {
    /// The supervisors, in the order of `Worker::ALL`.
    supervisors: [Supervisor; Worker::ALL.len()],
    data_folder: PathBuf,
}

/// Keeps a worker of one kind running for as long as it is needed.
struct Supervisor {
    kind: Worker,
    running: Option<Running>,
    not_before: Instant,
    /// When the running worker is ended for being idle, or when a missing one may start.
    due: Option<Instant>,
    /// The hangs since the last reply. Each doubles the patience, so that slow work ends at last.
    hangs: u32,
}

/// What a fresh start takes from the store.
pub struct StoredState {
    pub names: Vec<NameKey>,
    pub skeletons: Vec<Skeleton>,
    pub bans: Vec<Ban>,
    pub checkpoints: Checkpoints,
    pub admin: AdminState,
    pub tournaments: Vec<Rows>,
}

impl Workers {
    pub fn new(data_folder: &Path) -> Workers {
        let supervisor = |kind| {
            let not_before = Instant::default();
            let due = (kind == Worker::Store).then_some(not_before);
            Supervisor { kind, running: None, not_before, due, hangs: 0 }
        };
        Workers { supervisors: Worker::ALL.map(supervisor), data_folder: data_folder.into() }
    }

    /// Starts the store and waits for it, before there is anybody to serve.
    pub fn open_store(&mut self, registry: &Registry) -> io::Result<StoredState> {
        let (child, socket) = Child::spawn(Worker::Store, &self.data_folder)?;
        socket.set_read_timeout(Some(Duration::from_secs(STORE_START_SECONDS)))?;
        let mut channel = Channel::new(socket.try_clone()?);
        let silent = |error| io::Error::other(format!("the store does not answer: {error}"));
        let mut ask = |job: Job| match channel
            .reply(0, job)
            .and_then(|()| channel.receive())
            .map_err(silent)?
            .body
        {
            StoreReply::Rejected(cause) | StoreReply::Unavailable(cause) => {
                Err(io::Error::other(cause))
            }
            reply => Ok(reply),
        };
        let (
            StoreReply::Roster { names, bans },
            StoreReply::Skeletons(skeletons),
            StoreReply::Checkpoints(checkpoints),
            StoreReply::Admin(AdminReply::Start(admin)),
            StoreReply::Tournament(TournamentReply::All(tournaments)),
        ) = (
            ask(Job::Roster)?,
            ask(Job::Skeletons)?,
            ask(Job::Checkpoints)?,
            ask(Job::Admin(AdminJob::Start))?,
            ask(Job::Tournament(TournamentJob::All))?,
        )
        else {
            return Err(silent(ErrorKind::InvalidData.into()));
        };
        let store = Running::new(Worker::Store, (child, socket), registry)?;
        self.supervisors[Worker::Store as usize].running = Some(store);
        Ok(StoredState { names, skeletons, bans, checkpoints, admin, tournaments })
    }

    pub fn receive(&mut self, index: usize, net: &mut Net<Stream>, now: Moment) {
        let supervisor = &mut self.supervisors[index];
        while let Some(running) = &mut supervisor.running {
            match running.next_reply(now.instant) {
                Ok(Some((job, reply))) => {
                    supervisor.hangs = 0;
                    net.reply(now, job, reply);
                }
                Ok(None) => break,
                Err(error) => supervisor.lose(net.hall.jobs_mut(), &error),
            }
        }
    }

    pub fn send(&mut self, registry: &Registry, jobs: &mut JobQueue, now: Instant) {
        for supervisor in &mut self.supervisors {
            if let Err(error) = supervisor.send(&self.data_folder, registry, jobs, now) {
                supervisor.lose(jobs, &error);
            }
        }
    }

    pub fn wake(&self) -> Wake {
        let deadlines =
            |it: &Supervisor| [it.due, it.running.as_ref().and_then(Running::next_check)];
        self.supervisors.iter().flat_map(deadlines).flatten().min().into()
    }

    /// Reaps every child that has ended, including the workers of the binary before a reload.
    pub fn reap(&mut self) {
        while let Some((pid, _)) = process::reap() {
            let running = self.supervisors.iter_mut().filter_map(|it| it.running.as_mut());
            running.for_each(|worker| worker.note_reaped(pid));
        }
    }

    pub fn end_all(&mut self, jobs: &mut JobQueue) {
        self.supervisors.iter_mut().for_each(|supervisor| supervisor.end(jobs));
    }

    pub fn let_store_close(&mut self) {
        if let Some(store) = self.supervisors[Worker::Store as usize].running.take() {
            store.let_finish(STORE_CLOSE_TIME);
        }
    }
}

impl Supervisor {
    fn send(
        &mut self,
        data_folder: &Path,
        registry: &Registry,
        jobs: &mut JobQueue,
        now: Instant,
    ) -> io::Result<()> {
        let has_work = jobs.has_work_for(self.kind);
        let is_needed = has_work || self.kind == Worker::Store;
        if self.running.is_none() {
            self.due = is_needed.then_some(self.not_before);
            if self.due.is_none_or(|due| due > now) {
                return Ok(());
            }
            self.not_before = now + WORKER_RESTART_TIME;
            let child = Child::spawn(self.kind, data_folder)?;
            self.running = Some(Running::new(self.kind, child, registry)?);
            log::debug!("started the {} worker", self.kind.name());
        }
        self.due = (!is_needed).then(|| self.due.unwrap_or(now + WORKER_IDLE_TIME));
        self.running.take_if(|_| self.due.take_if(|idle_until| *idle_until <= now).is_some());
        let (patience, Some(running)) = (self.patience(), &mut self.running) else { return Ok(()) };
        if running.is_hung(patience, now) {
            self.hangs += 1;
            return Err(io::Error::other("it has stopped answering"));
        }
        if has_work { running.feed(jobs, now) } else { Ok(()) }
    }

    fn patience(&self) -> Duration {
        let usual = match self.kind {
            Worker::Store => limits::STORE_SILENCE_TIME,
            Worker::Password | Worker::Search => limits::WORKER_SILENCE_TIME,
        };
        usual * (1 << self.hangs.min(limits::SILENCE_DOUBLINGS))
    }

    /// Ends the worker. Its jobs stay with the hall, for the next worker.
    fn end(&mut self, jobs: &mut JobQueue) {
        (self.running, self.due) = (None, Some(self.not_before));
        jobs.recall_from(self.kind);
    }

    fn lose(&mut self, jobs: &mut JobQueue, error: &io::Error) {
        let kind = self.kind.name();
        log::error!("the {kind} worker is lost ({error}); its jobs wait for a new one");
        self.end(jobs);
    }
}

/// The path of the running binary, even after an upgrade has replaced its file.
const OWN_BINARY: &str = "/proc/self/exe";

/// A worker's process, which is killed when this is dropped. The loop reaps it.
struct Child {
    /// The id is `None` once the process is reaped, as another process may then have it.
    pid: Option<Pid>,
}

impl Child {
    /// Starts a worker, and returns it with our end of its socket, which still blocks.
    fn spawn(kind: Worker, data_folder: &Path) -> io::Result<(Child, UnixStream)> {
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

struct Running {
    kind: Worker,
    child: Child,
    pipe: Pipe,
    /// The pipe is full. It is not tried again until it has had an event.
    is_blocked: bool,
    silence: Silence,
}

impl Running {
    fn new(
        kind: Worker,
        (child, socket): (Child, UnixStream),
        registry: &Registry,
    ) -> io::Result<Running> {
        socket.set_nonblocking(true)?;
        let socket = mio::net::UnixStream::from_std(socket);
        let pipe = Pipe::new(socket, registry, Source::Worker(kind as usize))?;
        Ok(Running { kind, child, pipe, is_blocked: false, silence: Silence::default() })
    }

    fn feed(&mut self, jobs: &mut JobQueue, now: Instant) -> io::Result<()> {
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
    fn next_reply(&mut self, now: Instant) -> io::Result<Option<(JobId, Reply)>> {
        self.is_blocked = false;
        let Some(mut message) = self.pipe.read_until(MESSAGE_END)? else { return Ok(None) };
        self.silence.note_reply(now);
        self.kind.read_reply(&mut message).map(Some).ok_or(ErrorKind::InvalidData.into())
    }

    /// Returns when `is_hung` should next be called.
    fn next_check(&self) -> Option<Instant> {
        self.silence.next_check()
    }

    fn is_hung(&mut self, patience: Duration, now: Instant) -> bool {
        self.silence.is_hang(patience, now, || self.child.pid.is_some_and(process::is_stopped))
    }

    fn note_reaped(&mut self, pid: Pid) {
        self.child.pid.take_if(|own| *own == pid);
    }

    /// Tells the worker that no job follows, and blocks until it ends or `patience` is over.
    fn let_finish(self, patience: Duration) {
        let _ = self.pipe.close_and_wait(patience);
    }
}

/// How long a worker that owes a reply has given none.
#[derive(Default)]
struct Silence {
    unanswered: usize,
    since: Instant,
    last_check: Instant,
}

impl Silence {
    fn note_job(&mut self, now: Instant) {
        if self.unanswered == 0 {
            (self.since, self.last_check) = (now, now);
        }
        self.unanswered += 1;
    }

    fn note_reply(&mut self, now: Instant) {
        *self =
            Silence { unanswered: self.unanswered.saturating_sub(1), since: now, last_check: now };
    }

    fn next_check(&self) -> Option<Instant> {
        (self.unanswered > 0).then(|| self.last_check + WORKER_STOPPED_TIME)
    }

    /// From outside, a deadlock looks like a slow disk, so only a worker that a signal has stopped
    /// is given up before `patience` is over.
    fn is_hang(&mut self, patience: Duration, now: Instant, is_stopped: impl Fn() -> bool) -> bool {
        if self.next_check().is_none_or(|due| now < due) {
            return false;
        }
        self.last_check = now;
        self.since + patience <= now || is_stopped()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::STORE_SILENCE_TIME;

    /// Returns when a store with many jobs is taken for hung, if each takes `seconds_a_job`.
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
        assert_eq!(silence.next_check(), None);
        silence.note_job(much_later);
        assert!(!silence.is_hang(STORE_SILENCE_TIME, much_later, || true));
    }
}
