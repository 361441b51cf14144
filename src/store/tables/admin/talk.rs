//! The talk log.

use super::lists::{after, part, since};
use crate::jobs::{Nonce, StoreReply};
use crate::limits::{LISTING_SEARCH, TALK_LINE_BYTES, TALK_LOG_BYTES};
use crate::model::{Cell, Listing, LoggedLine, Mentions, Name, NameKey, Selection};
use crate::sys::calendar;
use rusqlite::{Connection, Result};

/// The log is measured once in so many lines, since that reads all of it.
const TALK_MEASURED_LINES: u32 = 1024;

/// Only one batch is on its way at a time, so one that comes twice is the newest.
pub fn add(db: &Connection, nonce: Nonce, lines: &[LoggedLine]) -> Result<StoreReply> {
    let newest = "SELECT 1 FROM talk WHERE number = (SELECT max(number) FROM talk) AND batch = ?";
    if db.prepare_cached(newest)?.exists([nonce.cast_signed()])? {
        return Ok(StoreReply::Done);
    }
    let measure = "SELECT coalesce(max(number), 0) % ?1 + ?2 >= ?1 FROM talk";
    if db.query_row(measure, (TALK_MEASURED_LINES, lines.len() as u32), |row| row.get(0))? {
        trim(db)?;
    }
    let mut insert = db.prepare_cached("INSERT INTO talk VALUES (NULL, ?, ?, ?, ?, ?, ?)")?;
    for LoggedLine { unix_seconds, from, to, is_at_table, text } in lines {
        let channel = match (to, is_at_table) {
            (Some(_), _) => "private",
            (None, true) => "game",
            (None, false) => "lobby",
        };
        let (nonce, time) = (nonce.cast_signed(), unix_seconds.cast_signed());
        insert.execute((nonce, time, channel, from, to, text))?;
    }
    Ok(StoreReply::Done)
}

/// Cuts a part of the log that is too large to seven eighths of its size. Those who have said the
/// most lose their oldest lines, until they hold no more than the others.
fn trim(db: &Connection) -> Result<()> {
    let lines = format!(
        "SELECT number, speaker, octet_length(text) + {TALK_LINE_BYTES} AS bytes FROM talk
         WHERE (speaker IN (SELECT name FROM accounts)) = ?1"
    );
    let is_full = format!("SELECT total(bytes) > {TALK_LOG_BYTES} FROM ({lines})");
    let delete = format!(
        "WITH own AS (SELECT number, bytes,
                 sum(bytes) OVER (PARTITION BY speaker ORDER BY number DESC) AS held FROM ({lines})),
             ranked AS (SELECT number, sum(bytes) OVER (ORDER BY held, number DESC) AS size FROM own)
         DELETE FROM talk WHERE number IN (SELECT number FROM ranked WHERE size > ?2)"
    );
    for of_accounts in [true, false] {
        if db.query_row(&is_full, [of_accounts], |row| row.get(0))? {
            db.execute(&delete, (of_accounts, TALK_LOG_BYTES / 8 * 7))?;
        }
    }
    Ok(())
}

/// Takes forgotten names out of what others have said.
pub fn erase_mentions(db: &Connection, names: &[Name]) -> Result<()> {
    let mentions = Mentions::new(names);
    let (mut select, mut changed) = (db.prepare("SELECT number, text FROM talk")?, Vec::new());
    for row in select.query_map([], |row| <(i64, String)>::try_from(row))? {
        let (number, text) = row?;
        let erased = mentions.erase(&text);
        changed.extend((erased != text).then_some((erased, number)));
    }
    let mut update = db.prepare("UPDATE talk SET text = ? WHERE number = ?")?;
    changed.into_iter().try_for_each(|row| update.execute(row).map(drop))
}

/// Gives the time of the oldest line that is left.
pub fn forget(db: &Connection, before: u64) -> Result<Option<u64>> {
    db.execute("DELETE FROM talk WHERE unix_seconds < ?", [before.cast_signed()])?;
    let oldest: Option<i64> =
        db.query_row("SELECT min(unix_seconds) FROM talk", [], |row| row.get(0))?;
    Ok(oldest.map(i64::cast_unsigned))
}

/// Lists the talk log. A name selects what that player has said, or was told in private.
pub fn list(db: &Connection, selection: &Selection) -> Result<Listing> {
    let mut listing = part("talk", &["time", "channel", "from", "to", "text"], selection);
    let (since, wanted) = (since(selection), selection.name.as_ref().map(|name| name.key()));
    let mut select = db.prepare(
        "SELECT number, unix_seconds, channel, speaker, recipient, text FROM talk WHERE number > ? ORDER BY number",
    )?;
    let (mut rows, mut seen) = (select.query([after(selection)])?, 0);
    while let Some(row) = rows.next()? {
        let (number, time, from): (i64, i64, String) = (row.get(0)?, row.get(1)?, row.get(3)?);
        let to: Option<String> = row.get(4)?;
        seen += 1;
        let next = number.cast_unsigned() - 1;
        if listing.ends_before(next) || seen > LISTING_SEARCH {
            listing.next = Some(next);
            break;
        }
        let concerns = |key| to.iter().chain([&from]).any(|name| NameKey::of(name) == key);
        if since <= Some(time) && wanted.is_none_or(concerns) {
            let (channel, text) = (Cell::Text(row.get(2)?), Cell::Text(row.get(5)?));
            let time = Cell::Plain(calendar::format(time));
            listing.push([time, channel, from.into(), to.into(), text]);
        }
    }
    Ok(listing)
}
