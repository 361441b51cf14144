//! The tables in a reload's snapshot.

use super::Tables;
use super::checkpoints::GameCheckpoint;
use super::table::{Audience, OnDisk, Table};
use super::undelivered::UndeliveredResult;
use crate::games::{Game, SavedGame, Seat};
use crate::hall::api::{End, Offer, Offers};
use crate::hall::context::Shared;
use crate::hall::roster::PlayerState;
use crate::hall::slots::Slots;
use crate::hall::timers::{Timer, Timers};
use crate::jobs::{CheckpointKey, Nonce};
use crate::model::{GameNumber, Instant, Occupant, Participant, PlayerId, RatingChange, TableId};
use crate::model::{TermsInPlay, TokenHash};
use crate::snapshot::{Reader, Writer, damaged, ensure, records};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::io;
use std::time::Duration;

records!(
    SavedTables = "tables",
    SavedTable = "tables.table",
    AidedTable = "tables.aided",
    SavedUndeliveredResult = "tables.missed",
    WatchedResult = "tables.watched",
    SavedCheckpointer = "kept",
    CheckpointedTable = "kept.table",
);

#[derive(Serialize, Deserialize)]
struct SavedTables {
    last_generation: u32,
    joinable: Vec<TableId>,
    crowded: VecDeque<TableId>,
}

/// Tables are saved in the order of their slots. The store's entries hold this type too.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedTable {
    id: TableId,
    /// Standard terms are saved as `None`.
    pub terms: Option<Box<TermsInPlay>>,
    pub game: SavedGame,
    took_back: bool,
    offers: SavedOffers,
    pub participants: Vec<Participant>,
    pub deadline: Option<SavedDeadline>,
    /// Watchers are in the order in which they are told.
    pub watchers: Vec<PlayerId>,
    /// How many watchers at the front of the list have not seen the latest move.
    pub watchers_behind: u32,
    /// Once the game is over, its participants are elsewhere or gone.
    end: Option<End>,
}

/// A game in which a hint or a takeback has been used.
#[derive(Serialize, Deserialize)]
struct AidedTable(TableId);

#[derive(Serialize, Deserialize)]
struct SavedOffers {
    open: Vec<(Seat, Offer)>,
    made: [u8; 2],
}

/// The moment at which the player to move loses on time.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct SavedDeadline {
    at: Instant,
    is_warned: bool,
}

/// A result that waits for a player who was away. The oldest is saved first.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedUndeliveredResult {
    /// The table has an `end`, and its id means nothing.
    table: SavedTable,
    seat: Seat,
    token: Option<TokenHash>,
    nonce: Nonce,
    is_written: bool,
    number: Option<GameNumber>,
    rating: Option<RatingChange>,
}

/// A game that has had a watcher. The oldest is saved first.
#[derive(Serialize, Deserialize)]
struct WatchedResult {
    /// The table has an `end`, and its id means nothing.
    table: SavedTable,
}

#[derive(Serialize, Deserialize)]
struct SavedCheckpointer {
    next_batch: Instant,
    is_writing: bool,
    removals: Vec<CheckpointKey>,
    adjourned_until: Instant,
}

/// A running game that has been given its nonce.
#[derive(Serialize, Deserialize)]
struct CheckpointedTable {
    id: TableId,
    nonce: Nonce,
    is_written: bool,
    is_adjourned: bool,
}

