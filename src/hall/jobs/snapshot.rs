//! The queue of jobs in a reload's snapshot.

use super::on_reply::OnReply;
use super::queue::{JobQueue, QueuedJob};
use crate::hall::api::AdminStep;
use crate::hall::roster::{PlayerState, Roster};
use crate::jobs::{Job, JobId};
use crate::model::{Instant, Issuer, TableId};
use crate::snapshot::{Reader, Writer, ensure, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(SavedQueue = "jobs", SavedJob = "jobs.job");

#[derive(Serialize, Deserialize)]
struct SavedQueue {
    last_id: JobId,
    paused_until: Option<Instant>,
    failing: bool,
}

/// The jobs of one lane are saved oldest first.
#[derive(Serialize, Deserialize)]
struct SavedJob {
    id: JobId,
    due: Instant,
    /// Whoever waits for this write has been told that it is late.
    is_late: bool,
    job: Job,
    on_reply: OnReply,
}

impl JobQueue {
    pub fn save(&self, out: &mut Writer<'_>) {
        let JobQueue { last_id, paused_until, failing, .. } = *self;
        out.add(SavedQueue { last_id, paused_until, failing });
        for queue in &self.lanes {
            for (position, QueuedJob { id, due, job, on_reply }) in queue.entries.iter().enumerate()
            {
                let on_reply = match on_reply {
                    // The operator's connection ends here, so nobody would see the passwords.
                    OnReply::Import(Issuer::Operator(_), _)
                    | OnReply::Admin(Issuer::Operator(_), AdminStep::Import) => OnReply::Forgotten,
                    other => other.clone(),
                };
                let is_late = position < queue.late;
                out.add(SavedJob { id: *id, due: *due, is_late, job: job.clone(), on_reply });
            }
        }
    }

    /// Restores the queue. Call it once every player's state is restored.
    pub fn restore(
        input: &mut Reader,
        roster: &mut Roster,
        is_running: impl Fn(TableId) -> bool,
    ) -> io::Result<JobQueue> {
        let SavedQueue { last_id, paused_until, failing } = input.one()?;
        let mut restored = JobQueue { last_id, paused_until, failing, ..JobQueue::default() };
        input.each(|SavedJob { id, due, is_late, job, on_reply }| {
            if let Some(asker) = on_reply.asker() {
                roster.set_awaiting(roster.find_saved(asker)?, true);
            }
            let is_wanted = match on_reply {
                OnReply::ComputerMove(table) => is_running(table),
                OnReply::Password(asker, _) => roster[asker].state == PlayerState::Password,
                OnReply::FinishAdminCommand(_) => matches!(job, Job::Admin(_)),
                _ => true,
            };
            ensure(is_wanted, "a job is for nothing")?;
            let queue = &mut restored.lanes[job.lane() as usize];
            queue.late += usize::from(is_late);
            queue.entries.push_back(QueuedJob { id, due, job, on_reply });
            Ok(())
        })?;
        Ok(restored)
    }
}
