//! The JSON vocabulary of bots and the web page, as docs/json.md describes it.
//!
//! Every name on the wire is spelled out here rather than derived, so that renaming something in
//! Rust cannot break a client. Framing, a line end or a WebSocket frame, is the caller's to add.

use crate::model::Language;
use serde::{Deserialize, Serialize};

mod admin;
mod classes;
mod decode;
mod encode;
mod fields;
mod help;
mod ids;
mod lessons;
mod position;
mod puzzles;
mod qr_code;
mod records;
mod terms;
mod tournaments;
mod writer;

#[cfg(test)]
mod tests;

pub use decode::decode;
pub use encode::{encode, pong};
pub use ids::OpenRequest;
pub use lessons::{review, solved_puzzle};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "JsonCodec")]
pub struct Codec {
    /// The language of `message` and other sentences. Types, codes and fields are never translated.
    pub language: Language,
    /// The client has named a default language, such as its browser's, which outranks the server's.
    pub has_own_default: bool,
}
