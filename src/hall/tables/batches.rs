//! Keeping games on disk as they go. A move only marks its table; once a second the marked tables
//! go to the store in one batch, which is one sync.
//!
//! A game is kept and saved under the same nonce. The store drops the one in the transaction in
//! which it takes the other, so no game is ever both finished and adjourned.

use super::table::OnDisk;
use super::{Tables, entries};
use crate::hall::api::TableEvent;
use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{CheckpointKey, Job, Nonce};
use crate::limits::{CHECKPOINT_INTERVAL, CHECKPOINTS_PER_PASS};
use crate::model::TableId;
use std::mem;

impl Tables {
    /// Fills a part of the batch, if one is due, and sends it when it is complete.
    #[inline]
    pub fn write_checkpoints(&mut self, cx: &mut Context<'_>) {
        if self.keeping.wake().is_due(cx.now) {
            self.fill_batch(cx, CHECKPOINTS_PER_PASS);
        }
    }

    #[inline(never)]
    fn fill_batch(&mut self, cx: &mut Context<'_>, most: usize) {
        let keeping = &mut self.keeping;
        let (mut batch, first) = keeping.draft.take().unwrap_or_else(|| {
            (keeping.has_changes, keeping.next_batch) = (false, cx.now + CHECKPOINT_INTERVAL);
            Default::default()
        });
        let mut games = keeping.games.range_mut(first..);
        for (&id, game) in games.by_ref().take(most) {
            let table = &mut self.tables[id];
            if table.on_disk == OnDisk::Behind {
                (table.on_disk, game.is_written) = (OnDisk::Current, true);
                let key = CheckpointKey { nonce: game.nonce, seat: None };
                batch.push(key, Some(&entries::of_game(cx, id, table)));
            }
        }
        if let Some((&next, _)) = games.next() {
            keeping.draft = Some((batch, next));
            return;
        }
        mem::take(&mut keeping.removals).into_iter().for_each(|key| batch.push(key, None));
        for missed in self.missed.values_mut().filter(|missed| !missed.is_written) {
            missed.is_written = true;
            batch.push(missed.key(), Some(&entries::of_result(cx, missed)));
        }
        if !batch.is_empty() {
            keeping.is_writing = true;
            cx.jobs.push(cx.now, Job::SaveCheckpoints(batch), OnReply::SaveCheckpoints);
        }
    }

    pub fn note_batch_written(&mut self) {
        self.keeping.is_writing = false;
    }

    /// The nonce under which a game that has just ended must be saved, if it has one.
    pub fn nonce(&self, id: TableId) -> Option<Nonce> {
        self.keeping.games.get(&id).map(|game| game.nonce)
    }

    /// The game has ended. If it `is_saved`, the store removes its entry unasked.
    pub fn stop_checkpointing(&mut self, id: TableId, is_saved: bool) {
        if let Some(game) = self.keeping.games.remove(&id).filter(|it| it.is_written && !is_saved) {
            self.keeping.remove(CheckpointKey { nonce: game.nonce, seat: None });
        }
    }

    /// The store will never take this finished game, which must not come back as adjourned.
    pub fn forget_unsaved(&mut self, nonce: Nonce) {
        self.keeping.remove(CheckpointKey { nonce, seat: None });
    }

    /// The server stops. Every kept game is written once more, for its clock has run on.
    pub fn adjourn_all(&mut self, cx: &mut Context<'_>) {
        self.keeping.draft = None;
        let can_promise = !cx.jobs.is_store_failing();
        for &id in self.keeping.games.keys() {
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
