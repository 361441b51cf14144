//! What every game has: seats, an outcome, and the rules by which it is played, watched and stored.

use super::dice_race::Roll;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::fmt;
use std::ops::RangeInclusive;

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

/// A list of legal moves. Only a game that offers more than sixteen at once allocates.
pub type LegalMoves = SmallVec<[u8; 16]>;

/// What holds for every game of one kind.
pub struct Facts {
    /// How programs name the game: in JSON, in metrics and in the store.
    pub id: &'static str,
    pub most_seats: usize,
    /// The faces of the die, if moves are thrown rather than chosen.
    pub die: Option<RangeInclusive<u8>>,
}

/// What a step of a game did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Played {
    Rolled(Roll),
    /// A racer has left, and the others go on.
    Left {
        seat: Seat,
    },
    /// `at` is the column or cell, as players number them.
    Placed {
        seat: Seat,
        at: u8,
    },
}

/// The rules of one game. No method has a default, so the compiler asks a new game for each.
pub trait Rules: Sized {
    /// What the operator may choose about this game.
    type Settings;

    const FACTS: Facts;

    /// A game in turns, for `seats` players.
    fn start(seats: usize, settings: Self::Settings, rng: &mut fastrand::Rng) -> Self;

    /// A game with no turns and no players yet, if these rules have such a form.
    fn without_turns(settings: Self::Settings, rng: &mut fastrand::Rng) -> Option<Self>;

    /// The start of a stored game, unless `setup` is none that these rules wrote.
    fn from_setup(seats: usize, setup: &[u8]) -> Option<Self>;

    /// With `moves`, this is how a game is stored: the bytes must keep their meaning for good.
    fn setup(&self) -> Vec<u8>;

    /// Returns the seat to move, or `None` in a game without turns.
    fn to_move(&self) -> Option<Seat>;

    fn outcome(&self) -> Option<Outcome>;

    /// What the player to move can choose from; nothing where the die decides.
    fn legal_moves(&self) -> LegalMoves;

    /// Plays a column, a cell or a die. The caller has checked whose turn it is.
    fn play(&mut self, seat: Seat, at: u8) -> Result<Played, MoveError>;

    /// Seats a latecomer, if the game has room for one.
    fn join(&mut self) -> Option<Seat>;

    /// Takes a player out of a game that the others play on.
    fn leave(&mut self, seat: Seat);

    /// How far a seat has got, in a game in which that ranks the losers.
    fn progress(&self, seat: Seat) -> Option<u8>;

    /// A byte for each step so far. A game without turns keeps none.
    fn moves(&self) -> &[u8];

    /// Counts all moves, including those that `moves` does not keep.
    fn move_count(&self) -> u32;

    /// Repeats one byte of a stored game's `moves`.
    fn replay(&mut self, stored: u8) -> Result<Played, MoveError>;
}
