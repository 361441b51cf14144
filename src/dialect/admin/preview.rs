//! What a class list would make, as a table and in sentences.

use super::answers::{list_fault, pupil_notes};
use crate::limits::CLASS_LIST_FAULTS;
use crate::model::{Cell, ListReading, Listing, RowVerdict};
use crate::words::{Message, msg};

/// Lists the accounts that would be made.
pub fn accounts(reading: &ListReading) -> Listing {
    let mut listing = Listing::new("accounts", &["name", "group"]);
    for pupil in reading.pupils.iter().filter(|it| !it.exists) {
        listing.push([(&pupil.name).into(), pupil.group.as_ref().into()]);
    }
    listing
}

/// Lists every row with its verdict, and what else there is to choose from.
pub fn rows(reading: &ListReading) -> Listing {
    let table = |column: &str, cells: Vec<Cell>| {
        Cell::Table(vec![column.into()], cells.into_iter().map(|it| vec![it]).collect())
    };
    let texts = |all: &[String]| all.iter().map(|it| it.as_str().into()).collect();
    let numbers = |all: &[usize]| all.iter().map(|it| (it + 1).into()).collect();
    let mut listing = Listing::new("rows", &["row", "name", "group", "verdict"])
        .fact("faults", reading.faults.iter().filter(|it| !it.is_doubt()).count())
        .fact("sheets", table("name", texts(&reading.sheets)))
        .fact("columns", table("heading", texts(&reading.columns)))
        .fact("name_columns", table("number", numbers(&reading.name_columns)))
        .fact("group_columns", table("number", numbers(&reading.group_columns)));
    let mut pupils = reading.pupils.iter();
    for row in &reading.rows {
        let pupil = if row.verdict == RowVerdict::Pupil { pupils.next() } else { None };
        let verdict = match row.verdict {
            RowVerdict::Pupil if pupil.is_some_and(|it| it.exists) => "exists",
            RowVerdict::Pupil => "new",
            RowVerdict::Skipped => "skipped",
            RowVerdict::LeftOut => "left_out",
            RowVerdict::Unsure => "unsure",
            RowVerdict::Bad => "bad",
        };
        let name = pupil.map_or(row.text.as_str(), |it| it.name.as_str());
        let group = pupil.and_then(|it| it.group.as_ref());
        listing.push([Cell::Plain(row.label.clone()), name.into(), group.into(), verdict.into()]);
    }
    listing
}

/// With `has_rows`, it leaves out what the table of rows shows.
pub fn sentences(reading: &ListReading, has_rows: bool) -> Vec<Message<'_>> {
    let new = || reading.pupils.iter().filter(|it| !it.exists);
    let mut notes = vec![msg!(preview_accounts, count = new().count())];
    notes.extend(reading.faults.iter().filter(|it| !it.is_doubt()).flat_map(list_fault));
    let count = new().filter(|it| it.group.is_none()).count();
    notes.extend((count > 0).then(|| msg!(preview_no_group, count)));
    if has_rows {
        return notes;
    }
    let headings =
        |all: &'_ [usize]| all.iter().filter_map(|&it| reading.columns.get(it)).collect::<Vec<_>>();
    for heading in headings(&reading.name_columns).into_iter().filter(|it| !it.is_empty()) {
        notes.push(msg!(preview_name_column, heading));
    }
    for heading in headings(&reading.group_columns) {
        notes.push(msg!(preview_group_column, heading));
    }
    let mut left_out = reading.rows.iter().filter(|it| it.verdict == RowVerdict::LeftOut);
    for row in left_out.by_ref().take(CLASS_LIST_FAULTS) {
        notes.push(msg!(preview_left_out, row = row.label.as_str(), text = row.text.as_str()));
    }
    let count = left_out.count();
    notes.extend((count > 0).then(|| msg!(preview_more_left_out, count)));
    notes.extend(pupil_notes(&reading.pupils));
    notes
}
