//! What a JSON connection's dialect remembers between messages.

use crate::model::Language;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "JsonCodec")]
pub struct Codec {
    /// Of `message` and the other sentences. Types, codes and fields never change.
    pub language: Language,
    /// The client has named a default, such as its browser's, which outranks the server's.
    pub has_own_default: bool,
}
