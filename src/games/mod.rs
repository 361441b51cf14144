//! The rules, and nothing else: no players, clocks, words or randomness of their own.
//!
//! ```
//! use parlor::games::{ConnectFour, Outcome};
//!
//! let mut board = ConnectFour::new();
//! for column in [7, 1, 7, 1, 7, 1, 7] {
//!     board.play(column)?;
//! }
//! assert_eq!(board.outcome(), Some(Outcome::Won(0)));
//! # Ok::<(), parlor::games::MoveError>(())
//! ```

// A new game must be a compile error wherever games differ.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod any;
mod board;
pub(crate) mod connect_four;
pub(crate) mod dice_race;
mod kind;
mod rules;
mod snapshot;
pub(crate) mod tic_tac_toe;

#[cfg(test)]
mod tests;

pub(crate) use any::{Game, GameSettings};
pub use connect_four::ConnectFour;
pub(crate) use kind::GameKind;
pub(crate) use rules::Played;
pub use rules::{MoveError, Outcome, Seat};
pub(crate) use snapshot::SavedGame;
pub use tic_tac_toe::TicTacToe;
