//! After a restart: the games that were kept are adjourned, and the results wait again.

use super::Tables;
use super::entries::{self, Entry, Person};
use super::keeping::GameCheckpoint;
use super::missed_result::UndeliveredResult;
use super::snapshot::{restore_missed, restore_position};
use super::table::{OnDisk, Table};
use crate::hall::context::Context;
use crate::hall::preferences;
use crate::hall::roster::PlayerState;
use crate::hall::timers::Timer;
use crate::jobs::{CheckpointKey, Checkpoints};
use crate::limits::ADJOURNED_TIME;
use crate::model::{Occupant, Participant};
use crate::snapshot::ensure;
use std::collections::BTreeSet;
use std::io;

impl Tables {
    /// Call it before anybody arrives. Nobody waits for a player who may not come back.
    /// A damaged entry stays in the store as it is, so that it can still be repaired.
    pub fn recover(
        &mut self,
        cx: &mut Context<'_>,
        kept: &Checkpoints,
        may_return: &dyn Fn(&Participant) -> bool,
    ) {
        self.adjourned_until = cx.now + ADJOURNED_TIME;
        // Games first: a batch can hold a racer's result, and the race from just before it.
        let (games, results): (Vec<_>, Vec<_>) =
            kept.entries.entries().partition(|(key, _)| key.seat.is_none());
        for (key, contents) in games.into_iter().chain(results) {
            let is_current =
                entries::decode(contents.unwrap_or_default()).and_then(|entry| match entry {
                    Entry::Game { table, people } => {
                        self.adjourn(cx, key, restore_position(table)?, people, may_return)
                    }
                    Entry::Result(saved) => {
                        self.await_return(cx, key, restore_missed(saved)?, kept)
                    }
                });
            match is_current {
                Ok(true) => {}
                Ok(false) => {
                    log::warn!("a game or result from before the restart is outdated, and removed");
                    self.keeping.remove(key);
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

    /// Gives `false` if the game is outdated: its players have left it, or one is in another.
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
        self.keeping.games.insert(table, GameCheckpoint { nonce: key.nonce, is_written: true });
        for (seat, player) in self.tables[table].players() {
            cx.roster.set_state(player, PlayerState::Seated { table, seat, game });
        }
        Ok(true)
    }

    /// Gives `false` if the result is outdated, because its player is in an adjourned game.
    fn await_return(
        &mut self,
        cx: &Context<'_>,
        key: CheckpointKey,
        missed: UndeliveredResult,
        kept: &Checkpoints,
    ) -> io::Result<bool> {
        ensure(missed.key() == key, "a result is under another's key")?;
        let saved = kept.saved.iter().find(|(nonce, ..)| *nonce == missed.nonce);
        let saved = saved
            .map(|(_, number, ratings)| (*number, ratings.get(usize::from(missed.seat)).copied()));
        let is_current = cx.roster.named(missed.owner()).is_none();
        if is_current {
            self.add_result(UndeliveredResult { saved, is_written: true, ..missed });
        }
        Ok(is_current)
    }
}
