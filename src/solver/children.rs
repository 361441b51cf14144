//! The search's look at all moves of a position, before it follows any. Most of its time goes here.
//!
//! Each step handles as many moves at once as the processor has lanes. The moves are packed into the
//! first slots, so that a narrow processor spends nothing on those that are full or unsafe.

use super::bits::{self, Cells};
use super::position::{Bounds, MIDDLE_FIRST, Position, Score};
use super::transposition::{Hash, TranspositionTable};
use super::{ordering, parity};
use crate::sys::lanes::{Kernel, Lanes};

/// The columns, rounded up to what fills the widest vector.
const SLOTS: usize = 8;

/// The safe moves, from the middle outwards, in the first `count` slots. It is laid out a field at
/// a time, so that a vector can be loaded from each.
#[derive(Default)]
pub struct Children {
    cells: [Cells; SLOTS],
    /// The mover's threats after the move.
    threats: [Cells; SLOTS],
    keys: [u64; SLOTS],
    /// The move with the highest rank is tried first. The low bits hold its slot, and 0 means no
    /// move.
    ranks: [u64; SLOTS],
    count: usize,
}

/// Fills `children` with the moves of `position`, and ranks those that need a search for `target`.
pub struct Look<'a> {
    pub position: &'a Position,
    pub hash: Hash,
    pub target: Score,
    pub table: &'a TranspositionTable,
    pub children: &'a mut Children,
}

pub enum Outlook {
    /// This bound answers the search.
    Settled(Score),
    /// `bounds` are those in the table, and `best` is the best score of the moves that are left out.
    Open { bounds: Bounds, best: Score },
}

impl Kernel for Look<'_> {
    type Output = Outlook;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Outlook {
        let Look { position, hash, target, table, children } = self;
        let parent = &position.in_lanes::<L>();
        let moves = position.safe_moves();
        for column in MIDDLE_FIRST {
            let cell = moves & bits::column(column);
            children.cells[children.count % SLOTS] = cell;
            children.count += usize::from(cell != 0);
        }
        let floor = children.find_floor(parent);
        // A win in three plies would have shown in `floor`.
        if let Some(found) =
            (Bounds { floor, ceiling: floor.max(position.win_in(5)) }).settle(target)
        {
            return Outlook::Settled(found);
        }
        let bounds = table.get(hash);
        if let Some(found) = bounds.settle(target) {
            return Outlook::Settled(found);
        }
        children.find_keys(parent, table);
        // The moves are ranked while their entries are on their way from memory.
        children.rank(parent);
        Outlook::Open { bounds, best: floor.max(children.ask_table(position, table, target)) }
    }
}

impl Children {
    /// The positions after the moves from `slot` on.
    #[inline(always)]
    fn at<L: Lanes>(&self, parent: &Position<L>, slot: usize) -> Position<L> {
        let other_threats = L::load(&self.threats[slot..]);
        Position { other_threats, ..parent.after(L::load(&self.cells[slot..])) }
    }

    #[inline(always)]
    fn hash(&self, parent: &Position, slot: usize) -> Hash {
        Hash::of(self.keys[slot], parent.discs + 1)
    }

    /// Finds each move's threats, and returns the score that the best move is sure of.
    #[inline(always)]
    fn find_floor<L: Lanes>(&mut self, parent: &Position<L>) -> Score {
        let (mut slot, mut best) = (0, L::from(0));
        let quickest_win = L::from(parent.win_in(3) as u64 + 1);
        while slot < self.count {
            let cells = L::load(&self.cells[slot..]);
            let child = parent.after(cells);
            child.other_threats.store(&mut self.threats[slot..]);
            let sure = child.safe_moves().if_zero(quickest_win, parity::guarantee(&child));
            let sure = cells.if_zero(0.into(), sure);
            // This is the greater of the two.
            best = best + sure - best.lesser(sure);
            slot += L::COUNT;
        }
        if best.is_all_zero() {
            return -parent.win_in(4);
        }
        let mut lanes = [0; SLOTS];
        best.store(&mut lanes);
        highest(&lanes) as Score - 1
    }

    /// Finds each move's key, and starts to fetch its entry in the table.
    #[inline(always)]
    fn find_keys<L: Lanes>(&mut self, parent: &Position<L>, table: &TranspositionTable) {
        let mut slot = 0;
        while slot < self.count {
            self.at(parent, slot).key().store(&mut self.keys[slot..]);
            for &key in &self.keys[slot..][..L::COUNT] {
                table.prefetch(Hash::of(key, parent.discs + 1));
            }
            slot += L::COUNT;
        }
    }

    /// Removes the moves that the table has an answer for, and returns their best score.
    #[inline(always)]
    fn ask_table(&mut self, parent: &Position, table: &TranspositionTable, target: Score) -> Score {
        let (mut best, mut slot) = (Score::MIN, 0);
        while slot < self.count && best < target {
            if let Some(found) = table.get(self.hash(parent, slot)).settle(1 - target) {
                best = best.max(-found);
                self.ranks[slot] = 0;
            }
            slot += 1;
        }
        best
    }

    #[inline(always)]
    fn rank<L: Lanes>(&mut self, parent: &Position<L>) {
        /// Of two moves that look the same, the one nearer the middle goes first. The low digit is
        /// the slot.
        const TIE_BREAKS: [u64; SLOTS] = [0x70, 0x61, 0x52, 0x43, 0x34, 0x25, 0x16, 0x07];
        if self.count == 1 {
            self.ranks[0] = TIE_BREAKS[0];
            return;
        }
        let mut slot = 0;
        while slot < self.count {
            let rank =
                ordering::evaluate(&self.at(parent, slot)) << 8 | L::load(&TIE_BREAKS[slot..]);
            L::load(&self.cells[slot..]).if_zero(0.into(), rank).store(&mut self.ranks[slot..]);
            slot += L::COUNT;
        }
    }

    #[inline(always)]
    pub fn take_most_promising(&mut self, parent: &Position) -> Option<(Position, Hash)> {
        let rank = highest(&self.ranks);
        let slot = rank as usize % SLOTS;
        self.ranks[slot] = 0;
        (rank != 0).then_some((self.at(parent, slot), self.hash(parent, slot)))
    }
}

#[inline(always)]
fn highest(&[a, b, c, d, e, f, g, h]: &[u64; SLOTS]) -> u64 {
    a.max(b).max(c.max(d)).max(e.max(f).max(g.max(h)))
}
