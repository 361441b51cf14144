//! Stored games: saving finished games, and looking them up. This part has no state of its own: its
//! data is in the store, and what it waits for is in the job queue.

pub mod api;

mod look_up;
mod save;

#[cfg(test)]
mod tests;

pub use look_up::{command, show};
pub use save::{check_may_start, save_game, take_write_result};

use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{Job, Reply, StoreReply};

/// Checks that the database is still there, before a player's write finds that it has gone. It runs
/// only when somebody asks how the server is, so that an idle server never wakes.
pub fn check_store(cx: &mut Context<'_>) {
    if !cx.jobs.on_replies().any(|on_reply| matches!(on_reply, OnReply::StoreCheck)) {
        cx.try_job(Job::Check, OnReply::StoreCheck);
    }
}

pub fn take_check_result(cx: &mut Context<'_>, reply: Reply) {
    cx.jobs.has_failed_check = !matches!(reply, Reply::Store(StoreReply::Done));
}
