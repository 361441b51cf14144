//! A game from before a restart. Its clocks stand still until all of its players are back.

use super::Tables;
use crate::games::Seat;
use crate::hall::api::{End, TableEvent};
use crate::hall::context::Context;
use crate::limits::COME_BACK_TIME;
use crate::model::{Ending, Instant, PlayerId, TableId};
use std::time::Duration;

impl Tables {
    /// Shows the game to a player who has just been welcomed back, and may have a new token.
    pub fn show_on_return(&mut self, cx: &mut Context<'_>, id: PlayerId, table: TableId) {
        self.keeping.note_change(&mut self.tables[table]);
        // With a token, this player may be the last who could not come back.
        self.keeping.consider(table, &mut self.tables[table], cx.roster, cx.random);
        if !self.continue_if_complete(cx, table) {
            self.show_board(cx, id);
            self.show_absent(cx, id, table);
        }
    }

    /// Gives whether the game was adjourned, and goes on now.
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

    /// For a player who loses the connection now.
    pub fn time_to_come_back(&self, id: TableId, now: Instant) -> Duration {
        let until = if self.tables[id].is_adjourned { self.adjourned_until } else { now };
        now.until(until) + COME_BACK_TIME
    }

    /// The seat has been vacated. Nobody wins by that while the game is adjourned.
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
            // It would be played again, which is no way out of a bad position.
            return self.forfeit(cx, id, seat, how);
        } else if self.tables[id].taken_seats().count() < 2 {
            return self.finish(cx, id, None, Some((seat, Ending::Aborted)));
        }
        let end = self.forfeit(cx, id, seat, how);
        self.continue_if_complete(cx, id);
        end
    }
}
