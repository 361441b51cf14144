//! Results that wait for players who were away when their game ended.

use super::Tables;
use super::table::Table;
use crate::games::Seat;
use crate::hall::api::{End, Event};
use crate::hall::context::Context;
use crate::limits::MISSED_RESULTS;
use crate::model::{GameNumber, NameKey, Participant, PlayerId, RatingChange, TableId, Token};
use std::collections::BTreeMap;

/// At most one for a name, as nobody starts another game while away.
pub type MissedResults = BTreeMap<NameKey, Box<Missed>>;

#[derive(Debug)]
pub struct Missed {
    /// As it was at the end.
    pub table: Table,
    pub seat: Seat,
    pub end: End,
    /// A guest proves by it whose result this is. An account does by logging in.
    pub token: Option<Token>,
    pub saved: Option<(GameNumber, Option<RatingChange>)>,
    /// The lowest makes room first.
    pub number: u64,
}

impl Tables {
    /// Keeps the result of `seat`, if its player is away and can prove who they are.
    pub(super) fn keep_result(
        &mut self,
        cx: &Context<'_>,
        table: TableId,
        (seat, player): (Seat, PlayerId),
        end: End,
    ) {
        let (player, is_guest) =
            (&cx.roster[player], self.tables[table].at(seat).account.is_none());
        let token = player.token().filter(|_| is_guest);
        if player.client.is_some() || is_guest && token.is_none() {
            return;
        }
        let (table, end) = (self.tables[table].finished_copy(), End { rematch: false, ..end });
        self.last_missed += 1;
        let missed = Missed { table, seat, end, token, saved: None, number: self.last_missed };
        self.missed.insert(player.name.key(), Box::new(missed));
        if self.missed.len() > MISSED_RESULTS {
            // Half at once, so that a crowd that drops out does not pay for a scan each.
            let oldest_kept = self.last_missed - MISSED_RESULTS as u64 / 2;
            self.missed.retain(|_, missed| missed.number > oldest_kept);
        }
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

    /// Whether a result waits for the guest who had this name and token.
    pub fn has_result_for(&self, name: NameKey, token: Token) -> bool {
        self.missed.get(&name).is_some_and(|missed| missed.token == Some(token))
    }

    /// To a player who has just been welcomed, and has or had `token`.
    pub fn tell_missed(&mut self, cx: &mut Context<'_>, id: PlayerId, token: Option<Token>) {
        let Some(player) = cx.roster.get(id).filter(|_| !self.missed.is_empty()) else { return };
        let name = player.name.key();
        let is_theirs = self.missed.get(&name).is_some_and(|missed| match missed.token {
            Some(_) => missed.token == token,
            None => missed.table.at(missed.seat).account == player.account,
        });
        if let Some(missed) = is_theirs.then(|| self.missed.remove(&name)).flatten() {
            let table = missed.table.view(Some(missed.seat), cx.now);
            cx.tell(id, &Event::Missed { table, end: missed.end });
            if let Some((number, rating)) = missed.saved {
                cx.tell(id, &Event::MissedSave { number, rating });
            }
        }
    }
}
