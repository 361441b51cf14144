//! Checkpoints keep running games on disk, so that they survive a restart. A move only marks its
//! table; once a second the marked tables go to the store in one batch, which is one sync.
//!
//! A game's checkpoint and its final record have the same nonce. The store drops the checkpoint in
//! the transaction that saves the record, so no game is ever both finished and adjourned.

use super::Tables;
use super::snapshot::{SavedTable, SavedUndeliveredResult, save_table, save_undelivered};
use super::table::{OnDisk, Table};
use crate::hall::api::TableEvent;
use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::hall::random::Random;
use crate::hall::roster::Roster;
use crate::jobs::{Batch, CheckpointKey, Job, Nonce};
use crate::limits::{CHECKPOINT_INTERVAL, CHECKPOINTS_PER_PASS};
use crate::model::{Instant, PlayerId, Preferences, Score, TableId, TokenHash, Wake};
use crate::snapshot::{damaged, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::{io, mem};

#[derive(Debug, Default)]
pub struct Checkpointer {
    /// The running games that are checkpointed, or that have an undelivered result.
    pub games: BTreeMap<TableId, GameCheckpoint>,
    pub removals: Vec<CheckpointKey>,
    pub has_changes: bool,
    pub next_batch: Instant,
    /// A batch is with the store. Only one is sent at a time, so that what waits for a slow disk
    /// cannot grow.
    pub is_writing: bool,
    /// A batch that takes several passes to fill, and the table with which it goes on.
    pub draft: Option<(Batch, TableId)>,
}

#[derive(Clone, Copy, Debug)]
pub struct GameCheckpoint {
    pub nonce: Nonce,
    /// The store may hold a checkpoint of this game.
    pub is_written: bool,
}

impl Checkpointer {
    /// Checkpoints the game from now on, if all of its players can come back.
    pub fn consider(
        &mut self,
        id: TableId,
        table: &mut Table,
        roster: &Roster,
        random: &mut Random,
    ) {
        let can_return = |(seat, id)| table.at(seat).account.is_some() || roster[id].can_resume();
        // In a tournament the computer can play itself, and begins anew after a restart.
        let has_people = table.players().next().is_some();
        if table.has_turns() && has_people && table.players().all(can_return) {
            self.nonce(id, random);
            (table.on_disk, self.has_changes) = (OnDisk::Behind, true);
        }
    }

    #[inline]
    pub fn note_change(&mut self, table: &mut Table) {
        if table.on_disk == OnDisk::Current {
            (table.on_disk, self.has_changes) = (OnDisk::Behind, true);
        }
    }

    pub fn nonce(&mut self, id: TableId, random: &mut Random) -> Nonce {
        let new = || GameCheckpoint { nonce: random.number(), is_written: false };
        self.games.entry(id).or_insert_with(new).nonce
    }

    pub fn remove(&mut self, key: CheckpointKey) {
        self.removals.push(key);
        self.has_changes = true;
    }

    #[inline]
    pub fn wake(&self) -> Wake {
        match self.draft {
            Some(_) => Wake::Now,
            None if self.has_changes && !self.is_writing => Wake::At(self.next_batch),
            None => Wake::Never,
        }
    }
}

impl Tables {
    /// Fills a part of the batch, if one is due, and sends it when it is complete.
    #[inline]
    pub fn write_checkpoints(&mut self, cx: &mut Context<'_>) {
        if self.checkpointer.wake().is_due(cx.now) {
            self.fill_batch(cx, CHECKPOINTS_PER_PASS);
        }
    }

    #[inline(never)]
    fn fill_batch(&mut self, cx: &mut Context<'_>, most: usize) {
        let checkpointer = &mut self.checkpointer;
        let (mut batch, first) = checkpointer.draft.take().unwrap_or_else(|| {
            (checkpointer.has_changes, checkpointer.next_batch) =
                (false, cx.now + CHECKPOINT_INTERVAL);
            Default::default()
        });
        let mut games = checkpointer.games.range_mut(first..);
        for (&id, game) in games.by_ref().take(most) {
            let table = &mut self.tables[id];
            if table.on_disk == OnDisk::Behind {
                (table.on_disk, game.is_written) = (OnDisk::Current, true);
                let key = CheckpointKey { nonce: game.nonce, seat: None };
                batch.push(key, Some(&encode_game(cx, id, table)));
            }
        }
        if let Some((&next, _)) = games.next() {
            checkpointer.draft = Some((batch, next));
            return;
        }
        mem::take(&mut checkpointer.removals).into_iter().for_each(|key| batch.push(key, None));
        let certain = self.undelivered.values_mut().filter(|it| it.in_doubt_until.is_none());
        for result in certain.filter(|result| !result.is_written) {
            result.is_written = true;
            let entry = CheckpointEntry::Result(save_undelivered(result));
            batch.push(result.key(), Some(&encode(&entry)));
        }
        if !batch.is_empty() {
            checkpointer.is_writing = true;
            cx.jobs.push(cx.now, Job::SaveCheckpoints(batch), OnReply::SaveCheckpoints);
        }
    }

    /// Sends all changes now, so that they reach the store before the next write does.
    pub fn flush_checkpoints(&mut self, cx: &mut Context<'_>) {
        // A draft may have passed a table that has changed since.
        for _ in 0..2 {
            self.fill_batch(cx, usize::MAX);
        }
    }

    /// A player's checkpoint holds their preferences too.
    pub fn note_new_preferences(&mut self, table: TableId) {
        self.checkpointer.note_change(&mut self.tables[table]);
    }

    pub fn note_batch_written(&mut self, cx: &Context<'_>) {
        self.checkpointer.is_writing =
            cx.jobs.on_replies().any(|it| matches!(it, OnReply::SaveCheckpoints));
    }

    /// The nonce under which a game that has just ended must be saved, if it has one.
    pub fn nonce(&self, id: TableId) -> Option<Nonce> {
        self.checkpointer.games.get(&id).map(|game| game.nonce)
    }

    /// Stops checkpointing a game that has ended. If it `is_saved`, the store removes the
    /// checkpoint by itself.
    pub fn stop_checkpointing(&mut self, id: TableId, is_saved: bool) {
        if let Some(game) =
            self.checkpointer.games.remove(&id).filter(|it| it.is_written && !is_saved)
        {
            self.checkpointer.remove(CheckpointKey { nonce: game.nonce, seat: None });
        }
    }

    /// Removes the checkpoint of a finished game that the store has rejected, so that it does not
    /// come back as adjourned.
    pub fn forget_unsaved(&mut self, nonce: Nonce) {
        self.checkpointer.remove(CheckpointKey { nonce, seat: None });
    }

    /// Writes every checkpoint once more as the server stops, because the clocks have run on.
    pub fn adjourn_all(&mut self, cx: &mut Context<'_>) {
        self.checkpointer.draft = None;
        let can_promise = !cx.jobs.is_store_failing();
        for &id in self.checkpointer.games.keys() {
            let table = &mut self.tables[id];
            if table.on_disk != OnDisk::Never {
                table.on_disk = OnDisk::Behind;
                for (_, player) in table.players().filter(|_| can_promise) {
                    cx.tell(player, &TableEvent::Adjourning);
                }
            }
        }
        self.fill_batch(cx, usize::MAX);
    }
}

/// Room for most entries, so that the buffer seldom grows.
const USUAL_BYTES: usize = 256;

/// A game or an undelivered result, as the store keeps it. Every later release must read what this
/// one stores. `store/kept.lock` lists all types in it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Entry")]
pub(super) enum CheckpointEntry {
    /// The ids in a game mean nothing, and its clocks are stopped.
    Game {
        table: SavedTable,
        /// There is one person for each seat that a player holds.
        people: Vec<Person>,
    },
    Result(SavedUndeliveredResult),
    /// Like `Game`, after a hint or a takeback.
    AidedGame {
        table: SavedTable,
        people: Vec<Person>,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Person {
    pub score: Score,
    pub token: Option<TokenHash>,
    /// The preferences are kept here, because a player who comes back by token is not looked up in
    /// the store.
    pub preferences: Preferences,
}

fn encode_game(cx: &Context<'_>, id: TableId, table: &Table) -> Vec<u8> {
    let mut saved = save_table(id, table, None);
    (saved.deadline, saved.watchers, saved.watchers_behind) = (None, Vec::new(), 0);
    if let (Some(terms), Some(seat), Some(left)) =
        (&mut saved.terms, table.to_move(), table.time_left(cx.now))
        && let Some(clock) = terms.clocks.get_mut(usize::from(seat))
    {
        *clock = u32::try_from(left.as_millis()).unwrap_or(u32::MAX);
    }
    let person = |(_, id): (_, PlayerId)| {
        let player = &cx.roster[id];
        Person {
            score: player.score,
            token: player.token_hash(),
            preferences: player.preferences(),
        }
    };
    let people = table.players().map(person).collect();
    encode(&match table.is_aided {
        true => CheckpointEntry::AidedGame { table: saved, people },
        false => CheckpointEntry::Game { table: saved, people },
    })
}

fn encode(entry: &CheckpointEntry) -> Vec<u8> {
    postcard::to_extend(entry, Vec::with_capacity(USUAL_BYTES)).unwrap_or_default()
}

pub(super) fn decode(contents: &[u8]) -> io::Result<CheckpointEntry> {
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
        let roots = Roots::from([("entry", lock::trace::<CheckpointEntry> as _)]);
        let layouts =
            ["tests/fixtures/kept-v1.layout.json", "tests/fixtures/kept-0.3.0.layout.json"];
        lock::assert_locked(roots, "src/store/kept.lock", &layouts);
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
        let CheckpointEntry::Game { table, people } = entry else { panic!() };
        assert_eq!((table.game.moves, table.participants[1].name.as_str()), (vec![4, 5], "Bob"));
        assert_eq!(people[1].preferences.ignored[0].as_str(), "Troll");
    }
}
