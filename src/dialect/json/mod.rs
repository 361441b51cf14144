//! The JSON vocabulary of bots and the web page, as docs/bots.md describes it.
//!
//! Every name on the wire is spelled out here rather than derived, so that renaming something in
//! Rust cannot break a client. Framing, a line end or a WebSocket frame, is the caller's to add.

mod fields;
mod help;
mod position;
mod reply;
mod request;
mod stored;
mod writer;

#[cfg(test)]
mod tests;

pub use reply::say;
pub use request::hear;

/// Sent in `welcome`. New types and fields leave it as it is, since clients ignore those.
const VERSION: u32 = 1;
