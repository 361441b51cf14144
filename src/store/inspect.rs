//! Looking at a database without changing it: whether it is ours, and whether it is sound.

use super::fault::Fault;
use super::files;
use super::schema::{self, APPLICATION_ID, MIGRATIONS};
use crate::limits::{STORE_BUSY_SECONDS, STORE_CACHE_KIB, STORE_CHECKED_BYTES};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{self, Path};
use std::time::Duration;

pub const BUSY_TIMEOUT: Duration = Duration::from_secs(STORE_BUSY_SECONDS);

// From sqlite.org/fileformat.html.
const HEADER_BYTES: usize = 100;
const WRITE_VERSION_OFFSET: usize = 18;
const WRITE_VERSION_WITH_LOG: u8 = 2;
const APPLICATION_ID_OFFSET: usize = 68;

pub struct Header {
    /// This is true of every database that a server has opened, and of no backup. A log or a
    /// journal beside any other file is left over from an earlier one of that name.
    pub uses_log: bool,
}

/// Reads the header without SQLite, which takes an emptied file for a new database.
///
/// Closing any descriptor of a file drops all of this process's locks on it, so no connection to
/// it may be open.
pub fn header(path: &Path) -> Result<Header, Fault> {
    let mut bytes = [0; HEADER_BYTES];
    match File::open(path)?.read_exact(&mut bytes) {
        Ok(()) if bytes[APPLICATION_ID_OFFSET..].starts_with(&APPLICATION_ID) => {
            Ok(Header { uses_log: bytes[WRITE_VERSION_OFFSET] == WRITE_VERSION_WITH_LOG })
        }
        Err(error) if error.kind() != ErrorKind::UnexpectedEof => Err(error.into()),
        _ => Err(Fault::Foreign),
    }
}

/// Connects to an existing file. Closing the connection leaves a log that was there as it is.
pub fn connect(path: &Path) -> Result<Connection, Fault> {
    // An absolute path cannot be mistaken for a `file:` URI.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(path::absolute(path)?, flags)?;
    keep_log_on_close(&db, files::has_content(&files::log_of(path)))?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    db.pragma_update(None, "synchronous", "FULL")?;
    db.pragma_update(None, "cache_size", -i64::from(STORE_CACHE_KIB))?;
    db.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(db)
}

/// Without `keep`, the last connection to close copies the log into the database, and removes it.
pub fn keep_log_on_close(db: &Connection, keep: bool) -> rusqlite::Result<()> {
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep).map(drop)
}

/// Checks every page and every index.
pub fn check_fully(db: &Connection) -> Result<(), Fault> {
    check_schema(db)?;
    run_check(db, "integrity_check(1)")
}

/// Checks every page of a small database. Of a large one, it checks what a login needs, and the
/// newest games.
pub fn check_quickly(db: &Connection, file_bytes: u64) -> Result<(), Fault> {
    check_schema(db)?;
    if file_bytes <= STORE_CHECKED_BYTES {
        return run_check(db, "quick_check(1)");
    }
    for table in ["accounts", "passwords", "bans"] {
        if db.table_exists(None, table)? {
            run_check(db, &format!("quick_check({table})"))?;
        }
    }
    let newest = "SELECT (SELECT max(number) FROM games), (SELECT max(number) FROM seats)";
    Ok(db.query_row(newest, [], |_| Ok(()))?)
}

/// To SQLite's own checks, a database that has lost a table is sound.
pub fn check_schema(db: &Connection) -> Result<(), Fault> {
    let version = schema::version(db, MIGRATIONS)?;
    if version == 0 {
        return Err(Fault::Damaged("it has no schema version".into()));
    }
    for &table in MIGRATIONS[..version].iter().flat_map(|step| step.new_tables) {
        if !db.table_exists(None, table)? {
            return Err(Fault::Damaged(format!("it has no table {table}")));
        }
    }
    Ok(())
}

fn run_check(db: &Connection, pragma: &str) -> Result<(), Fault> {
    let verdict: String = db.query_row(&format!("PRAGMA {pragma}"), [], |row| row.get(0))?;
    match verdict.lines().find(|line| !line.starts_with("***")) {
        Some("ok") => Ok(()),
        finding => Err(Fault::Damaged(finding.unwrap_or(&verdict).into())),
    }
}
