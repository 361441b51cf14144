//! The tables, and the steps that bring an older database up to date.

use super::fault::Fault;
use crate::limits::{STORE_CACHE_KIB, STORE_MIGRATION_CACHE_KIB};
use rusqlite::{Connection, TransactionBehavior};

/// Marks the file as ours, in SQLite's header.
pub const APPLICATION_ID: [u8; 4] = *b"Prlr";

#[derive(Clone, Copy)]
pub struct Migration {
    pub sql: &'static str,
    /// The tables that this step adds. From this version on, a database that lacks one is damaged.
    pub new_tables: &'static [&'static str],
}

/// Step N leads from version N to N + 1. A step that has been released never changes: add another.
pub const MIGRATIONS: &[Migration] = &[
    Migration {
        sql: include_str!("v1.sql"),
        new_tables: &["accounts", "bans", "games", "seats", "standings"],
    },
    Migration {
        sql: include_str!("v2.sql"),
        new_tables: &[
            "entrants",
            "ignored",
            "kept",
            "ladders",
            "logins",
            "pairings",
            "passwords",
            "preferences",
            "results",
            "reviews",
            "settings",
            "talk",
            "terms",
            "tournaments",
        ],
    },
    Migration {
        sql: include_str!("v3.sql"),
        new_tables: &[
            "beaten_levels",
            "cards",
            "groups",
            "homework",
            "homework_results",
            "owners",
            "puzzle_ratings",
            "puzzle_results",
            "reports",
            "solved_lessons",
            "visits",
        ],
    },
];

/// The database's version, if `migrations` can take it on from there.
pub fn version(db: &Connection, migrations: &[Migration]) -> Result<usize, Fault> {
    let version = db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    let known = migrations.len();
    if version > known { Err(Fault::Newer { version, known }) } else { Ok(version) }
}

/// Takes all the steps that are due, or none: after a failure the last release still opens the
/// file.
pub fn migrate(db: &mut Connection, migrations: &[Migration]) -> Result<(), Fault> {
    if version(db, migrations)? == migrations.len() {
        return Ok(());
    }
    db.pragma_update(None, "cache_size", -i64::from(STORE_MIGRATION_CACHE_KIB))?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for step in &migrations[version(&transaction, migrations)?..] {
        transaction.execute_batch(step.sql)?;
    }
    transaction.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID))?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    transaction.commit()?;
    db.pragma_update(None, "cache_size", -i64::from(STORE_CACHE_KIB))?;
    Ok(db.execute_batch("PRAGMA shrink_memory")?)
}
