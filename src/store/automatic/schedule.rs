//! Runs the rounds of automatic backups on a thread of their own, so that no job waits for one.

use super::folder;
use super::round::{Occasion, Round};
use crate::limits::{BACKUP_KEPT_SECONDS, BACKUP_ROUND_SECONDS};
use crate::store::fault::Fault;
use crate::store::schema::MIGRATIONS;
use rusqlite::InterruptHandle;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// Returns the Unix time by which a running server will have removed every automatic backup that
/// there is now, provided that it can make a newer one.
pub fn backups_gone_by(data_dir: &Path) -> Option<u64> {
    let latest = folder::list(data_dir).ok()?.iter().map(|it| it.made_at).max()?;
    let expiry = (latest + BACKUP_KEPT_SECONDS).max(crate::sys::clock::unix_seconds());
    // This allows for the wait for the next round, and for that round's copy.
    Some(expiry + 2 * BACKUP_ROUND_SECONDS)
}

#[derive(Default)]
pub struct Schedule {
    /// The Unix time at which the last round began.
    last_round: Option<u64>,
    running: Option<Running>,
    /// A round has found the newest backup up to date.
    was_up_to_date: bool,
    /// A write has come since the last round began.
    has_written: bool,
    /// The backups have not changed since the server was told of the newest.
    pub is_reported: bool,
}

struct Running {
    thread: JoinHandle<bool>,
    interrupt: Arc<OnceLock<InterruptHandle>>,
}

impl Schedule {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn note_write(&mut self) {
        self.has_written = true;
    }

    /// Returns whether a round is due, and if so counts it as begun. A step of the clock in either
    /// direction makes one due.
    pub fn take_due(&mut self, now: u64) -> bool {
        if self.running.as_ref().is_some_and(|it| it.thread.is_finished()) {
            self.finish();
        }
        let is_due = self.running.is_none()
            && self.last_round.is_none_or(|last| last.abs_diff(now) >= BACKUP_ROUND_SECONDS);
        if is_due {
            self.last_round = Some(now);
        }
        is_due
    }

    pub fn begin(&mut self, database: &Path, now: u64) {
        let is_unchanged = self.was_up_to_date && !self.has_written;
        let occasion = if is_unchanged { Occasion::Unchanged } else { Occasion::Daily };
        (self.was_up_to_date, self.has_written) = (false, false);
        let (path, interrupt) = (database.to_owned(), Arc::new(OnceLock::new()));
        let shared = Arc::clone(&interrupt);
        let work = move || {
            let version = MIGRATIONS.len();
            let done = Round { database: &path, version, now, occasion, interrupt: &shared }.run();
            done.unwrap_or_else(|fault| {
                if !matches!(fault, Fault::Interrupted) {
                    log::warn!("no automatic backup was made: {}", fault.describe(&path));
                }
                false
            })
        };
        match thread::Builder::new().spawn(work) {
            Ok(thread) => self.running = Some(Running { thread, interrupt }),
            Err(error) => log::warn!("no automatic backup was made: {error}"),
        }
    }

    /// Waits for the round under way to end.
    pub fn finish(&mut self) {
        if let Some(running) = self.running.take() {
            self.is_reported = false;
            self.was_up_to_date = running.thread.join().unwrap_or(false);
        }
    }

    /// Ends the round under way early, and makes another due.
    pub fn cancel(&mut self) {
        let Some(Running { thread, interrupt }) = self.running.take() else { return };
        self.last_round = None;
        // SQLite forgets an interruption that comes between two statements.
        while !thread.is_finished() {
            if let Some(handle) = interrupt.get() {
                handle.interrupt();
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Schedule {
    fn drop(&mut self) {
        self.cancel();
    }
}
