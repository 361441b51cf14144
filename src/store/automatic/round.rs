//! One round of work on the automatic backups: make one if it is due and fits, and prune.

use super::copy;
use super::folder::{self, Backup};
use crate::limits::{BACKUP_DISK_PARTS, BACKUP_RENEWED_SECONDS, BACKUP_SPARED_BYTES, DAY_SECONDS};
use crate::store::fault::Fault;
use crate::store::files::{self, Disk, Draft};
use crate::store::{inspect, schema};
use rusqlite::InterruptHandle;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, UNIX_EPOCH};

#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// Nothing has been written since a round found the newest backup up to date.
    Unchanged,
    Daily,
    /// The newest backup's age is no reason to skip this one.
    Migration,
}

pub struct Round<'a> {
    pub database: &'a Path,
    pub version: usize,
    /// The wall clock, in Unix seconds.
    pub now: u64,
    pub occasion: Occasion,
    /// The round leaves here the means to end its copy early.
    pub interrupt: &'a OnceLock<InterruptHandle>,
}

impl Round<'_> {
    /// Returns whether the newest backup is now known to hold what the database holds.
    pub fn run(&self) -> Result<bool, Fault> {
        folder::remove_drafts(self.data_dir())?;
        self.run_on(Disk::of(self.data_dir())?)
    }

    pub fn run_on(&self, disk: Disk) -> Result<bool, Fault> {
        let (backups, source) = (folder::list(self.data_dir())?, self.database.canonicalize()?);
        let newest = backups.first();
        let length = |file: &Path| fs::metadata(file).map_or(0, |found| found.len());
        let needed = length(&source) + length(&files::log_of(&source));
        let share = disk.capacity / BACKUP_DISK_PARTS;
        let room = (disk.free + backups.iter().map(|it| it.bytes).sum::<u64>())
            .saturating_sub(BACKUP_SPARED_BYTES.min(share) + 2 * needed);

        // A backup from the future has an unknown age, as one of the two clocks was wrong.
        let age = newest.and_then(|it| self.now.checked_sub(it.made_at)).unwrap_or(u64::MAX);
        let is_renewal = age >= BACKUP_RENEWED_SECONDS;
        let made = match self.occasion {
            Occasion::Unchanged if !is_renewal => Ok(true),
            Occasion::Daily if age <= DAY_SECONDS => Ok(false),
            _ if needed + newest.map_or(0, |it| it.bytes) > room => {
                Err(Fault::Blocked("the disk has too little room".into()))
            }
            _ => {
                folder::prune(self.data_dir(), self.now, room - needed)?;
                self.make(&source, newest, is_renewal).map(|()| true)
            }
        };
        folder::prune(self.data_dir(), self.now, room.min(share))?;
        made
    }

    fn make(&self, source: &Path, newest: Option<&Backup>, is_renewal: bool) -> Result<(), Fault> {
        let target = folder::next_path(self.data_dir(), newest, self.version)?;
        let draft = Draft::beside(&target)?;
        let copy = inspect::connect(draft.path())?;
        self.interrupt.get_or_init(|| copy.get_interrupt_handle());
        inspect::keep_log_on_close(&copy, true)?;
        copy::fill(&copy, source)?;
        match self.occasion {
            // The start waits for this copy, and a full check of a large one could outlast it.
            Occasion::Migration => inspect::check_quickly(&copy, draft.file().metadata()?.len())?,
            _ => inspect::check_fully(&copy)?,
        }
        drop(copy);
        if !is_renewal
            && newest.is_some_and(|it| are_equal(&it.path, draft.path()).unwrap_or(false))
        {
            return Ok(());
        }
        draft.file().set_modified(UNIX_EPOCH + Duration::from_secs(self.now))?;
        Ok(draft.publish(&target)?)
    }

    fn data_dir(&self) -> &Path {
        files::folder_of(self.database)
    }
}

/// Backs up a database that is about to be migrated. A failure does not keep the server down.
pub fn before_migration(database: &Path, version: usize) {
    let (now, interrupt) = (crate::sys::clock::unix_seconds(), &OnceLock::new());
    if version < schema::MIGRATIONS.len()
        && let Err(fault) =
            (Round { database, version, now, occasion: Occasion::Migration, interrupt }).run()
    {
        log::warn!("no backup was made before the upgrade: {}", fault.describe(database));
    }
}

fn are_equal(one: &Path, other: &Path) -> io::Result<bool> {
    let bytes = |path| File::open(path).map(|it| BufReader::new(it).bytes().map_while(Result::ok));
    Ok(bytes(one)?.eq(bytes(other)?))
}
