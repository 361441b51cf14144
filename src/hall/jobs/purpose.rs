//! What is to be done with a job's reply.

use crate::hall::api::{OrderError, OrderResult};
use crate::jobs::{SchoolJob, StoreReply};
use crate::model::{Account, AccountId, Asker, GameNumber, Name, Participant, PlayerId};
use crate::model::{Group, Pupil, Secret, TableId, TokenHash, TournamentId};
use std::fmt;

#[derive(Debug)]
pub enum Purpose {
    /// Nobody waits any more, but the job keeps its room while the worker has it.
    Forgotten,
    Password(PlayerId, PasswordStep),
    Login(PlayerId, TokenHash),
    Reset(Asker, ResetStep),
    /// A read for an order.
    Order(Asker, OrderStep),
    /// The hash is for the first pupil who needs one.
    Import(Asker, Vec<Pupil>),
    LookUp(PlayerId, Query),
    StoreCheck,
    Hint(PlayerId),
    /// Its asker has lost the connection, and may come back to this table and ask again.
    AbandonedHint(TableId),
    ComputerMove(TableId),
    FindReview(PlayerId, ReviewQuery),
    /// A slice of the review whose turn it is.
    Review,
    /// Its seeding, its openings or its next round.
    Tournament(TournamentId),
    TournamentGames(Asker),
    Write(Write),
}

impl Purpose {
    pub fn is_import_of(&self, asker: Asker) -> bool {
        matches!(*self, Purpose::Import(it, _) | Purpose::Order(it, OrderStep::Import) if it == asker)
    }

    /// The player whose next command waits for this.
    pub fn asker(&self) -> Option<PlayerId> {
        match *self {
            Purpose::Password(id, _) | Purpose::LookUp(id, _) | Purpose::Hint(id) => Some(id),
            Purpose::FindReview(id, _) | Purpose::Login(id, _) => Some(id),
            Purpose::Write(Write::Account { asker, awaited: true, .. }) => Some(asker),
            _ => None,
        }
    }
}

/// Of a password that a player has typed.
#[derive(Debug)]
pub enum PasswordStep {
    FetchAccount {
        guess: Secret,
    },
    Verify(Account),
    /// The name has no account, and the answer must take as long as if it had.
    Decoy,
    Hash,
}

/// Of a password that the operator has had reset.
#[derive(Debug)]
pub enum ResetStep {
    FetchAccount,
    Hash { account: AccountId, password: Secret },
}

/// What an order does with what it has looked up.
#[derive(Debug)]
pub enum OrderStep {
    Show,
    Import,
    SetGroup(Option<Group>),
    Rename(Name),
    /// Without a name, it is a group's.
    Delete {
        name: Option<Name>,
        forget: bool,
    },
    SetRole {
        is_organizer: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Query {
    /// A ladder, or an account's games or ratings.
    Results,
    Replay(GameNumber),
}

#[derive(Clone, Copy, Debug)]
pub struct ReviewQuery {
    /// As in `Command::Review`.
    pub played: Option<u32>,
    pub is_for_last_game: bool,
}

/// Who is to hear of a write.
#[derive(Clone, Debug)]
pub enum Write {
    Game(Vec<Participant>),
    /// The tables, which then send their next batch.
    Kept,
    /// Nobody.
    Review,
    Tournament,
    Account {
        asker: PlayerId,
        /// The asker's next command still waits for it.
        awaited: bool,
        name: Name,
        change: AccountChange,
    },
    /// Also a login token.
    Preferences(PlayerId),
    /// The job says what the hall has to change when it is done.
    School(Option<Asker>, Box<SchoolJob>),
    Order {
        order: Asker,
        /// For a reset: the account, and its password.
        reset: Option<(AccountId, Secret)>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccountChange {
    Create,
    Password,
    Delete(AccountId),
}

#[derive(Debug)]
pub enum WriteResult {
    /// It is on disk.
    Done(StoreReply),
    /// It stays queued, and another result follows.
    Late,
    Lost,
}

impl WriteResult {
    pub fn for_order(&self, new_password: Option<Secret>) -> OrderResult {
        match self {
            WriteResult::Done(_) => OrderResult::Saved { new_password },
            WriteResult::Late => OrderResult::Queued { new_password },
            WriteResult::Lost => OrderError::Failed.into(),
        }
    }
}

impl Write {
    pub fn stop_awaiting(&mut self) {
        if let Write::Account { awaited, .. } = self {
            *awaited = false;
        }
    }

    /// Logs why it will never be done.
    pub fn lost(&self, cause: &str) -> WriteResult {
        log::error!("not saved: {self}: {cause}");
        WriteResult::Lost
    }
}

/// For the log.
impl fmt::Display for Write {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Write::Game(participants) => {
                let names: Vec<&str> = participants.iter().map(|it| it.name.as_str()).collect();
                write!(out, "the game of {}", names.join(", "))
            }
            Write::Account { name, .. } => write!(out, "a change to the account of {name}"),
            Write::Kept => out.write_str("the games under way"),
            Write::Tournament => out.write_str("a tournament"),
            Write::Review => out.write_str("a review"),
            Write::Preferences(_) => out.write_str("an account's preferences or login token"),
            Write::School(..) | Write::Order { .. } => out.write_str("an order"),
        }
    }
}
