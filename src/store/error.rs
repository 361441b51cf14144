//! What can be wrong with a database file, in the operator's words.

use rusqlite::ErrorCode;
use std::io;
use std::path::Path;

#[derive(Debug)]
pub enum Fault {
    /// Not our kind of file, or too little of one to tell.
    Foreign,
    Damaged(String),
    Newer {
        version: usize,
        known: usize,
    },
    /// The disk, the permissions or another process stand in the way, for now.
    Failing(String),
}

impl Fault {
    /// Whether trying again is of no use.
    pub fn is_final(&self) -> bool {
        !matches!(self, Fault::Failing(_))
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
            Fault::Failing(cause) => format!("{file}: {cause}"),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Failing(error.to_string())
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        match error.sqlite_error_code() {
            // Our statements are fixed, so one that SQLite cannot make sense of, or a value of the
            // wrong type, means that the file is not as we left it.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => Fault::Damaged(error.to_string()),
            Some(_) => Fault::Failing(error.to_string()),
        }
    }
}
