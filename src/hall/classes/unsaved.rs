//! Votes and visits gather here, and go to the store in one write a second at most.

use crate::hall::context::Context;
use crate::jobs::{AdminJob, Job};
use crate::limits::CHECKPOINT_INTERVAL;
use crate::model::{AccountId, Instant, Wake};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::mem::take;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename = "UnsavedOfClasses")]
pub struct Unsaved {
    /// The time of each visit, in Unix seconds.
    seen: BTreeMap<AccountId, u64>,
    /// Each vote is a question's number and a move.
    votes: BTreeMap<AccountId, (u64, u8)>,
    due: Option<Instant>,
}

impl Unsaved {
    pub fn note_visit(&mut self, cx: &Context<'_>, account: AccountId) {
        self.seen.insert(account, cx.unix_seconds);
        self.due.get_or_insert(cx.now + CHECKPOINT_INTERVAL);
    }

    pub fn note_vote(&mut self, cx: &Context<'_>, account: AccountId, vote: (u64, u8)) {
        self.votes.insert(account, vote);
        self.note_visit(cx, account);
    }

    pub fn drop_vote(&mut self, account: AccountId) {
        self.votes.remove(&account);
    }

    pub fn visits(&self) -> impl Iterator<Item = (AccountId, u64)> {
        self.seen.iter().map(|(&account, &time)| (account, time))
    }

    #[inline]
    pub fn wake(&self) -> Wake {
        self.due.into()
    }

    /// While the store has not taken the last write, no other is queued behind it.
    pub fn write_if_due(&mut self, cx: &mut Context<'_>) {
        if !self.wake().is_due(cx.now) {
            return;
        }
        let is_note = |job: &Job| matches!(job, Job::Admin(AdminJob::NotePupils { .. }));
        let is_writing = cx.jobs.writes().any(is_note);
        match is_writing {
            true => self.due = Some(cx.now + CHECKPOINT_INTERVAL),
            false => self.write(cx),
        }
    }

    pub fn write(&mut self, cx: &mut Context<'_>) {
        if let Unsaved { seen, votes, due: Some(_) } = take(self) {
            let (seen, votes) = (seen.into_iter().collect(), votes.into_iter().collect());
            let _ = super::write(cx, None, AdminJob::NotePupils { seen, votes });
        }
    }
}
