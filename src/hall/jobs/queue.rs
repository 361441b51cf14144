//! The queue of jobs.
//!
//! A job stays here until it is answered, so it outlives a worker's death and a reload.

use super::on_reply::OnReply;
use crate::hall::api::Refusal;
use crate::jobs::{Job, JobId, Lane, Worker};
use crate::limits::{self, WORKER_DEATHS_PER_JOB};
use crate::model::{AccountId, Instant, Name, PlayerId, Preferences, TableId, Wake};
use std::collections::VecDeque;

#[derive(Debug)]
pub(super) struct QueuedJob {
    pub id: JobId,
    pub due: Instant,
    pub job: Job,
    pub on_reply: OnReply,
}

/// One lane's jobs, oldest first, so that ids and deadlines both ascend.
#[derive(Debug, Default)]
pub(super) struct LaneQueue {
    pub entries: VecDeque<QueuedJob>,
    /// How many jobs at the front are with the worker. A reload ends the workers, and resets this
    /// to 0.
    sent: usize,
    /// How many jobs at the front have been reported as late.
    pub late: usize,
    /// The newest job that a worker has had at its death, and the deaths in a row that it has seen.
    deaths: (JobId, u8),
}

impl LaneQueue {
    fn remove(&mut self, position: usize) -> Option<(Job, OnReply)> {
        let entry = self.entries.remove(position)?;
        self.sent -= usize::from(position < self.sent);
        self.late -= usize::from(position < self.late);
        if self.entries.is_empty() {
            self.entries.shrink_to(limits::KEPT_JOBS);
        }
        Some((entry.job, entry.on_reply))
    }

    fn may_send(&self, lane: Lane) -> bool {
        match self.entries.get(self.sent).map(|entry| &entry.on_reply) {
            None => false,
            // Most writes go alone, so that no earlier write can be repeated after it. Games,
            // reviews, tournaments and progress can be repeated at any time, so they share a sync.
            Some(write)
                if lane == Lane::Writes
                    && !matches!(
                        write,
                        OnReply::SaveGame(_)
                            | OnReply::SaveReview
                            | OnReply::SaveTournament
                            | OnReply::SaveProgress(_)
                    ) =>
            {
                self.sent == 0
            }
            // After repeated deaths the jobs go one by one, which shows which of them kills.
            Some(_)
                if self.entries[0].id <= self.deaths.0
                    && self.deaths.1 >= WORKER_DEATHS_PER_JOB =>
            {
                self.sent == 0
            }
            Some(_) => self.sent < lane.limits().with_worker,
        }
    }

    fn next_due(&self) -> Option<Instant> {
        self.entries.get(self.late).map(|entry| entry.due)
    }
}

#[derive(Debug, Default)]
pub struct JobQueue {
    pub(super) lanes: [LaneQueue; Lane::ALL.len()],
    pub(super) last_id: JobId,
    /// When a write that the store has failed is tried again.
    pub(super) paused_until: Option<Instant>,
    pub(super) failing: bool,
    /// The store has failed its last check, and has taken no write since.
    pub has_failed_check: bool,
}

impl JobQueue {
    pub fn len(&self, lane: Lane) -> usize {
        self.lanes[lane as usize].entries.len()
    }

    pub fn has_work_for(&self, worker: Worker) -> bool {
        Lane::ALL.into_iter().any(|lane| lane.worker() == worker && self.len(lane) > 0)
    }

    /// Whether the store has taken every write in good time, and is not known to be unable to.
    pub fn is_store_keeping_up(&self) -> bool {
        self.lanes[Lane::Writes as usize].late == 0 && !self.has_failed_check
    }

    /// Whether the store has refused the last write that it was sent.
    pub fn is_store_failing(&self) -> bool {
        self.failing
    }

    /// Whether a write waits to be tried again, or the store fails. Reads overtake writes meanwhile.
    pub fn are_writes_held_up(&self) -> bool {
        self.failing || self.paused_until.is_some()
    }

    /// The next job that `worker` should be sent. It counts as sent from now on.
    pub fn next_for(&mut self, worker: Worker) -> Option<(JobId, &Job)> {
        let lane = Lane::ALL.into_iter().find(|&lane| {
            let is_paused = lane == Lane::Writes && self.paused_until.is_some();
            lane.worker() == worker && !is_paused && self.lanes[lane as usize].may_send(lane)
        })?;
        let queue = &mut self.lanes[lane as usize];
        queue.sent += 1;
        queue.entries.get(queue.sent - 1).map(|entry| (entry.id, &entry.job))
    }

