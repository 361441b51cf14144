//! The queue of jobs in a reload's snapshot.

use super::purpose::Purpose;
use super::queue::{Entry, JobQueue};
use crate::hall::api::OrderStep;
use crate::hall::roster::{PlayerState, Roster};
use crate::jobs::{Job, JobId};
use crate::model::{Asker, Instant, TableId};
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
    purpose: Purpose,
}

impl JobQueue {
    pub fn save(&self, out: &mut Writer<'_>) {
        let JobQueue { last_id, paused_until, failing, .. } = *self;
        out.add(SavedQueue { last_id, paused_until, failing });
        for queue in &self.lanes {
            for (position, Entry { id, due, job, purpose }) in queue.entries.iter().enumerate() {
                let purpose = match purpose {
                    // The operator's connection ends here, so nobody would see the passwords.
                    Purpose::Import(Asker::Operator(_), _)
                    | Purpose::Order(Asker::Operator(_), OrderStep::Import) => Purpose::Forgotten,
                    other => other.clone(),
                };
                let is_late = position < queue.late;
                out.add(SavedJob { id: *id, due: *due, is_late, job: job.clone(), purpose });
            }
        }
    }

    /// Due when every player's state is restored.
    pub fn restore(
        input: &mut Reader,
        roster: &mut Roster,
        is_running: impl Fn(TableId) -> bool,
    ) -> io::Result<JobQueue> {
        let SavedQueue { last_id, paused_until, failing } = input.one()?;
        let mut restored = JobQueue { last_id, paused_until, failing, ..JobQueue::default() };
        input.each(|SavedJob { id, due, is_late, job, purpose }| {
            if let Some(asker) = purpose.asker() {
                roster.set_awaiting(roster.find_saved(asker)?, true);
            }
            let is_wanted = match purpose {
                Purpose::ComputerMove(table) => is_running(table),
                Purpose::Password(asker, _) => roster[asker].state == PlayerState::Password,
                Purpose::SaveSchool(_) => matches!(job, Job::School(_)),
                _ => true,
            };
            ensure(is_wanted, "a job is for nothing")?;
            let queue = &mut restored.lanes[job.lane() as usize];
            queue.late += usize::from(is_late);
            queue.entries.push_back(Entry { id, due, job, purpose });
            Ok(())
        })?;
        Ok(restored)
    }
}
