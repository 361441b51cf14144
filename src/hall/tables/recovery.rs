//! After a restart: the games that were kept are adjourned, and the results wait again.

use super::Tables;
use super::keeping::KeptGame;
use super::missed_result::Missed;
use super::snapshot::{restore_missed, restore_position};
use super::table::{OnDisk, Table};
use crate::hall::context::Context;
use crate::hall::preferences;
use crate::hall::roster::PlayerState;
use crate::hall::timers::Timer;
use crate::jobs::{Kept, KeptKey};
use crate::limits::ADJOURNED_TIME;
use crate::model::{Occupant, Participant, Preferences, TokenHash};
use crate::snapshot::v2::kept::{Entry, Person};
use std::collections::BTreeSet;

impl Tables {
    /// Call it before anybody arrives. Nobody waits for a player who may not come back.
    pub fn recover(
        &mut self,
        cx: &mut Context<'_>,
        kept: &Kept,
        may_return: &dyn Fn(&Participant) -> bool,
    ) {
        self.adjourned_until = cx.now + ADJOURNED_TIME;
        // Games first: a batch can hold a racer's result, and the race from just before it.
        let (games, results): (Vec<_>, Vec<_>) =
            kept.entries.entries().partition(|(key, _)| key.seat.is_none());
        for (key, contents) in games.into_iter().chain(results) {
            let recovered = match postcard::from_bytes(contents.unwrap_or_default()) {
                Ok(Entry::Game { table, people }) => restore_position(table)
                    .is_ok_and(|table| self.adjourn(cx, key, table, people, may_return)),
                Ok(Entry::Result(saved)) => restore_missed(saved)
                    .is_ok_and(|missed| missed.key() == key && self.await_return(cx, missed, kept)),
                Err(_) => false,
            };
            if !recovered {
                log::warn!("a game or result from before the restart is damaged or outdated");
                self.keeping.remove(key);
            }
        }
        if self.running > 0 {
            log::info!("adjourned games that wait for their players: {}", self.running);
        }
    }

    /// Gives whether the game is sound, and none of its players is in another.
    fn adjourn(
        &mut self,
        cx: &mut Context<'_>,
        key: KeptKey,
        mut table: Table,
        people: Vec<Person>,
        may_return: &dyn Fn(&Participant) -> bool,
    ) -> bool {
        let seats: Vec<_> = table.players().map(|(seat, _)| seat).collect();
        let names = seats.iter().map(|&seat| table.at(seat).name.key());
        let free: BTreeSet<_> = names.filter(|&name| cx.roster.named(name).is_none()).collect();
        let are_all_free = free.len() == seats.len() && people.len() == seats.len();
        if !are_all_free || !can_go_on(&table) {
            return false;
        }
        for (seat, Person { score, token, preferences }) in seats.into_iter().zip(people) {
            let participant = &mut table.participants[usize::from(seat)];
            let player = cx.roster.add_away(participant, score.into(), token.map(TokenHash));
            participant.occupant = Occupant::Player(player);
            preferences::load(cx, player, Preferences::restore(preferences).unwrap_or_default());
            let due = if may_return(participant) { self.adjourned_until } else { cx.now };
            cx.timers.set(Timer::ComeBack(player), due);
        }
        (table.is_adjourned, table.on_disk, table.deadline) = (true, OnDisk::Current, None);
        let (game, table) = (table.game.kind(), self.open(cx, table));
        self.keeping.games.insert(table, KeptGame { nonce: key.nonce, is_written: true });
        for (seat, player) in self.tables[table].players() {
            cx.roster.set_state(player, PlayerState::Seated { table, seat, game });
        }
        true
    }

    fn await_return(&mut self, cx: &Context<'_>, missed: Missed, kept: &Kept) -> bool {
        let saved = kept.saved.iter().find(|(nonce, ..)| *nonce == missed.nonce);
        let saved = saved
            .map(|(_, number, ratings)| (*number, ratings.get(usize::from(missed.seat)).copied()));
        let is_current = cx.roster.named(missed.owner()).is_none();
        if is_current {
            self.add_result(Missed { saved, is_written: true, ..missed });
        }
        is_current
    }
}

fn can_go_on(table: &Table) -> bool {
    let has_company = table.players().count() > 0 && table.taken_seats().count() >= 2;
    has_company && table.to_move().is_some() && table.game.outcome().is_none()
}
