//! A seat at a game, and who is in it.

use crate::model::{AccountId, Name};

/// The name outlasts the occupant, for the messages and the record.
#[derive(Clone, Copy, Debug)]
pub struct Chair {
    pub name: Name,
    pub(super) account: Option<AccountId>,
    pub occupant: Occupant,
}

impl Chair {
    /// A seat of a stored game.
    pub fn vacated(name: Name) -> Chair {
        Chair { name, account: None, occupant: Occupant::Gone }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Player(super::PlayerId),
    Computer { level: u8 },
    Gone,
}

impl Occupant {
    pub fn player(self) -> Option<super::PlayerId> {
        match self {
            Occupant::Player(id) => Some(id),
            Occupant::Computer { .. } | Occupant::Gone => None,
        }
    }
}

#[cfg(test)]
impl Chair {
    pub fn for_tests(name: &str, occupant: Occupant) -> Chair {
        Chair { name: Name::new(name).unwrap(), account: None, occupant }
    }
}
