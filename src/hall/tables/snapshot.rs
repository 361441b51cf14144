//! The tables in a reload's snapshot.

use super::Tables;
use super::keeping::KeptGame;
use super::missed_result::Missed;
use super::open_offers::Offers;
use super::table::{Audience, OnDisk, Table};
use crate::games::{Game, Outcome};
use crate::hall::api::{End, Offer};
use crate::hall::arena::Arena;
use crate::hall::context::Shared;
use crate::hall::roster::PlayerState;
use crate::hall::timers::{Timer, Timers};
use crate::jobs::KeptKey;
use crate::model::{Id, Instant, Occupant, Participant, TableId, TermsInPlay};
use crate::model::{RatingChange, TokenHash};
use crate::snapshot::v2::{kept, tables};
use crate::snapshot::{Reader, Writer, damaged, ensure, same_variants};
use std::collections::VecDeque;
use std::io;
use std::time::Duration;

same_variants!(Offer, tables::Offer: Draw, Takeback);

impl Tables {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        out.add(tables::Tables {
            last_generation: self.tables.last_generation(),
            joinable: self.joinable.iter().map(|id| id.save()).collect(),
            crowded: self.crowded.iter().map(|id| id.save()).collect(),
        });
        out.add_all(self.tables.iter().map(|(id, table)| save_table(id, table, timers)));
        let mut missed: Vec<_> = self.missed.values().collect();
        missed.sort_by_key(|missed| missed.number);
        out.add_all(missed.into_iter().map(|missed| save_missed(missed, timers)));
        self.save_keeping(out);
    }

    fn save_keeping(&self, out: &mut Writer<'_>) {
        out.add(kept::Keeping {
            next_batch: self.keeping.next_batch.millis(),
            is_writing: self.keeping.is_writing,
            removals: self.keeping.removals.iter().map(|key| (key.nonce, key.seat)).collect(),
            adjourned_until: self.adjourned_until.millis(),
        });
        out.add_all(self.keeping.games.iter().map(|(&id, &KeptGame { nonce, is_written })| {
            let is_adjourned = self.tables[id].is_adjourned;
            kept::Table { id: id.save(), nonce, is_written, is_adjourned }
        }));
    }

    /// A batch that was being filled is lost, so every game counts as changed.
    fn restore_keeping(&mut self, input: &mut Reader, shared: &mut Shared) -> io::Result<()> {
        input.each(|saved: kept::Keeping| {
            self.keeping.next_batch = Instant::from_millis(saved.next_batch);
            self.keeping.is_writing = saved.is_writing;
            self.adjourned_until = Instant::from_millis(saved.adjourned_until);
            let removals = saved.removals.into_iter().map(|(nonce, seat)| KeptKey { nonce, seat });
            removals.for_each(|key| self.keeping.remove(key));
            Ok(())
        })?;
        input.each(|kept::Table { id, nonce, is_written, is_adjourned }| {
            let id = Id::restore(id);
            ensure(self.is_running(id), "a game that is kept is not running")?;
            self.tables[id].is_adjourned = is_adjourned;
            // Even if a player can no longer come back: its entry must not go stale.
            if is_written {
                (self.tables[id].on_disk, self.keeping.has_changes) = (OnDisk::Behind, true);
            }
            self.keeping.games.insert(id, KeptGame { nonce, is_written });
            Ok(())
        })?;
        for id in self.running().collect::<Vec<_>>() {
            self.keeping.consider(id, &mut self.tables[id], &shared.roster, &mut shared.random);
        }
        Ok(())
    }

    pub fn restore(input: &mut Reader, shared: &mut Shared) -> io::Result<Tables> {
        let tables::Tables { last_generation, joinable, crowded } = input.one()?;
        let crowded = crowded.into_iter().map(Id::restore).collect();
        let mut alarms = Vec::new();
        let tables = input.all().map(|saved| {
            let saved: tables::Table = saved?;
            alarms.extend(saved.deadline.map(|deadline| (Id::restore(saved.id), deadline)));
            Ok((saved.id, restore_table(saved, shared, &crowded)?))
        });
        let tables = Arena::restore(tables, last_generation)?;
        for (id, tables::Deadline { at, is_warned }) in alarms {
            let lead = tables[id].alarm_lead(shared.rules.move_limit);
            let early = if is_warned { Duration::ZERO } else { lead };
            shared.timers.set(Timer::Flag(id), Instant::from_millis(at) - early);
        }
        let running = tables.iter().filter(|(_, table)| !table.is_over).count();
        let joinable = joinable.into_iter().map(Id::restore).collect();
        let mut restored = Tables { tables, running, joinable, crowded, ..Tables::default() };
        input.each(|saved| restore_missed(saved).map(|missed| restored.add_result(missed)))?;
        restored.restore_keeping(input, shared)?;
        let can_join = |&id: &TableId| restored.is_running(id) && !restored.tables[id].has_turns();
        ensure(restored.joinable.iter().all(can_join), "a game cannot be joined")?;
        Ok(restored)
    }
}

