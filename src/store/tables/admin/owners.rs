//! Which organizers each group belongs to.

use super::members::as_stored;
use crate::jobs::StoreReply;
use crate::model::{AccountId, Cell, Group, Listing, NameKey};
use rusqlite::{Connection, Result};

/// Selects the groups that do not belong to the organizer `?1`, and none if that is NULL.
pub const FOREIGN_GROUPS: &str = "(SELECT folded FROM groups WHERE is_owned AND ?1 NOT NULL
    AND folded NOT IN (SELECT class_folded FROM owners WHERE account = ?1))";

pub fn all(db: &Connection) -> Result<Vec<(NameKey, Vec<AccountId>)>> {
    let mut select = db.prepare("SELECT folded FROM groups WHERE is_owned")?;
    let groups = select.query_map([], |row| row.get(0).map(Group::stored))?;
    groups.map(|group| group.and_then(|it| Ok((it.key(), of_group(db, &it)?)))).collect()
}

fn of_group(db: &Connection, group: &Group) -> Result<Vec<AccountId>> {
    db.prepare_cached("SELECT account FROM owners WHERE class_folded = ? ORDER BY rowid")?
        .query_map([group.folded()], |row| row.get(0))?
        .collect()
}

pub fn set(db: &Connection, groups: &[(Group, Option<Vec<AccountId>>)]) -> Result<StoreReply> {
    for (group, owners) in groups {
        let folded = as_stored(db, group)?.folded();
        let upsert = "INSERT INTO groups (folded, is_owned) VALUES (?1, ?2)
            ON CONFLICT DO UPDATE SET is_owned = ?2";
        db.execute(upsert, (&folded, owners.is_some()))?;
        db.execute("DELETE FROM owners WHERE class_folded = ?", [&folded])?;
        for owner in owners.iter().flatten() {
            let insert = "INSERT INTO owners SELECT ?, id FROM accounts WHERE id = ? AND organizer";
            db.execute(insert, (&folded, owner))?;
        }
    }
    Ok(StoreReply::Done)
}

/// Lists all organizers. Those of the group come first, in their order.
pub fn list(db: &Connection, group: &Group) -> Result<Listing> {
    let is_owned = "SELECT 1 FROM groups WHERE folded = ? AND is_owned";
    let is_common = !db.prepare(is_owned)?.exists([group.folded()])?;
    let mut listing = Listing::new("organizers", &["name", "has_group"]).fact("common", is_common);
    let mut select = db.prepare(
        "SELECT name, account NOT NULL FROM accounts
         LEFT JOIN owners ON account = id AND owners.class_folded = ?
         WHERE organizer ORDER BY account IS NULL, owners.rowid, folded",
    )?;
    let mut rows = select.query([group.folded()])?;
    while let Some(row) = rows.next()? {
        listing.push([Cell::Text(row.get(0)?), Cell::Flag(is_common || row.get(1)?)]);
    }
    Ok(listing)
}
