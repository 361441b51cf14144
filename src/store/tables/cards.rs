//! The hashes of the secrets on login cards.

use super::{accounts, logins::bytes};
use crate::jobs::{Nonce, StoreReply};
use crate::model::{AccountId, Name, TokenHash};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn find(db: &Connection, hash: TokenHash) -> Result<StoreReply> {
    let select = "SELECT name FROM cards JOIN accounts ON id = account WHERE hash = ?";
    let name = db.prepare_cached(select)?.query_row([bytes(hash)], |row| row.get(0)).optional()?;
    name.map_or(Ok(StoreReply::NotFound), |name| accounts::reply_with(db, &name))
}

/// An account that has just been deleted gets no card.
pub fn set(db: &Connection, account: AccountId, hash: TokenHash) -> Result<StoreReply> {
    let insert = "REPLACE INTO cards SELECT id, ? FROM accounts WHERE id = ?";
    db.execute(insert, (bytes(hash), account)).map(|_| StoreReply::Done)
}

pub fn set_all(db: &Connection, nonce: Nonce, cards: &[(Name, TokenHash)]) -> Result<StoreReply> {
    let mut insert =
        db.prepare("REPLACE INTO cards SELECT id, ? FROM accounts WHERE folded = ? AND nonce = ?")?;
    for (name, hash) in cards {
        insert.execute((bytes(*hash), name.folded(), nonce.cast_signed()))?;
    }
    Ok(StoreReply::Done)
}

pub fn end(db: &Connection, account: AccountId) -> Result<()> {
    db.execute("DELETE FROM cards WHERE account = ?", [account]).map(drop)
}
