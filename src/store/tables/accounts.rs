//! Registered names and their password hashes.

use super::{cards, logins, preferences, standings};
use crate::jobs::{Nonce, StoreReply};
use crate::model::{Account, AccountId, Name, NameKey, Preferences, Secret, Skeleton, TokenHash};
use rusqlite::{Connection, OptionalExtension, Result};

/// Every row of `passwords` is this wide, so that SQLite overwrites it in place: see `v2.sql`.
const HASH_WIDTH: usize = 128;

pub fn keys(db: &Connection) -> Result<Vec<NameKey>> {
    let mut select = db.prepare("SELECT name FROM accounts")?;
    select.query_map([], |row| Ok(row.get::<_, Name>(0)?.key()))?.collect()
}

pub fn skeletons(db: &Connection) -> Result<Vec<Skeleton>> {
    let (mut select, mut skeletons) = (db.prepare("SELECT name FROM accounts")?, Vec::new());
    for name in select.query_map([], |row| row.get::<_, Name>(0))? {
        let [spelled, lower] = name?.looks();
        skeletons.push(spelled);
        skeletons.extend((lower != spelled).then_some(lower));
    }
    Ok(skeletons)
}

/// The account's id, and its name in its owner's spelling.
pub fn identify(db: &Connection, name: &Name) -> Result<Option<(AccountId, Name)>> {
    let mut select = db.prepare_cached("SELECT id, name FROM accounts WHERE folded = ?")?;
    select.query_row([name.folded()], |row| row.try_into()).optional()
}

pub fn find(db: &Connection, name: &Name) -> Result<Option<Account>> {
    let Some((id, name)) = identify(db, name)? else { return Ok(None) };
    let mut select = db.prepare_cached("SELECT rtrim(hash) FROM passwords WHERE account = ?")?;
    let hash = Secret(select.query_row([id], |row| row.get(0))?);
    let (score, preferences) = (standings::total(db, id)?, preferences::of_account(db, id)?);
    Ok(Some(Account { id, name, hash, score, preferences }))
}

/// Answers with the account of this name, or with `NotFound`.
pub fn reply_with(db: &Connection, name: &Name) -> Result<StoreReply> {
    Ok(find(db, name)?.map_or(StoreReply::NotFound, StoreReply::Account))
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
            let insert = "INSERT INTO accounts (name, folded, nonce) VALUES (?, ?, ?) RETURNING id";
            let id = db.query_row(insert, (name, &folded, nonce), |row| row.get(0))?;
            db.execute("INSERT INTO passwords VALUES (?, ?)", (id, padded(&hash.0)))?;
            Ok(StoreReply::Created(id))
        }
    }
}

pub fn create_organizer(
    db: &Connection,
    nonce: Nonce,
    name: &Name,
    hash: &Secret,
) -> Result<StoreReply> {
    let reply = create(db, nonce, name, hash)?;
    let StoreReply::Created(account) = reply else { return Ok(reply) };
    db.execute("UPDATE accounts SET organizer = 1 WHERE id = ?", [account])?;
    reply_with(db, name)
}

pub fn set_password(
    db: &Connection,
    account: AccountId,
    hash: &Secret,
    card: Option<TokenHash>,
) -> Result<StoreReply> {
    if !exists(db, account)? {
        return Ok(StoreReply::NotFound);
    }
    overwrite_hash(db, account, &hash.0)?;
    card.map(|card| cards::set(db, account, card)).transpose()?;
    Ok(StoreReply::Done)
}

/// Saves preferences, unless the account has just been deleted.
pub fn set_preferences(
    db: &Connection,
    account: AccountId,
    new: &Preferences,
) -> Result<StoreReply> {
    if exists(db, account)? {
        preferences::set(db, account, new)?;
    }
    Ok(StoreReply::Done)
}

/// The account's games stay: they are its opponents' too.
pub fn delete(db: &Connection, account: AccountId) -> Result<StoreReply> {
    overwrite_hash(db, account, "")?;
    preferences::delete(db, account)?;
    db.execute("DELETE FROM standings WHERE account = ?", [account])?;
    db.execute("DELETE FROM accounts WHERE id = ?", [account])?;
    Ok(StoreReply::Done)
}

/// Replaces the hash, and ends the login card and the logins that the old password had.
fn overwrite_hash(db: &Connection, account: AccountId, hash: &str) -> Result<()> {
    logins::end_all(db, account)?;
    cards::end(db, account)?;
    db.execute("UPDATE passwords SET hash = ? WHERE account = ?", (padded(hash), account)).map(drop)
}

fn padded(hash: &str) -> String {
    format!("{hash:HASH_WIDTH$}")
}
