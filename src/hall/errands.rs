//! Jobs that wait for a worker, and what each is for.
//!
//! A job stays here until it is answered, so it outlives a worker's death and a reload.

use super::records::{Query, Write};
use super::{OrderId, PlayerId, TableId, desk, operator};
use crate::agenda::{Millis, earliest};
use crate::jobs::{Job, JobId, Worker};
use crate::limits::{self, LaneLimits};
use crate::model::Name;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Reads,
    /// These never expire: they are tried until the store takes them.
    Writes,
    Passwords,
    Searches,
}

impl Lane {
    pub const ALL: [Lane; 4] = [Lane::Reads, Lane::Writes, Lane::Passwords, Lane::Searches];

    pub(super) fn of(job: &Job) -> Lane {
        match job {
            Job::Store(job) if job.is_write() => Lane::Writes,
            Job::Store(_) => Lane::Reads,
            Job::Password(_) => Lane::Passwords,
            Job::Search(_) => Lane::Searches,
        }
    }

    fn worker(self) -> Worker {
        match self {
            Lane::Reads | Lane::Writes => Worker::Store,
            Lane::Passwords => Worker::Password,
            Lane::Searches => Worker::Search,
        }
    }

    fn limits(self) -> LaneLimits {
        match self {
            Lane::Reads => limits::STORE_READS,
            Lane::Writes => limits::STORE_WRITES,
            Lane::Passwords => limits::PASSWORD_JOBS,
            Lane::Searches => limits::SEARCH_JOBS,
        }
    }
}

#[derive(Debug)]
pub(super) enum Purpose {
    /// Nobody waits any more, but the job keeps its room while the worker has it.
    Forgotten,
    Desk(PlayerId, desk::Step),
    Show(PlayerId, Query),
    Hint(PlayerId),
    ComputerMove(TableId),
    Reset(OrderId, operator::ResetStep),
    Write(Write),
}

