//! Watching a game. A few watchers see every move at once; a crowd is served over many passes.

use super::Tables;
use super::table::Table;
use crate::hall::api::{End, Refusal, TableEvent};
use crate::hall::context::Context;
use crate::hall::presence;
use crate::hall::roster::PlayerState;
use crate::limits::{LISTENERS_PER_PASS, WATCHED_RESULTS, WATCHERS};
use crate::model::{NameKey, Participant, PlayerId, TableId, Wake};

impl Tables {
    /// The table of the player whose name was typed, if it has room for another watcher.
    pub fn find_to_watch(
        &self,
        cx: &Context<'_>,
        id: PlayerId,
        typed: &str,
    ) -> Result<TableId, Refusal> {
        let player = cx.roster.find_other(id, typed)?;
        let (table, _) = cx.roster[player].seat().ok_or(Refusal::NotPlaying)?;
        self.with_room(table)
    }

    fn with_room(&self, table: TableId) -> Result<TableId, Refusal> {
        let has_room = self.tables[table].watchers().len() < WATCHERS;
        has_room.then_some(table).ok_or(Refusal::TooManyWatchers)
    }

    /// Brings a watcher back to a game, whoever of its players is still in it, or shows its result.
    pub fn resume_watching(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        names: &[String],
        leave_lobby: impl FnOnce(&mut Context<'_>),
    ) -> Result<(), Refusal> {
        let is_theirs = |table: &Table| {
            let is_named = |it: &Participant| names.iter().any(|name| name == it.name.as_str());
            table.participants.len() == names.len() && table.participants.iter().all(is_named)
        };
        let players = names.iter().filter_map(|name| cx.roster.named(NameKey::of(name)));
        let mut tables = players.filter_map(|player| Some(cx.roster[player].seat()?.0));
        if let Some(table) = tables.find(|&table| is_theirs(&self.tables[table])) {
            self.with_room(table)?;
            leave_lobby(cx);
            self.watch(cx, id, table);
            return Ok(());
        }
        let found = self.watched.iter().rfind(|(table, _)| is_theirs(table));
        let (table, end) = found.ok_or(Refusal::NotPlaying)?;
        cx.tell(id, &TableEvent::UndeliveredResult { table: table.view(None, cx.now), end: *end });
        Ok(())
    }

    /// Keeps the end of a game that has had a watcher, who may have lost the connection.
    pub(super) fn keep_for_watchers(&mut self, id: TableId, end: End) {
        if self.tables[id].audience.is_some() {
            if self.watched.len() >= WATCHED_RESULTS {
                self.watched.pop_front();
            }
            self.watched.push_back((self.tables[id].finished_copy(), end));
        }
    }

    /// Makes an idle player a watcher of the table.
    pub fn watch(&mut self, cx: &mut Context<'_>, id: PlayerId, table: TableId) {
        self.tables[table].audience.get_or_insert_default().watchers.push_back(id);
        cx.roster.set_state(id, PlayerState::Watching(table));
        self.show_board(cx, id);
    }

    /// Has idle players watch the game of `player`. Most of a crowd see it with its first move.
    pub fn take_along(&mut self, cx: &mut Context<'_>, player: PlayerId, watchers: &[PlayerId]) {
        let (table, _) = cx.roster[player].seat().expect("the rematch has just begun");
        self.tables[table].audience.get_or_insert_default().watchers.extend(watchers);
        watchers.iter().for_each(|&id| _ = cx.roster.set_state(id, PlayerState::Watching(table)));
        watchers.iter().take(LISTENERS_PER_PASS).for_each(|&id| self.show_board(cx, id));
    }

    pub fn watchers(&self, table: TableId) -> impl Iterator<Item = PlayerId> {
        self.tables[table].watchers().iter().copied()
    }

    pub fn remove_watcher(&mut self, id: PlayerId, table: TableId) {
        let Some(audience) = &mut self.tables[table].audience else { return };
        if let Some(position) = audience.watchers.iter().position(|&watcher| watcher == id) {
            audience.watchers.remove(position);
            audience.behind -= usize::from(position < audience.behind);
        }
    }

    /// Tells the watchers of a move, or of the game's `end`. After the end the table is removed.
    #[inline]
    pub(super) fn show_watchers(&mut self, cx: &mut Context<'_>, id: TableId, end: Option<End>) {
        let Some(audience) = &mut self.tables[id].audience else {
            if end.is_some() {
                self.tables.remove(id);
            }
            return;
        };
        match end {
            Some(_) => audience.end = end,
            None => audience.behind = audience.watchers.len(),
        }
        if audience.watchers.len() <= LISTENERS_PER_PASS {
            self.serve_watchers(cx, id);
        } else if !std::mem::replace(&mut audience.queued, true) {
            self.crowded.push_back(id);
        }
    }

    pub fn wake(&self) -> Wake {
        Wake::now_if(!self.crowded.is_empty()).min(self.checkpointer.wake())
    }

    /// Tells a few watchers of one crowded table.
    pub fn serve_crowd(&mut self, cx: &mut Context<'_>) {
        let Some(id) = self.crowded.pop_front() else { return };
        self.serve_watchers(cx, id);
        if let Some(audience) = self.tables.get_mut(id).and_then(|table| table.audience.as_mut()) {
            audience.queued = audience.has_news();
            self.crowded.extend(audience.queued.then_some(id));
        }
    }

    fn serve_watchers(&mut self, cx: &mut Context<'_>, id: TableId) {
        let Some(table) = self.tables.get_mut(id) else { return };
        let Some(mut audience) = table.audience.take() else { return };
        let view = table.view(None, cx.now);
        let news =
            if table.took_back { TableEvent::TakenBack(view) } else { TableEvent::Moved(view) };
        for _ in 0..LISTENERS_PER_PASS {
            let next = audience.has_news().then(|| audience.watchers.pop_front());
            let Some(watcher) = next.flatten() else { break };
            if audience.behind > 0 {
                audience.behind -= 1;
                cx.tell(watcher, &news);
            }
            match audience.end {
                Some(end) => {
                    cx.tell(watcher, &TableEvent::Ended { table: view, end });
                    presence::set_free(cx, watcher);
                }
                None => audience.watchers.push_back(watcher),
            }
        }
        if audience.end.is_some() && audience.watchers.is_empty() {
            self.tables.remove(id);
        } else {
            table.audience = Some(audience);
        }
    }
}
