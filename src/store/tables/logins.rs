//! The hashes of the tokens by which devices stay logged in.

use super::visits;
use crate::limits::LOGIN_TOKENS;
use crate::model::{AccountId, Name, TokenHash};
use rusqlite::{Connection, Result};

/// `now` is in Unix seconds, as every expiry is.
pub fn is_valid(db: &Connection, account: AccountId, hash: TokenHash, now: u64) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM logins WHERE account = ? AND hash = ? AND expires > ?")?
        .exists((account, bytes(hash), now.cast_signed()))
}

/// Adds a token, dropping the account's oldest if it has too many. An account that has just been
/// deleted gets none.
pub fn add(db: &Connection, account: AccountId, hash: TokenHash, expires: u64) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO logins SELECT id, ?, ? FROM accounts WHERE id = ?";
    db.execute(insert, (bytes(hash), expires.cast_signed(), account))?;
    let trim = "DELETE FROM logins WHERE rowid IN
        (SELECT rowid FROM logins WHERE account = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
    db.execute(trim, (account, LOGIN_TOKENS)).map(drop)
}

/// Ends a login token, a card or a visit, whoever it belongs to.
pub fn end(db: &Connection, hash: TokenHash) -> Result<()> {
    db.execute("DELETE FROM logins WHERE hash = ?", [bytes(hash)])?;
    db.execute("DELETE FROM cards WHERE hash = ?", [bytes(hash)])?;
    visits::end(db, hash)
}

/// Ends the account's visits too.
pub fn end_all(db: &Connection, account: AccountId) -> Result<()> {
    visits::end_all(db, account)?;
    db.execute("DELETE FROM logins WHERE account = ?", [account]).map(drop)
}

pub fn end_all_named(db: &Connection, name: &Name) -> Result<()> {
    visits::end_all_named(db, std::slice::from_ref(name), false)?;
    let delete = "DELETE FROM logins WHERE account = (SELECT id FROM accounts WHERE folded = ?)";
    db.execute(delete, [name.folded()]).map(drop)
}

pub fn bytes(TokenHash([high, low]): TokenHash) -> [u8; 16] {
    (u128::from(high) << 64 | u128::from(low)).to_be_bytes()
}
