//! Who is in which group, and who is an organizer.

use crate::jobs::{StoreReply, Whom};
use crate::model::{AccountId, Group, Name, NameKey};
use crate::store::tables::accounts;
use rusqlite::{Connection, Result};

pub fn organizers(db: &Connection) -> Result<Vec<(AccountId, NameKey)>> {
    let mut select = db.prepare("SELECT id, name FROM accounts WHERE organizer")?;
    select.query_map([], |row| Ok((row.get(0)?, row.get::<_, Name>(1)?.key())))?.collect()
}

pub fn all(db: &Connection) -> Result<Vec<(NameKey, NameKey)>> {
    let mut select = db.prepare("SELECT name, class FROM accounts WHERE class_folded NOT NULL")?;
    let keys = select
        .query_map([], |row| Ok((row.get::<_, Name>(0)?.key(), Group::stored(row.get(1)?).key())));
    keys?.collect()
}

pub fn find(db: &Connection, whom: &Whom) -> Result<Vec<(AccountId, Name)>> {
    match whom {
        Whom::Account(name) => Ok(accounts::identify(db, name)?.into_iter().collect()),
        Whom::Group(group) => {
            let mut select = db.prepare("SELECT id, name FROM accounts WHERE class_folded = ?")?;
            select.query_map([group.folded()], |row| row.try_into())?.collect()
        }
    }
}

pub fn set_role(db: &Connection, account: AccountId, is_organizer: bool) -> Result<StoreReply> {
    let update = "UPDATE accounts SET organizer = ? WHERE id = ?";
    db.execute(update, (is_organizer, account)).map(done_if_any)
}

fn done_if_any(rows: usize) -> StoreReply {
    if rows > 0 { StoreReply::Done } else { StoreReply::NotFound }
}
