//! Results that wait for players who were away when their game ended.

use super::Tables;
use super::missed_result::UndeliveredResult;
use crate::games::Seat;
use crate::hall::api::{End, TableEvent};
use crate::hall::context::Context;
use crate::limits::UNDELIVERED_RESULTS;
use crate::model::{
    GameNumber, Name, NameKey, Participant, PlayerId, RatingChange, TableId, Token,
};

impl Tables {
    /// Keeps the result of `seat`, if its player is away and can prove who they are.
    pub(super) fn keep_result(
        &mut self,
        cx: &mut Context<'_>,
        table: TableId,
        (seat, player): (Seat, PlayerId),
        end: End,
    ) {
        let (player, is_guest) =
            (&cx.roster[player], self.tables[table].at(seat).account.is_none());
        if player.client.is_some() || is_guest && !player.can_resume() {
            return;
        }
        let (token, nonce) =
            (player.token_hash().filter(|_| is_guest), self.keeping.nonce(table, cx.random));
        let (table, end) = (self.tables[table].finished_copy(), End { rematch: false, ..end });
        let (is_written, saved) = (false, None);
        self.add_result(UndeliveredResult {
            table,
            seat,
            end,
            token,
            nonce,
            is_written,
            saved,
            number: 0,
        });
    }

    pub(super) fn add_result(&mut self, missed: UndeliveredResult) {
        self.last_missed += 1;
        self.keeping.has_changes |= !missed.is_written;
        self.take_result(missed.owner());
        self.missed.insert(
            missed.owner(),
            Box::new(UndeliveredResult { number: self.last_missed, ..missed }),
        );
        if self.missed.len() > UNDELIVERED_RESULTS {
            // Half at once, so that a crowd that drops out does not pay for a scan each.
            let oldest_kept = self.last_missed - UNDELIVERED_RESULTS as u64 / 2;
            self.drop_results(|missed| missed.number <= oldest_kept);
        }
    }

    fn drop_results(&mut self, is_dropped: impl Fn(&UndeliveredResult) -> bool) {
        let dropped = self.missed.iter().filter(|(_, missed)| is_dropped(missed));
        for owner in dropped.map(|(&owner, _)| owner).collect::<Vec<_>>() {
            self.take_result(owner);
        }
    }

    fn take_result(&mut self, owner: NameKey) -> Option<Box<UndeliveredResult>> {
        let missed = self.missed.remove(&owner)?;
        if missed.is_written {
            self.keeping.remove(missed.key());
        }
        Some(missed)
    }

    /// A game is on disk. Games are saved in order, so the last such news is of the missed one.
    pub fn note_saved(
        &mut self,
        seats: &[Participant],
        number: GameNumber,
        ratings: &[RatingChange],
    ) {
        if self.missed.is_empty() {
            return;
        }
        for (seat, participant) in seats.iter().enumerate() {
            if let Some(missed) = self.missed.get_mut(&participant.name.key())
                && missed
                    .table
                    .participants
                    .iter()
                    .map(|it| it.name.as_str())
                    .eq(seats.iter().map(|it| it.name.as_str()))
            {
                missed.saved = Some((number, ratings.get(seat).copied()));
            }
        }
    }

    /// For somebody who has left: in the games that go on without them, and in waiting results.
    pub fn replace_name(&mut self, old: NameKey, new: &Name) {
        let is_theirs = |it: &Participant| it.occupant.player().is_none() && it.name.key() == old;
        let with_them =
            self.tables.iter().filter(|(_, table)| table.participants.iter().any(is_theirs));
        for id in with_them.map(|(id, _)| id).collect::<Vec<_>>() {
            let table = &mut self.tables[id];
            table
                .participants
                .iter_mut()
                .filter(|it| is_theirs(it))
                .for_each(|it| it.name = new.clone());
            self.keeping.note_change(table);
        }
        self.take_result(old);
        for missed in self.missed.values_mut() {
            for seat in missed.table.participants.iter_mut().filter(|it| it.name.key() == old) {
                (seat.name, missed.is_written, self.keeping.has_changes) =
                    (new.clone(), false, true);
            }
        }
    }

    /// Whether a result waits for the guest who had this name and token.
    pub fn has_result_for(&self, name: NameKey, token: Token) -> bool {
        self.missed.get(&name).is_some_and(|missed| missed.token == Some(token.hash()))
    }

    /// To a player who has just been welcomed, and has or had `token`.
    pub fn deliver_result(&mut self, cx: &mut Context<'_>, id: PlayerId, token: Option<Token>) {
        let Some(player) = cx.roster.get(id).filter(|_| !self.missed.is_empty()) else { return };
        let name = player.name.key();
        let is_theirs = self.missed.get(&name).is_some_and(|missed| match missed.token {
            Some(_) => missed.token == token.map(Token::hash),
            None => missed.table.at(missed.seat).account == player.account,
        });
        if let Some(missed) = is_theirs.then(|| self.take_result(name)).flatten() {
            let table = missed.table.view(Some(missed.seat), cx.now);
            cx.tell(id, &TableEvent::UndeliveredResult { table, end: missed.end });
            if let Some((number, rating)) = missed.saved {
                cx.tell(id, &TableEvent::UndeliveredSave { number, rating });
            }
        }
    }
}
