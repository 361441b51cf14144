//! Watching a game. A few watchers see every move at once; a crowd is served over many passes.

use super::player::Place;
use super::{Closure, Context, End, Event, Hall, PlayerId, Refusal, TableId};
use crate::limits::{LISTENERS_PER_PASS, WATCHERS};

impl Hall {
    pub(super) fn watch(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
    ) -> Result<(), Refusal> {
        self.check_free(id)?;
        let (table, _) = self.seat_of(self.find_other(id, typed)?).or(Err(Refusal::NotPlaying))?;
        if self.tables[table].watcher_count() >= WATCHERS {
            return Err(Refusal::TooManyWatchers);
        }
        self.step_aside(cx, id, Closure::Declined);
        self.tables[table].audience.get_or_insert_default().watchers.push_back(id);
        self.set_place(id, Place::Watching(table));
        self.show_table(cx, id)
    }

    /// There has been a move, or the game has come to its `end`; after that the table goes.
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

    pub(super) fn serve_crowd(&mut self, cx: &mut Context<'_>) {
        let Some(id) = self.crowded.pop_front() else { return };
        self.serve_watchers(cx, id);
        if let Some(audience) = self.tables.get_mut(id).and_then(|table| table.audience.as_mut()) {
            audience.queued = audience.behind > 0 || audience.end.is_some();
            self.crowded.extend(audience.queued.then_some(id));
        }
    }

    fn serve_watchers(&mut self, cx: &mut Context<'_>, id: TableId) {
        for _ in 0..LISTENERS_PER_PASS {
            let audience = self.tables.get_mut(id).and_then(|table| table.audience.as_mut());
            let Some(audience) = audience.filter(|it| it.behind > 0 || it.end.is_some()) else {
                break;
            };
            let Some(watcher) = audience.watchers.pop_front() else { break };
            let (is_behind, end) = (audience.behind > 0, audience.end);
            audience.behind -= usize::from(is_behind);
            audience.watchers.extend(end.is_none().then_some(watcher));

            let table = self.tables[id].view(None, cx.now);
            if is_behind {
                self.tell(cx, watcher, &Event::Moved(table));
            }
            if let Some(end) = end {
                self.tell(cx, watcher, &Event::Ended { table, end });
                self.return_to_lobby(cx, watcher);
            }
        }
        let audience = self.tables.get(id).and_then(|table| table.audience.as_ref());
        if audience.is_some_and(|audience| audience.end.is_some() && audience.watchers.is_empty()) {
            self.tables.remove(id);
        }
    }
}
