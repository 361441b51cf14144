//! Games that outlive the process. An [`Entry`] is what the store keeps for a restart; the records
//! say, for a reload, how far the store has got.

use super::jobs::Preferences;
use super::tables;
use super::values::{Millis, Score, Seat, TableId, TokenHash, records};
use serde::{Deserialize, Serialize};

records!(Keeping = "kept", Table = "kept.table");

#[derive(Serialize, Deserialize)]
pub enum Entry {
    /// The ids in it mean nothing, and its clocks are stopped.
    Game {
        table: tables::Table,
        /// One for each seat that a player holds.
        people: Vec<Person>,
    },
    Result(tables::Missed),
}

#[derive(Serialize, Deserialize)]
pub struct Person {
    pub score: Score,
    pub token: Option<TokenHash>,
    /// Whoever comes back by token is not looked up in the store.
    pub preferences: Preferences,
}

#[derive(Serialize, Deserialize)]
pub struct Keeping {
    pub next_batch: Millis,
    /// A batch is among the jobs.
    pub is_writing: bool,
    /// Entries that the next batch removes, by nonce and seat.
    pub removals: Vec<(u64, Option<Seat>)>,
    /// When the adjourned games are abandoned.
    pub adjourned_until: Millis,
}

/// A running game that has been given its nonce.
#[derive(Serialize, Deserialize)]
#[serde(rename = "kept::Table")]
pub struct Table {
    pub id: TableId,
    pub nonce: u64,
    /// The store may have an entry for it.
    pub is_written: bool,
    pub is_adjourned: bool,
}
