//! The open database, and whether it is still the one that a restart would find.
//!
//! A file that is deleted or moved goes on taking writes through its open descriptor. So a commit
//! counts only if the same files still have the database's names after it.

use super::automatic::round;
use super::fault::Fault;
use super::files::{self, Draft};
use super::inspect::{self, BUSY_TIMEOUT};
use super::residue;
use super::schema::{self, MIGRATIONS};
use rusqlite::{Connection, MAIN_DB, TransactionBehavior};
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub struct Database {
    pub(super) connection: Connection,
    path: PathBuf,
    /// The main file, wherever it goes. Closing an `O_PATH` descriptor drops no lock of SQLite's.
    file: File,
    id: FileId,
    /// The write-ahead log and its index.
    log_files: [(PathBuf, FileId); 2],
    /// The main file's stamp when this connection last could have written to it.
    stamp: Stamp,
    /// The log may hold a password's hash that the database no longer does.
    log_has_secrets: bool,
}

/// A file's device and inode.
type FileId = (u64, u64);
/// A file's length, and the time of its last write.
type Stamp = (u64, Option<SystemTime>);

fn file_id(file: &Metadata) -> FileId {
    (file.dev(), file.ino())
}

fn stamp(file: &Metadata) -> Stamp {
    (file.len(), file.modified().ok())
}

fn find(database: &Path) -> Result<Metadata, Fault> {
    fs::metadata(database).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Fault::Missing,
        _ => error.into(),
    })
}

impl Database {
    /// Opens the database for a fresh start. It makes one if there is none, and accepts a backup
    /// that has been put in its place.
    pub fn open_or_create(path: &Path) -> Result<Database, Fault> {
        // A link to a disk that is not mounted is a missing database, and no reason for a new one.
        if !path.is_symlink() && !path.try_exists()? {
            create(path)?;
        }
        find(path)?;
        if !inspect::header(path)?.uses_log {
            set_stray_log_aside(&path.canonicalize()?)?;
        }
        Database::connect(path)
    }

    /// Opens the database for a running server, which holds the names and ids of that very one.
    pub fn reopen(path: &Path) -> Result<Database, Fault> {
        find(path)?;
        if inspect::header(path)?.uses_log { Database::connect(path) } else { Err(Fault::Replaced) }
    }

    /// Migrates a database that is old. One that fails a check is never written to.
    fn connect(path: &Path) -> Result<Database, Fault> {
        // SQLite keeps the log beside the file that a symbolic link leads to.
        let real_path = path.canonicalize()?;
        let file = File::options().read(true).custom_flags(libc::O_PATH).open(&real_path)?;
        let found = file.metadata()?;
        let mut connection = inspect::connect(&real_path)?;
        inspect::check_quickly(&connection, found.len())?;
        if connection.is_readonly(MAIN_DB)? {
            return Err(io::Error::from(ErrorKind::PermissionDenied).into());
        }
        round::before_migration(path, schema::version(&connection, MIGRATIONS)?);
        inspect::keep_log_on_close(&connection, false)?;
        // With a log, a commit is one sync and a backup holds up no write.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON")?;
        schema::migrate(&mut connection, MIGRATIONS)?;

        let [log, index, _] = files::companions(&real_path);
        // A worker killed between write and sync leaves a commit that we may be asked to confirm.
        File::open(&log)?.sync_all()?;
        let identify = |file: PathBuf| fs::metadata(&file).map(|found| (file, file_id(&found)));
        let mut database = Database {
            connection,
            path: path.into(),
            file,
            id: file_id(&found),
            log_files: [identify(log)?, identify(index)?],
            stamp: stamp(&found),
            log_has_secrets: true,
        };
        database.empty_log();
        Ok(database)
    }

    /// Reads go on from a file that has been moved or deleted, so that people can still log in.
    pub fn read<T>(
        &mut self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Fault> {
        Ok(query(&*self.connection.transaction()?)?)
    }

    /// `Ok` means that the change is on the disk, where a restart would find it.
    pub fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Fault> {
        self.check_in_place()?;
        let done = self.commit(change).map_err(Fault::from);
        if done.as_ref().is_err_and(|fault| !fault.is_final()) {
            // SQLite starts the log afresh only at 4 MB, which a disk with less room never reaches.
            self.checkpoint("PASSIVE");
        }
        self.note_own_writes();
        self.check_in_place().and(done)
    }

    fn commit<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        // Only a write lock that is taken at the start waits for another writer.
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let done = change(&transaction)?;
        transaction.commit().map(|()| done)
    }

