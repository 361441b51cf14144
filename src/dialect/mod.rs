//! Words only: what a client sends becomes a `Command`, and an `Event` becomes what it is sent.

pub mod http;
pub mod json;
pub mod metrics;
pub mod operator;
pub mod racer;
pub mod reasons;
pub mod text;

mod session;
mod snapshot;

pub use session::{Entrance, Heard, Session};

/// How boards are drawn on the telnet ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Classic,
    Color,
}

/// Why a line could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineFault {
    TooLong,
    NotUtf8,
}
