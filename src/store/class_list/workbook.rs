//! Turns a sheet of a workbook into text.
//!
//! A small workbook can describe a vast one, and a damaged one can make its parser panic. So a
//! process of its own reads it, with little memory and time, and the store comes to no harm.

use super::names::shown;
use crate::limits::{
    CLASS_LIST_BYTES, WORKBOOK_CELLS, WORKBOOK_SHEETS, WORKBOOK_TIME, WORKBOOK_UNPACKED_BYTES,
};
use crate::model::ListFault;
use calamine::{Data, Ods, Range, Reader, SheetVisible, Xls, Xlsx};
use std::io::{self, Cursor, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::{Command, Stdio};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// The names of the sheets that are not empty, and the chosen one's cells between tabs.
type Answer = (Vec<String>, Result<String, ListFault>);

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn read_apart(bytes: &[u8], sheet: Option<&str>) -> Answer {
    let ask = || -> io::Result<Option<Answer>> {
        let (mut ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(WORKBOOK_TIME))?;
        ours.set_write_timeout(Some(WORKBOOK_TIME))?;
        let request = postcard::to_allocvec(&(bytes, sheet)).map_err(io::Error::other)?;
        let mut child = Command::new("/proc/self/exe")
            .arg0("parlor")
            .args(["worker", "workbook"])
            .stdin(OwnedFd::from(theirs.try_clone()?))
            .stdout(OwnedFd::from(theirs))
            .stderr(Stdio::null())
            .spawn()?;
        let mut answer = Vec::new();
        let sent = ours.write_all(&request).and_then(|()| ours.shutdown(Shutdown::Write));
        let is_answered = sent.and_then(|()| ours.read_to_end(&mut answer)).is_ok();
        let _ = child.kill();
        child.wait()?;
        Ok(postcard::from_bytes(&answer).ok().filter(|_| is_answered))
    };
    match ask() {
        Ok(answer) => answer.unwrap_or((Vec::new(), Err(ListFault::WorkbookTooLarge))),
        Err(error) => {
            log::warn!("cannot start the reader of workbooks: {error}");
            (Vec::new(), Err(ListFault::BadWorkbook))
        }
    }
}

/// Answers `read_apart`, in the process that it has started.
pub fn serve() -> io::Result<()> {
    let mut request = Vec::new();
    io::stdin().read_to_end(&mut request)?;
    let (bytes, sheet) = postcard::from_bytes(&request).map_err(io::Error::other)?;
    let answer = postcard::to_allocvec(&read(bytes, sheet)).map_err(io::Error::other)?;
    io::stdout().write_all(&answer).and_then(|()| io::stdout().flush())
}

fn read(bytes: &[u8], chosen: Option<&str>) -> Answer {
    let sheets = match open(bytes) {
        Ok(sheets) => sheets,
        Err(fault) => return (Vec::new(), Err(fault)),
    };
    let names: Vec<String> = sheets.iter().map(|it| shown(&it.0)).collect();
    let index = match chosen {
        Some(chosen) => names
            .iter()
            .position(|it| it.trim().to_lowercase() == chosen.trim().to_lowercase())
            .ok_or_else(|| ListFault::NoSuchSheet(shown(chosen))),
        None if names.len() > 1 => Err(ListFault::SeveralSheets(names.join(", "))),
        None if names.is_empty() => Err(ListFault::Empty),
        None => Ok(0),
    };
    (names, index.and_then(|index| text(&sheets[index].1)))
}

fn open(bytes: &[u8]) -> Result<Vec<(String, Range<Data>)>, ListFault> {
    let file = Cursor::new(bytes);
    if bytes.starts_with(COMPOUND_FILE) {
        return sheets::<Xls<_>>(file);
    }
    // The sizes that an archive states may be false, so its parts are unpacked and counted.
    let mut archive = zip::ZipArchive::new(file.clone()).or(Err(ListFault::BadWorkbook))?;
    let mut left = WORKBOOK_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).or(Err(ListFault::BadWorkbook))?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink());
        let size = size.or(Err(ListFault::BadWorkbook))?;
        left = left.checked_sub(size).ok_or(ListFault::WorkbookTooLarge)?;
    }
    match archive.index_for_name("content.xml") {
        Some(_) => sheets::<Ods<_>>(file),
        None => sheets::<Xlsx<_>>(file),
    }
}

/// Returns the sheets that are neither hidden nor empty.
fn sheets<'a, Book: Reader<Cursor<&'a [u8]>>>(
    file: Cursor<&'a [u8]>,
) -> Result<Vec<(String, Range<Data>)>, ListFault> {
    // Each format has errors of its own type, which share only this name.
    let fault = |error: Book::Error| match format!("{error:?}").contains("CellLimit") {
        true => ListFault::WorkbookTooLarge,
        false => ListFault::BadWorkbook,
    };
    let (mut book, mut found) = (Book::new(file).map_err(fault)?, Vec::new());
    let mut all = book.sheets_metadata().to_vec();
    all.retain(|it| it.visible == SheetVisible::Visible);
    for sheet in all {
        let range = book.worksheet_range(&sheet.name).map_err(fault)?;
        let Some((row, column)) = range.end() else { continue };
        let cells = (u64::from(row) + 1) * (u64::from(column) + 1);
        if cells > WORKBOOK_CELLS || found.len() == WORKBOOK_SHEETS {
            return Err(ListFault::WorkbookTooLarge);
        }
        found.push((sheet.name, range));
    }
    Ok(found)
}

/// Each row keeps its number as a line.
fn text(range: &Range<Data>) -> Result<String, ListFault> {
    let mut text = "\n".repeat(range.start().map_or(0, |it| it.0 as usize));
    for row in range.rows() {
        text += &row.iter().map(cell).collect::<Vec<_>>().join("\t");
        text.push('\n');
        if text.len() > CLASS_LIST_BYTES {
            return Err(ListFault::TooLarge);
        }
    }
    Ok(text)
}

fn cell(data: &Data) -> String {
    match data {
        // A spreadsheet makes a date of class 3-1. The brackets keep that from becoming a group.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("<{year}-{month:02}-{day:02}>")
        }
        Data::DateTimeIso(date) => format!("<{date}>"),
        _ => match data.to_string().replace(char::is_control, " ") {
            text if text.contains('"') => format!("\"{}\"", text.replace('"', "\"\"")),
            text => text,
        },
    }
}
