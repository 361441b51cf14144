//! Reads a class list as teachers have them: one name a line, or a spreadsheet's export.
//!
//! Where a file could mean two things, it is refused with the line that is in doubt.

mod headings;
mod names;
mod rows;

#[cfg(test)]
mod tests;

use crate::limits::{CLASS_LIST_FAULTS, CLASS_LIST_NAMES};
use crate::model::{Group, ListFault, Pupil};
use encoding_rs::Encoding;
use headings::Header;
use rows::Row;

/// All pupils, each with a name of their own, or else what is wrong.
pub fn read(
    bytes: &[u8],
    encoding: Option<&str>,
    group: Option<&Group>,
) -> Result<Vec<Pupil>, Vec<ListFault>> {
    let text = decode(bytes, encoding.unwrap_or("utf-8")).map_err(|fault| vec![fault])?;
    let (header, rows) = rows::split(&text).map_err(|fault| vec![fault])?;
    let (mut pupils, mut faults) = (Vec::new(), Vec::new());
    for row in &rows {
        match pupil(row, &header, group) {
            Ok(found) => pupils.extend(found),
            Err(fault) => faults.push(fault),
        }
    }
    if pupils.len() > CLASS_LIST_NAMES as usize {
        return Err(vec![ListFault::TooManyNames { most: CLASS_LIST_NAMES }]);
    }
    faults.extend(names::tell_apart(&mut pupils));
    faults.extend((pupils.is_empty() && faults.is_empty()).then_some(ListFault::Empty));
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

/// `None` for a row that is about nobody.
fn pupil(row: &Row, header: &Header, group: Option<&Group>) -> Result<Option<Pupil>, ListFault> {
    let (line, cells) = (row.line, &row.cells[..]);
    if header.is_repeated_in(cells) || headings::is_total(cells) {
        return Ok(None);
    }
    let listed = header.name(cells);
    if listed.is_empty() {
        // A form has its rows numbered, and often its class filled in, before it has names.
        return if header.has_only_number_and_group(cells) {
            Ok(None)
        } else {
            Err(ListFault::NoName { line })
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
