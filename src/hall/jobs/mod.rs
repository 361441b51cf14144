//! Work that waits for a worker process, and what each job is for.

mod purpose;
mod queue;
mod snapshot;

pub use purpose::{
    AccountChange, OrderStep, PasswordStep, Purpose, Query, ResetStep, ReviewQuery, Write,
    WriteResult,
};
pub use queue::{JobQueue, Lane};
