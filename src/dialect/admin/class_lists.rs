//! What a class list would make or has made, and what is wrong with it, as tables and sentences.

use crate::dialect::reasons;
use crate::hall::Refusal;
use crate::limits::{CLASS_LIST_BYTES, CLASS_LIST_FAULTS, LISTING_ROWS};
use crate::limits::{WORKBOOK_CELLS, WORKBOOK_UNPACKED_BYTES};
use crate::model::{Cell, ListFault, ListReading, Listing, Pupil, RowVerdict, Token};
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

/// Describes a dry run. With `has_rows`, it leaves out what the table of rows shows.
pub fn preview_notes(reading: &ListReading, has_rows: bool) -> Vec<Message<'_>> {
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

pub fn passwords(pupils: &[Pupil], cards: &[Token]) -> Listing {
    let mut listing = Listing::new("accounts", &["name", "password", "group", "card"]);
    let new = pupils.iter().filter(|pupil| !pupil.exists);
    for (Pupil { name, password, group, .. }, card) in new.zip(cards) {
        listing.push([
            name.into(),
            Cell::from(password.clone().map(|it| it.0)),
            group.as_ref().into(),
            card.to_string().into(),
        ]);
    }
    listing
}

pub fn import_notes(pupils: &[Pupil], is_saved: bool) -> Vec<Message<'_>> {
    let existing = pupils.iter().filter(|pupil| pupil.exists).count();
    let mut notes = vec![msg!(import_done, count = pupils.len() - existing)];
    notes.extend((!is_saved).then(|| msg!(order_queued)));
    notes.extend(pupil_notes(pupils));
    notes
}

/// Says who has an account already, and whose account gets another name than the list has.
fn pupil_notes(pupils: &[Pupil]) -> Vec<Message<'_>> {
    let existing = pupils.iter().filter(|pupil| pupil.exists).count();
    let mut notes = Vec::from_iter((existing > 0).then(|| msg!(import_existing, count = existing)));
    for Pupil { line, name, listed_as, group, exists, .. } in pupils {
        notes.extend(match (exists, group, listed_as) {
            (true, ..) if existing > LISTING_ROWS => None,
            (true, Some(group), _) => {
                Some(msg!(import_exists_in_group, line = *line, name, group = group.as_str()))
            }
            (true, None, _) => Some(msg!(import_exists, line = *line, name)),
            (false, _, listed) => {
                listed.as_ref().map(|listed| msg!(import_renamed, line = *line, listed, name))
            }
        });
    }
    notes
}

/// Describes a fault in a class list. A bad name takes two sentences: where it is, and what is
/// wrong with it.
pub fn list_fault(fault: &ListFault) -> impl Iterator<Item = Message<'_>> {
    let first = match *fault {
        ListFault::UnknownEncoding(ref label) => msg!(list_unknown_encoding, label),
        ListFault::NotInEncoding(ref encoding) => msg!(list_not_in_encoding, encoding),
        ListFault::Empty => msg!(list_empty),
        ListFault::TooLarge => msg!(list_too_large, kib = CLASS_LIST_BYTES / 1024),
        ListFault::TooManyNames { most } => msg!(list_too_many_names, most),
        ListFault::NoHeader { line } => msg!(list_no_header, line),
        ListFault::NoFirstNames { line } => msg!(list_no_first_names, line),
        ListFault::AboveHeader { line, header } => msg!(list_above_header, line, header),
        ListFault::MayBeTitle { line, ref text } => msg!(list_may_be_title, line, text),
        ListFault::LookAlike { line, ref name, other } => msg!(list_look_alike, line, name, other),
        ListFault::Banned { line, ref name } => msg!(list_banned, line, name),
        ListFault::OddRow { line } => msg!(list_odd_row, line),
        ListFault::NoName { line } => msg!(list_no_name, line),
        ListFault::BadName { line, ref text, .. } => msg!(list_bad_name, line, text),
        ListFault::BadGroup { line, ref text } => msg!(list_bad_group, line, text),
        ListFault::MayBeNoPupil { line, ref text } => msg!(list_may_be_no_pupil, line, text),
        ListFault::UnsureNames { ref columns } => msg!(list_unsure_names, columns),
        ListFault::UnsureGroup { ref columns } => msg!(list_unsure_group, columns),
        ListFault::NoSuchColumn { ref heading, ref columns } => {
            msg!(list_no_such_column, heading, columns)
        }
        ListFault::NoSuchRow(ref row) => msg!(list_no_such_row, row),
        ListFault::NoSuchSheet(ref sheet) => msg!(list_no_such_sheet, sheet),
        ListFault::SeveralSheets(ref sheets) => msg!(list_several_sheets, sheets),
        ListFault::BadWorkbook => msg!(list_bad_workbook),
        ListFault::WorkbookTooLarge => msg!(
            list_workbook_too_large,
            mib = WORKBOOK_UNPACKED_BYTES >> 20,
            cells = WORKBOOK_CELLS
        ),
    };
    let cause = if let ListFault::BadName { cause, .. } = *fault {
        Some(Refusal::BadName(cause))
    } else {
        None
    };
    [first].into_iter().chain(cause.map(reasons::refusal))
}
