//! The names that have an account. They are in memory so that a guest never waits for the store.

use super::looks::Skeletons;
use crate::model::{Name, NameKey};

#[derive(Debug, Default, PartialEq)]
pub struct RegisteredNames {
    /// Sorted, at eight bytes a name.
    keys: Vec<NameKey>,
    pub looks: Skeletons,
}

impl From<Vec<NameKey>> for RegisteredNames {
    fn from(mut keys: Vec<NameKey>) -> RegisteredNames {
        keys.sort_unstable();
        keys.shrink_to_fit();
        RegisteredNames { keys, looks: Skeletons::default() }
    }
}

impl RegisteredNames {
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = NameKey> {
        self.keys.iter().copied()
    }

    pub fn contains(&self, key: NameKey) -> bool {
        self.keys.binary_search(&key).is_ok()
    }

    pub fn set(&mut self, name: &Name, registered: bool) {
        let key = name.key();
        match (self.keys.binary_search(&key), registered) {
            (Err(position), true) => self.keys.insert(position, key),
            (Ok(position), false) => drop(self.keys.remove(position)),
            _ => {}
        }
        self.looks.set(name, registered);
    }
}
