//! The names and addresses that are shut out, and the names that are muted.

use super::columns::parsed;
use super::logins;
use crate::jobs::StoreReply;
use crate::model::{Ban, Name};
use rusqlite::{Connection, Result, Row};

/// Reads all bans, including temporary ones, even if they have ended.
pub fn all(db: &Connection) -> Result<Vec<Ban>> {
    db.prepare("SELECT name, subject FROM bans WHERE kind != 'mute'")?.query_map([], ban)?.collect()
}

pub fn timed(db: &Connection) -> Result<Vec<(Ban, u64)>> {
    let mut select = db
        .prepare("SELECT name, subject, until FROM bans WHERE kind != 'mute' AND until NOT NULL")?;
    select.query_map([], |row| Ok((ban(row)?, row.get::<_, i64>(2)?.cast_unsigned())))?.collect()
}

fn ban(row: &Row<'_>) -> Result<Ban> {
    match row.get(0)? {
        Some(name) => Ok(Ban::Name(name)),
        None => Ok(parsed(row.get_ref(1)?, Ban::of_addresses)?),
    }
}

pub fn set(db: &Connection, ban: &Ban, banned: bool, until: Option<u64>) -> Result<StoreReply> {
    let (kind, subject, name) = match ban {
        Ban::Name(name) => ("name", name.folded(), Some(name)),
        Ban::Address(_) | Ban::Range(_) => ("address", ban.to_string(), None),
    };
    if banned {
        name.map(|name| logins::end_all_named(db, name)).transpose()?;
        let row = (kind, subject, name, until.map(u64::cast_signed));
        db.execute("INSERT OR REPLACE INTO bans VALUES (?, ?, ?, ?)", row)?;
    } else {
        db.execute("DELETE FROM bans WHERE kind = ? AND subject = ?", (kind, subject))?;
    }
    Ok(StoreReply::Done)
}

pub fn mutes(db: &Connection) -> Result<Vec<(Name, u64)>> {
    let mut select = db.prepare("SELECT name, until FROM bans WHERE kind = 'mute'")?;
    select.query_map([], |row| Ok((row.get(0)?, row.get::<_, i64>(1)?.cast_unsigned())))?.collect()
}

pub fn mute(db: &Connection, name: &Name, until: u64) -> Result<()> {
    let row = (name.folded(), name, until.cast_signed());
    db.execute("INSERT OR REPLACE INTO bans VALUES ('mute', ?, ?, ?)", row).map(drop)
}

pub fn drop_ended(db: &Connection, now: u64) -> Result<StoreReply> {
    db.execute("DELETE FROM bans WHERE until <= ?", [now.cast_signed()]).map(|_| StoreReply::Done)
}
