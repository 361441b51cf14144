//! What an account has chosen: its style and screen, its language, and whom it ignores.

use crate::model::{AccountId, Appearance, Language, Preferences};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn of_account(db: &Connection, account: AccountId) -> Result<Preferences> {
    let mut select =
        db.prepare_cached("SELECT style, has_screen, language FROM preferences WHERE account = ?")?;
    let chosen = select.query_row([account], |row| row.try_into()).optional()?;
    let (style, has_screen, tag): (_, _, Option<String>) = chosen.unwrap_or_default();
    // A language that this binary lacks must not keep anybody from logging in.
    let language = tag.as_deref().and_then(Language::from_tag);
    let mut select =
        db.prepare_cached("SELECT name FROM ignored WHERE account = ? ORDER BY position")?;
    let ignored = select.query_map([account], |row| row.get(0))?.collect::<Result<_>>()?;
    Ok(Preferences { appearance: Appearance { style, has_screen }, language, ignored })
}

pub fn set(db: &Connection, account: AccountId, preferences: &Preferences) -> Result<()> {
    let Preferences { appearance, language, ignored } = preferences;
    delete(db, account)?;
    db.execute(
        "INSERT INTO preferences (account, style, has_screen, language) VALUES (?, ?, ?, ?)",
        (account, appearance.style, appearance.has_screen, language.map(Language::tag)),
    )?;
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
