//! Creating, checking and opening the database file. One that fails a check is never written to.

use super::error::Fault;
use super::schema::{self, APPLICATION_ID, MIGRATIONS};
use crate::limits::{STORE_BUSY_SECONDS, STORE_CACHE_KIB, STORE_CHECKED_BYTES};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, MAIN_DB, OpenFlags};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

pub const NAME: &str = "parlor.db";

/// Beside the database, SQLite keeps its write-ahead log and that log's index.
const LOG: &str = "-wal";
const COMPANIONS: [&str; 3] = [LOG, "-shm", "-journal"];
const HEADER_BYTES: usize = 100;
const APPLICATION_ID_OFFSET: usize = 68;

/// Opens the database for serving. It is created if missing, and migrated if old.
pub fn open(path: &Path) -> Result<Connection, Fault> {
    if !path.try_exists()? {
        create(path)?;
    }
    let mut db = inspect(path)?;
    if db.is_readonly(MAIN_DB)? {
        return Err(io::Error::from(ErrorKind::PermissionDenied).into());
    }
    check_in_bounded_time(&db, fs::metadata(path)?.len())?;
    db.set_db_config(KEEP_LOG_ON_CLOSE, false)?;
    // With a log, a commit is one sync and a backup holds up no write.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON")?;
    schema::migrate(&mut db, MIGRATIONS)?;
    // A worker killed between write and sync leaves a commit that we may now be asked to confirm.
    match File::open(with_suffix(path, LOG)) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        log => log?.sync_all()?,
    }
    Ok(db)
}

/// Folds the log into the file, if it can, so that the next write starts the log afresh. SQLite
/// does so only at 4 MB, which on a disk with less room than that would be never.
pub fn reuse_log(db: &Connection) {
    let _ = db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()));
}

/// Connects to a database of ours, of a version that we know, and changes nothing in it.
pub fn inspect(path: &Path) -> Result<Connection, Fault> {
    recognise(path)?;
    let has_log = fs::metadata(with_suffix(path, LOG)).is_ok_and(|log| log.len() > 0);
    let db = connect(path)?;
    // Closing would otherwise fold the log into the file.
    db.set_db_config(KEEP_LOG_ON_CLOSE, has_log)?;
    db.pragma_update(None, "synchronous", "FULL")?;
    db.pragma_update(None, "cache_size", -i64::from(STORE_CACHE_KIB))?;
    db.pragma_update(None, "temp_store", "MEMORY")?;
    match schema::version(&db, MIGRATIONS)? {
        0 => Err(Fault::Damaged("it has no schema version".into())),
        _ => Ok(db),
    }
}

/// Reads the header ourselves, since SQLite takes an emptied file for a new database.
pub fn recognise(path: &Path) -> Result<(), Fault> {
    let mut header = [0; HEADER_BYTES];
    match File::open(path)?.read_exact(&mut header) {
        Ok(()) if header[APPLICATION_ID_OFFSET..].starts_with(&APPLICATION_ID) => Ok(()),
        Err(error) if error.kind() != ErrorKind::UnexpectedEof => Err(error.into()),
        _ => Err(Fault::Foreign),
    }
}

fn connect(path: &Path) -> Result<Connection, Fault> {
    // An absolute path cannot be mistaken for a `file:` URI.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(path::absolute(path)?, flags)?;
    db.busy_timeout(Duration::from_secs(STORE_BUSY_SECONDS))?;
    Ok(db)
}

/// Reads every page of a small database. Of a large one, it reads the accounts and the bans, and
/// the newest rows of the rest.
fn check_in_bounded_time(db: &Connection, file_bytes: u64) -> Result<(), Fault> {
    if file_bytes <= STORE_CHECKED_BYTES {
        check(db, "quick_check(1)")?;
    } else {
        check(db, "quick_check(accounts)")?;
        check(db, "quick_check(bans)")?;
    }
    check_tables(db)
}

/// To SQLite, a database that has lost a table is sound.
pub fn check_tables(db: &Connection) -> Result<(), Fault> {
    let ends = "SELECT (SELECT max(id) FROM accounts), (SELECT max(kind) FROM bans),
        (SELECT max(account) FROM standings), (SELECT max(number) FROM games),
        (SELECT max(number) FROM seats)";
    Ok(db.query_row(ends, [], |_| Ok(()))?)
}

/// Runs one of SQLite's own checks.
pub fn check(db: &Connection, pragma: &str) -> Result<(), Fault> {
    let verdict: String = db.query_row(&format!("PRAGMA {pragma}"), [], |row| row.get(0))?;
    match verdict.lines().find(|line| !line.starts_with("***")) {
        Some("ok") => Ok(()),
        finding => Err(Fault::Damaged(finding.unwrap_or(&verdict).into())),
    }
}

/// The file appears whole or not at all, so an empty one is always a sign of damage.
fn create(path: &Path) -> Result<(), Fault> {
    let draft = Draft::beside(path)?;
    schema::migrate(&mut connect(draft.path())?, MIGRATIONS)?;
    set_aside(path)?;
    Ok(draft.publish(path)?)
}

/// Renames a database and its log, which SQLite would otherwise apply to the next file of that name.
pub fn set_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    let is_free = |base: &PathBuf| family(base).all(|file| !file.exists());
    let mut names = (1_u32..).map(|count| with_suffix(path, &format!(".replaced-{count}")));
    let aside = names.find(is_free).ok_or(ErrorKind::AlreadyExists)?;
    for (from, to) in family(path).zip(family(&aside)).filter(|(from, _)| from.exists()) {
        fs::rename(from, to)?;
    }
    Ok(aside.exists().then_some(aside))
}

/// A database and the files that SQLite may keep beside it.
pub fn family(path: &Path) -> impl Iterator<Item = PathBuf> {
    [""].into_iter().chain(COMPANIONS).map(|suffix| with_suffix(path, suffix))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}

/// A private file under a passing name. It is removed unless it is published.
pub struct Draft {
    path: PathBuf,
    file: File,
}

impl Draft {
    pub fn beside(target: &Path) -> io::Result<Draft> {
        let path = with_suffix(target, &format!(".unfinished-{}", std::process::id()));
        // Only a process that died could have left one under our id.
        remove_family(&path);
        let file = File::options().write(true).create_new(true).mode(0o600).open(&path)?;
        Ok(Draft { path, file })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn publish(self, target: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, target)?;
        File::open(folder_of(target))?.sync_all()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        remove_family(&self.path);
    }
}

fn remove_family(path: &Path) {
    for file in family(path) {
        let _ = fs::remove_file(file);
    }
}
