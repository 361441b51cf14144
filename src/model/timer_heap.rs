//! Deadlines: at most one for each slot of a slab, however often it is moved.

use super::{Instant, Slot};

const NOWHERE: u32 = u32::MAX;
/// A heap this small is not worth shrinking.
const KEPT_ENTRIES: usize = 256;

/// A binary heap that knows where each slot's entry is, so that none is ever stale.
#[derive(Debug)]
pub struct TimerHeap<Key> {
    heap: Vec<(Instant, Key)>,
    /// Each slot's position in the heap.
    positions: Vec<u32>,
}

impl<Key> Default for TimerHeap<Key> {
    fn default() -> Self {
        TimerHeap { heap: Vec::new(), positions: Vec::new() }
    }
}

impl<Key: Slot> TimerHeap<Key> {
    pub fn first(&self) -> Option<(Instant, Key)> {
        self.heap.first().copied()
    }

    pub fn get(&self, key: Key) -> Option<Instant> {
        self.position(key).map(|position| self.heap[position].0)
    }

    pub fn set(&mut self, key: Key, due: Instant) {
        if self.positions.len() <= key.slot() {
            self.positions.resize(key.slot() + 1, NOWHERE);
        }
        let position = self.position(key).unwrap_or_else(|| {
            self.heap.push((due, key));
            self.heap.len() - 1
        });
        self.settle(position, (due, key));
    }

    pub fn clear(&mut self, key: Key) {
        let Some(position) = self.position(key) else { return };
        self.positions[key.slot()] = NOWHERE;
        if let Some(last) = self.heap.pop().filter(|_| position < self.heap.len()) {
            self.settle(position, last);
        }
        if self.heap.capacity() > KEPT_ENTRIES.max(4 * self.heap.len()) {
            self.heap.shrink_to(2 * self.heap.len());
        }
    }

    /// Removes the earliest deadline, if it has come, and gives its key.
    pub fn pop_due(&mut self, now: Instant) -> Option<Key> {
        let &(_, key) = self.heap.first().filter(|&&(due, _)| due <= now)?;
        self.clear(key);
        Some(key)
    }

    fn position(&self, key: Key) -> Option<usize> {
        self.positions
            .get(key.slot())
            .filter(|&&position| position != NOWHERE)
            .map(|&at| at as usize)
    }

    /// Moves the hole up or down to where `entry` belongs, and fills it.
    fn settle(&mut self, mut hole: usize, entry: (Instant, Key)) {
        loop {
            let parent = hole.checked_sub(1).map(|before| before / 2);
            let children = 2 * hole + 1..self.heap.len().min(2 * hole + 3);
            let up = parent.filter(|&parent| entry < self.heap[parent]);
            let down = children.min_by_key(|&child| self.heap[child]);
            let Some(next) = up.or(down.filter(|&child| self.heap[child] < entry)) else { break };
            self.put(hole, self.heap[next]);
            hole = next;
        }
        self.put(hole, entry);
    }

    fn put(&mut self, position: usize, entry: (Instant, Key)) {
        self.heap[position] = entry;
        self.positions[entry.1.slot()] = position as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::ClientId;
    use std::collections::BTreeMap;

    #[test]
    fn agrees_with_a_plain_map() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut heap, mut plain) = (TimerHeap::default(), BTreeMap::new());
        for _ in 0..20_000 {
            let (slot, time) = (ClientId(rng.u32(..60)), Instant::from_millis(rng.u64(..1000)));
            match rng.u8(..4) {
                0 => {
                    heap.clear(slot);
                    plain.remove(&slot);
                }
                1 => {
                    let first = plain.iter().map(|(&slot, &due)| (due, slot)).min();
                    let due = first.filter(|&(due, _)| due <= time).map(|(_, slot)| slot);
                    assert_eq!(heap.pop_due(time), due);
                    plain.retain(|&slot, _| Some(slot) != due);
                }
                _ => {
                    heap.set(slot, time);
                    plain.insert(slot, time);
                }
            }
            assert_eq!(heap.get(slot), plain.get(&slot).copied());
            assert_eq!(heap.heap.len(), plain.len());
        }
    }
}
