//! The database: accounts, bans, standings and games, in one SQLite file.
//!
//! Only the store's worker and the operator's commands come here, so all of it may block.
//! [`Store`] groups jobs into transactions, `database` sees to it that a commit lasts, and `tables`
//! has the SQL of each job.

mod automatic;
mod backup;
pub mod class_list;
mod database;
mod fault;
mod files;
mod inspect;
mod lineage;
mod rating;
mod residue;
mod schema;
mod tables;

#[cfg(test)]
mod tests;

pub use automatic::folder::{Backup, list as list_backups};
pub use backup::{backup, restore};
pub use files::DATABASE_NAME;

use crate::jobs::{AdminJob, AdminReply, Job, StoreReply};
use crate::limits::BACKUP_POLL_TIMES;
use automatic::schedule::Schedule;
use database::Database;
use fault::Fault;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Store {
    path: PathBuf,
    /// The schedule is dropped first, so that the database's connection is the last to close.
    schedule: Schedule,
    /// While the database cannot be opened, each job tries again.
    database: Option<Database>,
    /// The last fault logged is not logged again, so a repeated failing read cannot fill the log.
    last_logged: String,
}

impl Store {
    /// Opens the database at once if it can, so that no player's job has to wait for a migration.
    pub fn open(data_dir: &Path) -> Store {
        let path = data_dir.join(files::DATABASE_NAME);
        let database = Database::reopen(&path).ok();
        Store { path, schedule: Schedule::default(), database, last_logged: String::new() }
    }

    /// Answers `jobs` in order. Writes that follow each other share one sync.
    pub fn run(&mut self, jobs: &[Job]) -> Vec<StoreReply> {
        let groups = jobs.chunk_by(|one, next| one.is_write() && next.is_write());
        groups.flat_map(|group| self.run_group(group)).collect()
    }

    /// Starts what is due at the Unix time `now`: an automatic backup, which goes on beside the
    /// jobs, and a rewrite that forgetting a name could not finish.
    pub fn maintain(&mut self, now: u64) {
        if self.database.is_some()
            && self.schedule.take_due(now)
            && let Ok(database) = self.database(Database::reopen)
            && database.check_in_place().is_ok()
        {
            database.erase_residue();
            self.schedule.begin(&self.path, now);
        }
    }

    /// How soon `maintain` must be called again. No timer tells of a step of the wall clock.
    pub fn next_maintenance(&self) -> Duration {
        if self.schedule.is_running() { BACKUP_POLL_TIMES.0 } else { BACKUP_POLL_TIMES.1 }
    }

    /// Gives the time of the newest automatic backup, if that may have changed.
    pub fn take_backup_news(&mut self) -> Option<StoreReply> {
        let newest = || Some(list_backups(self.path.parent()?).ok()?.first()?.made_at);
        let is_old = std::mem::replace(&mut self.schedule.is_reported, true);
        (!is_old).then(|| StoreReply::NewestBackup(newest()))
    }

    /// Calls off a backup under way, and leaves the database in one file.
    pub fn close(mut self) {
        self.schedule.cancel();
        self.tidy();
    }

    /// Whether `tidy` has something to do that a job could not finish.
    pub fn needs_tidying(&self) -> bool {
        self.database.as_ref().is_some_and(Database::log_has_secrets)
    }

    /// Empties the write-ahead log into the database, wherever that has been moved to.
    pub fn tidy(&mut self) {
        if self.database.is_some()
            && let Ok(database) = self.database(Database::reopen)
        {
            database.empty_log();
        }
    }

    /// Runs one read, or several writes that are tried as one transaction.
    fn run_group(&mut self, jobs: &[Job]) -> Vec<StoreReply> {
        if jobs[0].is_write() {
            self.schedule.note_write();
        }
        // A copy under way holds the name, and would appear after the name has been forgotten.
        if jobs.iter().any(forgets) {
            self.schedule.cancel();
        }
        let is_start = matches!(jobs, [Job::Roster]);
        let open = if is_start { Database::open_or_create } else { Database::reopen };
        let (fault, is_final) = match self.database(open).map(|it| transact(it, jobs)) {
            Ok(Ok(mut replies)) => {
                for reply in &mut replies {
                    if let StoreReply::Admin(AdminReply::Forgotten { backups_gone_by, .. }) = reply
                    {
                        *backups_gone_by =
                            self.path.parent().and_then(automatic::schedule::backups_gone_by);
                    }
                }
                return replies;
            }
            // One job's damage must not fail those that only shared its transaction.
            Ok(Err(fault)) if fault.is_final() && jobs.len() > 1 => {
                return self.run_singly(jobs);
            }
            Ok(Err(fault)) => (fault.describe(&self.path), fault.is_final()),
            // Whatever is wrong with the file, the operator may yet put the right one back.
            Err(fault) => (fault.describe(&self.path), false),
        };
        // The server itself logs a start or a write that fails.
        if !is_start && !jobs[0].is_write() && fault != self.last_logged {
            log::error!("the store has a fault: {fault}");
            self.last_logged.clone_from(&fault);
        }
        let reply = if is_final { StoreReply::Rejected } else { StoreReply::Unavailable };
        vec![reply(fault); jobs.len()]
    }

    /// No write overtakes one that will be tried again.
    fn run_singly(&mut self, writes: &[Job]) -> Vec<StoreReply> {
        let mut replies = Vec::new();
        for write in writes.chunks(1) {
            match replies.last() {
                Some(failure @ StoreReply::Unavailable(_)) => replies.push(failure.clone()),
                _ => replies.extend(self.run_group(write)),
            }
        }
        replies
    }

    fn database(
        &mut self,
        open: fn(&Path) -> Result<Database, Fault>,
    ) -> Result<&mut Database, Fault> {
        let current = self.database.take().and_then(Database::unless_stale);
        if current.is_none() {
            // Opening reads the file's header, which would drop the locks of a copy under way.
            self.schedule.cancel();
        }
        Ok(self.database.insert(current.map_or_else(|| open(&self.path), Ok)?))
    }
}

fn transact(database: &mut Database, jobs: &[Job]) -> Result<Vec<StoreReply>, Fault> {
    let answer = |db: &_| jobs.iter().map(|job| tables::answer(db, job)).collect();
    if let [Job::Check] = jobs {
        database.check_in_place()?;
    }
    if !jobs[0].is_write() {
        return database.read(answer);
    }
    let replies = database.write(answer)?;
    if jobs.iter().any(forgets) {
        database.erase_residue();
    }
    if jobs.iter().any(Job::erases) {
        database.erase_secrets_from_log();
    }
    Ok(replies)
}

fn forgets(job: &Job) -> bool {
    matches!(job, Job::Admin(AdminJob::Delete { forgotten, .. }) if !forgotten.is_empty())
}
