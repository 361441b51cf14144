//! A listing as a table for the terminal, as JSON, or as CSV.

use super::spreadsheet;
use crate::model::{Cell, Listing};
use std::fmt::Write;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    /// The byte is the field separator.
    Csv(u8),
}

impl Format {
    /// Lays out one part of a list. The parts, joined, make one document, but text is aligned only
    /// within a part. `has_rows` says whether an earlier part had any rows.
    pub fn lay_out(self, listing: &Listing, has_rows: bool) -> String {
        match self {
            Format::Text => text(listing),
            Format::Json => json(listing, has_rows),
            Format::Csv(separator) => spreadsheet::csv(listing, separator),
        }
    }

    /// The members of a JSON object that holds this part alone, without the braces.
    pub fn json_members(listing: &Listing) -> String {
        let mut members =
            listing.facts.iter().map(|(key, value)| member(key, value)).collect::<Vec<_>>();
        if !listing.columns.is_empty() {
            members.push(format!("{}:[{}]", quoted(&listing.name), json_rows(listing)));
        }
        members.join(",")
    }
}

pub fn shown(cell: &Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Flag(flag) => if *flag { "yes" } else { "no" }.into(),
        Cell::Whole(number) => number.to_string(),
        Cell::Decimal(number) => number.to_string(),
        Cell::Text(text) | Cell::Plain(text) => text.clone(),
        Cell::Table(columns, rows) => format!("\n{}", text(&inner(columns, rows))),
    }
}

fn inner(columns: &[String], rows: &[Vec<Cell>]) -> Listing {
    Listing { columns: columns.to_vec(), rows: rows.to_vec(), ..Listing::default() }
}

fn text(listing: &Listing) -> String {
    let mut out = String::new();
    for (label, value) in &listing.facts {
        let _ = match value {
            Cell::Table(..) => writeln!(out, "\n{label}{}", shown(value)),
            _ => writeln!(out, "{label:<12} {}", shown(value)),
        };
    }
    let header = listing.columns.iter().map(|column| column.to_uppercase()).collect();
    let header = (!listing.is_continued && !listing.columns.is_empty()).then_some(header);
    let rows = listing.rows.iter().map(|row| row.iter().map(shown).collect());
    let lines: Vec<Vec<String>> = header.into_iter().chain(rows).collect();
    let width = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..listing.columns.len()).map(width).collect();
    for line in &lines {
        for (cell, width) in line.iter().zip(&widths) {
            let _ = write!(out, "{cell}{:1$}", "", width - cell.width() + 2);
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    }
    out
}

fn json(listing: &Listing, has_rows: bool) -> String {
    let mut out = match listing.is_continued {
        false => format!("{{{}", Format::json_members(listing)),
        true if has_rows && !listing.rows.is_empty() => format!(",{}]", json_rows(listing)),
        true => format!("{}]", json_rows(listing)),
    };
    match listing.next {
        // Another part follows, so the array stays open.
        Some(_) => out.truncate(out.len() - 1),
        None => out.push_str("}\n"),
    }
    out
}

fn json_rows(listing: &Listing) -> String {
    let object = |row: &Vec<Cell>| {
        let members = listing.columns.iter().zip(row).map(|(key, value)| member(key, value));
        format!("{{{}}}", members.collect::<Vec<_>>().join(","))
    };
    listing.rows.iter().map(object).collect::<Vec<_>>().join(",")
}

fn member(key: &str, value: &Cell) -> String {
    let value = match value {
        Cell::Empty => "null".into(),
        Cell::Flag(flag) => flag.to_string(),
        Cell::Whole(_) | Cell::Decimal(_) => shown(value),
        Cell::Text(text) | Cell::Plain(text) => quoted(text),
        Cell::Table(columns, rows) => format!("[{}]", json_rows(&inner(columns, rows))),
    };
    format!("{}:{value}", quoted(key))
}

fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn part(names: &[&str], is_continued: bool, next: Option<u64>) -> Listing {
        let mut listing = Listing::new("standings", &["name", "points"]).fact("round", 2);
        names.iter().for_each(|&name| listing.push([name.into(), 1.5.into()]));
        Listing { is_continued, next, ..listing }
    }

    #[test]
    fn text_is_aligned_by_width_on_the_screen() {
        let text = Format::Text.lay_out(&part(&["민수", "Annika"], false, None), false);
        assert_eq!(text, "round        2\nNAME    POINTS\n민수    1.5\nAnnika  1.5\n");
    }

    #[test]
    fn parts_join_to_the_whole_even_if_some_are_empty() {
        let parts = [
            (part(&[], false, Some(1)), false),
            (part(&["a\"b"], true, Some(2)), false),
            (part(&[], true, Some(3)), true),
            (part(&["c"], true, None), true),
        ];
        let whole = part(&["a\"b", "c"], false, None);
        for format in [Format::Json, Format::Csv(b';')] {
            let joined: String =
                parts.iter().map(|(it, has_rows)| format.lay_out(it, *has_rows)).collect();
            assert_eq!(joined, format.lay_out(&whole, false));
        }
        let json =
            r#"{"round":2,"standings":[{"name":"a\"b","points":1.5},{"name":"c","points":1.5}]}"#;
        assert_eq!(Format::Json.lay_out(&whole, false).trim_end(), json);
    }
}
