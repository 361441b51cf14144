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
use rows::{Row, Table};

/// All pupils, each with a name of their own, or else what is wrong.
pub fn read(
    bytes: &[u8],
    encoding: Option<&str>,
    group: Option<&Group>,
) -> Result<Vec<Pupil>, Vec<ListFault>> {
    let text = decode(bytes, encoding.unwrap_or("utf-8")).map_err(|fault| vec![fault])?;
    let table = rows::split(&text).map_err(|fault| vec![fault])?;
    let (mut pupils, mut faults) = (Vec::new(), Vec::from_iter(pupil_above_header(&table)));
    for (index, row) in table.below.iter().enumerate() {
        if is_about_nobody(row, &table) {
            continue;
        }
        let ends_page = table.below.get(index + 1).is_some_and(|next| table.is_header(next));
        match check_doubt(row, &table, ends_page).and_then(|()| pupil(row, &table.header, group)) {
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

fn is_about_nobody(row: &Row, table: &Table) -> bool {
    let is_title = row.filled().count() == 1 && row.filled().all(titles::is_title);
    is_title || table.is_header(row) || titles::is_total(&row.cells)
}

/// The header may have been sorted in among the pupils, or be a pupil itself.
fn pupil_above_header(table: &Table) -> Option<ListFault> {
    let header = table.headings.as_ref()?.line;
    // One cell is a title, unless a pupil has no more.
    let pupils = table.below.iter().filter(|row| !is_about_nobody(row, table));
    let named = pupils.filter(|row| !table.header.name(&row.cells).is_empty());
    let fewest = named.map(|row| row.filled().count()).fold(2, usize::min);
    let is_title = |it| titles::is_title(it) || titles::may_be_title(it) || titles::is_label(it);
    let row = table.above.iter().find(|row| {
        row.filled().count() >= fewest
            && !row.filled().next().is_some_and(is_title)
            && names::read(row.line, table.header.name(&row.cells)).is_ok()
    })?;
    Some(ListFault::AboveHeader { line: row.line, header })
}

fn check_doubt(row: &Row, table: &Table, ends_page: bool) -> Result<(), ListFault> {
    let (line, cells, header) = (row.line, &row.cells[..], &table.header);
    let (first, filled) = (row.filled().next().unwrap_or(""), row.filled().count());
    let has_columns = table.headings.as_ref().is_some_and(|it| it.filled().count() > 1);
    let may_be_title = filled == 1
        && !header.name(cells).is_empty()
        && (titles::may_be_title(first)
            || has_columns && ends_page
            || header.has_names_apart() && first.contains(' '));
    let may_be_header = Header::read(cells).is_some_and(|it| it.weight().0 >= filled.min(2));
    if may_be_title || may_be_header || titles::may_be_total(cells) {
        return Err(ListFault::MayBeTitle { line, text: names::quoted(first) });
    }
    match &table.headings {
        Some(headings)
            if header.has_last_name_alone() && header.has_text_in_other_columns(cells) =>
        {
            Err(ListFault::NoFirstNames { line: headings.line })
        }
        _ => Ok(()),
    }
}

/// `None` for a row that is yet to be filled in.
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
