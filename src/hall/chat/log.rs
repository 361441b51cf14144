//! The talk log: lines on their way to the store, and the sweep that takes old ones out of it.

use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{AdminJob, Job};
use crate::limits::{STORE_RETRY_TIME, UNLOGGED_LINES};
use crate::model::{Instant, LoggedLine, Name, Wake};
use std::time::Duration;

#[derive(Debug, Default)]
pub struct TalkLog {
    /// Lines wait here while a batch is being written, so that talk never fills the job queue that
    /// games need.
    pub(super) unlogged: Vec<LoggedLine>,
    pub(super) sweep_at: Option<Instant>,
}

impl TalkLog {
    pub(super) fn add(
        &mut self,
        cx: &Context<'_>,
        from: &Name,
        to: Option<&Name>,
        is_at_table: bool,
        text: &str,
    ) {
        let Some(keep) = cx.settings.talk_log.filter(|_| self.unlogged.len() < UNLOGGED_LINES)
        else {
            return;
        };
        let (from, to, unix_seconds) = (from.clone(), to.cloned(), cx.unix_seconds);
        self.unlogged.push(LoggedLine { unix_seconds, from, to, is_at_table, text: text.into() });
        self.note_oldest(cx, keep, unix_seconds);
    }

    /// Applies the retention time `keep`. Call it at a start, and when the setting has changed.
    pub fn begin(&mut self, keep: Option<Duration>, now: Instant) {
        self.sweep_at = keep.map(|_| now);
        self.unlogged.retain(|_| keep.is_some());
    }

    /// Schedules the sweep for a line that was `said` at that Unix time. A sweep costs a sync, so a
    /// line may stay a twentieth longer than it has to.
    pub fn note_oldest(&mut self, cx: &Context<'_>, keep: Duration, said: u64) {
        let age = Duration::from_secs(cx.unix_seconds.saturating_sub(said));
        let due = cx.now + (keep.saturating_sub(age) + Duration::from_secs(1)).max(keep / 20);
        self.sweep_at = Some(self.sweep_at.map_or(due, |earlier| earlier.min(due)));
    }

    pub(super) fn wake(&self) -> Wake {
        self.sweep_at.into()
    }

    #[inline]
    pub(super) fn write(&mut self, cx: &mut Context<'_>) {
        let Some(keep) = cx.settings.talk_log else { return };
        let is_batch = |job: &Job| matches!(job, Job::Admin(AdminJob::LogTalk { .. }));
        if !self.unlogged.is_empty() && !cx.jobs.writes().any(is_batch) {
            let nonce = cx.random.number();
            send(cx, AdminJob::LogTalk { nonce, lines: std::mem::take(&mut self.unlogged) });
        }
        let before = cx.unix_seconds.saturating_sub(keep.as_secs());
        let is_due = self.sweep_at.take_if(|due| *due <= cx.now).is_some();
        if is_due && !send(cx, AdminJob::ForgetTalk { before }) {
            self.sweep_at = Some(cx.now + STORE_RETRY_TIME);
        }
    }

    pub(super) fn replace_name(&mut self, old: &Name, new: Option<&Name>) {
        self.unlogged.retain_mut(|line| {
            let mut theirs =
                line.to.iter_mut().chain([&mut line.from]).filter(|name| name.key() == old.key());
            theirs.all(|name| new.map(|new| *name = new.clone()).is_some())
        });
    }
}

fn send(cx: &mut Context<'_>, job: AdminJob) -> bool {
    let write = OnReply::FinishAdminCommand(None);
    cx.jobs.push_write(cx.now, Job::Admin(job), write).is_ok()
}
