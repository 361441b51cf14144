//! The round-robin format: everybody meets everybody.

use super::pairing::{EntrantId, Pairing};
use std::ops::Range;

/// Pairs some of the rounds, counted from 0, by the circle method: one entrant stays put, and the
/// others move round a ring and meet whoever is opposite. In an odd field nobody is in the middle,
/// and one sits out each round.
pub fn schedule(mut ring: Vec<EntrantId>, rounds: Range<usize>) -> Vec<Pairing> {
    let middle = if ring.len().is_multiple_of(2) { ring.pop() } else { None };
    let (size, mut pairings) = (ring.len(), Vec::new());
    for turn in rounds.start..rounds.end.min(size) {
        let mut add = |mut both: [_; 2], swap: bool| {
            both.rotate_left(swap.into());
            pairings.push(Pairing::new(turn as u32 + 1, both));
        };
        if let Some(middle) = middle {
            add([ring[turn], middle], turn % 2 == 1);
        }
        // Everybody stands once on each side at each distance, which balances the first moves.
        for distance in 1..=size / 2 {
            let both = [turn + distance, turn + size - distance].map(|at| ring[at % size]);
            add(both, distance % 2 == 1);
        }
    }
    pairings
}