    /// Call it before `recall_from`. A job that kills its worker again and again then fails, unless
    /// it is a write.
    pub fn note_death_of(&mut self, worker: Worker) {
        for lane in Lane::ALL.into_iter().filter(|&it| it.worker() == worker && it != Lane::Writes)
        {
            let LaneQueue { entries, sent: sent @ 1.., deaths, .. } =
                &mut self.lanes[lane as usize]
            else {
                continue;
            };
            let earlier = if entries[0].id <= deaths.0 { deaths.1 } else { 0 };
            *deaths = (entries[*sent - 1].id.max(deaths.0), earlier.saturating_add(1));
            if *sent == 1 && deaths.1 >= WORKER_DEATHS_PER_JOB {
                log::error!("a job has ended the {} worker twice, and fails", worker.name());
                entries[0].due = Instant::default();
            }
        }
    }

    /// Marks a dead worker's jobs as unsent, so that its successor gets them all.
    pub fn recall_from(&mut self, worker: Worker) {
        for lane in Lane::ALL.into_iter().filter(|lane| lane.worker() == worker) {
            self.lanes[lane as usize].sent = 0;
        }
    }

    pub fn is_full(&self, lane: Lane) -> bool {
        self.len(lane) >= lane.limits().most
    }

    /// Queues a job. The caller has checked `is_full`, or knows another bound.
    pub fn push(&mut self, now: Instant, job: Job, on_reply: OnReply) {
        let lane = job.lane();
        self.last_id += 1;
        let entry =
            QueuedJob { id: self.last_id, due: now + lane.limits().patience, job, on_reply };
        self.lanes[lane as usize].entries.push_back(entry);
    }

    /// Like `push`, unless the lane is full.
    pub fn try_push(&mut self, now: Instant, job: Job, on_reply: OnReply) -> bool {
        let has_room = !self.is_full(job.lane());
        if has_room {
            self.push(now, job, on_reply);
        }
        has_room
    }

    /// Queues a write, unless there is no room. Games and preferences cannot fill the lane.
    pub fn push_write(&mut self, now: Instant, job: Job, write: OnReply) -> Result<(), Refusal> {
        let reserved = match write {
            OnReply::SavePreferences(_) | OnReply::SaveProgress(_) | OnReply::EndToken { .. } => {
                limits::STORE_WRITES_BEFORE_PREFERENCES
            }
            OnReply::SaveGame(_) | OnReply::SaveReview | OnReply::SaveTournament => {
                limits::STORE_WRITES_RESERVED
            }
            _ => 0,
        };
        if self.len(Lane::Writes) + reserved >= limits::STORE_WRITES.most {
            write.lost("too much waits for the store");
            return Err(Refusal::StoreUnavailable);
        }
        self.push(now, job, write);
        Ok(())
    }

    pub fn get(&self, id: JobId) -> Option<&Job> {
        self.find(id).map(|(lane, position)| &self.lanes[lane as usize].entries[position].job)
    }

    pub fn take(&mut self, id: JobId) -> Option<(Job, OnReply)> {
        let (lane, position) = self.find(id)?;
        self.has_failed_check &= lane != Lane::Writes;
        if lane == Lane::Writes && std::mem::take(&mut self.failing) {
            log::info!("the store takes writes again");
        }
        self.lanes[lane as usize].remove(position)
    }

    fn find(&self, id: JobId) -> Option<(Lane, usize)> {
        Lane::ALL.into_iter().find_map(|lane| {
            let entries = &self.lanes[lane as usize].entries;
            Some((lane, entries.binary_search_by_key(&id, |entry| entry.id).ok()?))
        })
    }

    /// Keeps the job for another try, if it is a write.
    pub fn retry_write(&mut self, id: JobId, now: Instant, cause: &str) -> bool {
        let is_write = matches!(self.find(id), Some((Lane::Writes, _)));
        if is_write {
            self.lanes[Lane::Writes as usize].sent = 0;
            self.paused_until = Some(now + limits::STORE_RETRY_TIME);
            if !std::mem::replace(&mut self.failing, true) {
                log::error!("the store cannot write, and will be tried until it can: {cause}");
            }
        }
        is_write
    }

    pub fn end_pause(&mut self, now: Instant) {
        self.paused_until.take_if(|until| *until <= now);
    }

    pub fn pop_expired(&mut self, now: Instant) -> Option<(Job, OnReply)> {
        let is_due =
            |lane: Lane| self.lanes[lane as usize].next_due().is_some_and(|due| due <= now);
        let lane = Lane::ALL.into_iter().find(|&lane| lane != Lane::Writes && is_due(lane))?;
        log::warn!("the {} worker has not answered in time", lane.worker().name());
        self.lanes[lane as usize].remove(0)
    }

