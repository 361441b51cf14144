//! The exact search, with a null window: it only asks whether a position's score reaches a target.

use super::bits::{self, Cells};
use super::ordering;
use super::parity;
use super::position::{Bounds, COLUMNS, MIDDLE_FIRST, Position, Score, verdict_of};
use super::transposition::{Hash, TranspositionTable};
use crate::model::Verdict;
use crate::sys::cpu::Vectors;
use std::collections::TryReserveError;

/// The search has used up its node budget. What it proved is in the table, so the same call resumes
/// it.
#[derive(Debug, PartialEq, Eq)]
pub struct Paused;

pub struct Search {
    table: TranspositionTable,
    vectors: Vectors,
    nodes: u64,
    pause_at: u64,
}

impl Search {
    pub fn new(table_bytes: usize) -> Result<Search, TryReserveError> {
        let table = TranspositionTable::new(table_bytes)?;
        Ok(Search { table, vectors: Vectors::detect(), nodes: 0, pause_at: u64::MAX })
    }

    /// The number of positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs `work`, in which the search pauses once it has visited `nodes` more.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Search) -> T) -> T {
        let outer = self.pause_at;
        self.pause_at = outer.min(self.nodes.saturating_add(nodes));
        let result = work(self);
        self.pause_at = outer;
        result
    }

    /// Whether the score is `target` or more. Narrows `bounds` by all that the answer shows.
    pub fn reaches(
        &mut self,
        position: &Position,
        target: Score,
        bounds: &mut Bounds,
    ) -> Result<bool, Paused> {
        if bounds.settle(target).is_none() {
            let found = self.visit(position, Hash::of(position.key()), target)?;
            bounds.narrow(target, found);
        }
        Ok(bounds.floor >= target)
    }

    /// Finds whether the position is won, drawn or lost, which is far cheaper than its score.
    pub fn verdict(&mut self, position: &Position) -> Result<Verdict, Paused> {
        let mut bounds = position.bounds();
        if !self.reaches(position, 1, &mut bounds)? {
            self.reaches(position, 0, &mut bounds)?;
        }
        Ok(verdict_of(bounds.floor))
    }

    /// The exact score.
    pub fn score(&mut self, position: &Position) -> Result<Score, Paused> {
        /// A search for a win this near is cheap beside one to the end of the game.
        const SHORT_PLIES: i32 = 17;
        let short_win = position.win_in(SHORT_PLIES);
        let mut bounds = position.bounds();
        while bounds.floor < bounds.ceiling {
            // Try short wins and losses first, nearest first; then work outwards from a draw.
            let target = if bounds.ceiling > short_win && bounds.ceiling >= -bounds.floor {
                bounds.ceiling
            } else if -bounds.floor > short_win {
                bounds.floor + 1
            } else {
                1.clamp(bounds.floor + 1, bounds.ceiling)
            };
            self.reaches(position, target, &mut bounds)?;
        }
        Ok(bounds.floor)
    }

    #[inline(always)]
    fn visit(&mut self, position: &Position, hash: Hash, target: Score) -> Result<Score, Paused> {
        self.vectors.run(
            #[inline(always)]
            || self.node(position, hash, target),
        )
    }

    /// Returns a lower bound of at least `target` if the score reaches it, or else an upper bound
    /// below `target`. The player to move must have a safe move and no winning one.
    #[inline(always)]
    fn node(&mut self, position: &Position, hash: Hash, target: Score) -> Result<Score, Paused> {
        if self.nodes >= self.pause_at {
            return Err(Paused);
        }
        let nodes_before = self.nodes;
        self.nodes += 1;

        let moves = position.safe_moves();
        let mut children = Children::of(position, moves);
        let floor = children.floors.into_iter().fold(i64::MIN, i64::max) as Score;
        // A win in three plies would have shown in `floor`.
        let static_bounds = Bounds { floor, ceiling: floor.max(position.win_in(5)) };
        if let Some(found) = static_bounds.settle(target) {
            return Ok(found);
        }

        for &hash in &children.hashes[..COLUMNS] {
            self.table.prefetch(hash);
        }
        // Rank the moves while the prefetched entries are on their way.
        children.rank(position, moves);
        let mut bounds = self.table.get(hash);
        if let Some(found) = bounds.settle(target) {
            return Ok(found);
        }

        let mut best = floor.max(self.probe_children(&mut children, moves, target));
        while best < target
            && let Some(column) = children.take_most_promising()
        {
            let child = position.after(moves & bits::column(column));
            let child = Position { other_threats: children.threats[column], ..child };
            best = best.max(-self.visit(&child, children.hashes[column], 1 - target)?);
        }
        bounds.narrow(target, best);
        self.table.put(hash, bounds, self.nodes - nodes_before);
        Ok(best)
    }

    /// Removes the moves that the table already has an answer for, and returns their best score.
    #[inline(always)]
    fn probe_children(&self, children: &mut Children, mut moves: Cells, target: Score) -> Score {
        let mut best = Score::MIN;
        while moves != 0 && best < target {
            let column = bits::column_of(moves);
            moves &= moves - 1;
            if let Some(found) = self.table.get(children.hashes[column]).settle(1 - target) {
                best = best.max(-found);
                children.ranks[column] = 0;
            }
        }
        best
    }
}

/// The columns, rounded up to what fills a vector register.
const LANES: usize = 8;

/// What each move leads to, by column. It is laid out a field at a time, all 64 bits wide, so
/// that one pass of vector instructions looks at every move.
#[derive(Default)]
struct Children {
    /// The mover's threats after the move.
    threats: [Cells; LANES],
    hashes: [Hash; LANES],
    /// What the move is sure to score.
    floors: [i64; LANES],
    /// The move with the highest rank is tried first. The low bits hold the column, and 0 means no
    /// move.
    ranks: [i64; LANES],
}

impl Children {
    #[inline(always)]
    fn of(position: &Position, moves: Cells) -> Children {
        let mut children = Children::default();
        for lane in 0..LANES {
            let cell = moves & bits::column(lane);
            let child = position.after(cell);
            let reply = parity::ceiling(&child).min(child.win_in(3));
            let floor = if child.safe_moves() == 0 { position.win_in(3) } else { -reply };
            children.threats[lane] = child.other_threats;
            children.hashes[lane] = Hash::of(child.key());
            children.floors[lane] = if cell == 0 { i64::MIN } else { floor.into() };
        }
        children
    }

    #[inline(always)]
    fn rank(&mut self, position: &Position, moves: Cells) {
        /// The low two bytes of a rank break ties and name the column. Bit 40 keeps the rank
        /// positive.
        const BASE_RANKS: [i64; LANES] = {
            let mut ranks = [0; LANES];
            let mut place = 0;
            while place < COLUMNS {
                let column = MIDDLE_FIRST[place];
                ranks[column] = 1 << 40 | ((COLUMNS - place) << 8 | column) as i64;
                place += 1;
            }
            ranks
        };
        for (lane, base_rank) in BASE_RANKS.iter().enumerate() {
            let cell = moves & bits::column(lane);
            let child = Position { other_threats: self.threats[lane], ..position.after(cell) };
            let rank = base_rank + (ordering::evaluate(&child) << 16);
            self.ranks[lane] = if cell == 0 { 0 } else { rank };
        }
    }

    #[inline(always)]
    fn take_most_promising(&mut self) -> Option<usize> {
        let rank = self.ranks.into_iter().fold(0, i64::max);
        let column = rank as usize % LANES;
        self.ranks[column] = 0;
        (rank != 0).then_some(column)
    }
}
