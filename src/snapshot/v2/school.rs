//! Settings, roles and groups, and the orders that are about them.

use super::values::{AccountId, NameKey, records};
use serde::{Deserialize, Serialize};

records!(Setting = "school.setting", Organizer = "school.organizer", Member = "school.member");

/// As they are typed.
#[derive(Serialize, Deserialize)]
pub struct Setting {
    pub id: String,
    pub value: String,
}

#[derive(Serialize, Deserialize)]
pub struct Organizer {
    pub account: AccountId,
    pub name: NameKey,
}

/// An account that is in a group.
#[derive(Serialize, Deserialize)]
pub struct Member {
    pub name: NameKey,
    pub group: NameKey,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    Start,
    Set(Setting),
    FindAccount { name: String },
    FindGroup { group: String },
    SetRole { account: AccountId, name: String, is_organizer: bool },
}

/// What is to be done with the answer to a read.
#[derive(Serialize, Deserialize)]
pub enum Step {
    SetRole { is_organizer: bool },
}
