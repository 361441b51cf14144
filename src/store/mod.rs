//! The database: accounts, bans, standings and games, in one SQLite file.
//!
//! Only the store's worker and the operator's commands come here, so all of it may block.

mod accounts;
mod backup;
mod bans;
mod columns;
mod error;
mod file;
mod games;
mod rating;
mod schema;
mod standings;

#[cfg(test)]
mod tests;

pub use backup::{backup, restore};

use crate::jobs::{StoreJob, StoreReply};
use error::Fault;
use rusqlite::{Connection, TransactionBehavior};
use std::path::{Path, PathBuf};

pub struct Store {
    path: PathBuf,
    /// Opened by the first job, and by the next if that fails.
    connection: Option<Connection>,
    has_had_job: bool,
}

impl Store {
    pub fn new(data_dir: &Path) -> Store {
        Store { path: data_dir.join(file::NAME), connection: None, has_had_job: false }
    }

    /// Answers `jobs` in order. Writes that follow each other share one sync, and fail together.
    pub fn run(&mut self, jobs: &[StoreJob]) -> Vec<StoreReply> {
        self.has_had_job = true;
        let mut replies = Vec::with_capacity(jobs.len());
        for group in jobs.chunk_by(|one, next| one.is_write() && next.is_write()) {
            match self.transact(group) {
                Ok(done) => replies.extend(done),
                Err(fault) => {
                    if let (Some(connection), false) = (&self.connection, fault.is_final()) {
                        file::reuse_log(connection);
                    }
                    let is_final = fault.is_final() && matches!(group, [StoreJob::Roster]);
                    let reply =
                        if is_final { StoreReply::Rejected } else { StoreReply::Unavailable };
                    replies.resize(replies.len() + group.len(), reply(fault.describe(&self.path)));
                }
            }
        }
        replies
    }

    /// Folds the log into the database, also one that an earlier worker has left.
    /// A database that a job has failed to open is left alone.
    pub fn close(mut self) {
        if !self.has_had_job && self.path.exists() {
            // If this fails, the log stays, and is as good as before.
            let _ = self.transact(&[]);
        }
    }

    fn transact(&mut self, jobs: &[StoreJob]) -> Result<Vec<StoreReply>, Fault> {
        let connection = match &mut self.connection {
            Some(connection) => connection,
            closed => closed.insert(file::open(&self.path)?),
        };
        // Only a write lock that is taken at the start waits for another writer.
        let behavior = match jobs.iter().any(StoreJob::is_write) {
            true => TransactionBehavior::Immediate,
            false => TransactionBehavior::Deferred,
        };
        let transaction = connection.transaction_with_behavior(behavior)?;
        let replies = jobs.iter().map(|job| answer(&transaction, job)).collect::<Result<_, _>>()?;
        transaction.commit()?;
        Ok(replies)
    }
}

fn answer(db: &Connection, job: &StoreJob) -> rusqlite::Result<StoreReply> {
    use StoreReply::NotFound;
    Ok(match job {
        StoreJob::Roster => StoreReply::Roster { names: accounts::keys(db)?, bans: bans::all(db)? },
        StoreJob::Account { name } => {
            accounts::find(db, name)?.map_or(NotFound, StoreReply::Account)
        }
        StoreJob::Ladder { game } => StoreReply::Ladder(standings::ladder(db, *game)?),
        StoreJob::History { name } => {
            games::history(db, name)?.map_or(NotFound, StoreReply::History)
        }
        StoreJob::Replay { number } => {
            games::find(db, *number)?.map_or(NotFound, StoreReply::Replay)
        }
        StoreJob::CreateAccount { nonce, name, hash } => accounts::create(db, *nonce, name, hash)?,
        StoreJob::SetPassword { account, hash } => accounts::set_password(db, *account, hash)?,
        StoreJob::DeleteAccount { account } => accounts::delete(db, *account)?,
        StoreJob::SaveGame { nonce, record } => games::save(db, *nonce, record)?,
        StoreJob::SetBan { ban, banned } => bans::set(db, ban, *banned)?,
    })
}
