//! The replies of the worker that owns the database.

use super::admin::AdminReply;
use super::checkpoints::Batch;
use super::tournaments::TournamentReply;
use crate::model::{Account, AccountId, Ban, GameNumber, GameRecord, History, NameKey};
use crate::model::{Ladder, RatingChange, RatingHistory, Review, Skeleton};
use serde::{Deserialize, Serialize};

/// Random, and chosen by the loop: it tells the store that it has seen a write before.
pub type Nonce = u64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StoreReply {
    Roster {
        names: Vec<NameKey>,
        bans: Vec<Ban>,
    },
    Skeletons(Vec<Skeleton>),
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
    Checkpoints(Checkpoints),
    Tournament(TournamentReply),
    Created(AccountId),
    Admin(AdminReply),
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
pub struct Checkpoints {
    /// Oldest first.
    pub entries: Batch,
    /// What became of the games whose results are among them.
    pub saved: Vec<(Nonce, GameNumber, Vec<RatingChange>)>,
}
