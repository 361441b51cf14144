//! Reads a class list as teachers have them: one name a line, or a spreadsheet's export.
//!
//! Where a file could mean two things, it is refused with the line that is in doubt.

mod headings;
mod names;
mod rows;
mod titles;

#[cfg(test)]
mod tests;

pub use names::look_alikes;

use crate::limits::{CLASS_LIST_FAULTS, CLASS_LIST_NAMES};
use crate::model::{Group, ListFault, Pupil};
use encoding_rs::Encoding;
use headings::Header;
use rows::{Row, Sheet};

/// Returns all pupils, each with a name of their own, or else the list's faults.
pub fn read(
    bytes: &[u8],
    encoding: Option<&str>,
    group: Option<&Group>,
) -> Result<Vec<Pupil>, Vec<ListFault>> {
    let text = decode(bytes, encoding.unwrap_or("utf-8")).map_err(|fault| vec![fault])?;
    let sheet = rows::split(&text).map_err(|fault| vec![fault])?;
    let (mut pupils, mut faults) = (Vec::new(), Vec::from_iter(pupil_above_header(&sheet)));
    for (index, row) in sheet.below.iter().enumerate() {
        if is_about_nobody(row, &sheet) {
            continue;
        }
        let ends_page = sheet.below.get(index + 1).is_some_and(|next| sheet.is_header(next));
        match check_doubt(row, &sheet, ends_page).and_then(|()| pupil(row, &sheet.header, group)) {
            Ok(found) => pupils.extend(found),
            Err(fault) => faults.push(fault),
        }
    }
    if pupils.len() > CLASS_LIST_NAMES as usize {
        return Err(vec![ListFault::TooManyNames { most: CLASS_LIST_NAMES }]);
    }
    faults.extend(names::tell_apart(&mut pupils));
    faults.extend((pupils.is_empty() && faults.is_empty()).then_some(ListFault::Empty));
    faults.dedup();
    faults.truncate(CLASS_LIST_FAULTS);
    if faults.is_empty() { Ok(pupils) } else { Err(faults) }
}

fn decode(bytes: &[u8], label: &str) -> Result<String, ListFault> {
    let encoding = Encoding::for_label_no_replacement(label.as_bytes());
    let encoding = encoding.ok_or_else(|| ListFault::UnknownEncoding(names::quoted(label)))?;
    let (text, used, has_errors) = encoding.decode(bytes);
    if has_errors || text.contains('\0') {
        return Err(ListFault::NotInEncoding(used.name().into()));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn is_about_nobody(row: &Row, sheet: &Sheet) -> bool {
    let is_title = row.filled().count() == 1 && row.filled().all(titles::is_title);
    is_title || sheet.is_header(row) || titles::is_total(&row.cells)
}

/// The header may have been sorted in among the pupils, or be a pupil itself.
fn pupil_above_header(sheet: &Sheet) -> Option<ListFault> {
    let header = sheet.headings.as_ref()?.line;
    // One cell is a title, unless a pupil has no more.
    let pupils = sheet.below.iter().filter(|row| !is_about_nobody(row, sheet));
    let named = pupils.filter(|row| !sheet.header.name(&row.cells).is_empty());
    let fewest = named.map(|row| row.filled().count()).fold(2, usize::min);
    let is_title = |it| titles::is_title(it) || titles::may_be_title(it) || titles::is_label(it);
    let row = sheet.above.iter().find(|row| {
        row.filled().count() >= fewest
            && !row.filled().next().is_some_and(is_title)
            && names::read(row.line, sheet.header.name(&row.cells)).is_ok()
    })?;
    Some(ListFault::AboveHeader { line: row.line, header })
}

fn check_doubt(row: &Row, sheet: &Sheet, ends_page: bool) -> Result<(), ListFault> {
    let (line, cells, header) = (row.line, &row.cells[..], &sheet.header);
    let (first, filled) = (row.filled().next().unwrap_or(""), row.filled().count());
    let has_columns = sheet.headings.as_ref().is_some_and(|it| it.filled().count() > 1);
    let may_be_title = filled == 1
        && !header.name(cells).is_empty()
        && (titles::may_be_title(first)
            || has_columns && ends_page
            || header.has_names_apart() && first.contains(' '));
    let may_be_header = Header::read(cells).is_some_and(|it| it.weight().0 >= filled.min(2));
    if may_be_title || may_be_header || titles::may_be_total(cells) {
        return Err(ListFault::MayBeTitle { line, text: names::quoted(first) });
    }
    match &sheet.headings {
        Some(headings)
            if header.has_last_name_alone() && header.has_text_in_other_columns(cells) =>
        {
            Err(ListFault::NoFirstNames { line: headings.line })
        }
        _ => Ok(()),
    }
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
