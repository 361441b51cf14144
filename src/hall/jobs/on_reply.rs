//! What is to be done with a job's reply.

use crate::hall::api::PuzzleStep;
use crate::hall::api::{
    AccountChange, AdminError, AdminResult, AdminStep, PasswordStep, Resumption,
};
use crate::hall::api::{ClassStep, Query, ResetStep, ReviewQuery, TournamentRequest};
use crate::jobs::StoreReply;
use crate::model::TournamentId;
use crate::model::{Issuer, Name, Participant, PlayerId, Pupil, Secret, TableId, TokenHash};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Who gets a job's reply. A snapshot stores a variant by its position, so new ones go at the end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum OnReply {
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
    SaveReview,
    /// The job finds this tournament's seeding, its openings or its next round.
    Tournament(TournamentId),
    TournamentGames(Issuer),
    /// No client waits for this write.
    SaveTournament,
    Reset(Issuer, ResetStep),
    /// The job is a read for an admin command.
    Admin(Issuer, AdminStep),
    /// The hash is for the first pupil who needs one.
    Import(Issuer, Vec<Pupil>),
    /// The job says what the hall has to change when it is done.
    FinishAdminCommand(Option<Issuer>),
    /// The participants hear of the write if they are still here, and do not wait for it.
    SaveGame(Vec<Participant>),
    /// The tables send their next batch after this write.
    SaveCheckpoints,
    ChangeAccount {
        asker: PlayerId,
        /// The asker's next command still waits for the write.
        awaited: bool,
        name: Name,
        change: AccountChange,
    },
    /// The write is of this player's preferences or login token.
    SavePreferences(PlayerId),
    ConfirmToIssuer {
        order: Issuer,
        /// After a reset, the issuer is told this password.
        new_password: Option<Secret>,
    },
    /// The hint's asker has lost the connection, and may come back to this table and ask again.
    AbandonedHint(TableId),
    StoreCheck,
    TournamentRequest(TournamentId, TournamentRequest),
    /// The player has asked for this page of the list.
    TournamentList(PlayerId, u32),
    /// The job finds the visit that the token belongs to.
    Resume(PlayerId, Resumption),
    SaveVisits,
    /// The write ends a token. `awaited` is as for `ChangeAccount`.
    EndToken {
        asker: PlayerId,
        awaited: bool,
    },
    Class(ClassStep),
    Puzzle(PlayerId, PuzzleStep),
    /// The pupil is told if any homework is unfinished, and does not wait for that.
    Homework(PlayerId),
    SaveProgress(PlayerId),
}

impl OnReply {
    pub fn is_import_of(&self, issuer: Issuer) -> bool {
        match *self {
            OnReply::Import(it, _) | OnReply::Admin(it, AdminStep::Import) => it == issuer,
            _ => false,
        }
    }

    /// The player whose next command waits for this.
    pub fn asker(&self) -> Option<PlayerId> {
        match *self {
            OnReply::Password(id, _) | OnReply::LookUp(id, _) | OnReply::Hint(id) => Some(id),
            OnReply::FindReview(id, _) | OnReply::Login(id, _) => Some(id),
            OnReply::TournamentRequest(_, TournamentRequest::Look(id, _)) => Some(id),
            OnReply::TournamentList(id, _) => Some(id),
            OnReply::Resume(id, _) | OnReply::Puzzle(id, _) => Some(id),
            OnReply::ChangeAccount { asker, awaited: true, .. }
            | OnReply::EndToken { asker, awaited: true } => Some(asker),
            _ => None,
        }
    }

    pub fn stop_awaiting(&mut self) {
        if let OnReply::ChangeAccount { awaited, .. } | OnReply::EndToken { awaited, .. } = self {
            *awaited = false;
        }
    }

    /// Logs why this write will never be done.
    pub fn lost(&self, cause: &str) -> WriteResult<'static> {
        log::error!("not saved: {self}: {cause}");
        WriteResult::Lost
    }
}

#[derive(Clone, Copy, Debug)]
pub enum WriteResult<'a> {
    /// The write is on disk.
    Done(&'a StoreReply),
    /// The write stays queued, and another result follows.
    Late,
    Lost,
}

impl WriteResult<'_> {
    pub fn for_issuer(self) -> AdminResult {
        match self {
            WriteResult::Done(_) => AdminResult::Saved,
            WriteResult::Late => AdminResult::Queued { new_password: None },
            WriteResult::Lost => AdminError::Failed.into(),
        }
    }
}

/// Describes a write for the log.
impl fmt::Display for OnReply {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OnReply::SaveGame(participants) => {
                let names: Vec<&str> = participants.iter().map(|it| it.name.as_str()).collect();
                write!(out, "the game of {}", names.join(", "))
            }
            OnReply::ChangeAccount { name, .. } => write!(out, "a change to the account of {name}"),
            OnReply::SaveCheckpoints => out.write_str("the games under way"),
            OnReply::SaveVisits => out.write_str("the visits of browsers"),
            OnReply::EndToken { .. } => out.write_str("the end of a login token"),
            OnReply::SaveTournament => out.write_str("a tournament"),
            OnReply::SaveProgress(_) => out.write_str("an account's progress with puzzles"),
            OnReply::SaveReview => out.write_str("a review"),
            OnReply::SavePreferences(_) => out.write_str("an account's preferences or login token"),
            OnReply::FinishAdminCommand(..) | OnReply::ConfirmToIssuer { .. } => {
                out.write_str("an order")
            }
            _ => out.write_str("a change"),
        }
    }
}
