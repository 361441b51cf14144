//! What one roll of the dice race does.

use super::Seat;
use serde::{Deserialize, Serialize};

/// The numbers are those of a stored game's set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Square {
    Plain = 0,
    Jump = 1,
    Back = 2,
    Island = 3,
}

impl Square {
    pub fn from_code(code: u8) -> Option<Square> {
        [Square::Plain, Square::Jump, Square::Back, Square::Island].get(usize::from(code)).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// The piece sat out this roll on its island.
    Rested,
    /// The piece moved, and this square acted. An ignored square counts as plain.
    Landed(Square),
    /// The piece passed the last square.
    Finished,
}

/// All that one roll did, in the order in which it is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub seat: Seat,
    pub die: u8,
    /// Caught where the die led, before the square acted.
    pub caught_on_landing: Option<Seat>,
    pub effect: Effect,
    /// Where the piece ends up; the track's length once it has finished.
    pub square: u8,
    /// Caught where a Jump or Back led.
    pub caught_after: Option<Seat>,
}
