//! Adjourned games, which are recovered from their checkpoints after a restart, or wait for a login
//! with a new password. Their clocks stand still until all of their players are back.

use super::Tables;
use super::checkpoints::{self, CheckpointEntry, GameCheckpoint, Person};
use super::snapshot::{restore_position, restore_undelivered};
use super::table::{OnDisk, Table};
use super::undelivered::UndeliveredResult;
use crate::games::Seat;
use crate::hall::api::{End, TableEvent};
use crate::hall::context::Context;
use crate::hall::preferences;
use crate::hall::roster::PlayerState;
use crate::hall::timers::Timer;
use crate::jobs::{CheckpointKey, Checkpoints};
use crate::limits::{ADJOURNED_TIME, COME_BACK_TIME};
use crate::model::{Ending, Instant, Occupant, Participant, PlayerId, TableId};
use crate::snapshot::ensure;
use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

impl Tables {
    /// Turns checkpoints into adjourned games and undelivered results. Call it before anybody
    /// arrives. Nobody waits for a player who may not come back. A damaged entry stays in the store
    /// as it is, so that it can still be repaired.
    pub fn recover(
        &mut self,
        cx: &mut Context<'_>,
        stored: &Checkpoints,
        may_return: &dyn Fn(&Participant) -> bool,
    ) {
        self.adjourned_until = cx.now + ADJOURNED_TIME;
        // Games go first, because a batch can hold a racer's result, and the race from just before
        // it.
        let (games, results): (Vec<_>, Vec<_>) =
            stored.entries.entries().partition(|(key, _)| key.seat.is_none());
        for (key, contents) in games.into_iter().chain(results) {
            let is_current =
                checkpoints::decode(contents.unwrap_or_default()).and_then(|entry| match entry {
                    CheckpointEntry::Game { table, people } => {
                        self.adjourn(cx, key, restore_position(table)?, people, may_return)
                    }
                    CheckpointEntry::AidedGame { table, people } => {
                        let table = Table { is_aided: true, ..restore_position(table)? };
                        self.adjourn(cx, key, table, people, may_return)
                    }
                    CheckpointEntry::Result(saved) => {
                        self.recover_result(cx, key, restore_undelivered(saved)?, stored)
                    }
                });
            match is_current {
                Ok(true) => {}
                Ok(false) => {
                    log::warn!("a game or result from before the restart is outdated, and removed");
                    self.checkpointer.remove(key);
                }
                Err(error) => log::error!(
                    "a game or result from before the restart cannot be taken up, and stays in the \
                     table kept with the nonce {}: {error}",
                    key.nonce.cast_signed()
                ),
            }
        }
        if self.running > 0 {
            log::info!("adjourned games that wait for their players: {}", self.running);
        }
    }

    /// Seats a recovered game. Returns `false` if the game is outdated: its players have left it,
    /// or one is in another.
    fn adjourn(
        &mut self,
        cx: &mut Context<'_>,
        key: CheckpointKey,
        mut table: Table,
        people: Vec<Person>,
        may_return: &dyn Fn(&Participant) -> bool,
    ) -> io::Result<bool> {
        let seats: Vec<_> = table.players().map(|(seat, _)| seat).collect();
        let names = seats.iter().map(|&seat| table.at(seat).name.key());
        let free: BTreeSet<_> = names.filter(|&name| cx.roster.named(name).is_none()).collect();
        let is_one_for_each = people.len() == seats.len();
        ensure(key.seat.is_none() && is_one_for_each, "a game does not match its players")?;
        if free.len() < seats.len() || seats.is_empty() || table.taken_seats().count() < 2 {
            return Ok(false);
        }
        ensure(table.to_move().is_some() && table.game.outcome().is_none(), "a game cannot go on")?;
        for (seat, Person { score, token, preferences }) in seats.into_iter().zip(people) {
            let participant = &mut table.participants[usize::from(seat)];
            let player = cx.roster.add_away(participant, score, token);
            participant.occupant = Occupant::Player(player);
            preferences::load(cx, player, preferences);
            let due = if may_return(participant) { self.adjourned_until } else { cx.now };
            cx.timers.set(Timer::ComeBack(player), due);
        }
        (table.is_adjourned, table.on_disk, table.deadline) = (true, OnDisk::Current, None);
        let (game, table) = (table.game.kind(), self.open(cx, table));
        self.checkpointer
            .games
            .insert(table, GameCheckpoint { nonce: key.nonce, is_written: true });
        for (seat, player) in self.tables[table].players() {
            cx.roster.set_state(player, PlayerState::Seated { table, seat, game });
        }
        Ok(true)
    }

