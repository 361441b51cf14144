//! Deadlines: at most one for each slot of a slab, however often it is moved.

/// On the monotonic clock, which runs on through a reload.
pub type Millis = u64;

const NOWHERE: u32 = u32::MAX;
/// A heap this small is not worth shrinking.
const KEPT_ENTRIES: usize = 256;

/// A binary heap that knows where each slot's entry is, so that none is ever stale.
#[derive(Debug, Default)]
pub struct Agenda {
    heap: Vec<(Millis, u32)>,
    /// By slot.
    positions: Vec<u32>,
}

impl Agenda {
    pub fn next(&self) -> Option<Millis> {
        self.heap.first().map(|&(due, _)| due)
    }

    pub fn get(&self, slot: usize) -> Option<Millis> {
        self.position(slot).map(|position| self.heap[position].0)
    }

    pub fn set(&mut self, slot: usize, due: Millis) {
        if self.positions.len() <= slot {
            self.positions.resize(slot + 1, NOWHERE);
        }
        let position = self.position(slot).unwrap_or_else(|| {
            self.heap.push((due, slot as u32));
            self.heap.len() - 1
        });
        self.settle(position, (due, slot as u32));
    }

    pub fn clear(&mut self, slot: usize) {
        let Some(position) = self.position(slot) else { return };
        self.positions[slot] = NOWHERE;
        if let Some(last) = self.heap.pop().filter(|_| position < self.heap.len()) {
            self.settle(position, last);
        }
        if self.heap.capacity() > KEPT_ENTRIES.max(4 * self.heap.len()) {
            self.heap.shrink_to(2 * self.heap.len());
        }
    }

    /// Removes the earliest deadline, if it has come, and gives its slot.
    pub fn pop_due(&mut self, now: Millis) -> Option<usize> {
        let &(_, slot) = self.heap.first().filter(|&&(due, _)| due <= now)?;
        self.clear(slot as usize);
        Some(slot as usize)
    }

    fn position(&self, slot: usize) -> Option<usize> {
        self.positions.get(slot).filter(|&&position| position != NOWHERE).map(|&at| at as usize)
    }

    /// Moves the hole up or down to where `entry` belongs, and fills it.
    fn settle(&mut self, mut hole: usize, entry: (Millis, u32)) {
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

    fn put(&mut self, position: usize, entry: (Millis, u32)) {
        self.heap[position] = entry;
        self.positions[entry.1 as usize] = position as u32;
    }
}

/// The earliest of some deadlines.
pub fn earliest<const N: usize>(deadlines: [Option<Millis>; N]) -> Option<Millis> {
    deadlines.into_iter().flatten().min()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[test]
    fn agrees_with_a_plain_map() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut agenda, mut plain) = (Agenda::default(), BTreeMap::new());
        for _ in 0..20_000 {
            let (slot, time) = (rng.usize(..60), rng.u64(..1000));
            match rng.u8(..4) {
                0 => {
                    agenda.clear(slot);
                    plain.remove(&slot);
                }
                1 => {
                    let first = plain.iter().map(|(&slot, &due)| (due, slot)).min();
                    let due = first.filter(|&(due, _)| due <= time).map(|(_, slot)| slot);
                    assert_eq!(agenda.pop_due(time), due);
                    plain.retain(|&slot, _| Some(slot) != due);
                }
                _ => {
                    agenda.set(slot, time);
                    plain.insert(slot, time);
                }
            }
            assert_eq!(agenda.get(slot), plain.get(&slot).copied());
            assert_eq!(agenda.heap.len(), plain.len());
        }
    }
}
