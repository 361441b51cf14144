//! The replies of the worker that hashes passwords.

use crate::model::Secret;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PasswordReply {
    Hashed(Secret),
    Verified(bool),
    Failed(String),
}
