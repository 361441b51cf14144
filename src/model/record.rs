//! A finished game, as it is stored.

use super::{AccountId, Name};
use crate::games::{GameKind, Outcome};
use serde::{Deserialize, Serialize};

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
