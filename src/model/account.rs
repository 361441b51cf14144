//! Accounts, their secrets, and who is kept out.

use super::preferences::Preferences;
use super::unicode::is_space;
use super::{AccountId, Address, Name, Score};
use serde::{Deserialize, Serialize};
use std::fmt;
use unicode_normalization::UnicodeNormalization;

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

impl Secret {
    /// The password as RFC 8265 compares it: composed, and with one kind of space. That RFC would
    /// also refuse some characters, but a password that was once allowed must stay so.
    pub fn prepared(&self) -> Secret {
        Secret(self.0.chars().map(|it| if is_space(it) { ' ' } else { it }).nfc().collect())
    }
}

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
