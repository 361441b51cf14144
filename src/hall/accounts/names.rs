//! The names that have an account. They are in memory so that a guest never waits for the store.

use crate::model::NameKey;

/// Sorted, at eight bytes a name.
#[derive(Debug, Default, PartialEq)]
pub struct RegisteredNames(Vec<NameKey>);

impl From<Vec<NameKey>> for RegisteredNames {
    fn from(mut keys: Vec<NameKey>) -> RegisteredNames {
        keys.sort_unstable();
        keys.shrink_to_fit();
        RegisteredNames(keys)
    }
}

impl RegisteredNames {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = NameKey> {
        self.0.iter().copied()
    }

    pub fn contains(&self, key: NameKey) -> bool {
        self.0.binary_search(&key).is_ok()
    }

    pub fn set(&mut self, key: NameKey, registered: bool) {
        match (self.0.binary_search(&key), registered) {
            (Err(position), true) => self.0.insert(position, key),
            (Ok(position), false) => drop(self.0.remove(position)),
            _ => {}
        }
    }
}