    /// Keeps a recovered result. Returns `false` if the result is outdated, because its player is
    /// in an adjourned game.
    fn recover_result(
        &mut self,
        cx: &Context<'_>,
        key: CheckpointKey,
        result: UndeliveredResult,
        stored: &Checkpoints,
    ) -> io::Result<bool> {
        ensure(result.key() == key, "a result is under another's key")?;
        let saved = stored.saved.iter().find(|(nonce, ..)| *nonce == result.nonce);
        let saved = saved
            .map(|(_, number, ratings)| (*number, ratings.get(usize::from(result.seat)).copied()));
        let is_current = cx.roster.named(result.owner()).is_none();
        if is_current {
            self.add_result(UndeliveredResult { saved, is_written: true, ..result });
        }
        Ok(is_current)
    }

    /// Shows the game to a player who has just been welcomed back, and may have a new token.
    pub fn show_on_return(&mut self, cx: &mut Context<'_>, id: PlayerId, table: TableId) {
        self.checkpointer.note_change(&mut self.tables[table]);
        // With a token, this player may be the last who could not come back.
        self.checkpointer.consider(table, &mut self.tables[table], cx.roster, cx.random);
        if !self.continue_if_complete(cx, table) {
            self.show_board(cx, id);
            self.show_absent(cx, id, table);
        }
    }

    /// Continues an adjourned game if all its players are back. Returns whether it did.
    fn continue_if_complete(&mut self, cx: &mut Context<'_>, id: TableId) -> bool {
        let table = &mut self.tables[id];
        if !table.is_adjourned || table.players().any(|(_, it)| cx.roster[it].client.is_none()) {
            return false;
        }
        table.is_adjourned = false;
        self.restart_clock(cx, id);
        self.show_players(cx, id, TableEvent::Shown);
        self.show_players(cx, id, |_| TableEvent::Continued);
        self.show_watchers(cx, id, None);
        self.prompt_computer(cx, id);
        true
    }

    /// Adjourns the game of a player whose password has been reset, until they log in again.
    pub fn await_login(&mut self, cx: &mut Context<'_>, player: PlayerId) {
        let Some((id, seat)) = cx.roster[player].seat() else { return };
        self.keep_seat(cx, player, (id, seat), ADJOURNED_TIME);
        self.dismiss_computer(cx, id);
        self.checkpointer.nonce(id, cx.random);
        cx.timers.clear(Timer::Flag(id));
        let table = &mut self.tables[id];
        table.stop_clock(cx.now);
        (table.is_adjourned, table.deadline) = (true, None);
    }

    /// How long a player who loses the connection now has to come back to this table.
    pub fn time_to_come_back(&self, id: TableId, now: Instant) -> Duration {
        let until = if self.tables[id].is_adjourned { self.adjourned_until } else { now };
        now.until(until) + COME_BACK_TIME
    }

    /// Handles a seat that was vacated in an adjourned game. Nobody wins by that, unless a player
    /// walks out of a tournament game.
    pub(super) fn leave_adjourned(
        &mut self,
        cx: &mut Context<'_>,
        id: TableId,
        seat: Seat,
        how: Ending,
    ) -> End {
        if how == Ending::Disconnected {
            return self.finish(cx, id, None, Some((seat, Ending::Abandoned)));
        } else if self.tables[id].tournament().is_some() {
            // A void game would be replayed, and leaving must be no way out of a bad position.
            return self.forfeit(cx, id, seat, how);
        } else if self.tables[id].taken_seats().count() < 2 {
            return self.finish(cx, id, None, Some((seat, Ending::Aborted)));
        }
        let end = self.forfeit(cx, id, seat, how);
        self.continue_if_complete(cx, id);
        end
    }
}
