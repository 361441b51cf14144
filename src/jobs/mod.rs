//! What the loop asks of its worker processes, and what they answer.
//!
//! A worker is this binary run as `parlor worker KIND`, with one end of a socket pair as its
//! standard input. Each message is a [`Letter`] on one line of JSON. A reply carries its job's id,
//! and replies may come in any order. A worker exits when the socket closes.
//!
//! A job is sent again when its worker dies or the server reloads, so doing one twice must
//! have the effect, and get the answer, of doing it once.

mod channel;
mod password;
mod search;
mod store;

pub use channel::Channel;
pub use password::*;
pub use search::*;
pub use store::*;

use serde::{Deserialize, Serialize};

pub type JobId = u64;

#[derive(Debug, Serialize, Deserialize)]
pub struct Letter<T> {
    pub id: JobId,
    pub body: T,
}
