//! Moves, forfeits, and the end of a game.

use super::Tables;
use crate::games::{Outcome, Played, Seat};
use crate::hall::api::{End, Refusal, TableEvent, TableView};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::presence;
use crate::hall::roster::{Player, PlayerState};
use crate::hall::timers::Timer;
use crate::limits::RACE_SEATS;
use crate::model::{Ending, PlayerId, TableId};
use arrayvec::ArrayVec;
use std::time::Duration;

impl Tables {
    /// Plays the player's move. `at` is `None` for input that is no move of this game.
    #[inline]
    pub fn make_move(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        at: Option<u8>,
    ) -> Result<(), Refusal> {
        let (table, seat) = self.seat_to_move(cx, id)?;
        let at = at.ok_or(Refusal::BadMove(self.kind(table)))?;
        self.play(cx, table, seat, at)?;
        self.prompt_computer(cx, table);
        Ok(())
    }

    pub fn roll(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let (table, _) = self.seat_to_move(cx, id)?;
        let die = self.kind(table).throw(&mut cx.random.rng());
        self.make_move(cx, id, die)
    }

    #[inline]
    pub(super) fn seat_to_move(
        &self,
        cx: &Context<'_>,
        id: PlayerId,
    ) -> Result<(TableId, Seat), Refusal> {
        let (table, seat) = cx.roster[id].seat().ok_or(Refusal::NotInGame)?;
        if self.tables[table].is_adjourned {
            return Err(Refusal::Adjourned);
        }
        let may_move = self.tables[table].to_move().is_none_or(|to_move| to_move == seat);
        may_move.then_some((table, seat)).ok_or(Refusal::NotYourTurn)
    }

    #[inline]
    pub(super) fn play(
        &mut self,
        cx: &mut Context<'_>,
        id: TableId,
        seat: Seat,
        at: u8,
    ) -> Result<(), Refusal> {
        let table = &mut self.tables[id];
        let kind = table.game.kind();
        let played = table.game.play(seat, at).map_err(|error| Refusal::of_move(error, kind))?;
        cx.counters.moves += 1;
        let outcome = table.game.outcome();
        (table.is_over, table.took_back) = (outcome.is_some(), false);
        table.book_move(seat, cx.now);
        self.checkpointer.note_change(table);
        if !table.offers.is_empty() && outcome.is_none() {
            self.close_offers(cx, id, seat);
        }
        self.restart_clock(cx, id);
        self.show_move(cx, id, played);
        if outcome.is_some() {
            self.finish(cx, id, outcome, None);
        }
        Ok(())
    }

    pub fn resign(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        if let Some((table, seat)) = cx.roster[id].seat() {
            self.forfeit(cx, table, seat, Ending::Resigned);
        }
    }

    /// Unseats a player who has left the server, without telling them.
    pub fn remove_player(&mut self, cx: &mut Context<'_>, id: PlayerId, ending: Ending) {
        if let PlayerState::Seated { table, seat, .. } = cx.roster.set_state(id, PlayerState::Idle)
        {
            self.tables[table].vacate(seat);
            let end = match self.tables[table].is_adjourned {
                true => self.leave_adjourned(cx, table, seat, ending),
                false => self.forfeit(cx, table, seat, ending),
            };
            if ending == Ending::Disconnected {
                self.keep_result(cx, table, (seat, id), end);
            }
        }
    }

    /// Gives up a seat. The game ends unless enough players are left. Returns the end as that seat
    /// sees it.
    pub(super) fn forfeit(
        &mut self,
        cx: &mut Context<'_>,
        id: TableId,
        seat: Seat,
        how: Ending,
    ) -> End {
        let table = &mut self.tables[id];
        let others: ArrayVec<Seat, 2> =
            table.taken_seats().filter(|&other| other != seat).take(2).collect();
        let forfeit = Some((seat, how));
        match others[..] {
            [] => return self.finish(cx, id, None, forfeit),
            [last] if table.has_turns() => {
                return self.finish(cx, id, Some(Outcome::Won(last)), forfeit);
            }
            _ => {}
        }
        let was_to_move = table.to_move() == Some(seat) && !table.is_adjourned;
        if was_to_move {
            table.stop_clock(cx.now);
        }
        // Leaving is a step among the game's moves, and each of those has a time.
        if let Some(terms) = &mut table.terms {
            terms.book_time(Duration::ZERO);
        }
        let (played, leaver) = (table.game.leave(seat), table.vacate(seat));
        table.left_by = Some(how);
        self.checkpointer.consider(id, table, cx.roster, cx.random);
        if !table.has_turns() && !self.joinable.contains(&id) {
            self.joinable.push(id);
        }
        if was_to_move {
            self.restart_clock(cx, id);
        }
        self.show_move(cx, id, played);
        let end = End { outcome: None, forfeit, rematch: false };
        if let Some(leaver) = leaver.player() {
            self.tell_end(cx, id, (seat, leaver), end);
            presence::set_free(cx, leaver);
        }
        end
    }

