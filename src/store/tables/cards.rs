//! The hashes of the secrets on login cards.

use super::{accounts, logins::bytes};
use crate::jobs::StoreReply;
use crate::model::{AccountId, TokenHash};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn find(db: &Connection, hash: TokenHash) -> Result<StoreReply> {
    let select = "SELECT name FROM cards JOIN accounts ON id = account WHERE hash = ?";
    let name = db.prepare_cached(select)?.query_row([bytes(hash)], |row| row.get(0)).optional()?;
    name.map_or(Ok(StoreReply::NotFound), |name| accounts::reply_with(db, &name))
}

pub fn set(db: &Connection, account: AccountId, hash: TokenHash) -> Result<()> {
    db.prepare_cached("REPLACE INTO cards VALUES (?, ?)")?.execute((account, bytes(hash))).map(drop)
}

pub fn end(db: &Connection, account: AccountId) -> Result<()> {
    db.execute("DELETE FROM cards WHERE account = ?", [account]).map(drop)
}
