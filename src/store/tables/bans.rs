//! The names and addresses that the operator has shut out.

use super::columns::parsed;
use super::logins;
use crate::jobs::StoreReply;
use crate::model::{Address, Ban};
use rusqlite::{Connection, Result};

pub fn all(db: &Connection) -> Result<Vec<Ban>> {
    let mut select = db.prepare("SELECT name, subject FROM bans")?;
    let bans = select.query_map([], |row| match row.get(0)? {
        Some(name) => Ok(Ban::Name(name)),
        None => Ok(Ban::Address(parsed(row.get_ref(1)?, Address::parse)?)),
    });
    bans?.collect()
}

pub fn set(db: &Connection, ban: &Ban, banned: bool) -> Result<StoreReply> {
    let (kind, subject, name) = match ban {
        Ban::Name(name) => ("name", name.folded(), Some(name)),
        Ban::Address(address) => ("address", address.to_string(), None),
    };
    if banned {
        name.map(|name| logins::end_all_named(db, name)).transpose()?;
        db.execute("INSERT OR IGNORE INTO bans VALUES (?, ?, ?)", (kind, subject, name))?;
    } else {
        db.execute("DELETE FROM bans WHERE kind = ? AND subject = ?", (kind, subject))?;
    }
    Ok(StoreReply::Done)
}