pub(super) fn save_table(id: TableId, table: &Table, timers: &Timers) -> tables::Table {
    let audience = table.audience.as_deref();
    tables::Table {
        id: id.save(),
        terms: table.terms.as_deref().map(TermsInPlay::save),
        took_back: table.took_back,
        offers: tables::Offers {
            open: table.offers.open().map(|(by, offer)| (by, offer.into())).collect(),
            made: table.offers.made,
        },
        game: table.game.save(table.last),
        participants: table.participants.iter().map(Participant::save).collect(),
        deadline: table.deadline.map(|at| tables::Deadline {
            at: at.millis(),
            is_warned: timers.get(Timer::Flag(id)) == Some(at),
        }),
        watchers: table.watchers().iter().map(|id| id.save()).collect(),
        watchers_behind: audience.map_or(0, |audience| audience.behind as u32),
        end: audience.and_then(|audience| audience.end).map(save_end),
    }
}

fn save_end(End { outcome, forfeit, .. }: End) -> tables::End {
    let forfeit = forfeit.map(|(seat, ending)| (seat, ending.into()));
    tables::End { outcome: outcome.map(Outcome::save), forfeit }
}

pub(super) fn save_missed(missed: &Missed, timers: &Timers) -> tables::Missed {
    let table = save_table(TableId::default(), &missed.table, timers);
    let (number, rating) = missed.saved.unzip();
    tables::Missed {
        table: tables::Table { end: Some(save_end(missed.end)), ..table },
        seat: missed.seat,
        token: missed.token.map(|token| token.0),
        nonce: missed.nonce,
        is_written: missed.is_written,
        number,
        rating: rating.flatten().map(|it| (it.before, it.after, it.provisional)),
    }
}

fn restore_end(end: tables::End) -> End {
    let forfeit = end.forfeit.map(|(seat, ending)| (seat, ending.into()));
    End { outcome: end.outcome.map(Outcome::restore), forfeit, rematch: false }
}

pub(super) fn restore_missed(saved: tables::Missed) -> io::Result<Missed> {
    let tables::Missed { seat, nonce, is_written, .. } = saved;
    let (token, end) = (saved.token.map(TokenHash), saved.table.end.map(restore_end));
    let table = restore_position(saved.table)?;
    let end = end.filter(|_| usize::from(seat) < table.participants.len());
    let end = end.ok_or_else(|| damaged("a result is nobody's"))?;
    let rating = (saved.rating).map(|(before, after, provisional)| RatingChange {
        before,
        after,
        provisional,
    });
    let saved = saved.number.map(|number| (number, rating));
    Ok(Missed { table, seat, end, token, nonce, is_written, saved, number: 0 })
}

/// All of a table that concerns nobody in the roster.
pub(super) fn restore_position(saved: tables::Table) -> io::Result<Table> {
    let (game, last) = Game::restore(saved.game, saved.participants.len())?;
    let participants = saved.participants.into_iter().map(Participant::restore);
    let mut table = Table::new(game, participants.collect::<io::Result<_>>()?);
    table.terms = saved.terms.map(TermsInPlay::restore).transpose()?.map(Box::new);
    (table.took_back, table.offers) = (saved.took_back, restore_offers(saved.offers));
    ensure(table.offers.is_empty() || table.is_for_two(), "an offer is to nobody")?;
    (table.last, table.is_over) = (last, saved.end.is_some());
    table.deadline = saved.deadline.map(|deadline| Instant::from_millis(deadline.at));
    let has_mover = table.mover().is_none_or(|(_, mover)| mover != Occupant::Gone);
    ensure(has_mover, "it is the turn of an empty seat").map(|()| table)
}

fn restore_table(
    mut saved: tables::Table,
    shared: &mut Shared,
    crowded: &VecDeque<TableId>,
) -> io::Result<Table> {
    let (id, end) = (Id::restore(saved.id), saved.end.map(restore_end));
    let (watchers, behind) = (std::mem::take(&mut saved.watchers), saved.watchers_behind as usize);
    let mut table = restore_position(saved)?;
    for (seat, player) in table.players().filter(|_| !table.is_over) {
        let seated = PlayerState::Seated { table: id, seat, game: table.game.kind() };
        shared.roster.restore_state(player.save(), seated)?;
    }

    let watch = |watcher| shared.roster.restore_state(watcher, PlayerState::Watching(id));
    let watchers: VecDeque<_> = watchers.into_iter().map(watch).collect::<io::Result<_>>()?;
    let queued = crowded.contains(&id);
    ensure(behind <= watchers.len(), "more watchers are behind than there are")?;
    if queued || table.is_over || !watchers.is_empty() {
        table.audience = Some(Box::new(Audience { watchers, behind, end, queued }));
    }
    Ok(table)
}

fn restore_offers(saved: tables::Offers) -> Offers {
    let mut offers = Offers::default();
    offers.made = saved.made;
    saved.open.into_iter().for_each(|(by, offer)| offers.set_open(by, offer.into()));
    offers
}
