//! Which games are kept on disk, and how far the store has got with them.

use super::table::{OnDisk, Table};
use crate::hall::random::Random;
use crate::hall::roster::Roster;
use crate::jobs::{Batch, CheckpointKey, Nonce};
use crate::model::{Instant, TableId, Wake};
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Checkpointer {
    /// The running games that are kept, or of which a result waits.
    pub games: BTreeMap<TableId, GameCheckpoint>,
    pub removals: Vec<CheckpointKey>,
    pub has_changes: bool,
    pub next_batch: Instant,
    /// One batch at a time, so that what waits for a slow disk cannot grow.
    pub is_writing: bool,
    /// A batch that takes several passes to fill, and the table with which it goes on.
    pub draft: Option<(Batch, TableId)>,
}

#[derive(Clone, Copy, Debug)]
pub struct GameCheckpoint {
    pub nonce: Nonce,
    /// The store may have an entry for it.
    pub is_written: bool,
}

impl Checkpointer {
    /// Keeps the game from now on, if all of its people can come back.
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
