//! Settings, roles and groups, and the orders that are about them.

use super::values::{AccountId, GameId, NameKey, PlayerId, records};
use serde::{Deserialize, Serialize};

records!(
    Setting = "school.setting",
    Organizer = "school.organizer",
    Member = "school.member",
    Upload = "school.upload"
);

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
    List(Selection),
    ReadClassList { base64: String, group: Option<String>, encoding: Option<String> },
    CreateAccounts { nonce: u64, pupils: Vec<Pupil> },
    SetGroup { account: AccountId, name: String, group: Option<String> },
    Rename { account: AccountId, from: String, to: String },
    Delete { accounts: Vec<(AccountId, String)>, forgotten: Vec<String> },
}

#[derive(Serialize, Deserialize)]
pub struct Selection {
    pub rows: Rows,
    pub group: Option<String>,
    pub game: Option<GameId>,
    /// As it is typed.
    pub since: Option<String>,
    pub name: Option<String>,
    pub after: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Rows {
    Accounts,
    Groups,
    Standings,
    Games,
    Talk,
}

#[derive(Serialize, Deserialize)]
pub struct Pupil {
    pub line: u32,
    pub name: String,
    pub listed_as: Option<String>,
    pub group: Option<String>,
    pub exists: bool,
    pub password: Option<String>,
    pub hash: Option<String>,
}

/// As much of a class list as an organizer has sent.
#[derive(Serialize, Deserialize)]
pub struct Upload {
    pub player: PlayerId,
    pub base64: String,
}

/// What is to be done with the answer to a read.
#[derive(Serialize, Deserialize)]
pub enum Step {
    Show,
    Import,
    SetGroup(Option<String>),
    Rename(String),
    Delete { name: Option<String>, forget: bool },
    SetRole { is_organizer: bool },
}
