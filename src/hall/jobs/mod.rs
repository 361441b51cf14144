//! Work that waits for a worker process, and what each job is for.

mod on_reply;
mod queue;
mod snapshot;

pub use crate::jobs::Lane;
pub use on_reply::{OnReply, WriteResult};
pub use queue::JobQueue;
