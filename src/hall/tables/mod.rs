//! Games under way, whichever game it is: seats, moves, clocks, watchers and the computer.

pub mod api;

mod adjourned;
mod checkpoints;
mod clock;
mod computer;
mod offers;
mod play;
mod seating;
mod snapshot;
mod table;
mod tournament_games;
mod undelivered;
mod watchers;

#[cfg(test)]
mod tests;

use crate::games::{GameKind, Seat};
use crate::hall::api::{Company, End, GameRow, Refusal, Rules, Situation, TableCommand, TableView};
use crate::hall::context::Context;
use crate::hall::slots::Slots;
use crate::model::{Instant, PlayerId, TableId, Terms};
use checkpoints::Checkpointer;
use std::collections::VecDeque;
use table::Table;
use undelivered::UndeliveredResults;

#[derive(Debug, Default)]
pub struct Tables {
    tables: Slots<Table, 't'>,
    /// How many tables have a game that is not over.
    running: usize,
    /// Games without turns that may have a free seat, oldest first.
    joinable: Vec<TableId>,
    /// Tables with more watchers than one pass can tell.
    crowded: VecDeque<TableId>,
    /// The latest games that have had a watcher, as they ended, oldest first.
    watched: VecDeque<(Table, End)>,
    undelivered: UndeliveredResults,
    /// The serial number of the latest undelivered result.
    last_undelivered: u64,
    /// Results in doubt that have lapsed are not looked for before this.
    next_doubt_sweep: Instant,
    checkpointer: Checkpointer,
    /// When the games from before the restart are abandoned, unless they have gone on.
    adjourned_until: Instant,
}

impl Tables {
    /// Carries out a table command. `leave_lobby` ends whatever the player was doing before
    /// watching a game.
    #[inline]
    pub fn command(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: TableCommand<'_>,
        leave_lobby: impl FnOnce(&mut Context<'_>),
    ) -> Result<(), Refusal> {
        use TableCommand::*;
        match command {
            Move(at) => self.make_move(cx, id, Some(at))?,
            InvalidMove => self.make_move(cx, id, None)?,
            RefusedMove => self.note_illegal_move(cx, id),
            Roll => self.roll(cx, id)?,
            Resign => self.resign(cx, id),
            OfferDraw => self.offer_draw(cx, id)?,
            Takeback => self.ask_takeback(cx, id)?,
            Decline(offer) => self.decline(cx, id, offer)?,
            Abort => self.abort(cx, id)?,
            Clock => self.show_clocks(cx, id),
            Board => self.show_board(cx, id),
            Hint => self.ask_hint(cx, id)?,
            Watch(name) => {
                let table = self.find_to_watch(cx, id, &name)?;
                leave_lobby(cx);
                self.watch(cx, id, table);
            }
            ResumeWatching(names) => self.resume_watching(cx, id, &names, leave_lobby)?,
        }
        Ok(())
    }

    pub fn running_count(&self) -> usize {
        self.running
    }

    pub fn running(&self) -> impl Iterator<Item = TableId> {
        let running = self.tables.iter().filter(|(_, table)| !table.is_over);
        running.map(|(id, _)| id).take(self.running)
    }

    /// The running games that are not adjourned.
    pub fn in_play(&self) -> impl Iterator<Item = TableId> {
        self.running().filter(|&id| !self.tables[id].is_adjourned)
    }

    /// The games that `stop --after-games` waits for. One against the computer that has lost its
    /// limit might never end, so it is adjourned.
    pub fn awaited_by_stop(&self, rules: &Rules) -> impl Iterator<Item = TableId> {
        self.in_play().filter(|&id| {
            let table = &self.tables[id];
            table.deadline.is_some() || table.move_limit(rules) == rules.move_limit
        })
    }

    pub fn is_running(&self, id: TableId) -> bool {
        self.tables.get(id).is_some_and(|table| !table.is_over)
    }

    pub fn is_aided(&self, id: TableId) -> bool {
        self.tables[id].is_aided
    }

    pub fn row(&self, id: TableId) -> GameRow {
        self.tables[id].row()
    }

    pub fn terms(&self, id: TableId) -> Terms {
        let table = &self.tables[id];
        table.terms.as_ref().map_or(Terms::standard(table.game.kind()), |it| it.terms)
    }

    #[inline]
    pub fn kind(&self, id: TableId) -> GameKind {
        self.tables[id].game.kind()
    }

    /// The game as a watcher sees it.
    pub fn view(&self, id: TableId, now: Instant) -> TableView<'_> {
        self.tables[id].view(None, now)
    }

    pub fn company(&self, id: TableId) -> Company<'_> {
        self.tables[id].company()
    }

    #[inline]
    pub fn situation(&self, id: TableId, seat: Seat) -> Situation {
        let table = &self.tables[id];
        Situation::playing(&table.game, seat, table.has_computer() && table.tournament().is_none())
    }
}
