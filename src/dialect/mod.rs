//! Parsing and layout: what a client sends becomes a `Command`, and an `Event` becomes what it is
//! sent. The sentences themselves are in `words`.

pub mod admin;
pub mod dice;
pub mod http;
pub mod json;
pub mod metrics;
pub mod operator;
pub mod reasons;
pub mod text;

mod line;
mod port;
mod session;
mod snapshot;
mod typo;

pub use port::Port;
pub use session::{Decoded, ScreenStep, Session};
