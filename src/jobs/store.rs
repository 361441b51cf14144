//! Jobs for the worker that owns the database.

use super::Secret;
use crate::address::Address;
use crate::games::{GameKind, Outcome};
use crate::name::{Name, NameKey};
use serde::{Deserialize, Serialize};

/// Never used again, even after its account is deleted.
pub type AccountId = std::num::NonZeroU32;
/// The N of `Saved as game N`.
pub type GameNumber = u64;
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub id: AccountId,
    pub name: Name,
    pub hash: Secret,
    /// All kinds of game together.
    pub score: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// One account at one kind of game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub name: Name,
    pub game: GameKind,
    /// `None` before the first rated game.
    pub rating: Option<i32>,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub name: Name,
    pub standings: Vec<Standing>,
    /// Newest first, with `setup` and `moves` left empty.
    pub games: Vec<(GameNumber, GameRecord)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    pub game: GameKind,
    pub seats: Vec<RecordedSeat>,
    /// As `Game::setup` and `Game::moves` give them.
    pub setup: Vec<u8>,
    pub moves: Vec<u8>,
    /// When a seat has won, every other has lost. In a draw, those who `left` have lost.
    pub outcome: Outcome,
    pub ending: Ending,
    pub ended_unix_seconds: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedSeat {
    pub name: Name,
    /// `None` for a guest or the computer.
    pub account: Option<AccountId>,
    /// Gave up the seat before the end.
    pub left: bool,
}

/// What brought a game, or one player's part in it, to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The rules did: a line, a full board, the goal.
    Played,
    Resigned,
    /// `exit`, or removed by the operator.
    Left,
    Disconnected,
    TimedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ban {
    Name(Name),
    Address(Address),
}

impl StoreJob {
    pub fn is_write(&self) -> bool {
        use StoreJob::{Account, History, Ladder, Replay, Roster};
        !matches!(self, Roster | Account { .. } | Ladder { .. } | History { .. } | Replay { .. })
    }
}
