//! The store worker's replies, its checkpoints, and the rule that keeps its writes in order.
//!
//! A checkpoint is kept on disk for a restart: a game under way, or a result that waits for its
//! player. The store knows a checkpoint by its key, and nothing of its contents.

use super::JobId;
use super::admin::AdminReply;
use super::tournaments::TournamentReply;
use crate::games::Seat;
use crate::model::{
    Account, AccountId, Ban, GameNumber, GameRecord, History, Ladder, NameKey, RatingChange,
    RatingHistory, Review, Skeleton,
};
use crate::model::{Lessons, Name, Preferences, TokenHash};
use crate::model::{OwnGame, Progress};
use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;

/// A random number from the loop, by which the store recognizes a write that it has seen before.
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
    /// The visit of a guest. For an account's, the reply is `Account`.
    Visit(Visit),
    Review {
        number: GameNumber,
        record: GameRecord,
        /// A stored review comes with its lessons.
        review: Option<(Review, Lessons)>,
    },
    Checkpoints(Checkpoints),
    /// The games are the account's latest, newest first, if they were asked for.
    Progress(Box<Progress>, Vec<OwnGame>),
    Tournament(TournamentReply),
    Created(AccountId),
    Admin(AdminReply),
    /// `ratings` is by seat, and empty unless the game was rated.
    Saved {
        number: GameNumber,
        ratings: Vec<RatingChange>,
    },
    /// This answers no job. After its first `Check`, the worker sends the Unix time of the newest
    /// automatic backup whenever that has changed.
    NewestBackup(Option<u64>),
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
    /// The entries come oldest first.
    pub entries: Batch,
    /// The numbers and rating changes of the saved games whose results are among the entries.
    pub saved: Vec<(Nonce, GameNumber, Vec<RatingChange>)>,
}

/// The format of the entries in a [`Batch`], which the store writes beside each of them.
///
/// A later format must come with a reader for this one. It also needs a job of its own, because a
/// reload can hand over a batch that the release before has filled.
pub const CHECKPOINT_VERSION: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CheckpointKey {
    /// The nonce under which the game is saved when it ends.
    pub nonce: u64,
    /// The seat whose result this is, or `None` for the game itself.
    pub seat: Option<Seat>,
}

/// Entries to write or to remove, in order. One buffer holds them all, as there can be thousands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// With no `contents`, the entry is removed.
    pub fn push(&mut self, key: CheckpointKey, contents: Option<&[u8]>) {
        let entry = (key, contents.map(Bytes::new));
        self.0 = postcard::to_extend(&entry, std::mem::take(&mut self.0)).unwrap_or_default();
    }

    pub fn entries(&self) -> impl Iterator<Item = (CheckpointKey, Option<&[u8]>)> {
        let mut rest = &self.0[..];
        std::iter::from_fn(move || {
            let entry;
            (entry, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(entry)
        })
    }
}

/// Keeps writes from overtaking one that has failed. A crash may lose the last writes, but none
/// from the middle, or a tournament's results could outlive its pairings. So the writes behind a
/// failed one fail too, until the loop sends them again.
#[derive(Default)]
pub struct WriteOrder {
    last: JobId,
    failure: Option<StoreReply>,
}

impl WriteOrder {
    /// Returns the failure to answer with, if this write must not be tried yet.
    pub fn refusal(&mut self, id: JobId) -> Option<StoreReply> {
        // Ids only go back when the loop begins again with its oldest write.
        self.failure.take_if(|_| id <= self.last);
        self.failure.clone()
    }

    /// Notes a write's answer. Call it for every write, refused or not.
    pub fn note(&mut self, id: JobId, reply: &StoreReply) {
        self.last = id;
        if let StoreReply::Unavailable(_) = reply {
            self.failure = Some(reply.clone());
        }
    }
}

/// What a browser's tab comes back to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub name: Name,
    pub account: Option<AccountId>,
    pub preferences: Preferences,
    pub is_connected: bool,
    /// The visit's end, in Unix seconds.
    pub expires: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VisitChanges {
    /// This is the first write since a start, so no stored visit is connected any more.
    pub is_first: bool,
    /// `None` ends the token's visit.
    pub changes: Vec<(TokenHash, Option<Visit>)>,
    /// The new end of all connected visits, in Unix seconds.
    pub renew_until: Option<u64>,
    pub now: u64,
}
