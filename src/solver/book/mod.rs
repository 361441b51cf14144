//! The opening book: the verdict of every position with up to eight discs.
//!
//! Most of those with eight are from John Tromp's Connect-4 opening database (UCI Machine Learning
//! Repository, 1995). The search has solved the others, and those with fewer discs follow.

mod layout;
mod make;

pub use layout::DISCS;
pub use make::{Progress, check, make};

use super::position::Position;
use crate::model::Verdict;

static VERDICTS: &[u8] = include_bytes!("verdicts.bin");

/// The verdict for the player to move, unless the position is too late for the book.
pub fn verdict(position: &Position) -> Option<Verdict> {
    (position.discs <= DISCS).then(|| layout::read(VERDICTS, position))
}

#[cfg(test)]
mod tests;
