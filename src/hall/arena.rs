//! A slab whose ids carry a generation, so that an old id never names a slot's next tenant.

use slab::Slab;
use std::ops::{Index, IndexMut};

/// `KIND` keeps the ids of different arenas apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id<const KIND: char>(pub(super) u32, pub(super) u32);

impl<const KIND: char> Id<KIND> {
    pub fn slot(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug)]
pub struct Arena<T, const KIND: char> {
    pub(super) slots: Slab<(u32, T)>,
    pub(super) generation: u32,
}

impl<T, const KIND: char> Default for Arena<T, KIND> {
    fn default() -> Self {
        Arena { slots: Slab::new(), generation: 0 }
    }
}

impl<T, const KIND: char> Arena<T, KIND> {
    pub fn insert(&mut self, value: T) -> Id<KIND> {
        self.generation = self.generation.wrapping_add(1);
        Id(self.slots.insert((self.generation, value)) as u32, self.generation)
    }

    pub fn remove(&mut self, id: Id<KIND>) -> Option<T> {
        self.get(id)?;
        Some(self.slots.remove(id.slot()).1)
    }

    pub fn get(&self, id: Id<KIND>) -> Option<&T> {
        self.slots.get(id.slot()).filter(|entry| entry.0 == id.1).map(|entry| &entry.1)
    }

    pub fn get_mut(&mut self, id: Id<KIND>) -> Option<&mut T> {
        self.slots.get_mut(id.slot()).filter(|entry| entry.0 == id.1).map(|entry| &mut entry.1)
    }

    /// The present tenant of a slot.
    pub fn id_at(&self, slot: usize) -> Option<Id<KIND>> {
        self.slots.get(slot).map(|entry| Id(slot as u32, entry.0))
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// No slot from here on is in use.
    pub fn slot_limit(&self) -> usize {
        self.slots.capacity()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<KIND>, &T)> {
        self.slots.iter().map(|(slot, entry)| (Id(slot as u32, entry.0), &entry.1))
    }
}

/// For ids that the hall keeps current. One that may have outlived its tenant goes through `get`.
impl<T, const KIND: char> Index<Id<KIND>> for Arena<T, KIND> {
    type Output = T;

    fn index(&self, id: Id<KIND>) -> &T {
        self.get(id).expect("the hall keeps this id current")
    }
}

impl<T, const KIND: char> IndexMut<Id<KIND>> for Arena<T, KIND> {
    fn index_mut(&mut self, id: Id<KIND>) -> &mut T {
        self.get_mut(id).expect("the hall keeps this id current")
    }
}
