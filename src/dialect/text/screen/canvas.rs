//! Brings the terminal up to date, row by row. Only a hash of each row on display is kept.

use super::layout::{BOARD_ROWS, BOTTOM_ROWS, Size, TOP_ROWS};
use crate::dialect::text::wrap;
use crate::dialect::text::writer::RESET;
use siphasher::sip::SipHasher13;
use std::io::Write;
use std::ops::Range;

/// Switches to the alternate screen, stops wrapping at the margin, and asks for mouse reports in
/// both formats and for brackets round what is pasted.
const ENTER: &str = "\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h";
/// Undoes `ENTER`. It also clears the screen, for a terminal that has no alternate one.
const LEAVE: &str =
    "\x1b[0m\x1b[H\x1b[2J\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR: &str = "\x1b[0m\x1b[H\x1b[2J";
const ERASE_RIGHT: &str = "\x1b[K";

const ROWS: usize = TOP_ROWS + BOTTOM_ROWS;
/// There is a hash for each row, and then one for the panel beside each row of a board, so that a
/// clock's tick does not resend the board.
pub const HASHES: usize = ROWS + 1 + BOARD_ROWS;
/// A hash that matches no text, and so forces its row to be sent.
const UNKNOWN: u32 = 1;

pub struct Canvas {
    pub size: Size,
    pub hashes: [u32; HASHES],
    /// The cursor's column, while it is in the input line.
    cursor: Option<u8>,
}

impl Canvas {
    pub fn showing(size: Size, hashes: [u32; HASHES]) -> Canvas {
        Canvas { size, hashes, cursor: None }
    }

    pub fn enter(size: Size, out: &mut Vec<u8>) -> Canvas {
        out.extend(ENTER.bytes());
        Canvas::cleared(size, out)
    }

    pub fn cleared(size: Size, out: &mut Vec<u8>) -> Canvas {
        out.extend(CLEAR.bytes());
        Canvas::showing(size, [hash(""); HASHES])
    }

    pub fn leave(out: &mut Vec<u8>) {
        out.extend(LEAVE.bytes());
    }

    /// Updates a row. `text` may hold color codes, and is cut at the window's edge.
    pub fn row(&mut self, row: usize, text: &str, out: &mut Vec<u8>) {
        if row <= BOARD_ROWS {
            self.hashes[ROWS + row] = UNKNOWN;
        }
        if self.changes(self.slot(row), hash(text)) {
            self.write_to_edge(row, 0, text, out);
        }
    }

    /// Updates a row of a board, which has its `panel` from `column` on.
    pub fn split_row(
        &mut self,
        row: usize,
        (board, column, panel): (&str, usize, &str),
        out: &mut Vec<u8>,
    ) {
        let column = column.min(self.size.columns.into());
        let salt = 2 * column as u32;
        if self.changes(self.slot(row), hash(board) ^ salt) {
            let taken = self.write(row, 0..column, board, out);
            out.extend(std::iter::repeat_n(b' ', column - taken));
        }
        if self.changes(ROWS + row, hash(panel) ^ salt) && column < self.size.columns.into() {
            self.write_to_edge(row, column, panel, out);
        }
    }

    /// Updates several rows, and empties those beyond `lines`. Lines that have only moved up or
    /// down are scrolled, not sent again.
    pub fn block(&mut self, rows: Range<usize>, lines: &[String], out: &mut Vec<u8>) {
        let line = |index: usize| lines.get(index).map_or("", String::as_str);
        let new: Vec<u32> = (0..rows.len()).map(|index| hash(line(index))).collect();
        self.scroll_towards(rows.clone(), &new, out);
        rows.enumerate().for_each(|(index, row)| self.row(row, line(index), out));
    }

    fn scroll_towards(&mut self, rows: Range<usize>, new: &[u32], out: &mut Vec<u8>) {
        let (first, count, blank) = (self.slot(rows.start), rows.len(), hash(""));
        let old = &mut self.hashes[first..first + count];
        let moves = |from: &[u32], to: &[u32]| from == to && to.iter().any(|&it| it != blank);
        let up = (1..count).find(|&by| moves(&old[by..], &new[..count - by]));
        let down = (1..count).find(|&by| moves(&old[..count - by], &new[by..]));
        let (by, command) = match (up, down) {
            _ if old == new => return,
            (Some(by), _) => {
                old[..by].fill(blank);
                old.rotate_left(by);
                (by, 'M')
            }
            (None, Some(by)) => {
                old.rotate_right(by);
                old[..by].fill(blank);
                (by, 'L')
            }
            (None, None) => return,
        };
        let (top, bottom) = (rows.start + 1, rows.end);
        let _ = write!(out, "\x1b[{top};{bottom}r\x1b[{top}H\x1b[{by}{command}\x1b[r");
        self.cursor = None;
    }

    /// Updates the input line and its cursor. A character that is added at the end is sent alone.
    pub fn input_line(&mut self, text: &str, cursor: usize, out: &mut Vec<u8>) {
        let row = usize::from(self.size.rows) - 1;
        let slot = self.slot(row);
        let (before, last) = text.split_at(text.char_indices().last().map_or(0, |it| it.0));
        if self.hashes[slot] == hash(before) && self.cursor == Some(wrap::columns(before) as u8) {
            out.extend(last.bytes());
            (self.hashes[slot], self.cursor) = (hash(text), Some(wrap::columns(text) as u8));
        }
        self.row(row, text, out);
        if self.cursor.replace(cursor as u8) != Some(cursor as u8) {
            let _ = write!(out, "\x1b[{};{}H", row + 1, cursor + 1);
        }
    }

    /// Whether the canvas keeps track of this row.
    pub fn is_used(&self, row: usize) -> bool {
        row < TOP_ROWS || row + BOTTOM_ROWS >= self.size.rows.into()
    }

    fn slot(&self, row: usize) -> usize {
        if row < TOP_ROWS { row } else { row - usize::from(self.size.rows).saturating_sub(ROWS) }
    }

    fn changes(&mut self, slot: usize, hash: u32) -> bool {
        std::mem::replace(&mut self.hashes[slot], hash) != hash
    }

    fn write_to_edge(&mut self, row: usize, column: usize, text: &str, out: &mut Vec<u8>) {
        let columns = column..self.size.columns.into();
        // After a full row the cursor stays on the last character, which this would erase.
        if self.write(row, columns.clone(), text, out) < columns.len() {
            out.extend(ERASE_RIGHT.bytes());
        }
    }

    /// Writes `text` within `columns`, and returns how many columns it has filled.
    fn write(&mut self, row: usize, columns: Range<usize>, text: &str, out: &mut Vec<u8>) -> usize {
        let _ = write!(out, "\x1b[{};{}H", row + 1, columns.start + 1);
        self.cursor = None;
        let mut taken = 0;
        for (code, shown) in runs(text) {
            let part = wrap::fitting(shown, columns.len() - taken);
            out.extend(code.bytes().chain(part.bytes()));
            taken += wrap::columns(part);
            if part.len() < shown.len() {
                break;
            }
        }
        if text.contains('\x1b') {
            out.extend(RESET.bytes());
        }
        taken
    }
}

/// Splits `text` into pairs of a color code and the text after it. The first code may be empty.
pub fn runs(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let code_end = match text.chars().next()? {
            '\x1b' => text.find('m')? + 1,
            _ => 0,
        };
        let (code, rest) = text.split_at(code_end);
        let shown;
        (shown, text) = rest.split_at(rest.find('\x1b').unwrap_or(rest.len()));
        Some((code, shown))
    })
}

/// Cuts or pads `text` to `width` columns. The text must hold no color codes.
pub fn padded(text: &str, width: usize) -> String {
    let text = wrap::fitting(text, width);
    format!("{text}{:1$}", "", width - wrap::columns(text))
}

/// Hashes a row. The hash is even, so never `UNKNOWN`, and is the same in every binary, since a
/// reload hands it on.
fn hash(text: &str) -> u32 {
    SipHasher13::new().hash(text.as_bytes()) as u32 & !1
}
