//! From a list's text to its header and rows.

use super::headings::Header;
use crate::limits::CLASS_LIST_TITLE_ROWS;
use crate::model::ListFault;
use csv::{ReaderBuilder, StringRecord};
use unicode_normalization::UnicodeNormalization;

/// Of two separators that do equally well, the first is taken. Only a comma can be part of a name.
const SEPARATORS: [u8; 4] = *b"\t;|,";

pub struct Row {
    pub line: u32,
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

pub struct Sheet {
    pub header: Header,
    /// The row that the header was read from. Bare names have none.
    pub headings: Option<Row>,
    pub above: Vec<Row>,
    pub below: Vec<Row>,
}

impl Sheet {
    /// Whether the row repeats the header, as at the top of a page or where two lists are joined.
    pub fn is_header(&self, row: &Row) -> bool {
        self.headings.as_ref().is_some_and(|it| it.filled().eq(row.filled()))
    }
}

pub fn split(text: &str) -> Result<Sheet, ListFault> {
    let headers = SEPARATORS.into_iter().flat_map(|separator| {
        let top = rows(text, separator).take(CLASS_LIST_TITLE_ROWS);
        top.filter_map(move |row| Some((Header::read(&row.cells)?, row.line, separator)))
    });
    let best = headers.min_by_key(|(header, line, _)| (std::cmp::Reverse(header.weight()), *line));
    match best {
        Some((header, line, separator)) => {
            let (mut above, below): (Vec<Row>, _) =
                rows(text, separator).partition(|row| row.line <= line);
            Ok(Sheet { header, headings: above.pop(), above, below })
        }
        None => {
            let below = one_a_line(text)?;
            Ok(Sheet { header: Header::name_alone(), headings: None, above: Vec::new(), below })
        }
    }
}

/// `Lund, Ann` could be one name or two, and `Ann,7b` a name and a group: that takes a header.
fn one_a_line(text: &str) -> Result<Vec<Row>, ListFault> {
    let mut best: Option<(usize, Vec<Row>)> = None;
    for separator in SEPARATORS {
        let mut rows: Vec<Row> = rows(text, separator).collect();
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
        if let Some(row) = rows.iter().find(|row| row.cells.len() > 1) {
            return Err(ListFault::NoHeader { line: row.line });
        }
        best = best.filter(|(width, _)| *width >= widest).or(Some((widest, rows)));
    }
    Ok(best.map(|(_, rows)| rows).unwrap_or_default())
}

/// Returns the rows that are not empty.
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
        Row { line, cells: record.iter().map(tidy).collect() }
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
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
