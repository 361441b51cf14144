//! Lists of accounts and groups, part by part.

use super::owners::FOREIGN_GROUPS;
use crate::model::{AccountId, Cell, Date, Group, Listing, Selection};
use crate::sys::calendar;
use rusqlite::{Connection, Result, Row};

/// Starts an empty part of the list that `selection` asks for.
pub fn part(name: &str, columns: &[&str], selection: &Selection) -> Listing {
    Listing::new(name, columns).starting_after(selection.after)
}

pub fn after(selection: &Selection) -> i64 {
    selection.after.min(1 << 62) as i64
}

/// Returns the start of the selection's date, in Unix seconds.
pub fn since(selection: &Selection) -> Option<i64> {
    selection.since.map(|date| match date {
        Date::Today => calendar::start_of(None),
        Date::Day { year, month, day } => calendar::start_of(Some((year, month, day))),
    })
}

pub fn group_at(row: &Row<'_>, column: usize) -> Result<Cell> {
    Ok(row.get::<_, Option<String>>(column)?.map(Group::stored).as_ref().into())
}

/// Lists accounts oldest first, which is the order of a class list.
pub fn accounts(db: &Connection, selection: &Selection) -> Result<Listing> {
    let mut listing = part("accounts", &["name", "group", "role"], selection);
    let mut select = db.prepare(
        "SELECT id, name, class, iif(organizer, 'organizer', 'player') FROM accounts
         WHERE id > ?1 AND (?2 IS NULL OR class_folded = ?2) ORDER BY id",
    )?;
    let mut rows = select.query((after(selection), selection.group.as_ref().map(Group::folded)))?;
    while let Some(row) = rows.next()? {
        if listing.ends_before(u64::from(row.get::<_, u32>(0)?) - 1) {
            break;
        }
        listing.push([Cell::Text(row.get(1)?), group_at(row, 2)?, Cell::Text(row.get(3)?)]);
    }
    Ok(listing)
}

/// Lists the groups. An organizer also learns which are theirs.
pub fn groups(
    db: &Connection,
    selection: &Selection,
    organizer: Option<AccountId>,
) -> Result<Listing> {
    let mut listing = part("groups", &["group", "accounts"], selection);
    listing.columns.extend(organizer.map(|_| "yours".into()));
    let mut select = db.prepare(&format!(
        "SELECT class, count(*), class_folded NOT IN {FOREIGN_GROUPS} FROM accounts
         WHERE class_folded NOT NULL GROUP BY class_folded ORDER BY class_folded LIMIT -1 OFFSET ?2",
    ))?;
    let mut rows = select.query((organizer, after(selection)))?;
    while let Some(row) = rows.next()? {
        if listing.ends_before(selection.after + listing.rows.len() as u64) {
            break;
        }
        let cells = [group_at(row, 0)?, Cell::Whole(row.get(1)?), Cell::Flag(row.get(2)?)];
        listing.push(&cells[..listing.columns.len()]);
    }
    Ok(listing)
}
