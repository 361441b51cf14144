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
    /// The group for all pupils, whatever the file says.
    pub group: Option<Group>,
    /// A label of the Encoding Standard. The default is UTF-8, or what a byte order mark says.
    pub encoding: Option<String>,
}

/// What the teacher has decided about a list. The reader works out the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListChoices {
    pub sheet: Option<String>,
    /// A column goes by its heading, or by its number from 1.
    pub name_columns: Vec<String>,
    /// The empty text stands for no column.
    pub group_column: Option<String>,
    /// A row goes by its label, or by its line.
    pub skipped: Vec<String>,
    pub kept: Vec<String>,
}

/// All that the reader has made of a list. Its text is safe to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListReading {
    pub sheets: Vec<String>,
    /// The headings or, if there are none, the cells of the first row.
    pub columns: Vec<String>,
    pub name_columns: Vec<usize>,
    pub group_columns: Vec<usize>,
    pub rows: Vec<ListRow>,
    /// There is one for each row with the verdict `Pupil`, in the same order.
    pub pupils: Vec<Pupil>,
    pub faults: Vec<ListFault>,
}

impl From<ListFault> for ListReading {
    fn from(fault: ListFault) -> ListReading {
        ListReading { faults: vec![fault], ..ListReading::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListRow {
    /// The line. Where lists stand side by side, `12.2` is line 12 of the second.
    pub label: String,
    /// What the row says, unless it is a pupil.
    pub text: String,
    pub verdict: RowVerdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowVerdict {
    Pupil,
    /// The teacher has left the row out.
    Skipped,
    /// The row is surely no pupil.
    LeftOut,
    Unsure,
    Bad,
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
    /// The line has `text` where other lines say that they are pupils.
    MayBeNoPupil {
        line: u32,
        text: String,
    },
    /// `columns` lists the numbers and headings to choose from.
    UnsureNames {
        columns: String,
    },
    UnsureGroup {
        columns: String,
    },
    /// No column has that heading, or several have.
    NoSuchColumn {
        heading: String,
        columns: String,
    },
    NoSuchRow(String),
    NoSuchSheet(String),
    SeveralSheets(String),
    BadWorkbook,
    WorkbookTooLarge,
}

impl ListFault {
    /// Whether this only asks if a row is a pupil.
    pub fn is_doubt(&self) -> bool {
        use ListFault::*;
        matches!(self, AboveHeader { .. } | MayBeTitle { .. } | MayBeNoPupil { .. })
    }
}
