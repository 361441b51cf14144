//! Hands an admin command's next step to the store.

use crate::hall::api::{AdminError, AdminOutcome, AdminStep, Refusal};
use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{AdminJob, Job};
use crate::model::{Issuer, Name};

pub fn read(cx: &mut Context<'_>, issuer: Issuer, job: AdminJob, step: AdminStep) -> AdminOutcome {
    let is_queued = cx.try_job(Job::Admin(job), OnReply::Admin(issuer, step));
    if is_queued { Ok(None) } else { Err(Refusal::StoreUnavailable.into()) }
}

pub fn write(cx: &mut Context<'_>, issuer: Option<Issuer>, job: AdminJob) -> AdminOutcome {
    let write = OnReply::FinishAdminCommand(issuer);
    cx.jobs.push_write(cx.now, Job::Admin(job), write).map(|()| None).or(Err(AdminError::Failed))
}

pub fn find(cx: &mut Context<'_>, issuer: Issuer, name: Name, step: AdminStep) -> AdminOutcome {
    read(cx, issuer, AdminJob::FindAccount(name), step)
}
