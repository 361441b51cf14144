//! Tournaments as plain data, and all that follows from their results.
//!
//! Each format is a function from the results so far to the next pairings, in a file of its own.
//! Nothing here knows who is connected or what time it is: `hall/tournaments/` runs them.

pub mod arena;
pub mod knockout;
pub mod round_robin;
pub mod swiss;

mod error;
mod extras;
mod options;
mod pairing;
mod ratings;
mod standings;
mod state;
mod table;

#[cfg(test)]
mod tests;

pub use error::{EntryError, TournamentError};
pub use extras::{Details, Extras, Place, Position, Stored, Summary};
pub use options::{Format, Options, OptionsDraft};
pub use pairing::{EntrantId, GameResult, Pairing, PairingId, Points, Reason};
pub use standings::{Standing, TieBreak};
pub use state::{Entrant, Finish, Head, Rows, State, Tournament, Withdrawal};
pub use table::Table;
