//! What a tournament needs of the workers.

use crate::games::GameKind;
use crate::model::{Listing, Name, TournamentId};
use crate::tournament::Rows;
use crate::tournament::swiss::Candidate;
use serde::{Deserialize, Serialize};

/// For the store. The result of a game that was played is written by that game's `SaveGame`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TournamentJob {
    /// It is asked once, at a fresh start.
    All,
    Save(Box<Rows>),
    Delete(TournamentId),
    Seeding {
        game: GameKind,
        names: Vec<Name>,
    },
    Games {
        tournament: TournamentId,
        after: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TournamentReply {
    /// Oldest first.
    All(Vec<Rows>),
    /// The rating of each name, if it has one.
    Seeding(Vec<Option<i32>>),
    Games(Listing),
}

/// For the search worker.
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

impl TournamentJob {
    pub fn is_write(&self) -> bool {
        matches!(self, TournamentJob::Save(_) | TournamentJob::Delete(_))
    }
}