impl Purpose {
    /// The player whose next command waits for this.
    pub(super) fn asker(&self) -> Option<PlayerId> {
        match *self {
            Purpose::Desk(id, _) | Purpose::Show(id, _) | Purpose::Hint(id) => Some(id),
            Purpose::Write(Write::Account { asker, awaited: true, .. }) => Some(asker),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub(super) struct Errand {
    pub(super) id: JobId,
    pub(super) due: Millis,
    pub(super) job: Job,
    pub(super) purpose: Purpose,
}

/// Oldest first, so that ids and deadlines both ascend.
#[derive(Debug, Default)]
pub(super) struct Line {
    pub(super) errands: VecDeque<Errand>,
    /// So many at the front are with the worker. A reload ends the workers, so it starts at none.
    sent: usize,
    /// So many at the front have been reported as late.
    pub(super) late: usize,
}

impl Line {
    fn remove(&mut self, position: usize) -> Option<Purpose> {
        let errand = self.errands.remove(position)?;
        self.sent -= usize::from(position < self.sent);
        self.late -= usize::from(position < self.late);
        if self.errands.is_empty() {
            self.errands.shrink_to(limits::KEPT_ERRANDS);
        }
        Some(errand.purpose)
    }

    fn may_send(&self, lane: Lane) -> bool {
        match self.errands.get(self.sent).map(|errand| &errand.purpose) {
            None => false,
            // It must not overtake one that fails. Games may, and so they can share a sync.
            Some(Purpose::Write(Write::Account { .. } | Write::Order { .. })) => self.sent == 0,
            Some(_) => self.sent < lane.limits().with_worker,
        }
    }

    fn next_due(&self) -> Option<Millis> {
        self.errands.get(self.late).map(|errand| errand.due)
    }
}

#[derive(Debug, Default)]
pub struct Errands {
    pub(super) lines: [Line; Lane::ALL.len()],
    pub(super) last_id: JobId,
    /// The store has failed a write; it is tried again then.
    pub(super) paused_until: Option<Millis>,
    pub(super) failing: bool,
}

impl Errands {
    pub fn len(&self, lane: Lane) -> usize {
        self.lines[lane as usize].errands.len()
    }

    pub fn has_work_for(&self, worker: Worker) -> bool {
        Lane::ALL.into_iter().any(|lane| lane.worker() == worker && self.len(lane) > 0)
    }

    /// Whether the store has taken every write in good time.
    pub fn is_store_keeping_up(&self) -> bool {
        self.lines[Lane::Writes as usize].late == 0
    }

    /// The next job that `worker` should be sent. It counts as sent from now on.
    pub fn next_for(&mut self, worker: Worker) -> Option<(JobId, &Job)> {
        let lane = Lane::ALL.into_iter().find(|&lane| {
            let is_paused = lane == Lane::Writes && self.paused_until.is_some();
            lane.worker() == worker && !is_paused && self.lines[lane as usize].may_send(lane)
        })?;
        let line = &mut self.lines[lane as usize];
        line.sent += 1;
        line.errands.get(line.sent - 1).map(|errand| (errand.id, &errand.job))
    }

    /// The worker has died, so its successor must be sent all that it had.
    pub fn recall_from(&mut self, worker: Worker) {
        for lane in Lane::ALL.into_iter().filter(|lane| lane.worker() == worker) {
            self.lines[lane as usize].sent = 0;
        }
    }

    pub(super) fn is_full(&self, lane: Lane) -> bool {
        self.len(lane) >= lane.limits().most
    }

    /// The caller has checked `is_full`, or knows another bound.
    pub(super) fn push(&mut self, now: Millis, job: Job, purpose: Purpose) {
        let lane = Lane::of(&job);
        self.last_id += 1;
        let errand =
            Errand { id: self.last_id, due: now + lane.limits().patience_millis, job, purpose };
        self.lines[lane as usize].errands.push_back(errand);
    }

    /// Like `push`, unless the lane is full.
    pub(super) fn try_push(&mut self, now: Millis, job: Job, purpose: Purpose) -> bool {
        let has_room = !self.is_full(Lane::of(&job));
        if has_room {
            self.push(now, job, purpose);
        }
        has_room
    }

    pub(super) fn take(&mut self, id: JobId) -> Option<Purpose> {
        let (lane, position) = self.find(id)?;
        if lane == Lane::Writes && std::mem::take(&mut self.failing) {
            log::info!("the store takes writes again");
        }
        self.lines[lane as usize].remove(position)
    }

    fn find(&self, id: JobId) -> Option<(Lane, usize)> {
        Lane::ALL.into_iter().find_map(|lane| {
            let errands = &self.lines[lane as usize].errands;
            Some((lane, errands.binary_search_by_key(&id, |errand| errand.id).ok()?))
        })
    }

    /// Keeps the job for another try, if it is a write.
    pub(super) fn retry_write(&mut self, id: JobId, now: Millis, cause: &str) -> bool {
        let is_write = matches!(self.find(id), Some((Lane::Writes, _)));
        if is_write {
            self.lines[Lane::Writes as usize].sent = 0;
            self.paused_until = Some(now + limits::STORE_RETRY_MILLIS);
            if !std::mem::replace(&mut self.failing, true) {
                log::error!("the store cannot write, and will be tried until it can: {cause}");
            }
        }
        is_write
    }

    pub(super) fn end_pause(&mut self, now: Millis) {
        self.paused_until.take_if(|until| *until <= now);
    }

    pub(super) fn pop_expired(&mut self, now: Millis) -> Option<Purpose> {
        let is_due =
            |lane: Lane| self.lines[lane as usize].next_due().is_some_and(|due| due <= now);
        let lane = Lane::ALL.into_iter().find(|&lane| lane != Lane::Writes && is_due(lane))?;
        log::warn!("the {} worker has not answered in time", lane.worker().name());
        self.lines[lane as usize].remove(0)
    }

    /// Gives each write once, when it has been waiting too long.
    pub(super) fn next_late_write(&mut self, now: Millis) -> Option<Write> {
        let line = &mut self.lines[Lane::Writes as usize];
        let errand = line.errands.get_mut(line.late).filter(|errand| errand.due <= now)?;
        line.late += 1;
        let Purpose::Write(write) = &mut errand.purpose else { return None };
        let late = write.clone();
        write.stop_awaiting();
        Some(late)
    }

    pub(super) fn purposes(&self) -> impl Iterator<Item = &Purpose> {
        self.lines.iter().flat_map(|line| &line.errands).map(|errand| &errand.purpose)
    }

    /// Whether a change to this account waits for the store.
    pub(super) fn is_changing(&self, account: &Name) -> bool {
        self.purposes()
            .any(|it| matches!(it, Purpose::Write(Write::Account { name, .. }) if name == account))
    }

    pub(super) fn forget_asker(&mut self, id: PlayerId) {
        self.forget(|purpose| purpose.asker() == Some(id));
    }

    /// Nobody waits any more for the first job that `is_moot`. A write is done all the same.
    pub(super) fn forget(&mut self, is_moot: impl Fn(&Purpose) -> bool) -> bool {
        self.lines.iter_mut().any(|line| {
            let found = line.errands.iter().position(|errand| is_moot(&errand.purpose));
            let Some(position) = found else { return false };
            match &mut line.errands[position].purpose {
                Purpose::Write(write) => write.stop_awaiting(),
                purpose if position < line.sent => *purpose = Purpose::Forgotten,
                _ => drop(line.remove(position)),
            }
            true
        })
    }

    /// All that is worth finishing when the server stops.
    pub(super) fn into_writes(mut self) -> Errands {
        for lane in Lane::ALL.into_iter().filter(|&lane| lane != Lane::Writes) {
            self.lines[lane as usize] = Line::default();
        }
        self
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
        earliest([earliest(self.lines.each_ref().map(Line::next_due)), self.paused_until])
    }
}
