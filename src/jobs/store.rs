//! Jobs for the worker that owns the database.

use super::kept::Batch;
use super::school::{SchoolJob, SchoolReply};
use super::tournaments::{TournamentJob, TournamentReply};
use crate::games::GameKind;
use crate::model::{Account, AccountId, Ban, GameNumber, GameRecord, History, Name, NameKey};
use crate::model::{Ladder, Look, Preferences, RatingChange, RatingHistory, Secret};
use crate::model::{Review, TokenHash};
use serde::{Deserialize, Serialize};

/// Random, and chosen by the loop: it tells the store that it has seen a write before.
pub type Nonce = u64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum StoreJob {
    /// All that the loop keeps in memory. It is asked once, at a fresh start, and no other job
    /// creates a database.
    Roster,
    /// Those of all accounts' names.
    Looks,
    /// Whether the database is still where a restart would look for it.
    Check,
    Account {
        name: Name,
    },
    Ladder {
        game: GameKind,
        page: u32,
        asker: Option<AccountId>,
    },
    History {
        name: Name,
        page: u32,
    },
    Ratings {
        name: Name,
        game: GameKind,
    },
    Replay {
        number: GameNumber,
    },
    Tournament(TournamentJob),
    /// A game, with its review if that is kept.
    Review(WhichGame),
    /// `moves` must be those of game `number`, which a restored backup may have changed.
    KeepReview {
        number: GameNumber,
        moves: Vec<u8>,
        review: Review,
    },
    /// All that is kept. It is asked once, at a fresh start.
    Kept,
    Keep(Batch),
    CreateAccount {
        nonce: Nonce,
        name: Name,
        hash: Secret,
    },
    SetPassword {
        account: AccountId,
        hash: Secret,
    },
    DeleteAccount {
        account: AccountId,
    },
    /// The account, if it has this login token. Times are in Unix seconds.
    Login {
        name: Name,
        hash: TokenHash,
        now: u64,
    },
    AddLogin {
        account: AccountId,
        hash: TokenHash,
        expires: u64,
    },
    EndLogin {
        account: AccountId,
        hash: TokenHash,
    },
    SetPreferences {
        account: AccountId,
        preferences: Preferences,
    },
    SaveGame {
        nonce: Nonce,
        record: GameRecord,
    },
    School(SchoolJob),
    SetBan {
        ban: Ban,
        banned: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum WhichGame {
    Number(GameNumber),
    LatestOf(AccountId),
}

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

impl StoreJob {
    pub fn is_write(&self) -> bool {
        use StoreJob::*;
        match self {
            Roster | Looks | Check | Account { .. } => false,
            Login { .. } => false,
            AddLogin { .. } | EndLogin { .. } => true,
            Review(_) => false,
            Tournament(job) => job.is_write(),
            KeepReview { .. } => true,
            Kept => false,
            Keep(_) => true,
            Ladder { .. } | History { .. } | Ratings { .. } | Replay { .. } => false,
            CreateAccount { .. } | SetPassword { .. } | DeleteAccount { .. } => true,
            School(job) => job.is_write(),
            SetPreferences { .. } | SaveGame { .. } | SetBan { .. } => true,
        }
    }

    pub fn removes_a_hash(&self) -> bool {
        matches!(self, StoreJob::SetPassword { .. } | StoreJob::DeleteAccount { .. })
            || matches!(self, StoreJob::School(job) if job.erases())
    }
}
