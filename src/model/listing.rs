//! What an order lists: some facts, and a table. The dialect lays it out as text, JSON or CSV.

use super::group::Group;
use super::name::Name;
use crate::limits::{LISTING_BYTES, LISTING_ROWS};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// The key of the rows in JSON.
    pub name: String,
    /// Values that are about the whole. CSV has them only where there are no columns.
    pub facts: Vec<(String, Cell)>,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    /// This is not the first part of a long list.
    pub is_continued: bool,
    /// More follows, for the same order with this as its `--after`.
    pub next: Option<u64>,
    /// The length of all text in the rows.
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

    /// A cell for each column.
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
