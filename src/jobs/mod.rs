//! What the loop asks of its worker processes, and what they answer.
//!
//! A worker is this binary run as `parlor worker KIND`, with one end of a socket pair as its
//! standard input. Each job and each reply is a [`Message`]. A reply carries its job's id, and replies may
//! come in any order. A worker exits when the socket closes.
//!
//! A job is sent again when its worker dies or the server reloads, so doing one twice must
//! have the effect, and get the answer, of doing it once.

mod admin;
mod channel;
mod checkpoints;
mod job;
mod lane;
mod message;
mod password;
mod search;
mod store;
mod tournaments;
mod write_order;

pub use admin::*;
pub use channel::Channel;
pub use checkpoints::{Batch, CHECKPOINT_VERSION, CheckpointKey};
pub use job::Job;
pub use lane::{Lane, Worker};
pub use message::{JobId, MESSAGE_END, Message};
pub use password::*;
pub use search::*;
pub use store::*;
pub use tournaments::*;
pub use write_order::WriteOrder;

use serde::de::DeserializeOwned;

#[derive(Clone, Debug)]
pub enum Reply {
    Store(StoreReply),
    Password(PasswordReply),
    Search(SearchReply),
    /// None has come in time.
    Missing,
}

impl Worker {
    pub fn read_reply(self, bytes: &mut [u8]) -> Option<(JobId, Reply)> {
        fn read<T: DeserializeOwned>(
            bytes: &mut [u8],
            wrap: fn(T) -> Reply,
        ) -> Option<(JobId, Reply)> {
            Message::parse(bytes).map(|Message { id, body }| (id, wrap(body)))
        }
        match self {
            Worker::Store => read(bytes, Reply::Store),
            Worker::Password => read(bytes, Reply::Password),
            Worker::Search => read(bytes, Reply::Search),
        }
    }
}
