//! The child processes: started on need, fed from the hall's jobs, replaced when they die or hang.

use super::stream::Stream;
use super::worker::{Child, Running};
use crate::hall::JobQueue;
use crate::jobs::{
    AdminJob, AdminReply, AdminState, Channel, Checkpoints, Job, StoreReply, Worker,
};
use crate::jobs::{TournamentJob, TournamentReply};
use crate::limits::{self, STORE_START_SECONDS, WORKER_IDLE_TIME, WORKER_RESTART_TIME};
use crate::model::{Ban, Instant, Moment, NameKey, Skeleton, Wake};
use crate::net::Net;
use crate::sys::process;
use crate::tournament::Rows;
use mio::Registry;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// For the store to fold its journal into the database.
const STORE_CLOSE_TIME: Duration = Duration::from_secs(1);

pub struct Workers {
    /// In the order of `Worker::ALL`.
    supervisors: [Supervisor; Worker::ALL.len()],
    data_folder: PathBuf,
}

/// Keeps a worker of one kind running for as long as it is needed.
struct Supervisor {
    kind: Worker,
    running: Option<Running>,
    not_before: Instant,
    /// With a worker: when it is ended for being idle. Without: when one that is needed may start.
    due: Option<Instant>,
    /// Hangs since the last reply. Each doubles the patience, so that slow work is done in the end.
    hangs: u32,
}

/// What a fresh start takes from the store.
pub struct Stored {
    pub names: Vec<NameKey>,
    pub looks: Vec<Skeleton>,
    pub bans: Vec<Ban>,
    pub kept: Checkpoints,
    pub school: AdminState,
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
    pub fn open_store(&mut self, registry: &Registry) -> io::Result<Stored> {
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
            StoreReply::Skeletons(looks),
            StoreReply::Checkpoints(kept),
            StoreReply::Admin(AdminReply::Start(school)),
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
        Ok(Stored { names, looks, bans, kept, school, tournaments })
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
            |it: &Supervisor| [it.due, it.running.as_ref().and_then(Running::next_look)];
        self.supervisors.iter().flat_map(deadlines).flatten().min().into()
    }

    /// Also the workers of the binary before a reload, which are children all the same.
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

    /// Its jobs stay with the hall, for whoever comes next.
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
