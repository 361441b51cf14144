//! How an account has fared.

use super::{GameNumber, GameRecord, Name};
use crate::games::GameKind;
use serde::{Deserialize, Serialize};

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
