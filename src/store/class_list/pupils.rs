//! Decides of each row whether it is a pupil.

use super::headings::Header;
use super::roles::Roles;
use super::rows::{Row, Sheet};
use super::{names, titles};
use crate::model::{Group, ListChoices, ListFault, ListReading, ListRow, Pupil, RowVerdict};

/// Fills in the rows, the pupils and the faults of `reading`.
pub fn find(
    sheet: &Sheet,
    group: Option<&Group>,
    choices: &ListChoices,
    reading: &mut ListReading,
) {
    let header = &sheet.header;
    for (row, guess) in pupils_above_header(sheet).chain(rows_below_header(sheet)) {
        let is_in = |chosen: &[String]| chosen.iter().any(|it| row.is_called(it));
        let guess = if is_in(&choices.kept) { Ok(true) } else { guess };
        let (verdict, fault) = match (guess, pupil(row, header, group)) {
            _ if is_in(&choices.skipped) => (RowVerdict::Skipped, None),
            (Ok(false), _) => (RowVerdict::LeftOut, None),
            (Err(doubt), _) => (RowVerdict::Unsure, Some(doubt)),
            (_, Err(fault)) => (RowVerdict::Bad, Some(fault)),
            (_, Ok(None)) => continue,
            (_, Ok(Some(pupil))) => {
                reading.pupils.push(pupil);
                (RowVerdict::Pupil, None)
            }
        };
        let text = match header.name(&row.cells) {
            _ if verdict == RowVerdict::Pupil => String::new(),
            name if name.is_empty() => names::shown(row.filled().next().unwrap_or("")),
            name => names::shown(&name),
        };
        reading.rows.push(ListRow { label: row.label(), text, verdict });
        reading.faults.extend(fault);
    }
    let rows = || sheet.above.iter().chain(&sheet.headings).chain(&sheet.below);
    let mut chosen = choices.skipped.iter().chain(&choices.kept);
    let unknown = chosen.find(|it| !rows().any(|row| row.is_called(it)));
    reading.faults.extend(unknown.map(|it| ListFault::NoSuchRow(names::shown(it))));
}

/// Whether a row is a pupil, or else the doubt about it.
pub type Guess = Result<bool, ListFault>;

fn rows_below_header(sheet: &Sheet) -> impl Iterator<Item = (&Row, Guess)> {
    let (header, roles) = (&sheet.header, Roles::find(sheet));
    let has_parts = |row: &Row| header.name_parts(&row.cells) > 1;
    let is_split =
        2 * sheet.samples().filter(|row| has_parts(row)).count() > sheet.samples().count();
    let rows = sheet.below.iter().enumerate().filter(|(_, row)| !sheet.is_header(row));
    rows.map(move |(index, row)| {
        let ends_page = sheet.below.get(index + 1).is_some_and(|next| sheet.is_header(next));
        // A gradebook has rows such as `Points` where the others have both parts of a name.
        let is_half = is_split && header.name_parts(&row.cells) == 1;
        let guess = if is_about_nobody(row) || is_half && titles::is_label(&header.name(&row.cells))
        {
            Ok(false)
        } else if is_half || may_be_title(row, sheet, ends_page) {
            let text = names::quoted(row.filled().next().unwrap_or(""));
            Err(ListFault::MayBeTitle { line: row.line, text })
        } else {
            roles.judge(row)
        };
        (row, guess)
    })
}

fn is_about_nobody(row: &Row) -> bool {
    row.filled().count() == 1 && row.filled().all(titles::is_title) || titles::is_total(&row.cells)
}

/// The header may have been sorted in among the pupils, or be a pupil itself.
fn pupils_above_header(sheet: &Sheet) -> impl Iterator<Item = (&Row, Guess)> {
    let header = sheet.headings.as_ref().map_or(0, |it| it.line);
    // One cell is a title, unless a pupil has no more.
    let pupils = sheet.below.iter().filter(|row| !is_about_nobody(row) && !sheet.is_header(row));
    let named = pupils.filter(|row| !sheet.header.name(&row.cells).is_empty());
    let fewest = named.map(|row| row.filled().count()).fold(2, usize::min);
    let is_title = |it| titles::is_title(it) || titles::may_be_title(it) || titles::is_label(it);
    let rows = sheet.above.iter().filter(move |row| {
        row.filled().count() >= fewest
            && !row.filled().next().is_some_and(is_title)
            && names::read(row.line, sheet.header.name(&row.cells)).is_ok()
    });
    rows.map(move |row| (row, Err(ListFault::AboveHeader { line: row.line, header })))
}

fn may_be_title(row: &Row, sheet: &Sheet, ends_page: bool) -> bool {
    let (cells, header) = (&row.cells[..], &sheet.header);
    let (first, filled) = (row.filled().next().unwrap_or(""), row.filled().count());
    let has_columns = sheet.headings.as_ref().is_some_and(|it| it.filled().count() > 1);
    let is_like_title = filled == 1
        && !header.name(cells).is_empty()
        && (titles::may_be_title(first)
            || has_columns && ends_page
            || header.has_names_apart() && first.contains(' '));
    let is_like_header = Header::read(cells).is_some_and(|it| it.weight().0 >= filled.min(2))
        || sheet.unknown_header.is_some_and(|line| row.line <= line);
    is_like_title || is_like_header || titles::may_be_total(cells)
}

/// Reads a pupil, or returns `None` for a row that is yet to be filled in.
fn pupil(row: &Row, header: &Header, group: Option<&Group>) -> Result<Option<Pupil>, ListFault> {
    let (line, cells) = (row.line, &row.cells[..]);
    let listed = header.name(cells);
    if listed.is_empty() {
        // A form has its rows numbered, and often its class filled in, before it has names.
        return if header.has_text_in_other_columns(cells) {
            Err(ListFault::NoName { line })
        } else {
            Ok(None)
        };
    }
    if !header.fits(cells, group.is_none()) {
        return Err(ListFault::OddRow { line });
    }
    let group = match (group, header.group(cells)) {
        (Some(group), _) => Some(group.clone()),
        (None, text) if text.is_empty() => None,
        (None, text) => Some(
            Group::new(&text).ok_or(ListFault::BadGroup { line, text: names::quoted(&text) })?,
        ),
    };
    let (name, listed_as) = names::read(line, listed)?;
    Ok(Some(Pupil { listed_as, ..Pupil::new(line, name, group) }))
}
