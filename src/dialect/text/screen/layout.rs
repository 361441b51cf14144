//! Where things are in a window of some size. Rows and columns count from 0.
//!
//! From the top: the title, the stage (the lobby, a board or a page), the buttons, a rule that
//! names the keys, the log, and the input line.

use crate::dialect::text::wrap::LEAST_COLUMNS;
use std::ops::Range;

/// Only this many rows at the top and at the bottom are used. Any rows between stay empty.
pub const TOP_ROWS: usize = 27;
pub const BOTTOM_ROWS: usize = 15;
/// The rows of the large board, including the one above it for the marker.
pub const BOARD_ROWS: usize = 15;
/// The title, the buttons, the rule and the input line take one row each.
const FIXED_ROWS: usize = 4;
const LEAST_ROWS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: u8,
    pub rows: u8,
}

impl Size {
    /// Takes the size that the client has reported. A 0 means unknown, and gets the default.
    pub fn new((columns, rows): (u8, u8)) -> Size {
        let or = |told: u8, usual, least| if told == 0 { usual } else { told.max(least as u8) };
        Size { columns: or(columns, 80, LEAST_COLUMNS), rows: or(rows, 24, LEAST_ROWS) }
    }

    /// Whether the large board and the panel beside it fit.
    pub fn is_roomy(self) -> bool {
        self.columns >= 72 && self.rows >= 22
    }
}

pub struct Layout {
    pub columns: usize,
    pub stage: Range<usize>,
    pub buttons: usize,
    pub rule: usize,
    pub log: Range<usize>,
}

impl Layout {
    /// The stage gets the rows that it `wants`, unless the log would be left with none.
    pub fn new(size: Size, wants: usize) -> Layout {
        let (columns, rows) = (usize::from(size.columns), usize::from(size.rows));
        let buttons = 1 + wants.min(rows - FIXED_ROWS - 1).min(TOP_ROWS - 3);
        let log = (buttons + 2).max(rows.saturating_sub(BOTTOM_ROWS))..rows - 1;
        Layout { columns, stage: 1..buttons, buttons, rule: buttons + 1, log }
    }

    /// Lays out a stage that can use any number of rows, leaving about `log_rows` to the log.
    pub fn leaving(size: Size, log_rows: usize) -> Layout {
        let rows = usize::from(size.rows) - FIXED_ROWS;
        Layout::new(size, rows - log_rows.min(rows / 3))
    }
}
