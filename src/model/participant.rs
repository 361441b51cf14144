//! Who has a seat in a game.

use super::{AccountId, Name, PlayerId};
use serde::{Deserialize, Serialize};

/// Whoever has a seat. The name outlasts the occupant, for the messages and the record.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Participant {
    pub name: Name,
    pub account: Option<AccountId>,
    pub occupant: Occupant,
}

impl Participant {
    /// A seat of a stored game.
    pub fn vacated(name: Name) -> Participant {
        Participant { name, account: None, occupant: Occupant::Gone }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    Player(PlayerId),
    Computer { level: u8 },
    Gone,
}

impl Occupant {
    /// Returns the computer's level, or `None` for any other occupant.
    pub fn level(self) -> Option<u8> {
        match self {
            Occupant::Computer { level } => Some(level),
            Occupant::Player(_) | Occupant::Gone => None,
        }
    }

    pub fn player(self) -> Option<PlayerId> {
        match self {
            Occupant::Player(id) => Some(id),
            Occupant::Computer { .. } | Occupant::Gone => None,
        }
    }
}

#[cfg(test)]
impl Participant {
    pub fn for_tests(name: &str, occupant: Occupant) -> Participant {
        Participant { name: Name::new(name).unwrap(), account: None, occupant }
    }
}
