//! Finds the few ids that belong to a key, and costs nothing for a key that has none.

use crate::model::Id;
use std::collections::BTreeSet;

#[derive(Debug)]
pub struct Index<Key, const KIND: char>(BTreeSet<(Key, Id<KIND>)>);

impl<Key, const KIND: char> Default for Index<Key, KIND> {
    fn default() -> Self {
        Index(BTreeSet::new())
    }
}

impl<Key: Copy + Ord, const KIND: char> Index<Key, KIND> {
    pub fn insert(&mut self, key: Key, id: Id<KIND>) {
        self.0.insert((key, id));
    }

    pub fn remove(&mut self, key: Key, id: Id<KIND>) {
        self.0.remove(&(key, id));
    }

    /// Returns a copy of the key's ids, so that the caller may change the index while iterating.
    pub fn of(&self, key: Key) -> Vec<Id<KIND>> {
        let entries = self.0.range((key, Id::default())..);
        entries.take_while(|entry| entry.0 == key).map(|entry| entry.1).collect()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}
