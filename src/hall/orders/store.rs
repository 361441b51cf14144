//! Handing an order's next step to the store, and its outcome to the asker.

use crate::hall::api::{OrderError, OrderOutcome, OrderStep, Refusal};
use crate::hall::context::Context;
use crate::hall::jobs::Purpose;
use crate::jobs::{Job, SchoolJob};
use crate::model::{Asker, Name};

pub fn read(cx: &mut Context<'_>, asker: Asker, job: SchoolJob, step: OrderStep) -> OrderOutcome {
    let is_queued = cx.try_job(Job::School(job), Purpose::Order(asker, step));
    if is_queued { Ok(None) } else { Err(Refusal::StoreUnavailable.into()) }
}

pub fn write(cx: &mut Context<'_>, asker: Option<Asker>, job: SchoolJob) -> OrderOutcome {
    let write = Purpose::SaveSchool(asker);
    cx.jobs.push_write(cx.now, Job::School(job), write).map(|()| None).or(Err(OrderError::Failed))
}

pub fn find(cx: &mut Context<'_>, asker: Asker, name: Name, step: OrderStep) -> OrderOutcome {
    read(cx, asker, SchoolJob::FindAccount(name), step)
}

pub fn conclude(cx: &mut Context<'_>, asker: Asker, outcome: OrderOutcome) {
    match outcome {
        Ok(None) => {}
        Ok(Some(result)) => cx.answer(asker, result),
        Err(error) => cx.answer(asker, error),
    }
}
