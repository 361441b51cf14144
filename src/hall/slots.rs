//! A slab whose ids carry a generation.

use crate::model::{Id, Slot};
use crate::snapshot::slab_of;
use slab::Slab;
use std::io;
use std::ops::{Index, IndexMut};

const KEPT_SLOTS: usize = 1024;

#[derive(Debug)]
pub struct Slots<T, const KIND: char> {
    slots: Slab<(u32, T)>,
    generation: u32,
}

impl<T, const KIND: char> Default for Slots<T, KIND> {
    fn default() -> Self {
        Slots { slots: Slab::new(), generation: 0 }
    }
}

impl<T, const KIND: char> Slots<T, KIND> {
    /// Puts each value of a snapshot back under its id.
    pub fn restore(
        values: impl Iterator<Item = io::Result<(Id<KIND>, T)>>,
        last_generation: u32,
    ) -> io::Result<Self> {
        let entries = values.map(|it| it.map(|(id, value)| (id.slot, (id.generation, value))));
        Ok(Slots { slots: slab_of(entries)?, generation: last_generation })
    }

    pub fn last_generation(&self) -> u32 {
        self.generation
    }

    pub fn insert(&mut self, value: T) -> Id<KIND> {
        self.generation = self.generation.wrapping_add(1);
        let slot = self.slots.insert((self.generation, value)) as u32;
        Id { slot, generation: self.generation }
    }

    pub fn remove(&mut self, id: Id<KIND>) -> Option<T> {
        self.get(id)?;
        let (_, value) = self.slots.remove(id.slot());
        // A large slab is freed once it is empty: a crowd's votes on a rematch, say, last only a
        // moment.
        if self.slots.is_empty() && self.slots.capacity() > KEPT_SLOTS {
            self.slots = Slab::new();
        }
        Some(value)
    }

    pub fn get(&self, id: Id<KIND>) -> Option<&T> {
        self.slots.get(id.slot()).filter(|entry| entry.0 == id.generation).map(|entry| &entry.1)
    }

    pub fn get_mut(&mut self, id: Id<KIND>) -> Option<&mut T> {
        let entry = self.slots.get_mut(id.slot());
        entry.filter(|entry| entry.0 == id.generation).map(|entry| &mut entry.1)
    }

    /// The id of what is in a slot now.
    pub fn id_at(&self, slot: usize) -> Option<Id<KIND>> {
        self.slots.get(slot).map(|entry| Id { slot: slot as u32, generation: entry.0 })
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// An upper bound on the slots in use: every one is below it.
    pub fn slot_limit(&self) -> usize {
        self.slots.capacity()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<KIND>, &T)> {
        let slots = self.slots.iter();
        slots.map(|(slot, entry)| (Id { slot: slot as u32, generation: entry.0 }, &entry.1))
    }
}

/// Indexing is for ids that their owner keeps current. An id that may be stale goes through `get`.
impl<T, const KIND: char> Index<Id<KIND>> for Slots<T, KIND> {
    type Output = T;

    fn index(&self, id: Id<KIND>) -> &T {
        self.get(id).expect("the hall keeps this id current")
    }
}

impl<T, const KIND: char> IndexMut<Id<KIND>> for Slots<T, KIND> {
    fn index_mut(&mut self, id: Id<KIND>) -> &mut T {
        self.get_mut(id).expect("the hall keeps this id current")
    }
}
