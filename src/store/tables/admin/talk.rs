//! The talk log.

use super::lists::{after, part, since};
use crate::jobs::{Nonce, StoreReply};
use crate::limits::LISTING_SEARCH;
use crate::model::{Cell, Listing, LoggedLine, NameKey, Selection};
use crate::sys::calendar;
use rusqlite::{Connection, Result};

/// Only one batch is on its way at a time, so one that comes twice is the newest.
pub fn add(db: &Connection, nonce: Nonce, lines: &[LoggedLine]) -> Result<StoreReply> {
    let newest = "SELECT 1 FROM talk WHERE number = (SELECT max(number) FROM talk) AND batch = ?";
    if db.prepare_cached(newest)?.exists([nonce.cast_signed()])? {
        return Ok(StoreReply::Done);
    }
    let mut insert = db.prepare_cached("INSERT INTO talk VALUES (NULL, ?, ?, ?, ?, ?, ?)")?;
    for LoggedLine { unix_seconds, from, to, is_at_table, text } in lines {
        let channel = match (to, is_at_table) {
            (Some(_), _) => "private",
            (None, true) => "game",
            (None, false) => "lobby",
        };
        insert.execute((
            nonce.cast_signed(),
            unix_seconds.cast_signed(),
            channel,
            from,
            to,
            text,
        ))?;
    }
    Ok(StoreReply::Done)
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
        let (number, time, channel, from, to, text): (
            i64,
            i64,
            String,
            String,
            Option<String>,
            String,
        ) = row.try_into()?;
        seen += 1;
        let next = number.cast_unsigned() - 1;
        if listing.ends_before(next) || seen > LISTING_SEARCH {
            listing.next = Some(next);
            break;
        }
        let concerns = |key| to.iter().chain([&from]).any(|name| NameKey::of(name) == key);
        if since <= Some(time) && wanted.is_none_or(concerns) {
            listing.push([
                Cell::Plain(calendar::format(time)),
                channel.into(),
                from.into(),
                to.into(),
                text.into(),
            ]);
        }
    }
    Ok(listing)
}
