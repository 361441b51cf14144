//! What the computer decides.

use crate::model::Verdict;

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The column or cell, as players number them.
    pub at: u8,
    /// The mover's verdict, if the move is proven to be as good as any.
    pub proven: Option<Verdict>,
}
