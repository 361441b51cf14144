//! The transposition table: bounds on the scores of positions that were searched before.

use super::position::{Bounds, Score};
use crate::sys::cpu;
use std::collections::TryReserveError;

/// With fewer buckets, the bucket and the stored part of a hash would not identify the key.
const FEWEST_BUCKETS: usize = 1 << (KEY_BITS - CHECK_BITS);
const KEY_BITS: u32 = 56;
const CHECK_BITS: u32 = 44;
/// Positions with this many discs are many, and cheap to search again. They have buckets of their
/// own, so few that they stay in the processor's cache. A search of one fits well within a turn,
/// so it is no loss if the turns of other searches push them out.
const LATE_DISCS: i32 = 28;
const MOST_LATE_BUCKETS: usize = 1 << 14;
/// Added to a score to store it, so that an entry of zeroes is never a real one.
const SCORE_BIAS: Score = 32;

/// A position's key, scrambled reversibly, so that the table never confuses two positions.
#[derive(Clone, Copy)]
pub struct Hash {
    bits: u64,
    is_late: bool,
}

impl Hash {
    #[inline(always)]
    pub fn of(key: u64, discs: i32) -> Hash {
        // Both steps can be undone, the second because the factor is odd.
        let bits = (key ^ key >> 29).wrapping_mul(0x9e_3779_b97f_4a7d << (64 - KEY_BITS));
        Hash { bits, is_late: discs >= LATE_DISCS }
    }

    #[inline(always)]
    fn check(self) -> u64 {
        self.bits << (KEY_BITS - CHECK_BITS)
    }
}

/// One position's record. From the top, it has 44 bits of hash check, 8 of search effort, 6 of
/// floor, and 6 of ceiling counted downwards. All zeroes thus bound no position's score.
type PackedBounds = u64;

const CHECK_MASK: u64 = !0 << (64 - CHECK_BITS);
const EFFORT_SHIFT: u32 = 12;
const EFFORT_MASK: u64 = 0xff << EFFORT_SHIFT;

/// A hash table with two entries per bucket: the costliest to search again, and the latest.
pub struct TranspositionTable {
    buckets: Vec<[PackedBounds; 2]>,
    /// This many buckets, at the start, are for late positions.
    late: usize,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Result<TranspositionTable, TryReserveError> {
        let count =
            (bytes / size_of::<[PackedBounds; 2]>()).clamp(2 * FEWEST_BUCKETS, u32::MAX as usize);
        // `vec!` gets zeroes without touching them, but would abort where this fails.
        Vec::<[PackedBounds; 2]>::new().try_reserve_exact(count)?;
        let mut buckets = vec![[0; 2]; count];
        cpu::prefer_huge_pages(&mut buckets);
        Ok(TranspositionTable { buckets, late: MOST_LATE_BUCKETS.min(count / 2) })
    }

    #[inline(always)]
    fn index(&self, hash: Hash) -> usize {
        let part = if hash.is_late { 0..self.late } else { self.late..self.buckets.len() };
        part.start + (((hash.bits >> 32) * (part.end - part.start) as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: Hash) {
        cpu::prefetch(self.buckets.as_ptr().wrapping_add(self.index(hash)));
    }

    #[inline(always)]
    pub fn get(&self, hash: Hash) -> Bounds {
        let [costly, latest] = self.buckets[self.index(hash)];
        let matching =
            |entry: PackedBounds| if entry & CHECK_MASK == hash.check() { entry } else { 0 };
        unpack(matching(costly) | matching(latest))
    }

    /// Records `bounds`, which took `nodes` to prove.
    #[inline(always)]
    pub fn put(&mut self, hash: Hash, bounds: Bounds, nodes: u64) {
        let index = self.index(hash);
        let [costly, latest] = &mut self.buckets[index];
        let effort = u64::from(64 - nodes.leading_zeros());
        let entry = hash.check() | effort << EFFORT_SHIFT | pack(bounds);
        if *costly & CHECK_MASK == hash.check() {
            *costly = entry & !EFFORT_MASK | (entry & EFFORT_MASK).max(*costly & EFFORT_MASK);
        } else if entry & EFFORT_MASK >= *costly & EFFORT_MASK {
            *latest = std::mem::replace(costly, entry);
        } else {
            *latest = entry;
        }
    }
}

#[inline(always)]
fn pack(bounds: Bounds) -> PackedBounds {
    ((SCORE_BIAS + bounds.floor) << 6 | (SCORE_BIAS - bounds.ceiling)) as PackedBounds
}

#[inline(always)]
fn unpack(entry: PackedBounds) -> Bounds {
    Bounds {
        floor: (entry >> 6 & 63) as Score - SCORE_BIAS,
        ceiling: SCORE_BIAS - (entry & 63) as Score,
    }
}
