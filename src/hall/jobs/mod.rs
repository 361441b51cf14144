//! Work that waits for a worker process, and what each job is for.

mod purpose;
mod queue;
mod snapshot;

pub use crate::jobs::Lane;
pub use purpose::{Purpose, WriteResult};
pub use queue::JobQueue;
