//! What sets a game of a tournament apart: it has to be played out, and a loss says what caused it.

use super::Tables;
use super::table::Table;
use crate::games::Seat;
use crate::hall::api::Refusal;
use crate::hall::context::Context;
use crate::hall::roster::Roster;
use crate::model::{Ending, Lapse, PlayerId, TableId, TournamentGame};
use crate::tournament::EntryError;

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

    #[cold]
    pub fn note_illegal_move(&mut self, cx: &Context<'_>, id: PlayerId) {
        let Ok((table, _)) = self.seat_to_move(cx, id) else { return };
        let table = &mut self.tables[table];
        if let Some(game) = table.terms.as_mut().and_then(|it| it.tournament.as_mut()) {
            game.illegal_after = Some(table.game.move_count());
        }
    }
}

impl Table {
    pub fn tournament(&self) -> Option<&TournamentGame> {
        self.terms.as_ref()?.tournament.as_deref()
    }

    /// Refuses an abort or a takeback in a tournament game.
    pub fn check_no_tournament(&self) -> Result<(), Refusal> {
        match self.tournament() {
            Some(_) => Err(Refusal::Tournament(EntryError::NotInTournamentGame)),
            None => Ok(()),
        }
    }

    pub fn note_lapse(&mut self, roster: &Roster, (loser, how): (Seat, Ending)) {
        let is_away =
            self.at(loser).occupant.player().is_some_and(|id| roster[id].client.is_none());
        let Some(game) = self.terms.as_mut().and_then(|it| it.tournament.as_mut()) else { return };
        let has_erred = self.game.to_move() == Some(loser)
            && game.illegal_after == Some(self.game.move_count());
        game.lapse = match how {
            Ending::TimedOut | Ending::Disconnected | Ending::Left if has_erred => {
                Some(Lapse::IllegalMoves)
            }
            Ending::TimedOut if is_away => Some(Lapse::Away),
            _ => None,
        };
    }
}
