//! The terms of a game, and whether two players' terms fit.

use super::opening::Opening;
use super::time_control::TimeControl;
use crate::games::GameKind;
use serde::{Deserialize, Serialize};

/// As one of the players sees them. What a client asks for goes through `TermsDraft`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Terms {
    pub game: GameKind,
    pub time: TimeControl,
    /// Never with an opening. Even then, only a game between two accounts changes ratings.
    pub rated: bool,
    pub first: First,
    pub opening: Opening,
}

const _: () = assert!(size_of::<Terms>() <= 40);

/// Who gets the first seat, and with it the first move of the opening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum First {
    #[default]
    Any,
    Me,
    You,
    Random,
}

impl Terms {
    /// What a player gets who asks for nothing but the game.
    pub fn standard(game: GameKind) -> Terms {
        let (time, first, opening) = Default::default();
        Terms { game, time, rated: true, first, opening }
    }

    pub fn is_standard(&self) -> bool {
        *self == Terms::standard(self.game)
    }

    /// The same terms, seen from the other side of the table.
    pub fn for_opponent(self) -> Terms {
        let first = match self.first {
            First::Me => First::You,
            First::You => First::Me,
            either @ (First::Any | First::Random) => either,
        };
        Terms { first, ..self }
    }

    /// The game that gives both what they have asked for, seen from this side.
    pub fn agree(self, theirs: Terms) -> Option<Terms> {
        let theirs = theirs.for_opponent();
        let first = match (self.first, theirs.first) {
            (first, First::Any) | (First::Any, first) => first,
            (mine, theirs) => (mine == theirs).then_some(mine)?,
        };
        Some(Terms { first, ..self }).filter(|&mine| mine == Terms { first, ..theirs })
    }
}
