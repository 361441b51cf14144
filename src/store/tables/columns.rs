//! How our types stand in columns. These spellings are on disk, so they never change.

use crate::games::GameKind;
use crate::model::{Ending, Name, Style};
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};

/// The only ending that the store spells otherwise than its id.
const TIMED_OUT: &str = "timed-out";

/// Reads a text column through `parse`.
pub fn parsed<T>(value: ValueRef<'_>, parse: impl FnOnce(&str) -> Option<T>) -> FromSqlResult<T> {
    let text = value.as_str()?;
    parse(text).ok_or_else(|| FromSqlError::Other(format!("unknown value {text:?}").into()))
}

impl ToSql for Ending {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        if *self == Ending::TimedOut { TIMED_OUT } else { self.id() }.to_sql(column)
    }
}

impl FromSql for Ending {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Ending> {
        parsed(value, |id| match id {
            TIMED_OUT => Some(Ending::TimedOut),
            _ => Ending::from_id(id).filter(|&it| it != Ending::Aborted),
        })
    }
}

impl ToSql for GameKind {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        self.id().to_sql(column)
    }
}

impl FromSql for GameKind {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<GameKind> {
        parsed(value, GameKind::from_id)
    }
}

impl ToSql for Name {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        self.as_str().to_sql(column)
    }
}

impl FromSql for Name {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Name> {
        parsed(value, Name::stored)
    }
}

impl ToSql for Style {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        self.id().to_sql(column)
    }
}

impl FromSql for Style {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Style> {
        parsed(value, Style::from_id)
    }
}
