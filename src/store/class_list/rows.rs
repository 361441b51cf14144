//! From a list's text to its header, and the rows below that.

use super::headings::{self, Header};
use crate::limits::CLASS_LIST_TITLE_ROWS;
use crate::model::ListFault;
use csv::{ReaderBuilder, StringRecord};
use unicode_normalization::UnicodeNormalization;

/// Of two that do equally well, the first is taken: only a comma can be part of a name.
const SEPARATORS: [u8; 4] = *b"\t;|,";

pub struct Row {
    pub line: u32,
    pub cells: Vec<String>,
}

pub fn split(text: &str) -> Result<(Header, Vec<Row>), ListFault> {
    let headers = SEPARATORS.into_iter().flat_map(|separator| {
        let top = rows(text, separator).take(CLASS_LIST_TITLE_ROWS);
        top.filter_map(move |row| Some((Header::read(&row.cells)?, row.line, separator)))
    });
    let best = headers.min_by_key(|(header, line, _)| (std::cmp::Reverse(header.weight()), *line));
    match best {
        Some((header, line, separator)) => {
            Ok((header, rows(text, separator).filter(|row| row.line > line).collect()))
        }
        None => one_a_line(text).map(|rows| (Header::name_alone(), rows)),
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
    let rows = best.into_iter().flat_map(|(_, rows)| rows);
    Ok(rows.skip_while(|row| headings::is_title(&row.cells[0])).collect())
}

/// Those that are not empty.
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
