//! The worker processes: started on need, fed from the hall's jobs, and replaced when they die or
//! hang.

use super::listeners::Stream;
use super::pipe::Pipe;
use super::priority::{CpuTimes, Starvation};
use super::token::Source;
use crate::hall::JobQueue;
use crate::jobs::{
    AdminJob, AdminReply, AdminState, Channel, Checkpoints, Job, JobId, MESSAGE_END, Reply,
    StoreReply, StoredTournaments, TournamentJob, TournamentReply, Worker,
};
use crate::limits::{
    self, STORE_START_SECONDS, WORKER_IDLE_TIME, WORKER_RESTART_TIME, WORKER_STOPPED_TIME,
};
use crate::model::{Ban, Instant, Moment, NameKey, Skeleton, Wake};
use crate::net::Net;
use crate::sys::{clock, cpu, process};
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
    starvation: Starvation,
    /// Until then the workers run at normal priority, as they have been starved.
    promoted_until: Instant,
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
    /// A starved worker had to be replaced, so its successor keeps the normal priority.
    was_replaced: bool,
}

/// What a fresh start takes from the store.
pub struct StoredState {
    pub names: Vec<NameKey>,
    pub skeletons: Vec<Skeleton>,
    pub bans: Vec<Ban>,
    pub checkpoints: Checkpoints,
    pub admin: AdminState,
    pub tournaments: StoredTournaments,
}

impl Workers {
    pub fn new(data_folder: &Path) -> Workers {
        let supervisor = |kind| {
            let not_before = Instant::default();
            let due = (kind == Worker::Store).then_some(not_before);
            Supervisor { kind, running: None, not_before, due, hangs: 0, was_replaced: false }
        };
        Workers {
            supervisors: Worker::ALL.map(supervisor),
            data_folder: data_folder.into(),
            starvation: Starvation::default(),
            promoted_until: Instant::default(),
        }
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
        Ok(StoredState { names, skeletons, bans, checkpoints, admin: *admin, tournaments })
    }

    pub fn note_ready(&mut self, index: usize) {
        if let Some(running) = &mut self.supervisors[index].running {
            (running.may_have_reply, running.is_blocked) = (true, false);
        }
    }

    pub fn receive(&mut self, net: &mut Net<Stream>, now: Moment) {
        for supervisor in &mut self.supervisors {
            for _ in 0..limits::REPLIES_PER_PASS {
                let running = supervisor.running.as_mut().filter(|it| it.may_have_reply);
                match running.map(|running| running.next_reply(now.instant)) {
                    Some(Ok(Some((job, reply)))) => {
                        supervisor.hangs = 0;
                        net.reply(now, job, reply);
                    }
                    Some(Err(error)) => supervisor.lose(net.hall.jobs_mut(), &error),
                    Some(Ok(None)) | None => break,
                }
            }
        }
    }

    pub fn send(&mut self, registry: &Registry, jobs: &mut JobQueue, now: Instant) {
        if self.are_starved(now) {
            self.promoted_until = now + limits::PROMOTION_TIME;
            self.supervisors.iter_mut().for_each(|supervisor| supervisor.promote(jobs));
        }
        let may_idle = self.promoted_until <= now;
        for supervisor in &mut self.supervisors {
            if let Err(error) = supervisor.send(&self.data_folder, registry, jobs, now, may_idle) {
                supervisor.lose(jobs, &error);
            }
        }
        if self.awaited().next().is_none() {
            self.starvation = Starvation::default();
        } else {
            self.starvation.begin(now);
        }
    }

    /// The workers that owe a reply, and run at idle priority.
    fn awaited(&self) -> impl Iterator<Item = Pid> {
        let running = self.supervisors.iter().filter_map(|it| it.running.as_ref());
        let awaited = running.filter(|it| it.child.is_idle && it.silence.unanswered > 0);
        awaited.filter_map(|it| it.child.pid)
    }

