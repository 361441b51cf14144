//! Reads a class list as teachers have them: one name a line, a workbook, or a program's export.
//!
//! Where a file could mean two things, the column or the line that is in doubt is a fault, until
//! the teacher has chosen.

mod columns;
mod headings;
mod names;
mod pupils;
mod roles;
mod rows;
mod titles;
pub mod workbook;

#[cfg(test)]
mod tests;

pub use names::look_alikes;

use crate::limits::{CLASS_LIST_FAULTS, CLASS_LIST_NAMES, CLASS_LIST_ROWS};
use crate::model::{Group, ListChoices, ListFault, ListReading};
use encoding_rs::Encoding;

/// Reads a file of any kind. Each pupil gets a name of their own.
pub fn read_file(
    bytes: &[u8],
    encoding: Option<&str>,
    group: Option<&Group>,
    choices: &ListChoices,
) -> ListReading {
    let (sheets, text) = match (workbook::is_workbook(bytes), &choices.sheet) {
        (true, sheet) => workbook::read_apart(bytes, sheet.as_deref()),
        (false, Some(sheet)) => (Vec::new(), Err(ListFault::NoSuchSheet(names::shown(sheet)))),
        (false, None) => (Vec::new(), decode(bytes, encoding.unwrap_or("utf-8"))),
    };
    let reading = text.map_or_else(ListReading::from, |text| read_text(&text, group, choices));
    ListReading { sheets, ..reading }
}

fn read_text(text: &str, group: Option<&Group>, choices: &ListChoices) -> ListReading {
    let mut sheet = rows::split(text, choices);
    let too_many = ListFault::TooManyNames { most: CLASS_LIST_NAMES };
    if sheet.below.len() > CLASS_LIST_ROWS {
        return too_many.into();
    }
    let doubts = columns::settle(&mut sheet, choices, group.is_none());
    let mut reading = ListReading {
        columns: sheet.columns.iter().map(|it| names::shown(it)).collect(),
        name_columns: sheet.header.name_columns(&sheet.columns),
        group_columns: if group.is_none() { sheet.header.group_columns() } else { Vec::new() },
        ..ListReading::default()
    };
    if let Err(fault) = doubts {
        return ListReading { faults: vec![fault], ..reading };
    }
    pupils::find(&sheet, group, choices, &mut reading);
    let ListReading { pupils, faults, .. } = &mut reading;
    if pupils.len() > CLASS_LIST_NAMES as usize {
        return too_many.into();
    }
    faults.extend(names::tell_apart(pupils));
    faults.extend((pupils.is_empty() && faults.is_empty()).then_some(ListFault::Empty));
    faults.dedup();
    faults.sort_by_key(ListFault::is_doubt);
    faults.truncate(CLASS_LIST_FAULTS);
    reading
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

/// Returns the pupils of a text file for which nothing was chosen, or else its faults.
#[cfg(any(test, fuzzing))]
pub fn read(
    bytes: &[u8],
    encoding: Option<&str>,
    group: Option<&Group>,
) -> Result<Vec<crate::model::Pupil>, Vec<ListFault>> {
    let text = decode(bytes, encoding.unwrap_or("utf-8")).map_err(|fault| vec![fault])?;
    let ListReading { pupils, faults, .. } = read_text(&text, group, &ListChoices::default());
    if faults.is_empty() { Ok(pupils) } else { Err(faults) }
}
