//! What can be wrong with the database, in the operator's words, and whether it may pass.

use rusqlite::{ErrorCode, ffi};
use std::io;
use std::path::Path;

#[derive(Debug)]
pub enum Fault {
    /// The file is no Parlor database, or is too short to tell.
    Foreign,
    Damaged(String),
    Newer {
        version: usize,
        known: usize,
    },
    Missing,
    /// Another file has the database's name. Its accounts are not the ones that are logged in.
    Replaced,
    /// The disk, the permissions or another process stand in the way, for now.
    Blocked(String),
    /// The worker has called off an automatic backup.
    Interrupted,
}

impl Fault {
    /// Whether trying again is of no use.
    pub fn is_final(&self) -> bool {
        match self {
            Fault::Foreign | Fault::Damaged(_) | Fault::Newer { .. } => true,
            Fault::Missing | Fault::Replaced | Fault::Blocked(_) | Fault::Interrupted => false,
        }
    }

    pub fn describe(&self, file: &Path) -> String {
        let file = file.display();
        match self {
            Fault::Foreign => format!("{file} is damaged, or is not a Parlor database"),
            Fault::Damaged(cause) => format!("{file} is damaged: {cause}"),
            Fault::Newer { version, known } => format!(
                "{file} is from a newer Parlor: its schema version is {version}, \
                 and this release knows up to {known}"
            ),
            Fault::Missing => {
                format!("{file} is missing; move it back, or stop the server and restore a backup")
            }
            Fault::Replaced => format!(
                "{file} was replaced while the server ran; move the old one back, \
                 or restart the server to use the new one"
            ),
            Fault::Blocked(cause) => format!("{file}: {cause}"),
            Fault::Interrupted => format!("{file}: the work was called off"),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Blocked(error.to_string())
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        use ErrorCode::*;
        let blocked = |cause: &str| Fault::Blocked(cause.into());
        match error.sqlite_error().map(|it| (it.code, it.extended_code.get())) {
            // SQLite calls it an I/O error when the log's index cannot grow.
            Some((DiskFull, _) | (_, ffi::SQLITE_IOERR_SHMSIZE)) => blocked("the disk is full"),
            Some((_, ffi::SQLITE_IOERR_WRITE | ffi::SQLITE_IOERR_SHMOPEN)) => {
                blocked("the disk is full, or failing")
            }
            Some((OperationInterrupted, _)) => Fault::Interrupted,
            Some((CannotOpen, _)) => blocked(
                "it or its log cannot be opened: the disk is full, or the permissions forbid it",
            ),
            Some((
                SystemIoFailure
                | DatabaseBusy
                | DatabaseLocked
                | FileLockingProtocolFailed
                | OutOfMemory
                | PermissionDenied
                | ReadOnly,
                _,
            )) => Fault::Blocked(error.to_string()),
            // Our statements are fixed, so whatever else goes wrong, a broken constraint or a value
            // of the wrong type too, comes from the file's content and would go wrong again.
            _ => Fault::Damaged(error.to_string()),
        }
    }
}
