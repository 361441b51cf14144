//! Talk on its way, and who will not hear whom.

use super::net::{LanguageTag, Style};
use super::values::{NameKey, PlayerId, TableId, records};
use serde::{Deserialize, Serialize};

records!(
    Round = "chat.round",
    Broadcast = "chat.broadcast",
    IgnoreList = "chat.ignore-list",
    ChosenStyle = "chat.style",
    ChosenLanguage = "chat.language",
);

/// A round takes the oldest broadcasts to every player, slot by slot.
#[derive(Serialize, Deserialize)]
pub struct Round {
    pub broadcasts: u32,
    pub next_slot: u32,
}

/// Oldest first. The speaker and the table may be gone.
#[derive(Serialize, Deserialize)]
pub struct Broadcast {
    /// `None` for the operator.
    pub from: Option<(PlayerId, String)>,
    /// It is for the watchers of this table, or else for the lobby.
    pub table: Option<TableId>,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub struct IgnoreList {
    pub player: PlayerId,
    /// The first release kept no spellings.
    pub names: Vec<(NameKey, Option<String>)>,
}

#[derive(Serialize, Deserialize)]
pub struct ChosenStyle {
    pub player: PlayerId,
    pub style: Style,
}

#[derive(Serialize, Deserialize)]
pub struct ChosenLanguage {
    pub player: PlayerId,
    pub language: LanguageTag,
}
