//! Accounts, their secrets, and who is kept out.

use super::preferences::Preferences;
use super::{AccountId, Address, Name, Score};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub id: AccountId,
    pub name: Name,
    pub hash: Secret,
    /// All kinds of game together.
    pub score: Score,
    pub preferences: Preferences,
}

/// A password or its hash. It prints as nothing, so that no log can show it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Secret")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ban {
    Name(Name),
    Address(Address),
}
