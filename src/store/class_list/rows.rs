//! From a list's text to its header and rows.

use super::headings::{Header, is_number, key};
use super::titles;
use crate::limits::{CLASS_LIST_COLUMNS, CLASS_LIST_ROWS, CLASS_LIST_TITLE_ROWS};
use crate::model::ListChoices;
use csv::{ReaderBuilder, StringRecord};
use std::cmp::Reverse;
use unicode_normalization::UnicodeNormalization;

/// Of two separators that do equally well, the first is taken. Only a comma can be part of a name.
const SEPARATORS: [u8; 4] = *b"\t;|,";

pub struct Row {
    pub line: u32,
    /// Where lists stand side by side, this counts them from 1.
    block: Option<usize>,
    pub cells: Vec<String>,
}

impl Row {
    pub fn label(&self) -> String {
        self.block.map_or(self.line.to_string(), |block| format!("{}.{block}", self.line))
    }

    pub fn is_called(&self, typed: &str) -> bool {
        typed.parse() == Ok(self.line) || self.block.is_some() && typed == self.label()
    }

    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

pub struct Sheet {
    pub header: Header,
    /// The row that the header was read from. Bare names have none.
    pub headings: Option<Row>,
    /// The first line of a table in which no header was found. It may be one all the same.
    pub unknown_header: Option<u32>,
    /// What each column is called.
    pub columns: Vec<String>,
    /// The positions in `below` of the rows that fill several columns.
    samples: Vec<usize>,
    pub above: Vec<Row>,
    pub below: Vec<Row>,
}

impl Sheet {
    fn new(header: Header, headings: Option<Row>, above: Vec<Row>, below: Vec<Row>) -> Sheet {
        let columns = headings.as_ref().map_or(vec![String::new()], |it| it.cells.clone());
        let (unknown_header, samples) = (None, Vec::new());
        let mut sheet = Sheet { header, headings, unknown_header, columns, samples, above, below };
        let is_sample = |row: &Row| {
            row.filled().count() > 1 && !sheet.is_header(row) && !titles::is_total(&row.cells)
        };
        let samples = (0..sheet.below.len()).filter(|&it| is_sample(&sheet.below[it]));
        sheet.samples = samples.collect();
        sheet
    }

    /// The rows that show what the columns hold.
    pub fn samples(&self) -> impl Iterator<Item = &Row> {
        self.samples.iter().map(|&it| &self.below[it])
    }

    pub fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.samples().map(move |row| row.cell(column))
    }

    pub fn unknown_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(|&it| !self.header.is_known(it))
    }

    /// Whether the row repeats the header, as at the top of a page or where two lists are joined.
    pub fn is_header(&self, row: &Row) -> bool {
        self.headings.as_ref().is_some_and(|it| it.filled().eq(row.filled()))
    }
}

/// The header is the row with the headings that were chosen, and with the most that are known.
pub fn split(text: &str, choices: &ListChoices) -> Sheet {
    let chosen = choices.name_columns.iter().chain(&choices.group_column);
    let chosen: Vec<String> =
        chosen.map(|it| key(it)).filter(|it| !it.is_empty() && !is_number(it)).collect();
    let top = SEPARATORS.into_iter().flat_map(|separator| {
        rows(text, separator).take(CLASS_LIST_TITLE_ROWS).map(move |row| (row, separator))
    });
    let headers = top.filter_map(|(row, separator)| {
        let keys: Vec<String> = row.filled().map(key).collect();
        let found = chosen.iter().filter(|it| keys.contains(it)).count();
        let header = Header::of(&row.cells);
        (found > 0 || header.has_names()).then(|| ((found, header.weight()), row, separator))
    });
    match headers.min_by_key(|(rank, row, _)| (Reverse(*rank), row.line)) {
        Some((_, mut headings, separator)) => {
            let others = rows(text, separator).filter(|row| row.line != headings.line);
            let (above, mut below): (Vec<Row>, _) =
                others.partition(|row| row.line < headings.line);
            if let Some(width) = block_width(&headings.cells) {
                below = stack_blocks(below, width);
                headings.cells.truncate(width);
            }
            Sheet::new(Header::of(&headings.cells), Some(headings), above, below)
        }
        None => without_header(text),
    }
}

/// A list for printing has its headings several times, side by side. Returns how far apart.
fn block_width(headings: &[String]) -> Option<usize> {
    let filled = headings.iter().rposition(|it| !it.is_empty())? + 1;
    (2..filled).find(|&width| {
        let heading = |index: usize| headings.get(index).map_or("", String::as_str);
        (width..filled.next_multiple_of(width)).all(|it| heading(it) == heading(it % width))
    })
}

fn stack_blocks(rows: Vec<Row>, width: usize) -> Vec<Row> {
    let blocks = rows.iter().flat_map(|&Row { line, ref cells, .. }| {
        let blocks = cells.chunks(width).zip(1..);
        blocks.map(move |(cells, block)| Row { line, block: Some(block), cells: cells.into() })
    });
    let mut blocks: Vec<Row> = blocks.filter(|row| row.filled().next().is_some()).collect();
    blocks.sort_by_key(|row| row.block);
    blocks
}

/// `Lund, Ann` could be one name or two, and `Ann,7b` a name and a group: such columns are unknown.
fn without_header(text: &str) -> Sheet {
    let is_wide = |row: &&Row| row.filled().count() > 1;
    let widest = |rows: &[Row]| rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let all = SEPARATORS.into_iter().map(|separator| rows(text, separator).collect::<Vec<_>>());
    let best = all.min_by_key(|rows| Reverse((rows.iter().filter(is_wide).count(), widest(rows))));
    let mut rows = best.unwrap_or_default();
    let Some(first) = rows.iter().find(is_wide) else {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
        return Sheet::new(Header::name_alone(), None, Vec::new(), rows);
    };
    let (unknown_header, width) = (Some(first.line), widest(&rows));
    let columns = (0..width).map(|it| first.cell(it).into()).collect();
    Sheet { unknown_header, columns, ..Sheet::new(Header::unknown(width), None, Vec::new(), rows) }
}

/// Returns the rows that are not empty. It stops once they are more than any list may have.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = ReaderBuilder::new();
    let reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut line, mut counted) = (1, 0);
    // Nothing can fail: the text is valid, and rows may have any length.
    let rows = reader.into_records().flatten().map(move |record: StringRecord| {
        // The reader's own count is of where it began to look, before any empty lines.
        let from = record.position().map_or(counted, |it| it.byte() as usize);
        let start =
            from + text.as_bytes()[from..].iter().take_while(|&&byte| byte == b'\n').count();
        line +=
            text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count() as u32;
        counted = start;
        Row { line, block: None, cells: record.iter().take(CLASS_LIST_COLUMNS).map(tidy).collect() }
    });
    rows.filter(|row| row.filled().next().is_some())
        .take(CLASS_LIST_TITLE_ROWS + CLASS_LIST_ROWS + 1)
}

/// A line break within a cell stays, as it may come of a quote that was never closed.
fn tidy(cell: &str) -> String {
    let visible: String =
        cell.nfc().filter(|it| !matches!(it, '\u{feff}' | '\u{200b}' | '\u{ad}')).collect();
    let cell = visible.trim();
    // Our own exports guard `007` so, and a space before a quote hides it from the reader.
    let quoted = cell
        .strip_prefix('=')
        .unwrap_or(cell)
        .strip_prefix('"')
        .and_then(|it| it.strip_suffix('"'));
    let words = quoted.unwrap_or(cell).split(|it: char| it.is_whitespace() && it != '\n');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
