//! Results that wait for players who were away when their game ended.

use super::Tables;
use super::table::Table;
use crate::games::Seat;
use crate::hall::api::{End, TableEvent};
use crate::hall::context::Context;
use crate::jobs::{CheckpointKey, Nonce};
use crate::limits::{RESULTS_IN_DOUBT, SILENCE_TIME, UNDELIVERED_RESULTS};
use crate::model::{GameNumber, Instant, Name, NameKey, Participant, PlayerId, RatingChange};
use crate::model::{TableId, Token, TokenHash};
use std::collections::BTreeMap;

/// The waiting results by owner. A name has at most one, as nobody starts a game while away.
pub type UndeliveredResults = BTreeMap<NameKey, Box<UndeliveredResult>>;

#[derive(Debug)]
pub struct UndeliveredResult {
    /// The table as it was when the game ended.
    pub table: Table,
    pub seat: Seat,
    pub end: End,
    /// A guest claims the result with this token. An account claims it by logging in.
    pub token: Option<TokenHash>,
    pub nonce: Nonce,
    /// The store has been sent a checkpoint of this result.
    pub is_written: bool,
    pub saved: Option<(GameNumber, Option<RatingChange>)>,
    /// A serial number. When too many results wait, the lowest are dropped first.
    pub number: u64,
    /// The player seemed connected, and may have got the result. It is then not stored, and lapses
    /// at this time, by which a silent connection is noticed.
    pub in_doubt_until: Option<Instant>,
}

impl UndeliveredResult {
    pub fn new(table: Table, seat: Seat, end: End, token: Option<TokenHash>, nonce: Nonce) -> Self {
        let (is_written, saved, number, in_doubt_until) = Default::default();
        Self { table, seat, end, token, nonce, is_written, saved, number, in_doubt_until }
    }

    pub(super) fn owner(&self) -> NameKey {
        self.table.at(self.seat).name.key()
    }

    pub fn key(&self) -> CheckpointKey {
        CheckpointKey { nonce: self.nonce, seat: Some(self.seat) }
    }
}

impl Tables {
    /// Keeps the result of `seat`, if its player can prove who they are on coming back.
    pub(super) fn keep_result(
        &mut self,
        cx: &mut Context<'_>,
        table: TableId,
        (seat, player): (Seat, PlayerId),
        end: End,
    ) {
        let (player, is_guest) =
            (&cx.roster[player], self.tables[table].at(seat).account.is_none());
        let in_doubt_until = player.client.map(|_| cx.now + SILENCE_TIME);
        if is_guest && !player.can_resume()
            || in_doubt_until.is_some() && !self.has_room_for_doubt(cx.now)
        {
            return;
        }
        let (token, nonce) =
            (player.token_hash().filter(|_| is_guest), self.checkpointer.nonce(table, cx.random));
        let (table, end) = (self.tables[table].finished_copy(), End { rematch: false, ..end });
        let result = UndeliveredResult::new(table, seat, end, token, nonce);
        self.add_result(UndeliveredResult { in_doubt_until, ..result });
    }

    /// Results in doubt take only room that the others can spare.
    fn has_room_for_doubt(&mut self, now: Instant) -> bool {
        if self.undelivered.len() >= RESULTS_IN_DOUBT && self.next_doubt_sweep <= now {
            self.next_doubt_sweep = now + SILENCE_TIME / 10;
            self.drop_results(|result| result.in_doubt_until.is_some_and(|until| until <= now));
        }
        self.undelivered.len() < RESULTS_IN_DOUBT
    }

    /// Settles a result in doubt. It waits for a player whose connection `is_lost` soon after the
    /// game. Any other sign from the player shows that it has arrived.
    #[inline]
    pub fn settle_doubt(&mut self, cx: &Context<'_>, id: PlayerId, is_lost: bool) {
        if self.undelivered.is_empty() || cx.roster[id].is_companion() {
            return;
        }
        let owner = cx.roster[id].name.key();
        match self.undelivered.get_mut(&owner).and_then(|result| result.in_doubt_until.take()) {
            Some(until) if is_lost && cx.now < until && cx.roster[id].seat().is_none() => {
                self.checkpointer.has_changes = true;
            }
            Some(_) => drop(self.take_result(owner)),
            None => {}
        }
    }