impl Tables {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        out.add(SavedTables {
            last_generation: self.tables.last_generation(),
            joinable: self.joinable.clone(),
            crowded: self.crowded.clone(),
        });
        out.add_all(
            self.tables
                .iter()
                .map(|(id, table)| save_table(id, table, timers.get(Timer::Flag(id)))),
        );
        out.add_all(self.running().filter(|&id| self.is_aided(id)).map(AidedTable));
        let mut results: Vec<_> =
            self.undelivered.values().filter(|it| it.in_doubt_until.is_none()).collect();
        results.sort_by_key(|result| result.number);
        out.add_all(results.into_iter().map(|result| save_undelivered(result)));
        out.add_all(
            self.watched.iter().map(|(it, end)| WatchedResult { table: save_ended(it, *end) }),
        );
        self.save_checkpointer(out);
    }

    fn save_checkpointer(&self, out: &mut Writer<'_>) {
        out.add(SavedCheckpointer {
            next_batch: self.checkpointer.next_batch,
            is_writing: self.checkpointer.is_writing,
            removals: self.checkpointer.removals.clone(),
            adjourned_until: self.adjourned_until,
        });
        out.add_all(self.checkpointer.games.iter().map(
            |(&id, &GameCheckpoint { nonce, is_written })| {
                let is_adjourned = self.tables[id].is_adjourned;
                CheckpointedTable { id, nonce, is_written, is_adjourned }
            },
        ));
    }

    /// A batch that was being filled is lost, so every game counts as changed.
    fn restore_checkpointer(&mut self, input: &mut Reader, shared: &mut Shared) -> io::Result<()> {
        input.each(|saved: SavedCheckpointer| {
            self.checkpointer.next_batch = saved.next_batch;
            self.checkpointer.is_writing = saved.is_writing;
            self.adjourned_until = saved.adjourned_until;
            saved.removals.into_iter().for_each(|key| self.checkpointer.remove(key));
            Ok(())
        })?;
        input.each(|CheckpointedTable { id, nonce, is_written, is_adjourned }| {
            ensure(self.is_running(id), "a game that is kept is not running")?;
            self.tables[id].is_adjourned = is_adjourned;
            // A written checkpoint must not go stale, even if a player can no longer come back.
            if is_written {
                (self.tables[id].on_disk, self.checkpointer.has_changes) = (OnDisk::Behind, true);
            }
            self.checkpointer.games.insert(id, GameCheckpoint { nonce, is_written });
            Ok(())
        })?;
        for id in self.running().collect::<Vec<_>>() {
            self.checkpointer.consider(
                id,
                &mut self.tables[id],
                &shared.roster,
                &mut shared.random,
            );
        }
        Ok(())
    }

    pub fn restore(input: &mut Reader, shared: &mut Shared) -> io::Result<Tables> {
        let SavedTables { last_generation, joinable, crowded } = input.one()?;
        let mut alarms = Vec::new();
        let tables = input.all().map(|saved| {
            let saved: SavedTable = saved?;
            alarms.extend(saved.deadline.map(|deadline| (saved.id, deadline)));
            Ok((saved.id, restore_table(saved, shared, &crowded)?))
        });
        let mut tables = Slots::restore(tables, last_generation)?;
        for (id, SavedDeadline { at, is_warned }) in alarms {
            // The previous release also limited the moves against the computer.
            if tables[id].allowance(tables[id].move_limit(&shared.rules)).is_none() {
                tables[id].deadline = None;
                continue;
            }
            let lead = tables[id].alarm_lead(shared.rules.move_limit);
            let early = if is_warned { Duration::ZERO } else { lead };
            shared.timers.set(Timer::Flag(id), at - early);
        }
        let running = tables.iter().filter(|(_, table)| !table.is_over).count();
        let mut restored = Tables { tables, running, joinable, crowded, ..Tables::default() };
        input.each(|AidedTable(id)| {
            ensure(restored.is_running(id), "a game with help is not running")?;
            restored.tables[id].is_aided = true;
            Ok(())
        })?;
        input.each(|saved| restore_undelivered(saved).map(|result| restored.add_result(result)))?;
        input.each(|WatchedResult { table }| {
            let end = table.end.ok_or_else(|| damaged("a watched game has no end"))?;
            restore_position(table).map(|table| restored.watched.push_back((table, end)))
        })?;
        restored.restore_checkpointer(input, shared)?;
        let can_join = |&id: &TableId| restored.is_running(id) && !restored.tables[id].has_turns();
        ensure(restored.joinable.iter().all(can_join), "a game cannot be joined")?;
        Ok(restored)
    }
}

