//! The JSON vocabulary of bots and the web page, as docs/bots.md describes it.
//!
//! Every name on the wire is spelled out here rather than derived, so that renaming something in
//! Rust cannot break a client. Framing, a line end or a WebSocket frame, is the caller's to add.

mod admin;
mod codec;
mod decode;
mod encode;
mod fields;
mod help;
mod ids;
mod lobby;
mod position;
mod qr_code;
mod review;
mod stored;
mod terms;
mod tournaments;
mod writer;

#[cfg(test)]
mod tests;

pub use codec::Codec;
pub use decode::decode;
pub use encode::{encode, pong};
pub use ids::OpenRequest;
pub use review::review;
