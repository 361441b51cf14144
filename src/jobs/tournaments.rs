//! What a tournament needs of the workers.

use super::lane::jobs;
use crate::games::GameKind;
use crate::model::{Listing, Name, TournamentId};
use crate::tournament::swiss::Candidate;
use crate::tournament::{PairingId, Points, Rows, Stored, Summary, Table};
use serde::{Deserialize, Serialize};

jobs! {
    /// These jobs are the store's. A played game's result is written by that game's `SaveGame`.
    pub enum TournamentJob {
        /// Only a snapshot of 0.2.0 has this job.
        Save(Box<Rows>) => Writes,
        Delete(TournamentId) => Writes,
        Seeding { game: GameKind, names: Vec<Name> } => Reads,
        Games { tournament: TournamentId, after: u64 } => Reads,
        /// Reads the tournaments, once, at a fresh start.
        All => Reads,
        SaveRows(Box<Stored>) => Writes,
        /// Reads some pairings of a finished tournament, and with the first of them the entrants.
        Part { tournament: TournamentId, from: PairingId } => Reads,
        /// Works out the table, without the round that has not begun.
        Rank { tournament: TournamentId, unbegun: Option<u32> } => Reads,
        /// Finds the points of a name in those of the tournaments that it was entered in.
        PointsOf { name: Name, tournaments: Vec<TournamentId> } => Reads,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TournamentReply {
    All(StoredTournaments),
    /// The rating of each name, if it has one.
    Seeding(Vec<Option<i32>>),
    Games(Listing),
    Part(PairingId, Box<Stored>),
    Ranked(Table),
    PointsOf(Vec<(TournamentId, Points)>),
}

/// What a starting server reads. Both lists come oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredTournaments {
    pub unfinished: Vec<Stored>,
    pub finished: Vec<Summary>,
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
