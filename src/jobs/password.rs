//! Jobs for the worker that hashes passwords.

use crate::model::Secret;
use serde::{Deserialize, Serialize};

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
