//! How our types stand in columns. These spellings are on disk, so they never change.

use crate::games::GameKind;
use crate::model::{Ending, Name, Style};
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};

const ENDINGS: [Ending; 7] = [
    Ending::Played,
    Ending::Resigned,
    Ending::Left,
    Ending::Disconnected,
    Ending::TimedOut,
    Ending::Agreed,
    Ending::Abandoned,
];

fn ending_id(ending: Ending) -> &'static str {
    match ending {
        Ending::Played => "played",
        Ending::Resigned => "resigned",
        Ending::Left => "left",
        Ending::Disconnected => "disconnected",
        Ending::TimedOut => "timed-out",
        Ending::Agreed => "agreed",
        Ending::Aborted => "aborted",
        Ending::Abandoned => "abandoned",
    }
}

const STYLES: [Style; 3] = [Style::Classic, Style::Color, Style::Plain];

fn style_id(style: Style) -> &'static str {
    match style {
        Style::Classic => "classic",
        Style::Color => "color",
        Style::Plain => "plain",
    }
}

/// Reads a text column through `parse`.
pub fn parsed<T>(value: ValueRef<'_>, parse: impl FnOnce(&str) -> Option<T>) -> FromSqlResult<T> {
    let text = value.as_str()?;
    parse(text).ok_or_else(|| FromSqlError::Other(format!("unknown value {text:?}").into()))
}

impl ToSql for Ending {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        ending_id(*self).to_sql(column)
    }
}

impl FromSql for Ending {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Ending> {
        parsed(value, |id| ENDINGS.into_iter().find(|&ending| ending_id(ending) == id))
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
        style_id(*self).to_sql(column)
    }
}

impl FromSql for Style {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Style> {
        parsed(value, |id| STYLES.into_iter().find(|&style| style_id(style) == id))
    }
}
