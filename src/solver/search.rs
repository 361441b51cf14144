//! The exact search, with a null window: it only asks whether a position's score reaches a target.

use super::children::{Children, Look, Outlook};
use super::position::{Bounds, Position, Score, verdict_of};
use super::transposition::{Hash, TranspositionTable};
use crate::model::Verdict;
use crate::sys::lanes::Vectors;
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
            let found = self.visit(position, Hash::of(position.key(), position.discs), target)?;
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

    /// Returns a lower bound of at least `target` if the score reaches it, or else an upper bound
    /// below `target`. The player to move must have a safe move and no winning one.
    fn visit(&mut self, position: &Position, hash: Hash, target: Score) -> Result<Score, Paused> {
        if self.nodes >= self.pause_at {
            return Err(Paused);
        }
        let nodes_before = self.nodes;
        self.nodes += 1;

        let mut children = Children::default();
        let look = Look { position, hash, target, table: &self.table, children: &mut children };
        let (mut bounds, mut best) = match self.vectors.run(look) {
            Outlook::Settled(found) => return Ok(found),
            Outlook::Open { bounds, best } => (bounds, best),
        };
        while best < target
            && let Some((child, hash)) = children.take_most_promising(position)
        {
            best = best.max(-self.visit(&child, hash, 1 - target)?);
        }
        bounds.narrow(target, best);
        self.table.put(hash, bounds, self.nodes - nodes_before);
        Ok(best)
    }

    /// Makes this search use the given vector instructions.
    #[cfg(test)]
    pub fn with(self, vectors: Vectors) -> Search {
        Search { vectors, ..self }
    }
}
