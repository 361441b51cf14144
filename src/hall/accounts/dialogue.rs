//! How far a conversation about a password has got.

use crate::hall::api::{PasswordPrompt, Refusal, Typed};
use crate::hall::fairness::Turn;
use crate::limits::LINE_BYTES;
use crate::model::{Name, Secret};
use serde::{Deserialize, Serialize};

#[derive(Debug)]
pub struct Dialogue {
    pub task: Task,
    pub name: Name,
    pub asking: PasswordPrompt,
    /// The new password, once it has been typed.
    pub chosen: Option<Secret>,
    pub waiting: Option<Waiting>,
    pub has_waited: bool,
}

#[derive(Debug)]
pub struct Waiting {
    pub turn: Turn,
    pub work: Work,
}

/// What a dialogue may have to wait its turn for.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Work {
    LetGuestIn,
    Check(Secret),
    Hash(Secret),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    LogIn,
    Register,
    ChangePassword,
    Unregister,
}

/// A dialogue that may begin, with the present password if the command has brought it along.
#[derive(Debug)]
pub struct Request {
    pub(super) dialogue: Dialogue,
    pub(super) guess: Option<Secret>,
}

impl Request {
    pub(super) fn new(
        task: Task,
        name: Name,
        present: Option<Typed<'_>>,
        new: Option<Typed<'_>>,
    ) -> Result<Request, Refusal> {
        let asking = match task {
            Task::LogIn => PasswordPrompt::Login,
            Task::Register => PasswordPrompt::New,
            Task::ChangePassword => PasswordPrompt::Current,
            Task::Unregister => PasswordPrompt::ConfirmDeletion,
        };
        let (guess, chosen) = (present.map(secret).transpose()?, new.map(secret).transpose()?);
        Ok(Request {
            dialogue: Dialogue { task, name, asking, chosen, waiting: None, has_waited: false },
            guess,
        })
    }
}

pub fn secret(typed: Typed<'_>) -> Result<Secret, Refusal> {
    let fits = (1..=LINE_BYTES).contains(&typed.len());
    fits.then(|| Secret(typed.into_owned())).ok_or(Refusal::BadPassword)
}
