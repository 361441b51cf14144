//! Handing an order's next step to the store.

use crate::hall::api::{OrderError, OrderOutcome, Refusal};
use crate::hall::context::Context;
use crate::hall::jobs::{OrderStep, Purpose, Write};
use crate::jobs::{Job, SchoolJob, StoreJob};
use crate::model::Asker;

pub fn read(cx: &mut Context<'_>, asker: Asker, job: SchoolJob, step: OrderStep) -> OrderOutcome {
    let is_queued = cx.try_job(Job::Store(StoreJob::School(job)), Purpose::Order(asker, step));
    if is_queued { Ok(None) } else { Err(Refusal::StoreUnavailable.into()) }
}

pub fn write(cx: &mut Context<'_>, asker: Option<Asker>, job: SchoolJob) -> OrderOutcome {
    let write = Write::School(asker, Box::new(job.clone()));
    cx.jobs
        .push_write(cx.now, StoreJob::School(job), write)
        .map(|()| None)
        .or(Err(OrderError::Failed))
}
