//! Jobs for the store that come of the operator's and the organizers' orders.

use crate::model::{AccountId, Group, Name, NameKey};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SchoolJob {
    /// What the loop keeps in memory of all this. It is asked once, at a fresh start.
    Start,
    Set {
        id: String,
        value: String,
    },
    Find(Whom),
    SetRole {
        account: AccountId,
        name: Name,
        is_organizer: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Whom {
    Account(Name),
    Group(Group),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SchoolReply {
    Start(SchoolState),
    /// In their owners' spelling. There may be none.
    Found(Vec<(AccountId, Name)>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SchoolState {
    /// Ids and values.
    pub settings: Vec<(String, String)>,
    pub organizers: Vec<(AccountId, NameKey)>,
    /// The keys of an account's name and of its group.
    pub members: Vec<(NameKey, NameKey)>,
}

impl SchoolJob {
    pub fn is_write(&self) -> bool {
        use SchoolJob::*;
        match self {
            Start | Find(_) => false,
            Set { .. } | SetRole { .. } => true,
        }
    }
}
