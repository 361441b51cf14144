//! What an account has chosen: its style, and whom it ignores.

use crate::model::{AccountId, Preferences};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn of_account(db: &Connection, account: AccountId) -> Result<Preferences> {
    let mut select = db.prepare_cached("SELECT style FROM preferences WHERE account = ?")?;
    let style = select.query_row([account], |row| row.get(0)).optional()?.flatten();
    let mut select =
        db.prepare_cached("SELECT name FROM ignored WHERE account = ? ORDER BY position")?;
    let ignored = select.query_map([account], |row| row.get(0))?.collect::<Result<_>>()?;
    Ok(Preferences { style, ignored })
}

pub fn set(db: &Connection, account: AccountId, preferences: &Preferences) -> Result<()> {
    let Preferences { style, ignored } = preferences;
    delete(db, account)?;
    db.execute("INSERT INTO preferences (account, style) VALUES (?, ?)", (account, style))?;
    let mut insert = db.prepare("INSERT INTO ignored VALUES (?, ?, ?)")?;
    for (position, name) in (0_u32..).zip(ignored) {
        insert.execute((account, position, name))?;
    }
    Ok(())
}

pub fn delete(db: &Connection, account: AccountId) -> Result<()> {
    db.execute("DELETE FROM preferences WHERE account = ?", [account])?;
    db.execute("DELETE FROM ignored WHERE account = ?", [account]).map(drop)
}
