//! CSV in which a spreadsheet changes no cell's meaning, in English or in German.

use super::layout::shown;
use crate::model::{Cell, Listing};
use csv::{Terminator, WriterBuilder};

/// Without a byte order mark, Excel reads UTF-8 in the host's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The longest string that Excel allows in a formula.
const FORMULA_CHARACTERS: usize = 255;
/// Words that can be part of a number, a date or a time. Three letters of a month are enough.
const MONTHS: &str = "january february march april may june july august september october november \
    december januar jänner februar märz mrz mai juni juli oktober dezember";
const UNITS: [&str; 10] = ["a", "p", "am", "pm", "e", "t", "년", "월", "일", "시"];
const TRUTHS: [&str; 4] = ["true", "false", "wahr", "falsch"];
/// A reader may split a line at any of these, whichever the file was written with.
const SEPARATORS: [char; 6] = [',', ';', '\t', '|', '\r', '\n'];
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub fn csv(listing: &Listing, separator: u8) -> String {
    let start = if listing.is_continued { "" } else { BYTE_ORDER_MARK };
    let mut out = WriterBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(start));
    // Writing cannot fail: the target is a `Vec`, and all rows have the same length.
    let mut write = |record: Vec<String>| drop(out.write_record(record));
    if listing.columns.is_empty() {
        write(vec!["name".into(), "value".into()]);
        for (name, value) in &listing.facts {
            write(vec![name.clone(), field(value, separator)]);
        }
    } else if !listing.is_continued {
        write(listing.columns.clone());
    }
    for row in &listing.rows {
        write(row.iter().map(|cell| field(cell, separator)).collect());
    }
    String::from_utf8(out.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn field(cell: &Cell, separator: u8) -> String {
    match cell {
        Cell::Empty | Cell::Table(..) => String::new(),
        // Spreadsheets that use semicolons would read 1.5 as the first of May.
        Cell::Decimal(number) if separator == b';' => number.to_string().replace('.', ","),
        Cell::Text(text) => as_text(without_inner_formulas(text)),
        Cell::Flag(_) | Cell::Whole(_) | Cell::Decimal(_) | Cell::Plain(_) => shown(cell),
    }
}

/// Puts an apostrophe wherever a formula would begin if the text were split. Quotes are no help
/// there, as a reader that splits on another separator meets them in the middle of a cell.
fn without_inner_formulas(text: &str) -> String {
    let (mut out, mut begins_cell) = (String::new(), false);
    for character in text.chars() {
        if begins_cell && FORMULA_STARTS.contains(&character) {
            out.push('\'');
        }
        out.push(character);
        begins_cell =
            SEPARATORS.contains(&character) || begins_cell && matches!(character, ' ' | '"');
    }
    out
}

fn as_text(text: String) -> String {
    match text {
        text if !could_change(&text) => text,
        text if text.chars().count() > FORMULA_CHARACTERS => format!("'{text}"),
        // Quotes alone do not keep text as it is, and an apostrophe would show.
        text => format!("=\"{}\"", text.replace('"', "\"\"")),
    }
}

/// Whether a spreadsheet could take the text for a formula, a number, a date or a truth value.
fn could_change(text: &str) -> bool {
    let lower = text.to_lowercase();
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(word));
    let mut words = lower.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    let is_numeric =
        lower.contains(char::is_numeric) && words.all(|it| UNITS.contains(&it) || is_month(it));
    // Moves, as in `4 4 5`, and classes, as in `7a`, are left alone.
    let is_safe = match lower.as_bytes() {
        [_, b' ', ..] => {
            lower.split(' ').all(|it| it.len() == 1 && it.as_bytes()[0].is_ascii_digit())
        }
        [b'0'..=b'9', b'a'..=b'z'] | [b'0'..=b'9', b'0'..=b'9', b'a'..=b'z'] => true,
        _ => false,
    };
    lower.starts_with(FORMULA_STARTS) || TRUTHS.contains(&lower.as_str()) || is_numeric && !is_safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_would_change_is_guarded() {
        for text in
            ["-3", "007", "7", "1-0", "1.5", "1e5", "Mai 3", "3-Oct", "5 pm", "TRUE", "-Ann", "@x"]
        {
            assert_eq!(field(&text.into(), b','), format!("=\"{text}\""));
        }
        for text in
            ["Ann Lund", "Pupil07", "May", "7a", "10b", "4 4 5 3", "이서연 2", "connect-four"]
        {
            assert_eq!(field(&text.into(), b','), text);
        }
        assert_eq!(field(&"=A1&\"x\"".into(), b','), r#"="=A1&""x""""#);
    }

    #[test]
    fn no_separator_splits_a_formula_out_of_a_text() {
        let mut listing = Listing::new("talk", &["from", "text"]);
        for text in ["hi;=1+1;", "hi,=2+2,", "hi; \"+3", "a|@b\t-4"] {
            listing.push(["Ann".into(), text.into()]);
        }
        for separator in *b",;\t|" {
            for cell in csv(&listing, separator).split(SEPARATORS) {
                assert!(!cell.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS), "{cell}");
            }
        }
        assert_eq!(field(&"=1;=2".into(), b','), r#"="=1;'=2""#);
        assert_eq!(field(&"well, 1+1=2; ok".into(), b','), "well, 1+1=2; ok");
    }

    #[test]
    fn a_german_file_has_decimal_commas() {
        let mut listing = Listing::new("standings", &["name", "points"]);
        listing.push(["Jörg".into(), 1.5.into()]);
        assert_eq!(csv(&listing, b';'), "\u{feff}name;points\r\nJörg;1,5\r\n");
        assert_eq!(csv(&listing, b','), "\u{feff}name,points\r\nJörg,1.5\r\n");
    }
}
