//! What the loop asks of its worker processes, and what they answer.
//!
//! A worker is this binary run as `parlor worker KIND`, with one end of a socket pair as its
//! standard input. Each job and each reply is a [`Message`]. A reply carries its job's id, and
//! replies may come in any order. A worker exits when the socket closes.
//!
//! A job is sent again when its worker dies or the server reloads, so doing one twice must
//! have the effect, and get the answer, of doing it once.

mod admin;
mod channel;
mod job;
mod lane;
mod learning;
mod progress;
mod search;
mod store;
mod tournaments;

pub use admin::*;
pub use channel::{Channel, JobId, MESSAGE_END, Message};
pub use job::{Job, PasswordReply, Reply};
pub use lane::{Lane, Worker};
pub use learning::{LearningJob, PuzzleTask};
pub use progress::*;
pub use search::*;
pub use store::*;
pub use tournaments::*;