    /// Returns each write once, when it has waited too long or the store `has_failed`.
    pub fn next_late_write(&mut self, now: Instant, has_failed: bool) -> Option<(Job, OnReply)> {
        let queue = &mut self.lanes[Lane::Writes as usize];
        let entry = queue.entries.get_mut(queue.late).filter(|it| has_failed || it.due <= now)?;
        queue.late += 1;
        let write = &mut entry.on_reply;
        log::warn!("not saved yet, and queued until the store takes it: {write}");
        let late = (entry.job.clone(), write.clone());
        write.stop_awaiting();
        Some(late)
    }

    pub fn on_replies(&self) -> impl Iterator<Item = &OnReply> {
        self.lanes.iter().flat_map(|queue| &queue.entries).map(|entry| &entry.on_reply)
    }

    pub fn on_replies_mut(&mut self) -> impl Iterator<Item = &mut OnReply> {
        self.lanes.iter_mut().flat_map(|queue| &mut queue.entries).map(|entry| &mut entry.on_reply)
    }

    /// Whether a change to this account waits for the store.
    pub fn is_changing(&self, account: &Name) -> bool {
        self.lanes[Lane::Writes as usize].entries.iter().any(|it| match (&it.on_reply, &it.job) {
            (OnReply::ChangeAccount { name, .. }, _) => name == account,
            (_, Job::Admin(job)) => job.changes(account),
            _ => false,
        })
    }

    /// The writes that the store has not confirmed, oldest first. A read can overtake them.
    pub fn writes(&self) -> impl DoubleEndedIterator<Item = &Job> {
        self.lanes[Lane::Writes as usize].entries.iter().map(|entry| &entry.job)
    }

    /// The account's last write of preferences, if it is not with the worker and so can be altered.
    pub fn unsent_preferences(&mut self, of: AccountId) -> Option<&mut Preferences> {
        let queue = &mut self.lanes[Lane::Writes as usize];
        queue.entries.range_mut(queue.sent..).rev().find_map(|entry| match &mut entry.job {
            Job::SetPreferences { account, preferences } if *account == of => Some(preferences),
            _ => None,
        })
    }

    /// Counts the passwords that are being looked up, checked or hashed, even for somebody who has
    /// gone.
    pub fn passwords_under_way(&self) -> usize {
        let reads = self.lanes[Lane::Logins as usize].entries.iter();
        self.len(Lane::Passwords)
            + reads.filter(|it| matches!(it.on_reply, OnReply::Password(..))).count()
    }

    pub fn is_half_full(&self, lane: Lane) -> bool {
        self.len(lane) > lane.limits().most / 2
    }

    /// Notes that a player, who may be at `table`, no longer waits for a reply. Returns whether the
    /// job was a search.
    pub fn forget_asker(&mut self, id: PlayerId, table: Option<TableId>) -> bool {
        let mut searches = self.lanes[Lane::Searches as usize].entries.iter_mut();
        let hint = searches.find(|it| matches!(it.on_reply, OnReply::Hint(asker) if asker == id));
        let Some((hint, table)) = hint.zip(table) else {
            self.forget(|on_reply| on_reply.asker() == Some(id));
            return false;
        };
        hint.on_reply = OnReply::AbandonedHint(table);
        true
    }

    /// A hint at this table that is still being worked out.
    pub fn abandoned_hint(&mut self, table: TableId) -> Option<(&Job, &mut OnReply)> {
        let mut searches = self.lanes[Lane::Searches as usize].entries.iter_mut();
        let hint =
            searches.find(|it| matches!(it.on_reply, OnReply::AbandonedHint(at) if at == table));
        hint.map(|entry| (&entry.job, &mut entry.on_reply))
    }

    /// Stops waiting for the first job that `is_unwanted`. A write is done all the same.
    pub fn forget(&mut self, is_unwanted: impl Fn(&OnReply) -> bool) -> bool {
        self.lanes.iter_mut().any(|queue| {
            let found = queue.entries.iter().position(|entry| is_unwanted(&entry.on_reply));
            let Some(position) = found else { return false };
            let is_write = queue.entries[position].job.is_write();
            match &mut queue.entries[position].on_reply {
                write if is_write => write.stop_awaiting(),
                on_reply if position < queue.sent => *on_reply = OnReply::Forgotten,
                _ => drop(queue.remove(position)),
            }
            true
        })
    }

    /// Keeps only the writes, which are all that is worth finishing when the server stops. Nobody
    /// is left to wait for them.
    pub fn into_writes(mut self) -> JobQueue {
        for lane in Lane::ALL.into_iter().filter(|&lane| lane != Lane::Writes) {
            self.lanes[lane as usize] = LaneQueue::default();
        }
        while self.forget(|on_reply| on_reply.asker().is_some()) {}
        self
    }

    pub fn wake(&self) -> Wake {
        Wake::from(self.lanes.iter().filter_map(LaneQueue::next_due).chain(self.paused_until).min())
    }
}
