//! Taking a name out of every table that holds it, or putting another in its place.

use super::{homework, talk};
use crate::jobs::{AdminReply, StoreReply};
use crate::model::{AccountId, Name, NameKey};
use crate::store::residue;
use crate::store::tables::{accounts, logins, visits};
use rusqlite::{Connection, Result};
use std::collections::BTreeSet;

pub fn rename(db: &Connection, account: AccountId, from: &Name, to: &Name) -> Result<StoreReply> {
    if accounts::identify(db, to)?.is_some_and(|(other, _)| other != account) {
        return Ok(StoreReply::Rejected(format!("{to} has an account already")));
    }
    if db.execute(
        "UPDATE accounts SET name = ?, folded = ? WHERE id = ?",
        (to, to.folded(), account),
    )? == 0
    {
        return Ok(StoreReply::NotFound);
    }
    db.execute("UPDATE seats SET name = ? WHERE account = ?", (to, account))?;
    logins::end_all(db, account)?;
    let update =
        "UPDATE OR REPLACE bans SET subject = ?, name = ? WHERE kind != 'address' AND subject = ?";
    db.execute(update, (to.folded(), to, from.folded()))?;
    for (table, column) in
        [("entrants", "name"), ("ignored", "name"), ("talk", "speaker"), ("talk", "recipient")]
    {
        for spelling in spellings(db, table, column, std::slice::from_ref(from))? {
            db.execute(
                &format!("UPDATE {table} SET {column} = ? WHERE {column} = ?"),
                (to, spelling),
            )?;
        }
    }
    Ok(StoreReply::Done)
}

pub fn delete(
    db: &Connection,
    deleted: &[(AccountId, Name)],
    forgotten: &[Name],
) -> Result<AdminReply> {
    let mut seats = 0;
    for (account, _) in deleted {
        accounts::delete(db, *account)?;
        if !forgotten.is_empty() {
            let update = "UPDATE seats SET name = ?, account = NULL WHERE account = ?";
            seats += db.execute(update, (Name::forgotten(), account))?;
        }
    }
    if forgotten.is_empty() {
        return Ok(AdminReply::Forgotten { seats: 0, was_held: false, backups_gone_by: None });
    }
    let changes_before = db.total_changes();
    visits::end_all_named(db, forgotten, true)?;
    // Games from before the account was made, or of one that its owner has deleted, go by name.
    db.execute("CREATE TEMP TABLE forgotten (name TEXT PRIMARY KEY)", [])?;
    for (table, column) in [
        ("seats", "name"),
        ("entrants", "name"),
        ("ignored", "name"),
        ("bans", "name"),
        ("talk", "speaker"),
        ("talk", "recipient"),
    ] {
        for spelling in spellings(db, table, column, forgotten)? {
            db.execute("INSERT OR IGNORE INTO forgotten VALUES (?)", [spelling])?;
        }
    }
    seats += db.execute(
        "UPDATE seats SET name = ?, account = NULL
         WHERE name IN forgotten AND (account IS NULL OR account NOT IN (SELECT id FROM accounts))",
        [Name::forgotten()],
    )?;
    db.execute("UPDATE entrants SET name = ? WHERE name IN forgotten", [Name::forgotten()])?;
    db.execute_batch(
        "DELETE FROM ignored WHERE name IN forgotten;
         DELETE FROM bans WHERE name IN forgotten;
         DELETE FROM talk WHERE speaker IN forgotten OR recipient IN forgotten;
         DROP TABLE forgotten",
    )?;
    talk::erase_mentions(db, forgotten)?;
    homework::erase_mentions(db, forgotten)?;
    let was_held = db.total_changes() > changes_before;
    residue::note(db)?;
    Ok(AdminReply::Forgotten { seats: seats as u64, was_held, backups_gone_by: None })
}

/// Finds how a column spells these names. SQLite knows the letter case of ASCII alone.
fn spellings(
    db: &Connection,
    table: &str,
    column: &str,
    names: &[Name],
) -> Result<BTreeSet<String>> {
    let keys: BTreeSet<NameKey> = names.iter().map(Name::key).collect();
    let mut select =
        db.prepare(&format!("SELECT {column} FROM {table} WHERE {column} NOT NULL"))?;
    let (mut rows, mut found) = (select.query([])?, BTreeSet::new());
    while let Some(row) = rows.next()? {
        let text: String = row.get(0)?;
        if keys.contains(&NameKey::of(&text)) {
            found.insert(text);
        }
    }
    Ok(found)
}