    pub(super) fn add_result(&mut self, result: UndeliveredResult) {
        self.last_undelivered += 1;
        self.checkpointer.has_changes |= !result.is_written && result.in_doubt_until.is_none();
        self.take_result(result.owner());
        self.undelivered.insert(
            result.owner(),
            Box::new(UndeliveredResult { number: self.last_undelivered, ..result }),
        );
        if self.undelivered.len() > UNDELIVERED_RESULTS {
            // Half are dropped at once, so that a crowd that drops out does not pay for a scan
            // each.
            let oldest_kept = self.last_undelivered - UNDELIVERED_RESULTS as u64 / 2;
            self.drop_results(|result| result.number <= oldest_kept);
        }
    }

    fn drop_results(&mut self, is_dropped: impl Fn(&UndeliveredResult) -> bool) {
        let dropped = self.undelivered.iter().filter(|(_, result)| is_dropped(result));
        for owner in dropped.map(|(&owner, _)| owner).collect::<Vec<_>>() {
            self.take_result(owner);
        }
    }

    fn take_result(&mut self, owner: NameKey) -> Option<Box<UndeliveredResult>> {
        let result = self.undelivered.remove(&owner)?;
        if result.is_written {
            self.checkpointer.remove(result.key());
        }
        Some(result)
    }

    /// Adds a saved game's number and rating change to its undelivered results. Games are saved in
    /// order, so the last save with these players is the right one.
    pub fn note_saved(
        &mut self,
        seats: &[Participant],
        number: GameNumber,
        ratings: &[RatingChange],
    ) {
        if self.undelivered.is_empty() {
            return;
        }
        let names = || seats.iter().map(|it| &it.name);
        for (seat, name) in names().enumerate() {
            if let Some(result) = self.undelivered.get_mut(&name.key())
                && result.table.participants.iter().map(|it| &it.name).eq(names())
            {
                result.saved = Some((number, ratings.get(seat).copied()));
            }
        }
    }

    /// Replaces the name of a player who has left, in the games that go on without them, and in
    /// waiting results.
    pub fn replace_name(&mut self, old: NameKey, new: &Name) {
        let is_theirs = |it: &Participant| it.occupant.player().is_none() && it.name.key() == old;
        let with_them =
            self.tables.iter().filter(|(_, table)| table.participants.iter().any(is_theirs));
        for id in with_them.map(|(id, _)| id).collect::<Vec<_>>() {
            let table = &mut self.tables[id];
            for seat in table.participants.iter_mut().filter(|it| is_theirs(it)) {
                seat.name = new.clone();
            }
            self.checkpointer.note_change(table);
        }
        self.watched.retain(|(table, _)| table.participants.iter().all(|it| it.name.key() != old));
        for result in self.undelivered.values_mut() {
            let key = result.key();
            for seat in result.table.participants.iter_mut().filter(|it| it.name.key() == old) {
                seat.name = new.clone();
                // The stored entry goes even if the result is delivered before it is written anew.
                if std::mem::take(&mut result.is_written) {
                    self.checkpointer.remove(key);
                }
            }
        }
        // An account's result follows it to its new name. One with a token is a namesake's.
        if let Some(own) = self.take_result(old)
            && own.token.is_none()
            && *new != Name::forgotten()
        {
            self.add_result(*own);
        }
    }

    /// The name of the guest who had this name and token, if a result waits for them.
    pub fn owner_of_result(&self, name: NameKey, token: Token) -> Option<Name> {
        let result = self.undelivered.get(&name).filter(|it| it.token == Some(token.hash()))?;
        Some(result.table.at(result.seat).name.clone())
    }

    /// Delivers the waiting result, if any, to a player who has just been welcomed.
    pub fn deliver_result(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        let Some(player) = cx.roster.get(id).filter(|_| !self.undelivered.is_empty()) else {
            return;
        };
        let name = player.name.key();
        let current = self
            .undelivered
            .get(&name)
            .filter(|it| it.in_doubt_until.is_none_or(|until| cx.now < until));
        let is_theirs = current.is_some_and(|result| match result.token {
            Some(_) => result.token == player.token_hash(),
            None => result.table.at(result.seat).account == player.account,
        });
        if let Some(result) = is_theirs.then(|| self.take_result(name)).flatten() {
            let table = result.table.view(Some(result.seat), cx.now);
            cx.tell(id, &TableEvent::UndeliveredResult { table, end: result.end });
            if let Some((number, rating)) = result.saved {
                cx.tell(id, &TableEvent::UndeliveredSave { number, rating });
            }
        }
    }
}
