//! Finding names by a part, in any letter case.

use super::Name;
use super::key::fold;
use crate::limits::NAME_CHARACTERS;
use arrayvec::ArrayString;

pub struct NameSearch(String);

impl NameSearch {
    pub fn new(typed: &str) -> NameSearch {
        NameSearch(fold(typed.trim()).collect())
    }

    /// For a name that holds the part, a key to sort by. Names that begin with it come first.
    pub fn rank(&self, name: &Name) -> Option<(bool, u128)> {
        let mut folded = ArrayString::<{ 8 * NAME_CHARACTERS }>::new();
        // ASCII is several times as fast, and a search goes through every name.
        if name.as_str().is_ascii() && folded.try_push_str(name.as_str()).is_ok() {
            folded.make_ascii_lowercase();
        } else {
            fold(name.as_str()).for_each(|character| _ = folded.try_push(character));
        }
        let start = std::array::from_fn(|at| folded.as_bytes().get(at).copied().unwrap_or(0));
        Some((folded.find(&self.0)? > 0, u128::from_be_bytes(start)))
    }
}
