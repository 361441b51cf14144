//! Registered names and their password hashes.

use super::standings;
use crate::jobs::{Nonce, StoreReply};
use crate::model::{Account, AccountId, Name, NameKey, Secret};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn keys(db: &Connection) -> Result<Vec<NameKey>> {
    let mut select = db.prepare("SELECT name FROM accounts")?;
    select.query_map([], |row| Ok(row.get::<_, Name>(0)?.key()))?.collect()
}

pub fn find(db: &Connection, name: &Name) -> Result<Option<Account>> {
    let mut select = db.prepare_cached("SELECT id, name, hash FROM accounts WHERE folded = ?")?;
    let found = select.query_row([name.folded()], |row| {
        let id = row.get(0)?;
        let score = standings::total(db, id)?;
        Ok(Account { id, name: row.get(1)?, hash: Secret(row.get(2)?), score })
    });
    found.optional()
}

pub fn exists(db: &Connection, account: AccountId) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM accounts WHERE id = ?")?.exists([account])
}

pub fn create(db: &Connection, nonce: Nonce, name: &Name, hash: &Secret) -> Result<StoreReply> {
    let (nonce, folded) = (nonce.cast_signed(), name.folded());
    let select = "SELECT id, nonce = ? FROM accounts WHERE folded = ?";
    match db.query_row(select, (nonce, &folded), |row| row.try_into()).optional()? {
        Some((id, true)) => Ok(StoreReply::Created(id)),
        Some((_, false)) => Ok(StoreReply::Rejected(format!("{name} has an account already"))),
        None => {
            let insert =
                "INSERT INTO accounts (name, folded, hash, nonce) VALUES (?, ?, ?, ?) RETURNING id";
            let id = db.query_row(insert, (name, &folded, &hash.0, nonce), |row| row.get(0))?;
            Ok(StoreReply::Created(id))
        }
    }
}

pub fn set_password(db: &Connection, account: AccountId, hash: &Secret) -> Result<StoreReply> {
    let changed = db.execute("UPDATE accounts SET hash = ? WHERE id = ?", (&hash.0, account))?;
    Ok(if changed == 0 { StoreReply::NotFound } else { StoreReply::Done })
}

/// The account's games stay: they are its opponents' too.
pub fn delete(db: &Connection, account: AccountId) -> Result<StoreReply> {
    db.execute("DELETE FROM standings WHERE account = ?", [account])?;
    db.execute("DELETE FROM accounts WHERE id = ?", [account])?;
    Ok(StoreReply::Done)
}
