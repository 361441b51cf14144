//! An account's progress on its way from and to the store.

use crate::hall::api::{Event, PuzzleEvent, Refusal, Unsaved};
use crate::hall::context::Context;
use crate::hall::jobs::{Lane, OnReply, WriteResult};
use crate::jobs::{Job, LearningJob, Reply, StoreReply};
use crate::model::{Achievement, OwnGame, PlayerId, Progress};

/// Takes the store's reply. The queued writes are applied to it, because a read can overtake them.
pub fn read(
    cx: &Context<'_>,
    id: PlayerId,
    reply: Reply,
) -> Result<(Progress, Vec<OwnGame>), Refusal> {
    let Reply::Store(StoreReply::Progress(mut progress, games)) = reply else {
        return Err(Refusal::StoreUnavailable);
    };
    for write in cx.jobs.writes() {
        if let (Job::Learning(job), Some(account)) = (write, cx.roster[id].account) {
            job.achievements(account).iter().for_each(|&it| _ = progress.record(it));
        }
    }
    Ok((*progress, games))
}

/// Queues the write of an achievement, unless the player is a guest. Nobody waits for it.
pub fn save(cx: &mut Context<'_>, id: PlayerId, achievement: Achievement) {
    let Some(account) = cx.roster[id].account else { return };
    write(cx, id, LearningJob::Record { account, achievement, now: cx.unix_seconds });
}

/// Queues the write of a guest's whole progress, for the account that they have just made.
pub fn save_all(cx: &mut Context<'_>, id: PlayerId, achievements: Vec<Achievement>) {
    let Some(account) = cx.roster[id].account else { return };
    write(cx, id, LearningJob::RecordAll { account, achievements, now: cx.unix_seconds });
}

fn write(cx: &mut Context<'_>, id: PlayerId, job: LearningJob) {
    if cx.jobs.push_write(cx.now, Job::Learning(job), OnReply::SaveProgress(id)).is_err() {
        take_write_result(cx, id, WriteResult::Lost);
    }
}

pub fn take_write_result(cx: &mut Context<'_>, id: PlayerId, result: WriteResult<'_>) {
    if let WriteResult::Lost = result {
        cx.tell(id, Event::NotSaved { what: Unsaved::Progress, queued: false });
    }
}

/// Looks up a pupil's homework, to tell them if any is unfinished. No command waits for that, so it
/// leaves half of the lane to those that do.
pub fn remind_of_homework(cx: &mut Context<'_>, id: PlayerId) {
    let player = &cx.roster[id];
    if let Some(account) = player.account.filter(|_| !player.is_organizer())
        && cx.roster.has_a_group(player.name.key())
        && !cx.jobs.is_half_full(Lane::Reads)
    {
        cx.jobs.push(cx.now, Job::Learning(LearningJob::Homework(account)), OnReply::Homework(id));
    }
}

pub fn take_reminder(cx: &mut Context<'_>, id: PlayerId, reply: Reply) {
    if cx.roster.get(id).is_some()
        && let Ok((progress, _)) = read(cx, id, reply)
        && progress.open_homework().next().is_some()
    {
        cx.tell(id, &PuzzleEvent::Homework { all: &progress.homework, is_notice: true });
    }
}
