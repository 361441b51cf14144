//! Taking a name out of every table that holds it, or putting another in its place.

use super::{homework, talk};
use crate::jobs::{AdminReply, StoreReply};
use crate::model::{AccountId, Name, NameKey};
use crate::store::residue;
use crate::store::tables::{accounts, logins, visits};
use rusqlite::{Connection, Result};
use std::collections::BTreeSet;

/// The tables and columns that hold a name with no account beside it.
const NAME_COLUMNS: [(&str, &str); 4] =
    [("entrants", "name"), ("ignored", "name"), ("talk", "speaker"), ("talk", "recipient")];

pub fn rename(db: &Connection, account: AccountId, from: &Name, to: &Name) -> Result<StoreReply> {
    if accounts::identify(db, to)?.is_some_and(|(other, _)| other != account) {
        return Ok(StoreReply::Rejected(format!("{to} has an account already")));
    }
    let update = "UPDATE accounts SET name = ?, folded = ? WHERE id = ?";
    if db.execute(update, (to, to.folded(), account))? == 0 {
        return Ok(StoreReply::NotFound);
    }
    db.execute("UPDATE seats SET name = ? WHERE account = ?", (to, account))?;
    logins::end_all(db, account)?;
    let update = "UPDATE OR REPLACE bans SET subject = ?, name = ?
        WHERE kind IN ('name', 'mute') AND subject = ?";
    db.execute(update, (to.folded(), to, from.folded()))?;
    find_spellings(db, &NAME_COLUMNS, std::slice::from_ref(from))?;
    db.execute("UPDATE entrants SET name = ? WHERE name IN spellings", [to])?;
    db.execute("UPDATE ignored SET name = ? WHERE name IN spellings", [to])?;
    db.execute("UPDATE talk SET speaker = ? WHERE speaker IN spellings", [to])?;
    db.execute("UPDATE talk SET recipient = ? WHERE recipient IN spellings", [to])?;
    db.execute("DROP TABLE spellings", [])?;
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
    for name in forgotten {
        let delete = "DELETE FROM bans WHERE kind IN ('name', 'mute') AND subject = ?";
        db.execute(delete, [name.folded()])?;
    }
    // Games from before the account was made, or of one that its owner has deleted, go by name.
    find_spellings(db, &[&NAME_COLUMNS[..], &[("seats", "name")]].concat(), forgotten)?;
    seats += db.execute(
        "UPDATE seats SET name = ?, account = NULL
         WHERE name IN spellings AND (account IS NULL OR account NOT IN (SELECT id FROM accounts))",
        [Name::forgotten()],
    )?;
    db.execute("UPDATE entrants SET name = ? WHERE name IN spellings", [Name::forgotten()])?;
    db.execute("DELETE FROM ignored WHERE name IN spellings", [])?;
    db.execute("DELETE FROM talk WHERE speaker IN spellings OR recipient IN spellings", [])?;
    db.execute("DROP TABLE spellings", [])?;
    talk::erase_mentions(db, forgotten)?;
    homework::erase_mentions(db, forgotten)?;
    let was_held = db.total_changes() > changes_before;
    residue::note(db)?;
    Ok(AdminReply::Forgotten { seats: seats as u64, was_held, backups_gone_by: None })
}

/// Makes the temporary table `spellings`, with each way in which `columns` spell these names. SQLite
/// knows the letter case of ASCII alone, so no index finds them.
fn find_spellings(db: &Connection, columns: &[(&str, &str)], names: &[Name]) -> Result<()> {
    db.execute("CREATE TEMP TABLE spellings (name TEXT PRIMARY KEY)", [])?;
    let mut insert = db.prepare("INSERT OR IGNORE INTO spellings VALUES (?)")?;
    let keys: BTreeSet<NameKey> = names.iter().map(Name::key).collect();
    for (table, column) in columns {
        let mut select =
            db.prepare(&format!("SELECT {column} FROM {table} WHERE {column} NOT NULL"))?;
        for text in select.query_map([], |row| row.get::<_, String>(0))? {
            let text = text?;
            if keys.contains(&NameKey::of(&text)) {
                insert.execute([text])?;
            }
        }
    }
    Ok(())
}
