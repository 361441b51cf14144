//! Which rows of the store an order lists.

use super::group::Group;
use super::name::Name;
use crate::games::GameKind;
use crate::snapshot::as_text;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    pub rows: Rows,
    pub group: Option<Group>,
    pub game: Option<GameKind>,
    pub since: Option<Date>,
    pub name: Option<Name>,
    /// The `Listing::next` of the part before, and 0 at first.
    pub after: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rows {
    Accounts,
    Groups,
    Standings,
    Games,
    Talk,
}

/// A day in the host's time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Date {
    Today,
    Day { year: u16, month: u8, day: u8 },
}

as_text!(Date, "today", |date| date.to_string(), Date::parse);

impl Date {
    /// Reads `2026-12-24` or `today`.
    pub fn parse(typed: &str) -> Option<Date> {
        if typed.eq_ignore_ascii_case("today") {
            return Some(Date::Today);
        }
        humantime::parse_rfc3339(&format!("{typed}T00:00:00Z")).ok()?;
        let [year, month, day] = typed.split('-').collect::<Vec<_>>()[..] else { return None };
        Some(Date::Day {
            year: year.parse().ok()?,
            month: month.parse().ok()?,
            day: day.parse().ok()?,
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Date::Today => out.write_str("today"),
            Date::Day { year, month, day } => write!(out, "{year:04}-{month:02}-{day:02}"),
        }
    }
}
