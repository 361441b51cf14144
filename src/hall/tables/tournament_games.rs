//! What sets a game of a tournament apart: it has to be played out, now or in a later lesson, and a
//! loss says what caused it.

use super::Tables;
use super::table::Table;
use crate::games::{Game, Seat};
use crate::hall::api::TableEvent;
use crate::hall::context::Context;
use crate::hall::presence;
use crate::hall::roster::Roster;
use crate::hall::timers::Timer;
use crate::limits::LEAVING_TIME;
use crate::model::{Ending, Lapse, PlayerId, TableId, TournamentGame, whole_seconds};
use crate::tournament::Position;
use std::time::Duration;

impl Tables {
    /// The tournament games under way.
    pub fn tournament_games(&self) -> impl Iterator<Item = (TableId, &TournamentGame)> {
        self.running().filter_map(|id| Some((id, self.tables[id].tournament()?)))
    }

    /// Ends a game so that it counts for nobody.
    pub fn call_off(&mut self, cx: &mut Context<'_>, id: TableId) {
        if self.is_running(id) {
            self.finish(cx, id, None, None);
        }
    }

    /// Ends a game that its tournament will go on with.
    pub fn set_aside(&mut self, cx: &mut Context<'_>, id: TableId) {
        if let Some(game) = self.tables[id].tournament_mut() {
            game.lapse = Some(Lapse::Adjourned);
        }
        self.call_off(cx, id);
    }

    /// Lets a player go who walks out of a tournament game, but keeps the seat for a moment: if the
    /// opponent goes too, the game is adjourned. Returns `false` if the player is in no such game.
    pub fn keep_seat_of_leaver(&mut self, cx: &mut Context<'_>, id: PlayerId) -> bool {
        let seat = cx.roster[id].seat().filter(|&(at, _)| self.tables[at].tournament().is_some());
        let Some((table, seat)) = seat else { return false };
        self.keep_seat(cx, id, (table, seat), LEAVING_TIME);
        true
    }

    /// Parts a seated player from their connection and token, and keeps the seat for a `time`.
    pub(super) fn keep_seat(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        (table, seat): (TableId, Seat),
        time: Duration,
    ) {
        let (name, seconds) = (cx.roster[id].name.clone(), whole_seconds(time));
        self.tell_others(cx, table, seat, &TableEvent::PlayerAway { name, seconds });
        self.checkpointer.note_change(&mut self.tables[table]);
        cx.roster.set_token(id, None);
        presence::detach(cx, id);
        cx.start_timer(Timer::ComeBack(id), time);
    }

    #[cold]
    pub fn note_illegal_move(&mut self, cx: &Context<'_>, id: PlayerId) {
        let Ok((table, _)) = self.seat_to_move(cx, id) else { return };
        let moves = self.tables[table].game.move_count();
        if let Some(game) = self.tables[table].tournament_mut() {
            game.illegal_after = Some(moves);
        }
    }
}

impl Table {
    pub fn tournament(&self) -> Option<&TournamentGame> {
        self.terms.as_ref()?.tournament.as_deref()
    }

    fn tournament_mut(&mut self) -> Option<&mut TournamentGame> {
        self.terms.as_mut()?.tournament.as_deref_mut()
    }

    /// Sets a new table up as an adjourned game was left. Returns `false` if that is no position
    /// from which a game can go on.
    pub fn take_up(&mut self, Position { setup, moves, clocks, times, .. }: Position) -> bool {
        let Some((mut game, terms)) =
            Game::from_setup(self.game.kind(), 2, &setup).zip(self.terms.as_mut())
        else {
            return false;
        };
        let (Ok(last), None) = (game.replay_all(moves), game.outcome()) else { return false };
        terms.clocks.iter_mut().zip(clocks).for_each(|(clock, left)| *clock = left);
        (self.game, self.last, terms.times) = (game, last, times);
        true
    }

    /// Notes what lies behind a forfeit in a tournament game: illegal moves, or a lost connection.
    pub fn note_lapse(&mut self, roster: &Roster, (loser, how): (Seat, Ending)) {
        let is_away =
            self.at(loser).occupant.player().is_some_and(|id| roster[id].client.is_none());
        let (to_move, moves) = (self.game.to_move(), self.game.move_count());
        let Some(game) = self.tournament_mut() else { return };
        let has_erred = to_move == Some(loser) && game.illegal_after == Some(moves);
        game.lapse = match how {
            Ending::TimedOut | Ending::Disconnected | Ending::Left if has_erred => {
                Some(Lapse::IllegalMoves)
            }
            Ending::TimedOut if is_away => Some(Lapse::Away),
            _ => None,
        };
    }
}
