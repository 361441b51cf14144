//! What is to be done with a job's reply.

use crate::hall::api::{AccountChange, OrderError, OrderResult, OrderStep, PasswordStep};
use crate::hall::api::{Query, ResetStep, ReviewQuery};
use crate::jobs::StoreReply;
use crate::model::{Asker, Name, Participant, PlayerId};
use crate::model::{Pupil, Secret, TableId, TokenHash, TournamentId};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A snapshot holds a purpose by the position of its variant, so a new variant goes at the end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Purpose {
    /// Nobody waits any more, but the job keeps its room while the worker has it.
    Forgotten,
    Password(PlayerId, PasswordStep),
    Login(PlayerId, TokenHash),
    LookUp(PlayerId, Query),
    Hint(PlayerId),
    ComputerMove(TableId),
    FindReview(PlayerId, ReviewQuery),
    /// The job is a slice of the review whose turn it is.
    Review,
    /// No client waits for this write.
    KeepReview,
    /// The job finds this tournament's seeding, its openings or its next round.
    Tournament(TournamentId),
    TournamentGames(Asker),
    /// No client waits for this write.
    SaveTournament,
    Reset(Asker, ResetStep),
    /// The job is a read for an order.
    Order(Asker, OrderStep),
    /// The hash is for the first pupil who needs one.
    Import(Asker, Vec<Pupil>),
    /// The job says what the hall has to change when it is done.
    SaveSchool(Option<Asker>),
    /// The participants hear of the write if they are still here, and do not wait for it.
    SaveGame(Vec<Participant>),
    /// The tables send their next batch after this write.
    Keep,
    ChangeAccount {
        asker: PlayerId,
        /// The asker's next command still waits for the write.
        awaited: bool,
        name: Name,
        change: AccountChange,
    },
    /// The write is of this player's preferences or login token.
    SavePreferences(PlayerId),
    SaveOrder {
        order: Asker,
        /// After a reset, the asker is told this password.
        new_password: Option<Secret>,
    },
    /// The hint's asker has lost the connection, and may come back to this table and ask again.
    AbandonedHint(TableId),
    StoreCheck,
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
            Purpose::ChangeAccount { asker, awaited: true, .. } => Some(asker),
            _ => None,
        }
    }

    pub fn stop_awaiting(&mut self) {
        if let Purpose::ChangeAccount { awaited, .. } = self {
            *awaited = false;
        }
    }

    /// Logs why this write will never be done.
    pub fn lost(&self, cause: &str) -> WriteResult {
        log::error!("not saved: {self}: {cause}");
        WriteResult::Lost
    }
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

/// Tells the log what a write is of.
impl fmt::Display for Purpose {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Purpose::SaveGame(participants) => {
                let names: Vec<&str> = participants.iter().map(|it| it.name.as_str()).collect();
                write!(out, "the game of {}", names.join(", "))
            }
            Purpose::ChangeAccount { name, .. } => write!(out, "a change to the account of {name}"),
            Purpose::Keep => out.write_str("the games under way"),
            Purpose::SaveTournament => out.write_str("a tournament"),
            Purpose::KeepReview => out.write_str("a review"),
            Purpose::SavePreferences(_) => out.write_str("an account's preferences or login token"),
            Purpose::SaveSchool(..) | Purpose::SaveOrder { .. } => out.write_str("an order"),
            _ => out.write_str("a change"),
        }
    }
}
