//! Erases the stale copies of rows that SQLite can leave in a page when it moves them.
//!
//! `secure_delete` never finds those, so the whole file is rewritten. The empty table `residue`
//! exists while that is due, and so carries the duty through a crash or a full disk.

use super::fault::Fault;
use super::files::{self, Disk};
use rusqlite::Connection;
use std::path::Path;

/// Call it in the transaction that deletes what must leave no trace.
pub fn note(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch("CREATE TABLE IF NOT EXISTS residue (unused)")
}

pub fn is_noted(db: &Connection) -> bool {
    db.table_exists(None, "residue").unwrap_or(false)
}

/// Rewrites the database. The caller then empties the log.
pub fn erase(db: &Connection, path: &Path) -> Result<(), Fault> {
    // The rewrite passes through a temporary file and the log, and must not fill the disk.
    let path = path.canonicalize()?;
    if Disk::of(files::folder_of(&path))?.free < 2 * path.metadata()?.len() {
        return Err(Fault::Blocked("the disk has too little room".into()));
    }
    let rewritten = db.execute_batch("PRAGMA temp_store = FILE; VACUUM; DROP TABLE residue");
    db.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(rewritten?)
}
