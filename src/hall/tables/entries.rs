//! A game or a result, as the store keeps it for a restart.

use super::missed_result::UndeliveredResult;
use super::snapshot::{SavedTable, SavedUndeliveredResult, save_missed, save_table};
use super::table::Table;
use crate::hall::context::Context;
use crate::model::{Preferences, Score, TableId, TokenHash};
use crate::snapshot::{damaged, ensure};
use serde::{Deserialize, Serialize};
use std::io;

/// Room for most entries, so that the buffer seldom grows.
const USUAL_BYTES: usize = 256;

/// Every later release must read what this one stores. `store/kept.lock` lists all types in it.
#[derive(Serialize, Deserialize)]
pub(super) enum Entry {
    /// The ids in a game mean nothing, and its clocks are stopped.
    Game {
        table: SavedTable,
        /// There is one person for each seat that a player holds.
        people: Vec<Person>,
    },
    Result(SavedUndeliveredResult),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Person {
    pub score: Score,
    pub token: Option<TokenHash>,
    /// Whoever comes back by token is not looked up in the store.
    pub preferences: Preferences,
}

pub fn of_game(cx: &Context<'_>, id: TableId, table: &Table) -> Vec<u8> {
    let mut saved = save_table(id, table, cx.timers);
    (saved.deadline, saved.watchers, saved.watchers_behind) = (None, Vec::new(), 0);
    if let (Some(terms), Some(seat), Some(left)) =
        (&mut saved.terms, table.to_move(), table.time_left(cx.now))
        && let Some(clock) = terms.clocks.get_mut(usize::from(seat))
    {
        *clock = u32::try_from(left.as_millis()).unwrap_or(u32::MAX);
    }
    let people = table.players().map(|(_, id)| {
        let player = &cx.roster[id];
        Person {
            score: player.score,
            token: player.token_hash(),
            preferences: player.preferences(),
        }
    });
    encode(&Entry::Game { table: saved, people: people.collect() })
}

pub fn of_result(cx: &Context<'_>, missed: &UndeliveredResult) -> Vec<u8> {
    encode(&Entry::Result(save_missed(missed, cx.timers)))
}

fn encode(entry: &Entry) -> Vec<u8> {
    postcard::to_extend(entry, Vec::with_capacity(USUAL_BYTES)).unwrap_or_default()
}

pub(super) fn decode(contents: &[u8]) -> io::Result<Entry> {
    let (entry, rest) =
        postcard::take_from_bytes(contents).map_err(|_| damaged("it cannot be read"))?;
    ensure(rest.is_empty(), "it is too long").map(|()| entry)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::{Job, StoreReply};
    use crate::snapshot::tests::lock::{self, Roots};
    use crate::store::Store;

    #[test]
    fn the_schema_of_an_entry_is_locked() {
        let roots = Roots::from([("entry", lock::trace::<Entry> as _)]);
        let layout = "tests/fixtures/kept-v1.layout.json";
        lock::assert_locked(roots, "src/store/kept.lock", layout);
    }

    #[test]
    fn an_entry_from_before_the_versions_is_read_whole() {
        let folder = tempfile::tempdir().unwrap();
        let fixture = include_bytes!("../../../tests/fixtures/store-v2.db");
        std::fs::write(folder.path().join("parlor.db"), fixture).unwrap();
        let replies = Store::open(folder.path()).run(&[Job::Roster, Job::Checkpoints]);
        let StoreReply::Checkpoints(kept) = &replies[1] else { panic!("{replies:?}") };
        let contents = kept.entries.entries().next().unwrap().1.unwrap();
        let entry = decode(contents).unwrap();
        assert_eq!(encode(&entry), contents);
        let Entry::Game { table, people } = entry else { panic!() };
        assert_eq!((table.game.moves, table.participants[1].name.as_str()), (vec![4, 5], "Bob"));
        assert_eq!(people[1].preferences.ignored[0].as_str(), "Troll");
    }
}
