//! What the operator and the organizers can order, and what comes of it.

use super::refusal::Refusal;
use crate::model::{Ban, Listing, Name, NameKey, Secret, Setting};

/// `after` is the `Listing::next` of the part before, and 0 at first.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// The net answers it, as the hall knows only half.
    Status,
    Players {
        after: u64,
    },
    Games {
        after: u64,
    },
    Announce(String),

    Settings,
    Set(Setting, String),
    Role {
        name: Name,
        is_organizer: bool,
    },

    Kick(Name),
    Ban(Ban),
    Unban(Ban),
    ResetPassword(Name),
}

impl Order {
    /// Whether organizers may give it too. They never see or name an address.
    pub fn is_for_organizers(&self) -> bool {
        match self {
            Order::Status | Order::Role { .. } => false,
            Order::Ban(ban) | Order::Unban(ban) => matches!(ban, Ban::Name(_)),
            _ => true,
        }
    }

    /// Whom it acts on, who must be no organizer unless the operator asks.
    pub fn target(&self) -> Option<NameKey> {
        match self {
            Order::Kick(name) | Order::ResetPassword(name) => Some(name.key()),
            Order::Ban(Ban::Name(name)) | Order::Unban(Ban::Name(name)) => Some(name.key()),
            _ => None,
        }
    }

    /// A page repeats these to stay up to date, so they are not logged.
    pub fn is_routine(&self) -> bool {
        use Order::*;
        matches!(self, Status | Players { .. } | Games { .. } | Settings)
    }
}

#[derive(Debug, PartialEq)]
pub enum OrderResult {
    Announced,
    Kicked,
    Listed(Listing),
    Saved {
        new_password: Option<Secret>,
    },
    /// The store is slow or failing; it gets the change when it can take it.
    Queued {
        new_password: Option<Secret>,
    },
    Refused(OrderError),
}

/// Text in these is as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum OrderError {
    /// The words are no order. It says why, in English: the page sends no such words.
    Usage(String),
    BadName(String),
    BadGroup(String),
    BadDuration(String),
    BadBan(String),
    BadValue(Setting, String),
    /// For a reason that a player could be given too.
    Refusal(Refusal),
    OperatorOnly,
    TargetIsOrganizer,
    NotHere(Name),
    NotBanned,
    NoSuchAccount,
    /// A worker has failed, and the log says why.
    Failed,
}

impl From<Refusal> for OrderError {
    fn from(refusal: Refusal) -> OrderError {
        OrderError::Refusal(refusal)
    }
}

impl From<OrderError> for OrderResult {
    fn from(error: OrderError) -> OrderResult {
        OrderResult::Refused(error)
    }
}

/// `None` if a worker has the next step, after which `Context::answer` gives the result.
pub type OrderOutcome = Result<Option<OrderResult>, OrderError>;
