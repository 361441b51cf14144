//! The terms of stored games, and the time of each move. A game on standard terms has no row.

use super::columns::{time_columns, time_control};
use crate::model::{GameNumber, RecordedTerms, TimeControl};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn insert(db: &Connection, number: GameNumber, terms: &RecordedTerms) -> Result<()> {
    let RecordedTerms { time, casual, opening, times, .. } = terms;
    if *time == TimeControl::Standard && !casual && opening.is_empty() && times.is_empty() {
        return Ok(());
    }
    let [base, increment, per_move] = time_columns(*time);
    let times: Vec<u8> = times.iter().flat_map(|millis| millis.to_le_bytes()).collect();
    let mut insert = db.prepare_cached(
        "INSERT INTO terms (number, base_millis, increment_millis, move_millis, casual, opening, times)
         VALUES (?, ?, ?, ?, ?, ?, ?)",
    )?;
    let row = (number.cast_signed(), base, increment, per_move, casual, opening, times);
    insert.execute(row).map(drop)
}

pub fn find(db: &Connection, number: GameNumber) -> Result<RecordedTerms> {
    let mut select = db.prepare_cached(
        "SELECT base_millis, increment_millis, move_millis, casual, opening, times
         FROM terms WHERE number = ?",
    )?;
    let found = select.query_row([number.cast_signed()], |row| {
        let times: Vec<u8> = row.get(5)?;
        let times = times.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        Ok(RecordedTerms {
            time: time_control(row)?,
            casual: row.get(3)?,
            opening: row.get(4)?,
            times,
            tournament: None,
        })
    });
    Ok(found.optional()?.unwrap_or_default())
}