/// `alarm` is the time of the table's timer, which is the deadline once the mover has been warned.
pub(super) fn save_table(id: TableId, table: &Table, alarm: Option<Instant>) -> SavedTable {
    let audience = table.audience.as_deref();
    SavedTable {
        id,
        terms: table.terms.clone(),
        took_back: table.took_back,
        offers: SavedOffers { open: table.offers.open().collect(), made: table.offers.made },
        game: table.game.save(table.last),
        participants: table.participants.to_vec(),
        deadline: table.deadline.map(|at| SavedDeadline { at, is_warned: alarm == Some(at) }),
        watchers: table.watchers().iter().copied().collect(),
        watchers_behind: audience.map_or(0, |audience| audience.behind as u32),
        end: audience.and_then(|audience| audience.end),
    }
}

fn save_ended(table: &Table, end: End) -> SavedTable {
    SavedTable { end: Some(end), ..save_table(TableId::default(), table, None) }
}

pub(super) fn save_undelivered(result: &UndeliveredResult) -> SavedUndeliveredResult {
    let (number, rating) = result.saved.unzip();
    SavedUndeliveredResult {
        table: save_ended(&result.table, result.end),
        seat: result.seat,
        token: result.token,
        nonce: result.nonce,
        is_written: result.is_written,
        number,
        rating: rating.flatten(),
    }
}

pub(super) fn restore_undelivered(saved: SavedUndeliveredResult) -> io::Result<UndeliveredResult> {
    let SavedUndeliveredResult { seat, nonce, is_written, .. } = saved;
    let (token, end) = (saved.token, saved.table.end);
    let table = restore_position(saved.table)?;
    let end = end.filter(|_| usize::from(seat) < table.participants.len());
    let end = end.ok_or_else(|| damaged("a result is nobody's"))?;
    let saved = saved.number.map(|number| (number, saved.rating));
    let result = UndeliveredResult::new(table, seat, end, token, nonce);
    Ok(UndeliveredResult { is_written, saved, ..result })
}

/// Restores the parts of a table that do not depend on the roster.
pub(super) fn restore_position(saved: SavedTable) -> io::Result<Table> {
    let (game, last) = Game::restore(saved.game, saved.participants.len())?;
    let mut table = Table::new(game, saved.participants.into_iter().collect());
    table.terms = saved.terms;
    (table.took_back, table.offers) = (saved.took_back, restore_offers(saved.offers));
    let is_for_two = table.view(None, Instant::default()).is_for_two();
    ensure(table.offers.is_empty() || is_for_two, "an offer is to nobody")?;
    (table.last, table.is_over) = (last, saved.end.is_some());
    table.deadline = saved.deadline.map(|deadline| deadline.at);
    let has_mover = table.mover().is_none_or(|(_, mover)| mover != Occupant::Gone);
    ensure(has_mover, "it is the turn of an empty seat").map(|()| table)
}

fn restore_table(
    mut saved: SavedTable,
    shared: &mut Shared,
    crowded: &VecDeque<TableId>,
) -> io::Result<Table> {
    let (id, end) = (saved.id, saved.end);
    let (watchers, behind) = (std::mem::take(&mut saved.watchers), saved.watchers_behind as usize);
    let mut table = restore_position(saved)?;
    for (seat, player) in table.players().filter(|_| !table.is_over) {
        let seated = PlayerState::Seated { table: id, seat, game: table.game.kind() };
        shared.roster.restore_state(player, seated)?;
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

fn restore_offers(saved: SavedOffers) -> Offers {
    let mut offers = Offers::default();
    offers.made = saved.made;
    saved.open.into_iter().for_each(|(by, offer)| offers.set_open(by, offer));
    offers
}
