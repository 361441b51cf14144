//! What an admin command lists: which rows it selects, and the facts and the table that result.
//! The dialect lays a listing out as text, JSON or CSV.

use super::group::Group;
use super::name::Name;
use crate::games::GameKind;
use crate::limits::{LISTING_BYTES, LISTING_ROWS};
use crate::snapshot::as_text;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// The key of the rows in JSON.
    pub name: String,
    /// Values that describe the whole list. CSV has them only where there are no columns.
    pub facts: Vec<(String, Cell)>,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    /// This is not the first part of a long list.
    pub is_continued: bool,
    /// If more rows follow, the same command gets them with this as its `--after`.
    pub next: Option<u64>,
    /// The length of all text in the rows, which matters only while they are added.
    #[serde(skip)]
    pub text_bytes: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    Empty,
    Flag(bool),
    Whole(i64),
    Decimal(f64),
    /// Text of any origin, which a spreadsheet must not take for a formula, a number or a date.
    Text(String),
    /// Text of our own that a spreadsheet may read as it likes, such as a date.
    Plain(String),
    /// A fact that is a small table of its own: the columns, and the rows.
    Table(Vec<String>, Vec<Vec<Cell>>),
}

impl Listing {
    pub fn new(name: &str, columns: &[&str]) -> Listing {
        let columns = columns.iter().map(|&column| column.into()).collect();
        Listing { name: name.into(), columns, ..Listing::default() }
    }

    pub fn fact(mut self, name: &str, value: impl Into<Cell>) -> Listing {
        self.facts.push((name.into(), value.into()));
        self
    }

    /// Adds a row, which must have a cell for each column.
    pub fn push(&mut self, row: impl Into<Vec<Cell>>) {
        let row = row.into();
        debug_assert_eq!(row.len(), self.columns.len());
        let length = |cell: &Cell| if let Cell::Text(text) = cell { text.len() } else { 0 };
        self.text_bytes += row.iter().map(length).sum::<usize>();
        self.rows.push(row);
    }

    /// Whether this part is full. If so, the list goes on at `next`.
    pub fn ends_before(&mut self, next: u64) -> bool {
        let is_full = self.rows.len() >= LISTING_ROWS || self.text_bytes >= LISTING_BYTES;
        self.next = is_full.then_some(next);
        is_full
    }

    /// Adds as many rows as fit. Each item comes with the `after` that would begin a part with it.
    pub fn fill<Item>(
        mut self,
        items: impl Iterator<Item = (u64, Item)>,
        after: u64,
        row: impl Fn(Item) -> Vec<Cell>,
    ) -> Listing {
        for (position, item) in items.skip_while(|&(position, _)| position < after) {
            if self.ends_before(position) {
                break;
            }
            self.push(row(item));
        }
        self.starting_after(after)
    }

    pub fn starting_after(self, after: u64) -> Listing {
        Listing { is_continued: after > 0, ..self }
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Cell {
        value.map_or(Cell::Empty, T::into)
    }
}

impl From<&Name> for Cell {
    fn from(name: &Name) -> Cell {
        name.as_str().into()
    }
}

/// Group 3 is the number 3, and group 3-1 is no date.
impl From<&Group> for Cell {
    fn from(group: &Group) -> Cell {
        let text = group.as_str();
        let is_number = text.parse::<u16>().is_ok_and(|number| number.to_string() == text);
        if is_number { Cell::Plain(text.into()) } else { text.into() }
    }
}

macro_rules! cells_from {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for Cell {
            fn from(value: $type) -> Cell {
                Cell::$variant(value.into())
            }
        }
    )*};
}

cells_from!(bool => Flag, f64 => Decimal, &str => Text, String => Text);

macro_rules! cells_from_numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Cell {
            fn from(number: $type) -> Cell {
                Cell::Whole(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

cells_from_numbers!(u8, u16, u32, u64, usize, i32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    pub rows: Rows,
    pub group: Option<Group>,
    pub game: Option<GameKind>,
    pub since: Option<Date>,
    pub name: Option<Name>,
    /// The `Listing::next` of the previous part, or 0 for the first part.
    pub after: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rows {
    Accounts,
    Groups,
    Standings,
    Games,
    Talk,
}

/// A day in the host's time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Date {
    Today,
    Day { year: u16, month: u8, day: u8 },
}

as_text!(Date, "today", |date| date.to_string(), Date::parse);

impl Date {
    /// Reads `2026-12-24` or `today`.
    pub fn parse(typed: &str) -> Option<Date> {
        if typed.eq_ignore_ascii_case("today") {
            return Some(Date::Today);
        }
        humantime::parse_rfc3339(&format!("{typed}T00:00:00Z")).ok()?;
        let [year, month, day] = typed.split('-').collect::<Vec<_>>()[..] else { return None };
        Some(Date::Day {
            year: year.parse().ok()?,
            month: month.parse().ok()?,
            day: day.parse().ok()?,
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Date::Today => out.write_str("today"),
            Date::Day { year, month, day } => write!(out, "{year:04}-{month:02}-{day:02}"),
        }
    }
}
