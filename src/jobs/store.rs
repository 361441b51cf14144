//! Jobs for the worker that owns the database.

use crate::games::GameKind;
use crate::model::{Account, AccountId, Ban, GameNumber, GameRecord, History, Name, NameKey};
use crate::model::{RatingChange, Secret, Standing};
use serde::{Deserialize, Serialize};

/// Random, and chosen by the loop: it tells the store that it has seen a write before.
pub type Nonce = u64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum StoreJob {
    /// All that the loop keeps in memory. It is asked once, at start-up.
    Roster,
    Account {
        name: Name,
    },
    Ladder {
        game: GameKind,
    },
    History {
        name: Name,
    },
    Replay {
        number: GameNumber,
    },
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
    SaveGame {
        nonce: Nonce,
        record: GameRecord,
    },
    SetBan {
        ban: Ban,
        banned: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StoreReply {
    Roster {
        names: Vec<NameKey>,
        bans: Vec<Ban>,
    },
    Account(Account),
    Ladder(Vec<Standing>),
    History(History),
    Replay(GameRecord),
    Created(AccountId),
    /// `ratings` is by seat, and empty unless the game was rated.
    Saved {
        number: GameNumber,
        ratings: Vec<RatingChange>,
    },
    /// A write with nothing to report is on disk.
    Done,
    /// No such account or game.
    NotFound,
    /// This job can never succeed, as when the name has an account already.
    Rejected(String),
    /// The disk is full or failing, or the database will not open. The job may be tried again.
    Unavailable(String),
}

impl StoreJob {
    pub fn is_write(&self) -> bool {
        use StoreJob::{Account, History, Ladder, Replay, Roster};
        !matches!(self, Roster | Account { .. } | Ladder { .. } | History { .. } | Replay { .. })
    }
}
