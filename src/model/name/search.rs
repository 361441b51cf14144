//! Finding names by a part, in any letter case.

use super::Name;
use crate::limits::NAME_CHARACTERS;
use arrayvec::ArrayString;
use unicode_normalization::UnicodeNormalization;

pub struct NameSearch(String);

impl NameSearch {
    pub fn new(typed: &str) -> NameSearch {
        NameSearch(typed.trim().nfc().map(lower_case).collect())
    }

    /// For a name that holds the part, a key to sort by. Names that begin with it come first.
    pub fn rank(&self, name: &Name) -> Option<(bool, u128)> {
        let mut lower = ArrayString::<{ 4 * NAME_CHARACTERS }>::new();
        name.as_str().chars().for_each(|character| _ = lower.try_push(lower_case(character)));
        let is_inside = lower.find(&self.0)? > 0;
        let start = std::array::from_fn(|at| lower.as_bytes().get(at).copied().unwrap_or(0));
        Some((is_inside, u128::from_be_bytes(start)))
    }
}

/// A search goes through every name, so it cannot afford the folding that makes a key.
fn lower_case(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}
