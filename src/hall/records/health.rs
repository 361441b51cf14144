//! Finding out that the database has gone, before a player's write does.

use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{Job, Reply, StoreReply};

/// Only when somebody asks how the server is, so that an idle one never wakes.
pub fn check_store(cx: &mut Context<'_>) {
    if !cx.jobs.on_replies().any(|on_reply| matches!(on_reply, OnReply::StoreCheck)) {
        cx.try_job(Job::Check, OnReply::StoreCheck);
    }
}

pub fn take_check_result(cx: &mut Context<'_>, reply: Reply) {
    cx.jobs.has_failed_check = !matches!(reply, Reply::Store(StoreReply::Done));
}
