//! What players agree to before a game.

use crate::games::GameKind;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub game: GameKind,
    pub time: TimeControl,
    /// Even then, only a game between two accounts changes ratings.
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// The limit per move that the operator has set, if any.
    Standard,
}

impl Terms {
    /// What a player gets who asks for nothing but the game.
    pub fn standard(game: GameKind) -> Terms {
        Terms { game, time: TimeControl::Standard, rated: true }
    }

    /// `standard` is the operator's limit.
    pub fn move_limit(&self, standard: Option<Duration>) -> Option<Duration> {
        match self.time {
            TimeControl::Standard => standard,
        }
    }
}
