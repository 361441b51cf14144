//! Whether two files are copies of one database, of whatever version.

use rusqlite::{Connection, OpenFlags, Result};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// Rows with a random nonce. Two files that share one are copies of one database.
const WITNESSES: [(&str, &str); 2] = [("accounts", "id, nonce, folded"), ("games", "nonce")];
/// What a database may hold before it has an account or a game.
const OTHERS: [(&str, &str); 3] = [("bans", "subject"), ("settings", "id"), ("tournaments", "id")];

/// Returns whether `old` is a copy of the same database as `new`, or holds nothing that `new`
/// lacks. Both paths must be absolute.
pub fn supersedes(new: &Path, old: &Path) -> Result<bool> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(untouched(old), flags)?;
    db.execute("ATTACH ? AS new", [untouched(new)])?;
    let compare = |operator: &str, (table, columns): (&str, &str)| -> Result<bool> {
        let [ours, theirs] =
            ["main", "new"].map(|file| format!("SELECT {columns} FROM {file}.{table}"));
        match [db.table_exists(Some("main"), table)?, db.table_exists(Some("new"), table)?] {
            [true, true] => db.prepare(&format!("{ours} {operator} {theirs}"))?.exists([]),
            [true, false] => db.prepare(&ours)?.exists([]),
            [false, _] => Ok(false),
        }
    };
    for rows in WITNESSES {
        if compare("INTERSECT", rows)? {
            return Ok(true);
        }
    }
    for rows in WITNESSES.into_iter().chain(OTHERS) {
        if compare("EXCEPT", rows)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Returns a URI by which SQLite reads a file alone: it takes no lock, and applies no journal.
fn untouched(path: &Path) -> String {
    let escaped: String =
        path.as_os_str().as_bytes().iter().map(|it| format!("%{it:02x}")).collect();
    format!("file:{escaped}?immutable=1")
}
