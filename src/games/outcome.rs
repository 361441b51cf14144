//! What every game has: seats, an outcome, and reasons to refuse a move.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A place at the table, counted from 0. Seat 0 moves first.
pub type Seat = u8;

/// How a finished game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    /// This seat has won.
    Won(Seat),
    /// Nobody has won.
    Draw,
}

impl Outcome {
    pub(crate) fn winner(self) -> Option<Seat> {
        match self {
            Outcome::Won(seat) => Some(seat),
            Outcome::Draw => None,
        }
    }
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no such column or cell, or the die no such face.
    OutOfRange,
    /// The column is full, or the cell is taken.
    Occupied,
    /// The game has ended.
    GameOver,
}

impl fmt::Display for MoveError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            MoveError::OutOfRange => "there is no such place on the board",
            MoveError::Occupied => "there is no room there",
            MoveError::GameOver => "the game is over",
        })
    }
}

impl std::error::Error for MoveError {}
