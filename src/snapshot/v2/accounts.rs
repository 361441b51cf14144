//! Password dialogues, and who may enter.

use super::values::{Ban, Millis, NameKey, PlayerId, records};
use serde::{Deserialize, Serialize};

records!(
    Dialogue = "accounts.dialogue",
    RegisteredName = "accounts.name",
    RegisteredLook = "accounts.look",
    Ban = "accounts.ban",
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
    /// The player has been told of a queue.
    pub has_waited: bool,
    /// With it, the deadline is when the place in the queue is next looked at.
    pub waiting: Option<Waiting>,
}

#[derive(Serialize, Deserialize)]
pub struct Waiting {
    pub work: Work,
    pub round: u64,
    pub has_hung_up: bool,
    /// No shared limit holds it back.
    pub is_ready: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "accounts::Work")]
pub enum Work {
    LetGuestIn,
    Check { password: String },
    Hash { password: String },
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

#[derive(Serialize, Deserialize)]
pub struct RegisteredLook(pub u64);
