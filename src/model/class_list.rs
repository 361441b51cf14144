//! A class list on its way from a teacher's file to accounts.

use super::account::Secret;
use super::group::Group;
use super::name::{Name, NameError};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A file's bytes in Base64, which only the store's worker decodes. No log shows them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ListFile(pub String);

impl fmt::Debug for ListFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("ListFile")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassList {
    pub file: ListFile,
    /// For all, whatever the file says.
    pub group: Option<Group>,
    /// A label of the Encoding Standard. Without one it is UTF-8, or what a byte order mark says.
    pub encoding: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub line: u32,
    pub name: Name,
    /// What the list says, if the account cannot be called just that.
    pub listed_as: Option<String>,
    /// Of an account that exists, the one that it is in.
    pub group: Option<Group>,
    pub exists: bool,
    /// `Job::write_message` leaves the password out, so the store never sees it.
    pub password: Option<Secret>,
    pub hash: Option<Secret>,
}

impl Pupil {
    pub fn new(line: u32, name: Name, group: Option<Group>) -> Pupil {
        Pupil { line, name, listed_as: None, group, exists: false, password: None, hash: None }
    }
}

/// Why no account was made. Text in these is safe to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ListFault {
    UnknownEncoding(String),
    NotInEncoding(String),
    Empty,
    TooLarge,
    TooManyNames {
        most: u32,
    },
    /// It has several cells, and no heading says which is the name.
    NoHeader {
        line: u32,
    },
    /// The header has last names, and the first names may be in a column that it does not know.
    NoFirstNames {
        line: u32,
    },
    /// It reads as a pupil, but stands above the line of the header.
    AboveHeader {
        line: u32,
        header: u32,
    },
    /// It could be a pupil, or a title, a header or a total.
    MayBeTitle {
        line: u32,
        text: String,
    },
    /// It could be mistaken for the name in the other line.
    LookAlike {
        line: u32,
        name: Name,
        other: u32,
    },
    Banned {
        line: u32,
        name: Name,
    },
    /// Its cells do not match the header's.
    OddRow {
        line: u32,
    },
    NoName {
        line: u32,
    },
    BadName {
        line: u32,
        text: String,
        cause: NameError,
    },
    BadGroup {
        line: u32,
        text: String,
    },
}
