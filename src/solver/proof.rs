//! Finding a perfect move, in steps that can pause and go on.

use super::ordering;
use super::position::{Bounds, COLUMNS, MIDDLE_FIRST, Position, Score, score_of, verdict_of};
use super::search::{Paused, Search};
use super::{Choice, book, levels};
use arrayvec::ArrayVec;
use std::cmp::Reverse;

/// The node budget for finding short wins and losses before the proof, and again for finding
/// another perfect move after it.
const SPARE_NODES: u64 = 30_000;

#[derive(Clone, Debug)]
struct Candidate {
    column: usize,
    child: Position,
    /// Bounds on the score of `child`, and so from the opponent's side.
    bounds: Bounds,
}

impl Candidate {
    fn reaches(&mut self, search: &mut Search, target: Score) -> Result<bool, Paused> {
        Ok(!search.reaches(&self.child, 1 - target, &mut self.bounds)?)
    }
}

#[derive(Clone, Copy, Debug)]
enum ProofPhase {
    /// Looks for the quickest win and drops the quickest losses: a proof alone may delay a win.
    Shallow { nodes_left: u64 },
    /// Finds whether the game is won, drawn or lost, and one move that keeps it so.
    Prove,
    /// Looks for another move that reaches `target`, so that games differ.
    Vary { target: Score, nodes_left: u64 },
}

/// A resumable search for one perfect move. It keeps every bound that it has found, so a pause
/// repeats almost no work.
#[derive(Clone, Debug)]
pub struct Proof {
    position: Position,
    /// The legal moves, shuffled by the seed. There is always at least one.
    candidates: ArrayVec<Candidate, COLUMNS>,
    phase: ProofPhase,
    seed: u64,
}

impl Proof {
    /// The game must not be over.
    pub(super) fn new(position: Position, seed: u64) -> Proof {
        let candidate = |column| {
            position.child(column).map(|child| Candidate { column, child, bounds: child.bounds() })
        };
        let mut candidates: ArrayVec<_, COLUMNS> = (0..COLUMNS).filter_map(candidate).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut candidates);
        Proof { position, candidates, phase: ProofPhase::Shallow { nodes_left: SPARE_NODES }, seed }
    }

    /// Works until the move is proven or `search` pauses.
    pub fn advance(&mut self, search: &mut Search) -> Result<Choice, Paused> {
        let choice = self.prove(search)?;
        if let ProofPhase::Vary { target, mut nodes_left } = self.phase {
            let found =
                with_budget(&mut nodes_left, search, |search| self.first_reaching(search, target));
            self.phase = ProofPhase::Vary { target, nodes_left };
            if let Some(Some(column)) = found? {
                return Ok(self.proven(column, target));
            }
        }
        Ok(choice)
    }

    /// Like `advance`, but takes the first perfect move that it finds.
    fn prove(&mut self, search: &mut Search) -> Result<Choice, Paused> {
        if let ProofPhase::Shallow { mut nodes_left } = self.phase {
            let found = with_budget(&mut nodes_left, search, |search| self.search_shallow(search));
            self.phase = ProofPhase::Shallow { nodes_left };
            if let Some(choice) = found? {
                return Ok(choice);
            }
            self.phase = ProofPhase::Prove;
        }
        let mut order: ArrayVec<_, COLUMNS> = self.candidates.iter_mut().collect();
        order.sort_by_key(|candidate| {
            let from_middle = MIDDLE_FIRST.iter().position(|&column| column == candidate.column);
            (Reverse(ordering::evaluate(&candidate.child)), from_middle)
        });
        let most = book::verdict(&self.position).map_or(1, score_of);
        for target in (0..=most).rev() {
            for candidate in &mut order {
                if candidate.reaches(search, target)? {
                    if let ProofPhase::Prove = self.phase {
                        self.phase = ProofPhase::Vary { target, nodes_left: SPARE_NODES };
                    }
                    let proven = Some(verdict_of(target));
                    return Ok(Choice { at: candidate.column as u8 + 1, proven });
                }
            }
        }
        drop(order);
        Ok(Choice { proven: Some(verdict_of(-1)), ..self.best_so_far() })
    }

    /// The move to play when time is up. It is never one that is known to be worse than another.
    pub fn best_so_far(&self) -> Choice {
        let all = || self.candidates.iter();
        let assured = all().map(|candidate| -candidate.bounds.ceiling.signum()).max();
        let hoped = all().map(|candidate| -candidate.bounds.floor.signum()).max();
        let is_worthy = |candidate: &&Candidate| match assured {
            Some(0 | 1) => Some(-candidate.bounds.ceiling.signum()) == assured,
            _ => candidate.bounds.floor <= 0 || hoped == Some(-1),
        };
        let worthy = all().filter(is_worthy).map(|one| (one.column as u8 + 1, one.child));
        Choice { at: levels::best_guess(worthy, self.seed), proven: None }
    }

    /// Deepens the search until the exact score is known, and returns a move with that score.
    fn search_shallow(&mut self, search: &mut Search) -> Result<Choice, Paused> {
        let mut plies = 1;
        loop {
            let win = self.position.win_in(plies);
            if let Some(column) = self.first_reaching(search, win)? {
                return Ok(self.proven(column, win));
            }
            let loss = -self.position.win_in(plies + 1).max(1);
            if self.first_reaching(search, loss + 1)?.is_none() {
                return Ok(self.proven(self.candidates[0].column, loss));
            }
            for index in (0..self.candidates.len()).rev() {
                if !self.candidates[index].reaches(search, loss + 1)? {
                    self.candidates.remove(index);
                }
            }
            plies += 2;
        }
    }

    fn first_reaching(
        &mut self,
        search: &mut Search,
        target: Score,
    ) -> Result<Option<usize>, Paused> {
        for candidate in &mut self.candidates {
            if candidate.reaches(search, target)? {
                return Ok(Some(candidate.column));
            }
        }
        Ok(None)
    }

    fn proven(&self, column: usize, score: Score) -> Choice {
        Choice { at: column as u8 + 1, proven: Some(verdict_of(score)) }
    }
}

/// Runs optional `work` on a node budget that carries over pauses. Returns `None` once the budget
/// is used up.
fn with_budget<T>(
    nodes_left: &mut u64,
    search: &mut Search,
    work: impl FnOnce(&mut Search) -> Result<T, Paused>,
) -> Result<Option<T>, Paused> {
    let before = search.nodes();
    let result = search.within(*nodes_left, work);
    *nodes_left -= search.nodes() - before;
    match result {
        Err(Paused) if *nodes_left == 0 => Ok(None),
        other => other.map(Some),
    }
}
