//! Reports to the organizers, and the recent talk that they quote. All of it is in memory only.

use crate::hall::api::{ChatEvent, Refusal};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::limits::{RECENT_LINES, RECENT_TIME, REPORTS};
use crate::model::{Instant, Name, NameKey, PlayerId, TableId};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

#[derive(Debug, Default)]
pub struct Reports {
    /// The recent lines and the reports are both kept oldest first.
    pub(super) recent: VecDeque<Line>,
    pub(super) made: VecDeque<Report>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Line {
    pub said: Instant,
    pub from: NameKey,
    pub hearers: Hearers,
    /// The generation of the newest player id at the time. A player with a later one was not here
    /// yet.
    pub generation: u32,
    pub text: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Hearers {
    Named(Vec<NameKey>),
    /// The watchers of this table, or else the lobby.
    Crowd(Option<TableId>),
}

impl Hearers {
    pub fn named(mut names: Vec<NameKey>) -> Hearers {
        names.sort_unstable();
        Hearers::Named(names)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    pub made: Instant,
    pub by: Name,
    pub about: Name,
    pub lines: Vec<String>,
}

impl Reports {
    pub(super) fn remember(&mut self, cx: &Context<'_>, from: &Name, hearers: Hearers, text: &str) {
        if hearers == Hearers::Named(Vec::new()) {
            return;
        }
        let (from, (of_all, of_speaker, to_hearers)) = (from.key(), RECENT_LINES);
        self.recent.drain(..self.recent.partition_point(|line| line.said + RECENT_TIME < cx.now));
        let _ =
            make_room(&mut self.recent, to_hearers, |it| it.from == from && it.hearers == hearers)
                || make_room(&mut self.recent, of_speaker, |it| it.from == from)
                || make_room(&mut self.recent, of_all, |_| true);
        let generation = cx.roster.last_generation();
        self.recent.push_back(Line { said: cx.now, from, hearers, generation, text: text.into() });
    }

    /// A player who has said nothing can be reported too while connected, for example for their
    /// name.
    pub fn report(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
    ) -> Result<(), Refusal> {
        let lines = self.lines_from(cx, NameKey::of(typed), id);
        let about = match cx.roster.find_other(id, typed) {
            Ok(other) => cx.roster[other].name.clone(),
            Err(Refusal::NoSuchPlayer) if !lines.is_empty() => {
                Name::new(typed).or(Err(Refusal::NoSuchPlayer))?
            }
            Err(refusal) => return Err(refusal),
        };
        cx.check_rate(id, Cost::Talk).map_err(|seconds| Refusal::TalkTooFast { seconds })?;
        cx.charge(id, Cost::Talk);
        cx.tell(id, &ChatEvent::Reported { name: &about });
        let by = cx.roster[id].name.clone();
        if self.made.iter().any(|it| (&it.by, &it.about, &it.lines) == (&by, &about, &lines)) {
            return Ok(());
        }
        log::info!("a player has been reported; see 'parlor admin reports'");
        for organizer in cx.roster.organizers_here() {
            cx.tell(organizer, &ChatEvent::Report { by: &by, about: &about, lines: &lines });
        }
        let _ = make_room(&mut self.made, REPORTS.1, |it| it.by == by)
            || make_room(&mut self.made, REPORTS.0, |_| true);
        self.made.push_back(Report { made: cx.now, by, about, lines });
        Ok(())
    }

    /// Returns the last lines that `id` heard from `speaker`. There is room for a few of each kind,
    /// so that talk in the lobby does not push out what was private.
    fn lines_from(&self, cx: &Context<'_>, speaker: NameKey, id: PlayerId) -> Vec<String> {
        let (key, table) = (cx.roster[id].name.key(), cx.roster[id].table());
        let was_heard = |line: &&Line| match &line.hearers {
            Hearers::Named(names) => names.contains(&key),
            &Hearers::Crowd(at) => {
                id.generation <= line.generation && (at.is_none() || at == table)
            }
        };
        let theirs = self
            .recent
            .iter()
            .filter(|line| line.from == speaker && line.said + RECENT_TIME >= cx.now);
        let heard: Vec<&Line> = theirs.filter(was_heard).collect();
        heard[heard.len().saturating_sub(3 * RECENT_LINES.2)..]
            .iter()
            .map(|line| line.text.clone())
            .collect()
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Report> {
        self.made.iter().rev()
    }

    pub(super) fn replace_name(&mut self, old: &Name, new: Option<&Name>) {
        let key = old.key();
        let Some(new) = new else {
            self.recent.retain(|line| line.from != key);
            return self.made.retain(|it| it.by.key() != key && it.about.key() != key);
        };
        self.recent
            .iter_mut()
            .filter(|line| line.from == key)
            .for_each(|line| line.from = new.key());
        let names = self.made.iter_mut().flat_map(|it| [&mut it.by, &mut it.about]);
        names.filter(|name| name.key() == key).for_each(|name| *name = new.clone());
    }
}

/// Drops the oldest item for which `counts` holds, if there are `most` such items. Returns whether
/// it has dropped one.
fn make_room<T>(items: &mut VecDeque<T>, most: usize, counts: impl Fn(&T) -> bool) -> bool {
    let is_full = items.iter().filter(|it| counts(it)).count() >= most;
    is_full && items.iter().position(counts).and_then(|oldest| items.remove(oldest)).is_some()
}
