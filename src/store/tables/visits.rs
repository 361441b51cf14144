//! The visits that browsers' tabs can come back to.

use super::accounts;
use super::logins::bytes;
use crate::jobs::{StoreReply, Visit, VisitChanges};
use crate::limits::STORED_VISITS;
use crate::model::{AccountId, Language, Name, NameKey, Preferences, TokenHash};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn write(db: &Connection, visits: &VisitChanges) -> Result<StoreReply> {
    if visits.is_first {
        db.execute("UPDATE visits SET is_connected = 0 WHERE is_connected", [])?;
    }
    for (token, visit) in &visits.changes {
        end(db, *token)?;
        let Some(Visit { name, account, preferences, is_connected, expires }) = visit else {
            continue;
        };
        // An account is on one device at a time.
        db.prepare_cached("DELETE FROM visits WHERE account = ?")?.execute([account])?;
        let (language, ignored) =
            (preferences.language.map(Language::tag), join(&preferences.ignored));
        let row =
            (bytes(*token), name, account, language, ignored, is_connected, expires.cast_signed());
        db.prepare_cached("INSERT INTO visits VALUES (?, ?, ?, ?, ?, ?, ?)")?.execute(row)?;
    }
    if let Some(until) = visits.renew_until {
        db.execute("UPDATE visits SET expires = ? WHERE is_connected", [until.cast_signed()])?;
    }
    db.execute("DELETE FROM visits WHERE expires <= ?", [visits.now.cast_signed()])?;
    let trim = "DELETE FROM visits WHERE hash IN (SELECT hash FROM visits WHERE account IS NULL
        ORDER BY expires LIMIT max(0, (SELECT count(*) FROM visits) - ?))";
    db.execute(trim, [STORED_VISITS]).map(|_| StoreReply::Done)
}

pub fn find(db: &Connection, name: NameKey, token: TokenHash, now: u64) -> Result<StoreReply> {
    let select = "SELECT name, account, language, ignored, expires FROM visits WHERE hash = ? AND expires > ?";
    let found = db.prepare_cached(select)?.query_row((bytes(token), now.cast_signed()), |row| {
        let language = row.get::<_, Option<String>>(2)?.as_deref().and_then(Language::from_tag);
        let ignored = split(&row.get::<_, String>(3)?);
        let preferences = Preferences { language, ignored, ..Preferences::default() };
        let expires = i64::cast_unsigned(row.get(4)?);
        Ok(Visit {
            name: row.get(0)?,
            account: row.get(1)?,
            preferences,
            is_connected: false,
            expires,
        })
    });
    Ok(match found.optional()?.filter(|visit| visit.name.key() == name) {
        None => StoreReply::NotFound,
        Some(visit @ Visit { account: None, .. }) => StoreReply::Visit(visit),
        Some(visit) => {
            let account =
                accounts::find(db, &visit.name)?.filter(|it| Some(it.id) == visit.account);
            account.map_or(StoreReply::NotFound, StoreReply::Account)
        }
    })
}

pub fn end(db: &Connection, token: TokenHash) -> Result<()> {
    db.prepare_cached("DELETE FROM visits WHERE hash = ?")?.execute([bytes(token)]).map(drop)
}

pub fn end_all(db: &Connection, account: AccountId) -> Result<()> {
    db.execute("DELETE FROM visits WHERE account = ?", [account]).map(drop)
}

/// Ends the visits of these names. With `unignore`, the names leave the guests' ignore lists too.
pub fn end_all_named(db: &Connection, names: &[Name], unignore: bool) -> Result<()> {
    let keys: Vec<NameKey> = names.iter().map(Name::key).collect();
    let mut select = db.prepare("SELECT hash, name, ignored FROM visits")?;
    let rows = select.query_map([], |row| row.try_into())?;
    for (hash, name, before) in rows.collect::<Result<Vec<([u8; 16], Name, String)>>>()? {
        let mut ignored = split(&before);
        ignored.retain(|name| !unignore || !keys.contains(&name.key()));
        if keys.contains(&name.key()) {
            db.execute("DELETE FROM visits WHERE hash = ?", [hash])?;
        } else if join(&ignored) != before {
            db.execute("UPDATE visits SET ignored = ? WHERE hash = ?", (join(&ignored), hash))?;
        }
    }
    Ok(())
}

fn join(names: &[Name]) -> String {
    names.iter().map(Name::as_str).collect::<Vec<_>>().join("\n")
}

fn split(lines: &str) -> Vec<Name> {
    lines.lines().filter_map(Name::stored).collect()
}
