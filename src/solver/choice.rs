//! What the computer decides.

use crate::games::Outcome;

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The column or cell, as players number them.
    pub at: u8,
    /// How the game ends with best play, if no other move is proven to do better.
    pub proven: Option<Outcome>,
}
