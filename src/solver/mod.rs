//! Perfect play at Connect Four.
//!
//! ```
//! use parlor::{games::ConnectFour, solver::Solver};
//!
//! let mut board = ConnectFour::new();
//! for column in [4, 4, 3, 3] {
//!     board.play(column)?;
//! }
//! // The first player makes three in a row, open at both ends, and wins with a fourth disc.
//! let mut solver = Solver::new(1 << 20)?;
//! assert_eq!(solver.score(&board), 22 - 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A new game must be a compile error until the computer can play it.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod bits;
pub(crate) mod book;
mod children;
mod levels;
pub(crate) mod openings;
mod ordering;
mod parity;
mod position;
mod proof;
pub(crate) mod review;
mod search;
pub(crate) mod tactics;
mod transposition;

#[cfg(test)]
mod tests;

pub(crate) use proof::Proof;
pub(crate) use search::Search;

use crate::games::{ConnectFour, Game};
use crate::model::Verdict;
use position::Position;
use std::collections::TryReserveError;
use std::fmt;

/// Finds exact scores by search alone, on the calling thread.
///
/// A score is for the player to move, with best play on both sides: 0 for a draw; for a win, 22
/// less the number of discs that the winner has placed by the end; its negative for a loss.
///
/// What a solver learns of one position speeds up the next, so keep it for many. An end game
/// takes microseconds, and a nearly empty board can take a minute.
pub struct Solver {
    search: Search,
}

impl Solver {
    /// A solver that remembers positions in `table_bytes` of memory, or in 128 KiB if that is more.
    ///
    /// # Errors
    ///
    /// If the system refuses that much memory.
    pub fn new(table_bytes: usize) -> Result<Solver, TryReserveError> {
        Ok(Solver { search: Search::new(table_bytes)? })
    }

    /// The score for the player to move. If the game has been won, that player is the loser.
    pub fn score(&mut self, board: &ConnectFour) -> i8 {
        self.exact(&Position::of(board))
    }

    /// The score of a move in each column, from the left, for the player who makes it; `None`
    /// where the rules allow no move.
    pub fn analyze(&mut self, board: &ConnectFour) -> [Option<i8>; 7] {
        let position = Position::of(board);
        std::array::from_fn(|column| {
            let child = position.child(column).filter(|_| !position.is_lost())?;
            Some(-self.exact(&child))
        })
    }

    /// How many positions this solver has searched: a measure of work that no machine affects.
    pub fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    fn exact(&mut self, position: &Position) -> i8 {
        self.search.score(position).expect("this search has no limit") as i8
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solver").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// The column or cell, as players number them.
    pub at: u8,
    /// The mover's verdict, if the move is proven to be as good as any.
    pub proven: Option<Verdict>,
}

/// The result of a first look at a position, which takes milliseconds: a move, or a proof to run.
pub(crate) enum MoveSearch {
    Chosen(Choice),
    Unfinished(Box<Proof>),
}

/// Starts on the computer's move. `None` if the game is over, or leaves nothing to choose.
pub(crate) fn think(game: &Game, level: u8, seed: u64) -> Option<MoveSearch> {
    match game {
        _ if game.outcome().is_some() => None,
        Game::ConnectFour(board) => {
            let position = Position::of(board);
            let choice = levels::connect_four(&position, level, seed)
                .or_else(|| levels::from_book(&position, seed));
            let unfinished = || MoveSearch::Unfinished(Box::new(Proof::new(position, seed)));
            Some(choice.map_or_else(unfinished, MoveSearch::Chosen))
        }
        Game::TicTacToe(board) => Some(MoveSearch::Chosen(levels::tic_tac_toe(board, level, seed))),
        Game::Dice(_) => None,
    }
}
