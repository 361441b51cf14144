//! Reports to the organizers, which are stored until one closes them, and the recent talk that they
//! quote, which is in memory only.

use crate::hall::api::{ChatEvent, Refusal};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::jobs::OnReply;
use crate::jobs::{AdminJob, Job, Report};
use crate::limits::{RECENT_LINES, RECENT_TIME, REPORTS};
use crate::model::{Instant, Mentions, Name, NameKey, PlayerId, TableId};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

#[derive(Debug, Default)]
pub struct Reports {
    /// The recent lines and the reports are both kept oldest first.
    pub(super) recent: VecDeque<Line>,
    pub(super) open: Vec<Report>,
    /// No new report gets a closed one's number, as a colleague's list may still show that.
    highest_closed: u64,
    /// Reports from the snapshot of the previous release, which did not store them.
    pub(super) inherited: Vec<InheritedReport>,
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
#[serde(rename = "Report")]
pub struct InheritedReport {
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
        let by = cx.roster[id].name.clone();
        let is_new =
            !self.open.iter().any(|it| (&it.by, &it.about, &it.lines) == (&by, &about, &lines));
        let room = if cx.roster[id].account.is_some() { REPORTS.0 } else { REPORTS.0 / 2 };
        let own = self.open.iter().filter(|it| it.by == by).count();
        if is_new && (own >= REPORTS.1 || self.open.len() >= room) {
            return Err(Refusal::TooManyReports);
        }
        cx.tell(id, &ChatEvent::Reported { name: &about });
        if is_new {
            log::info!("a player has been reported; see 'parlor admin reports'");
            for organizer in cx.roster.organizers_here() {
                cx.tell(organizer, &ChatEvent::Report { by: &by, about: &about, lines: &lines });
            }
            self.add(cx, Report { number: 0, unix_seconds: cx.unix_seconds, by, about, lines });
        }
        Ok(())
    }

    /// Gives the report its number.
    fn add(&mut self, cx: &mut Context<'_>, mut report: Report) {
        report.number = self.open.last().map_or(0, |last| last.number).max(self.highest_closed) + 1;
        write(cx, AdminJob::SaveReport(report.clone()));
        self.open.push(report);
        self.tell_organizers(cx);
    }

    pub fn load(&mut self, stored: Vec<Report>) {
        self.open = stored;
    }

    pub fn store_inherited(&mut self, cx: &mut Context<'_>) {
        for InheritedReport { made, by, about, lines } in std::mem::take(&mut self.inherited) {
            let unix_seconds = cx.unix_seconds.saturating_sub(made.until(cx.now).as_secs());
            self.add(cx, Report { number: 0, unix_seconds, by, about, lines });
        }
    }

    /// Gives the numbers of the reports that it has closed. The caller tells the store.
    pub fn close(&mut self, cx: &mut Context<'_>, is_meant: impl Fn(&Report) -> bool) -> Vec<u64> {
        let closed: Vec<_> =
            self.open.extract_if(.., |it| is_meant(it)).map(|it| it.number).collect();
        if let Some(&last) = closed.last() {
            self.highest_closed = self.highest_closed.max(last);
            self.tell_organizers(cx);
        }
        closed
    }

    fn tell_organizers(&self, cx: &mut Context<'_>) {
        let notice = ChatEvent::OpenReports { count: self.open.len(), is_reminder: false };
        cx.roster.organizers_here().into_iter().for_each(|organizer| cx.tell(organizer, &notice));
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
        let is_theirs = |line: &&Line| line.from == speaker && line.said + RECENT_TIME >= cx.now;
        let heard: Vec<&Line> = self.recent.iter().filter(is_theirs).filter(was_heard).collect();
        let last = &heard[heard.len().saturating_sub(3 * RECENT_LINES.2)..];
        last.iter().map(|line| line.text.clone()).collect()
    }

    pub fn holds(&self, name: NameKey) -> bool {
        self.recent.iter().any(|line| line.from == name)
            || self.open.iter().any(|it| concerns(it, name))
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Report> {
        self.open.iter().rev()
    }

    pub(super) fn erase_mentions(&mut self, cx: &mut Context<'_>, mentions: &Mentions<'_>) {
        self.recent.iter_mut().for_each(|line| line.text = mentions.erase(&line.text));
        for report in &mut self.open {
            let lines: Vec<_> = report.lines.iter().map(|line| mentions.erase(line)).collect();
            if lines != report.lines {
                report.lines = lines;
                write(cx, AdminJob::SaveReport(report.clone()));
            }
        }
    }

    pub(super) fn replace_name(&mut self, cx: &mut Context<'_>, old: &Name, new: Option<&Name>) {
        let key = old.key();
        let Some(new) = new else {
            self.recent.retain(|line| line.from != key);
            let closed = self.close(cx, |it| concerns(it, key));
            if !closed.is_empty() {
                write(cx, AdminJob::CloseReports(closed));
            }
            return;
        };
        self.recent.iter_mut().filter(|it| it.from == key).for_each(|it| it.from = new.key());
        for report in self.open.iter_mut().filter(|it| concerns(it, key)) {
            let names = [&mut report.by, &mut report.about].into_iter();
            names.filter(|name| name.key() == key).for_each(|name| *name = new.clone());
            write(cx, AdminJob::SaveReport(report.clone()));
        }
    }
}

fn concerns(report: &Report, name: NameKey) -> bool {
    report.by.key() == name || report.about.key() == name
}

/// The limit on reports bounds these writes, so they need no room in the queue.
fn write(cx: &mut Context<'_>, job: AdminJob) {
    cx.jobs.push(cx.now, Job::Admin(job), OnReply::FinishAdminCommand(None));
}

/// Drops the oldest item for which `counts` holds, if there are `most` such items. Returns whether
/// it has dropped one.
fn make_room<T>(items: &mut VecDeque<T>, most: usize, counts: impl Fn(&T) -> bool) -> bool {
    let is_full = items.iter().filter(|it| counts(it)).count() >= most;
    is_full && items.iter().position(counts).and_then(|oldest| items.remove(oldest)).is_some()
}
