//! The reports that no organizer has closed.

use crate::jobs::{Report, StoreReply};
use rusqlite::{Connection, Result};

pub fn all(db: &Connection) -> Result<Vec<Report>> {
    let mut select = db.prepare(
        "SELECT number, unix_seconds, reporter, about, lines FROM reports ORDER BY number",
    )?;
    let reports = select.query_map([], |row| {
        let (number, time, by, about, lines): (i64, i64, _, _, String) = row.try_into()?;
        let lines = lines.lines().map(String::from).collect();
        Ok(Report {
            number: number.cast_unsigned(),
            unix_seconds: time.cast_unsigned(),
            by,
            about,
            lines,
        })
    });
    reports?.collect()
}

pub fn save(db: &Connection, report: &Report) -> Result<StoreReply> {
    let Report { number, unix_seconds, by, about, lines } = report;
    let row = (number.cast_signed(), unix_seconds.cast_signed(), by, about, lines.join("\n"));
    db.execute("INSERT OR REPLACE INTO reports VALUES (?, ?, ?, ?, ?)", row)
        .map(|_| StoreReply::Done)
}

pub fn close(db: &Connection, numbers: &[u64]) -> Result<StoreReply> {
    for number in numbers {
        db.execute("DELETE FROM reports WHERE number = ?", [number.cast_signed()])?;
    }
    Ok(StoreReply::Done)
}
