//! How our types stand in columns. These spellings are on disk, so they never change.

use crate::games::GameKind;
use crate::model::{Ending, Name, Style, Theme, TimeControl};
use crate::tournament::{Finish, Format, Reason, State, Withdrawal};
use rusqlite::Row;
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

macro_rules! stored_by_id {
    ($($name:ty),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
                self.id().to_sql(column)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<$name> {
                parsed(value, <$name>::from_id)
            }
        }
    )*};
}

stored_by_id!(Finish, Format, GameKind, Reason, State, Style, Theme, Withdrawal);

/// Returns the values of the columns `base_millis`, `increment_millis` and `move_millis`.
pub fn time_columns(time: TimeControl) -> [Option<u32>; 3] {
    match time {
        TimeControl::Standard => [None; 3],
        TimeControl::PerMove { millis } => [None, None, Some(millis)],
        TimeControl::Clock { base_millis, increment_millis } => {
            [Some(base_millis), Some(increment_millis), None]
        }
    }
}

pub fn time_control(row: &Row<'_>) -> rusqlite::Result<TimeControl> {
    Ok(match (row.get("base_millis")?, row.get("move_millis")?) {
        (Some(base_millis), _) => {
            TimeControl::Clock { base_millis, increment_millis: row.get("increment_millis")? }
        }
        (None, Some(millis)) => TimeControl::PerMove { millis },
        (None, None) => TimeControl::Standard,
    })
}
