//! The names of groups.

use super::NameKey;
use crate::limits::GROUP_CHARACTERS;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// The name of a class, or of any other set of accounts. It is safe to show. An account is in one
/// group at most.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group(String);

impl Group {
    pub fn new(typed: &str) -> Option<Group> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let is_valid = name.chars().all(|it| it.is_alphanumeric() || " _-./+&()".contains(it))
            && (1..=GROUP_CHARACTERS).contains(&name.chars().count());
        is_valid.then_some(Group(name))
    }

    /// Wraps a group's name from the store or a snapshot, without checking it.
    pub fn stored(name: String) -> Group {
        Group(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The spelling that `7b` and `7B` share. The store keeps it, so it must never change.
    pub fn folded(&self) -> String {
        self.0.to_lowercase()
    }

    pub fn key(&self) -> NameKey {
        NameKey::of(&self.folded())
    }
}

impl From<Group> for String {
    fn from(group: Group) -> String {
        group.0
    }
}