    /// A database that has been renamed takes in its log, so that it is whole where it now is.
    pub fn check_in_place(&mut self) -> Result<(), Fault> {
        let fault = match find(&self.path) {
            Err(fault) => fault,
            Ok(found) if file_id(&found) != self.id => Fault::Replaced,
            Ok(_) if self.has_lost_log() => Fault::Blocked("its log has been removed".into()),
            Ok(_) => return Ok(()),
        };
        self.empty_log();
        Err(fault)
    }

    fn has_lost_log(&self) -> bool {
        let is_same = |file, id| fs::metadata(file).is_ok_and(|found| file_id(&found) == id);
        !self.log_files.iter().all(|(file, id)| is_same(file, *id))
    }

    /// Closes the database if it must be opened and checked anew: when another process has written
    /// to its file, or when its log has been removed and nothing in that log is needed any more.
    pub fn unless_stale(mut self) -> Option<Database> {
        let is_stale = find(&self.path).is_ok_and(|found| {
            file_id(&found) == self.id
                && (stamp(&found) != self.stamp || (self.has_lost_log() && self.empty_log()))
        });
        if is_stale {
            let _ = inspect::keep_log_on_close(&self.connection, true);
        }
        (!is_stale).then_some(self)
    }

    /// Call it after a hash has been deleted or replaced, since the log keeps old versions of a
    /// page.
    pub fn erase_secrets_from_log(&mut self) {
        self.log_has_secrets = true;
        self.empty_log();
    }

    /// Rewrites the database if a name has been forgotten since the last rewrite.
    pub fn erase_residue(&mut self) {
        if residue::is_noted(&self.connection) {
            if let Err(fault) = residue::erase(&self.connection, &self.path) {
                log::warn!(
                    "traces of a forgotten name stay for now: {}",
                    fault.describe(&self.path)
                );
            }
            self.erase_secrets_from_log();
        }
    }

    /// This stays true while a backup that reads the log, or a full disk, keeps it from emptying.
    pub fn log_has_secrets(&self) -> bool {
        self.log_has_secrets
    }

    /// Copies the log into the database and cuts it to nothing. Says whether that was possible.
    pub fn empty_log(&mut self) -> bool {
        let is_empty = self.checkpoint("TRUNCATE");
        self.log_has_secrets &= !is_empty;
        self.note_own_writes();
        is_empty
    }

    /// Runs SQLite's checkpoint. It waits for no reader, as a backup could hold logins up for
    /// minutes.
    fn checkpoint(&self, mode: &str) -> bool {
        // A move to another disk is a copy and a deletion, and that copy still needs the log.
        if !self.file.metadata().is_ok_and(|file| file.nlink() > 0) {
            return false;
        }
        let _ = self.connection.busy_timeout(Duration::ZERO);
        let pragma = format!("PRAGMA wal_checkpoint({mode})");
        let was_busy = self.connection.query_row(&pragma, [], |row| row.get(0));
        let _ = self.connection.busy_timeout(BUSY_TIMEOUT);
        was_busy == Ok(false)
    }

    fn note_own_writes(&mut self) {
        if let Ok(found) = self.file.metadata() {
            self.stamp = stamp(&found);
        }
    }
}

/// The file appears whole or not at all, so an empty one is always a sign of damage.
fn create(path: &Path) -> Result<(), Fault> {
    let draft = Draft::beside(path)?;
    schema::migrate(&mut inspect::connect(draft.path())?, MIGRATIONS)?;
    Ok(draft.publish(path)?)
}

fn set_stray_log_aside(path: &Path) -> io::Result<()> {
    for file in files::set_companions_aside(path)? {
        log::warn!("a file of an earlier database has been set aside as {}", file.display());
    }
    Ok(())
}