    fn are_starved(&mut self, now: Instant) -> bool {
        let pids = self.supervisors.iter().filter_map(|it| it.running.as_ref()?.child.pid);
        let read = || CpuTimes {
            of_workers: pids.map(process::cpu_nanos_of).sum(),
            of_loop: clock::cpu_nanos(),
        };
        self.starvation.watch(now, read) && self.awaited().any(process::is_runnable)
    }

    pub fn wake(&self) -> Wake {
        let deadlines =
            |it: &Supervisor| [it.due, it.running.as_ref().and_then(Running::next_check)];
        let deadline = self.supervisors.iter().flat_map(deadlines).flatten().min();
        let mut running = self.supervisors.iter().filter_map(|it| it.running.as_ref());
        let replies = Wake::now_if(running.any(|it| it.may_have_reply));
        replies.min(deadline.into()).min(self.starvation.wake())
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
        may_idle: bool,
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
        if self.due.take_if(|idle_until| *idle_until <= now).is_some() {
            (self.running, self.was_replaced) = (None, false);
        }
        let (patience, Some(running)) = (self.patience(), &mut self.running) else { return Ok(()) };
        if running.is_hung(patience, now) {
            self.hangs += 1;
            return Err(io::Error::other("it has stopped answering"));
        }
        if !has_work {
            return Ok(());
        }
        if may_idle && !running.child.is_idle && !self.was_replaced {
            running.child.set_idle(true);
        }
        running.feed(jobs, now)
    }

    /// Without the privilege to raise a worker's priority, only a new worker has the normal one.
    fn promote(&mut self, jobs: &mut JobQueue) {
        let starved = self.running.as_mut().map(|it| &mut it.child).filter(|it| it.is_idle);
        if starved.is_some_and(|child| !child.set_idle(false)) {
            (self.not_before, self.was_replaced) = (Instant::default(), true);
            self.end(jobs);
        }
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
        jobs.note_death_of(self.kind);
        self.end(jobs);
    }
}

/// The command that starts a worker on its end of a socket pair.
pub fn command(kind: &str, socket: OwnedFd) -> Command {
    // This is the running binary, even after an upgrade has replaced its file.
    let mut command = Command::new("/proc/self/exe");
    command.arg0("parlor").args(["worker", kind]).stdin(socket).stdout(Stdio::null());
    command
}

/// A worker's process, which is killed when this is dropped. The loop reaps it.
struct Child {
    /// The id is `None` once the process is reaped, as another process may then have it.
    pid: Option<Pid>,
    is_idle: bool,
}

impl Child {
    /// Starts a worker, and returns it with our end of its socket, which still blocks.
    fn spawn(kind: Worker, data_folder: &Path) -> io::Result<(Child, UnixStream)> {
        let (ours, theirs) = UnixStream::pair()?;
        let arguments = (kind == Worker::Store).then_some(data_folder);
        let child = command(kind.name(), theirs.into()).args(arguments).spawn()?;
        Ok((Child { pid: Some(Pid::from_child(&child)), is_idle: false }, ours))
    }

    /// Gives whether the kernel has agreed.
    fn set_idle(&mut self, is_idle: bool) -> bool {
        self.is_idle = is_idle;
        self.pid.is_none_or(|pid| cpu::set_idle_priority(pid, is_idle).is_ok())
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // Even to end, a process needs the processor.
        self.set_idle(false);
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
    /// The pipe has had an event, and has not been read to its end since.
    may_have_reply: bool,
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
        Ok(Running {
            kind,
            child,
            pipe,
            is_blocked: false,
            may_have_reply: false,
            silence: Silence::default(),
        })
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

    fn next_reply(&mut self, now: Instant) -> io::Result<Option<(JobId, Reply)>> {
        let message = self.pipe.read_until(MESSAGE_END)?;
        self.may_have_reply = message.is_some();
        let Some(mut message) = message else { return Ok(None) };
        let (job, reply) = self.kind.read_reply(&mut message).ok_or(ErrorKind::InvalidData)?;
        if !matches!(reply, Reply::Store(StoreReply::NewestBackup(_))) {
            self.silence.note_reply(now);
        }
        Ok(Some((job, reply)))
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
    fn let_finish(mut self, patience: Duration) {
        self.child.set_idle(false);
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
