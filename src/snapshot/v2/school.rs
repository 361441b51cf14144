//! Settings, roles and groups, and the orders that are about them.

use super::values::{AccountId, Ban, GameId, Millis, NameKey, PlayerId, TableId, records};
use serde::{Deserialize, Serialize};

records!(
    Setting = "school.setting",
    Organizer = "school.organizer",
    Member = "school.member",
    Upload = "school.upload",
    TimedBan = "school.timed-ban",
    Mute = "school.mute",
    RecentLine = "school.recent-line",
    Report = "school.report",
    LoggedLine = "school.unlogged-line",
    Sweep = "school.sweep",
    Stop = "school.stop",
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
#[serde(rename = "school::Request")]
pub enum Request {
    Start,
    Set(Setting),
    FindAccount { name: String },
    FindGroup { group: String },
    SetRole { account: AccountId, name: String, is_organizer: bool },
    BanUntil { ban: Ban, until: u64, now: u64 },
    Mute { name: String, until: u64, now: u64 },
    LogTalk { nonce: u64, lines: Vec<LoggedLine> },
    ForgetTalk { before: u64 },
    Ladder { game: GameId, page: u32, asker: Option<AccountId>, group: String },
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
#[serde(rename = "school::Rows")]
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

#[derive(Serialize, Deserialize)]
pub struct TimedBan {
    pub ban: Ban,
    pub until: Millis,
}

#[derive(Serialize, Deserialize)]
pub struct Mute {
    pub name: String,
    pub until: Millis,
}

/// Oldest first, as the reports are.
#[derive(Serialize, Deserialize)]
pub struct RecentLine {
    pub said: Millis,
    pub from: NameKey,
    pub hearers: Hearers,
    /// The last that had been given to a player.
    pub generation: u32,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub enum Hearers {
    Named(Vec<NameKey>),
    /// The watchers of this table, or else the lobby.
    Crowd(Option<TableId>),
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub made: Millis,
    pub by: String,
    pub about: String,
    pub lines: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct LoggedLine {
    pub unix_seconds: u64,
    pub from: String,
    pub to: Option<String>,
    pub is_at_table: bool,
    pub text: String,
}

/// When old lines are next taken out of the talk log.
#[derive(Serialize, Deserialize)]
pub struct Sweep(pub Millis);

/// The operator has told the server to stop.
#[derive(Serialize, Deserialize)]
pub struct Stop {
    pub after_games: bool,
}

/// As much of a class list as an organizer has sent.
#[derive(Serialize, Deserialize)]
pub struct Upload {
    pub player: PlayerId,
    pub base64: String,
}

/// What is to be done with the answer to a read.
#[derive(Serialize, Deserialize)]
#[serde(rename = "school::Step")]
pub enum Step {
    Show,
    Import,
    SetGroup(Option<String>),
    Rename(String),
    Delete { name: Option<String>, forget: bool },
    SetRole { is_organizer: bool },
}
