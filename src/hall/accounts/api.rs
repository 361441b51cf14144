//! What clients can ask of `accounts`, and what it tells them.

use crate::hall::api::{PlayerRow, Typed};
use crate::model::{Account, AccountId, Appearance, Language, Name, NameKey, Secret, Token};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Where a command's password is optional, the hall asks for it if it is needed and missing.
#[derive(Clone, Debug, PartialEq)]
pub enum AccountCommand<'a> {
    Enter {
        name: Typed<'a>,
        password: Option<Typed<'a>>,
        language: Option<Language>,
    },
    EnterByLoginToken {
        name: Typed<'a>,
        token: Token,
        language: Option<Language>,
    },
    EnterByCard {
        card: Token,
        language: Option<Language>,
    },
    /// Makes the first organizer, and lets her in.
    Setup {
        secret: Token,
        name: Typed<'a>,
        password: Typed<'a>,
    },
    MakePassword,
    /// The answer to `AccountEvent::AskPassword`.
    Password(Typed<'a>),
    Register {
        password: Option<Typed<'a>>,
    },
    ChangePassword {
        current: Option<Typed<'a>>,
        new: Option<Typed<'a>>,
    },
    Unregister {
        password: Option<Typed<'a>>,
    },
    StayLoggedIn,
    EndLoginToken(Token),
}

/// What a browser's tab shows to come back to a visit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resumption {
    pub name: NameKey,
    pub token: Token,
    /// If the player is connected, the tab becomes a companion, and takes nothing over.
    pub as_companion: bool,
}

#[derive(Debug)]
pub enum AccountEvent<'a> {
    AskPassword(PasswordPrompt),
    /// Replaces the login's `AskPassword` while guests are off, whether or not the name has an
    /// account.
    AskLogin,
    /// Notice: a name or a password waits its turn, behind `ahead` others or for `seconds`.
    Queued {
        ahead: usize,
        seconds: Option<u32>,
    },
    /// The player is in. If the player has a game under way, `Shown` follows.
    Welcome {
        /// The time for a move between people that the page names, if they choose no clock.
        move_limit: Option<Duration>,
        you: PlayerRow,
        token: Option<Token>,
        /// What the player or the account has chosen for a terminal.
        appearance: Appearance,
        language: Option<Language>,
        is_companion: bool,
    },
    /// A random password. Over telnet it is about to be set; in JSON the client may set it.
    MadePassword(&'a Secret),
    Registered,
    PasswordChanged,
    Unregistered,
    LoginToken {
        name: &'a Name,
        token: Token,
    },
    LoginTokenEnded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PasswordPrompt {
    Login,
    /// Asks for the current password before it is changed.
    Current,
    /// Asks for the password before the account is deleted.
    ConfirmDeletion,
    New,
    Repeat,
}

/// The step that a worker is doing for a password that a player has typed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PasswordStep {
    FetchAccount {
        guess: Secret,
    },
    Verify(Account),
    Hash,
    /// The name has no account, and the answer must take as long as if it had.
    Decoy,
}

/// The step that a worker is doing for a password reset.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ResetStep {
    FetchAccount,
    Hash { account: AccountId, password: Secret },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AccountChange {
    Create,
    Password,
    Delete(AccountId),
    Setup,
}
