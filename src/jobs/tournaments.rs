//! What a tournament needs of the workers.

use super::lane::jobs;
use crate::games::GameKind;
use crate::model::{Listing, Name, TournamentId};
use crate::tournament::Rows;
use crate::tournament::swiss::Candidate;
use serde::{Deserialize, Serialize};

jobs! {
    /// These jobs are the store's. A played game's result is written by that game's `SaveGame`.
    pub enum TournamentJob {
        Save(Box<Rows>) => Writes,
        Delete(TournamentId) => Writes,
        Seeding { game: GameKind, names: Vec<Name> } => Reads,
        Games { tournament: TournamentId, after: u64 } => Reads,
        /// Reads all tournaments, once, at a fresh start.
        All => Reads,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TournamentReply {
    /// The tournaments come oldest first.
    All(Vec<Rows>),
    /// The rating of each name, if it has one.
    Seeding(Vec<Option<i32>>),
    Games(Listing),
}

/// A tournament's jobs for the search worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PairingJob {
    SwissRound(Vec<Candidate>),
    /// The same seed gives the same openings, so they need not be kept.
    Openings {
        game: GameKind,
        moves: u8,
        seed: u64,
    },
}
