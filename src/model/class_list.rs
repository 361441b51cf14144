//! A class list on its way from a teacher's file to accounts.

use super::account::Group;
use super::account::Secret;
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
    /// The group for all pupils, whatever the file says.
    pub group: Option<Group>,
    /// A label of the Encoding Standard. The default is UTF-8, or what a byte order mark says.
    pub encoding: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub line: u32,
    pub name: Name,
    /// The name in the list, if the account's name has to differ from it.
    pub listed_as: Option<String>,
    /// The pupil's group. For an account that exists, this is the group that it is already in.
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

/// Why no account was made. The text in a fault is safe to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ListFault {
    UnknownEncoding(String),
    NotInEncoding(String),
    Empty,
    TooLarge,
    TooManyNames {
        most: u32,
    },
    /// The line has several cells, and no heading says which is the name.
    NoHeader {
        line: u32,
    },
    /// The header has last names, and the first names may be in a column that it does not know.
    NoFirstNames {
        line: u32,
    },
    /// The line reads as a pupil, but stands above the header.
    AboveHeader {
        line: u32,
        header: u32,
    },
    /// The line could be a pupil, or a title, a header or a total.
    MayBeTitle {
        line: u32,
        text: String,
    },
    /// The name could be mistaken for the one in line `other`.
    LookAlike {
        line: u32,
        name: Name,
        other: u32,
    },
    Banned {
        line: u32,
        name: Name,
    },
    /// The line's cells do not match the header's.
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
