//! The replies of the worker that owns the database.

use super::kept::Batch;
use super::school::SchoolReply;
use super::tournaments::TournamentReply;
use crate::model::{Account, AccountId, Ban, GameNumber, GameRecord, History, NameKey};
use crate::model::{Ladder, Look, RatingChange, RatingHistory, Review};
use serde::{Deserialize, Serialize};

/// Random, and chosen by the loop: it tells the store that it has seen a write before.
pub type Nonce = u64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StoreReply {
    Roster {
        names: Vec<NameKey>,
        bans: Vec<Ban>,
    },
    Looks(Vec<Look>),
    Account(Account),
    Ladder(Ladder),
    History(History),
    Ratings(RatingHistory),
    Replay(GameRecord),
    Review {
        number: GameNumber,
        record: GameRecord,
        review: Option<Review>,
    },
    Kept(Kept),
    Tournament(TournamentReply),
    Created(AccountId),
    School(SchoolReply),
    /// `ratings` is by seat, and empty unless the game was rated.
    Saved {
        number: GameNumber,
        ratings: Vec<RatingChange>,
    },
    /// A write with nothing to report is on disk, or a check has passed.
    Done,
    /// No such account or game.
    NotFound,
    /// This job can never succeed, as when the name has an account already or it meets damage.
    Rejected(String),
    /// The disk is full or failing, or the database is missing or will not open. This may pass.
    Unavailable(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// Oldest first.
    pub entries: Batch,
    /// What became of the games whose results are among them.
    pub saved: Vec<(Nonce, GameNumber, Vec<RatingChange>)>,
}