    pub(super) fn finish(
        &mut self,
        cx: &mut Context<'_>,
        id: TableId,
        outcome: Option<Outcome>,
        forfeit: Option<(Seat, Ending)>,
    ) -> End {
        cx.counters.games_ended += 1;
        self.running -= 1;
        self.dismiss_computer(cx, id);
        self.joinable.retain(|&other| other != id);
        cx.timers.clear(Timer::Flag(id));
        let table = &mut self.tables[id];
        if let Some(forfeit) = forfeit {
            table.note_lapse(cx.roster, forfeit);
        }
        table.stop_clock(cx.now);
        (table.is_over, table.is_adjourned, table.deadline) = (true, false, None);

        // With guests off, a guest leaves now; and a server that stops starts no more games.
        let stays = |player: &Player| {
            player.client.is_some() && (cx.settings.guests || player.account.is_some())
        };
        let all_here = cx.stop.is_none() && table.players().all(|(_, id)| stays(&cx.roster[id]));
        let is_pair = table.participants.len() == 2 && table.taken_seats().count() == 2;
        let rematch = outcome.is_some()
            && all_here
            && is_pair
            && table.has_turns()
            && table.tournament().is_none();
        let end = End { outcome, forfeit, rematch };
        let players: ArrayVec<_, RACE_SEATS> = table.players().collect();
        players.into_iter().for_each(|player| self.tell_end(cx, id, player, end));
        cx.publish(Happening::GameFinished { table: id, end });
        end
    }

    /// Closes a finished game that the other parts have seen. The table is removed once its
    /// watchers have been told.
    pub fn close(&mut self, cx: &mut Context<'_>, id: TableId, end: End) {
        let end = End { rematch: false, ..end };
        self.keep_for_watchers(id, end);
        self.show_watchers(cx, id, Some(end));
    }

    /// Shows the board to a player or a watcher.
    pub fn show_board(&self, cx: &mut Context<'_>, id: PlayerId) {
        if let Some(view) = self.view_of(cx, id) {
            cx.tell(id, &TableEvent::Shown(view));
        }
    }

    /// The game that a player plays or watches.
    pub(super) fn view_of(&self, cx: &Context<'_>, id: PlayerId) -> Option<TableView<'_>> {
        let player = &cx.roster[id];
        Some(self.tables[player.table()?].view(player.seat().map(|(_, seat)| seat), cx.now))
    }

    /// Asks the player for a move, if it is their turn.
    pub fn ask_move(&self, cx: &mut Context<'_>, id: PlayerId, table: TableId, seat: Seat) {
        let view = self.tables[table].view(Some(seat), cx.now);
        if view.is_my_turn() {
            cx.tell(id, &TableEvent::AskMove(view));
        }
    }

    #[inline]
    fn show_move(&mut self, cx: &mut Context<'_>, id: TableId, played: Played) {
        self.tables[id].last = Some(played);
        self.show_players(cx, id, TableEvent::Moved);
        self.show_watchers(cx, id, None);
    }

    #[inline]
    pub(super) fn show_players<'a>(
        &'a self,
        cx: &mut Context<'_>,
        id: TableId,
        event: impl Fn(TableView<'a>) -> TableEvent<'a>,
    ) {
        let table = &self.tables[id];
        let view = table.view(None, cx.now);
        for (seat, player) in table.players() {
            cx.tell(player, &event(TableView { you: Some(seat), ..view }));
        }
    }

    fn tell_end(
        &mut self,
        cx: &mut Context<'_>,
        id: TableId,
        (seat, player): (Seat, PlayerId),
        end: End,
    ) {
        cx.roster.count_result(player, end.fate(seat));
        cx.tell(
            player,
            &TableEvent::Ended { table: self.tables[id].view(Some(seat), cx.now), end },
        );
        self.keep_result(cx, id, (seat, player), end);
    }
}
