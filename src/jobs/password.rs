//! Jobs for the worker that hashes passwords.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A password or its hash. It prints as nothing, so that no log can show it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Secret")
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PasswordJob {
    Hash { password: Secret },
    Verify { password: Secret, hash: Secret },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PasswordReply {
    Hashed(Secret),
    Verified(bool),
    Failed(String),
}
