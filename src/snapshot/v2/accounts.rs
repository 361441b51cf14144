//! Password dialogues, and who may enter.

use super::values::{Address, Ban, Millis, NameKey, PlayerId, RateLimit, records};
use serde::{Deserialize, Serialize};

records!(
    Dialogue = "accounts.dialogue",
    RegisteredName = "accounts.name",
    Ban = "accounts.ban",
    RateLimit<Limited> = "accounts.rate-limit",
);

#[derive(Serialize, Deserialize)]
pub struct Dialogue {
    pub player: PlayerId,
    pub task: Task,
    pub prompt: Prompt,
    /// The account's.
    pub name: String,
    /// The new password, once it has been typed.
    pub chosen: Option<String>,
    /// `None` while a worker has the next step.
    pub deadline: Option<Millis>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Task {
    LogIn,
    Register,
    ChangePassword,
    Unregister,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Prompt {
    Login,
    Current,
    ConfirmDeletion,
    New,
    Repeat,
}

#[derive(Serialize, Deserialize)]
pub struct RegisteredName(pub NameKey);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Limited {
    GuessesAt(NameKey),
    GuessesFrom(Address),
    NewPasswordsFrom(Address),
}
