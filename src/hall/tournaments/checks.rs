//! What must hold of the tournaments between any two calls.

use super::Tournaments;
use super::runner::Runner;
use crate::hall::context::Shared;
use crate::hall::jobs::OnReply;
use crate::model::{TableId, TournamentGame, Wake};
use crate::tournament::{Format, State, Tournament};
use std::collections::BTreeSet;

impl Tournaments {
    pub fn check<'a>(
        &self,
        shared: &Shared,
        running: impl Iterator<Item = (TableId, &'a TournamentGame)>,
    ) {
        let at_tables: BTreeSet<_> =
            running.map(|(table, it)| (it.tournament, it.pairing, table)).collect();
        let expected = self.all.iter().flat_map(|runner| {
            runner.tables.iter().map(|(&pairing, &table)| (runner.data.head.id, pairing, table))
        });
        assert_eq!(at_tables, expected.collect());
        assert!(shared.roster.holds().all(|(_, by)| self.all().any(|it| it.head.id == by)));
        for runner in &self.all {
            assert!(self.wake != Wake::Never || runner.wake() == Wake::Never, "work is forgotten");
            runner.check(shared, &at_tables.iter().map(|it| it.2).collect());
        }
        assert!(
            self.archive.iter().all(|archived| self.all.iter().all(|it| it.id() != archived.id()))
        );
        assert!(self.feed.followers.keys().all(|&id| shared.roster[id].client.is_some()));
    }

    pub fn all(&self) -> impl Iterator<Item = &Tournament> {
        self.all.iter().map(|runner| &runner.data)
    }

    pub fn at_rest(&self, shared: &Shared) -> impl Iterator<Item = &Tournament> {
        self.all.iter().filter(|it| it.summary(&shared.jobs).is_some()).map(|it| &it.data)
    }
}

impl Runner {
    fn check(&self, shared: &Shared, tournament_tables: &BTreeSet<TableId>) {
        let head = &self.data.head;
        let jobs = shared
            .jobs
            .on_replies()
            .filter(|it| matches!(**it, OnReply::Tournament(id) if id == head.id));
        assert_eq!(jobs.count(), usize::from(self.awaits_worker));
        for id in self.data.entrant_ids() {
            let is_current =
                head.state != State::Finished && self.find(self.attendance(id).key) == Some(id);
            assert!(!is_current || self.is_here(id) == self.is_connected(&shared.roster, id));
            let Some(held) = self.attendance(id).pairing else { continue };
            assert!(self.open.contains(&(self.data.pairing(held).round, held)));
            assert!(
                self.data
                    .pairing(held)
                    .sides()
                    .all(|(_, it)| self.attendance(it).pairing == Some(held))
            );
        }
        // An arena whose time is up queues everybody in its next turn.
        let is_ending = self.times.arena_end.is_some() && head.millis_left == 0;
        let is_settled = |id| !is_ending && !self.attendance(id).is_queued;
        for (&name, &id) in self.by_name.iter().filter(|it| is_settled(*it.1)) {
            let is_reserved = shared.roster.holds().any(|hold| hold == (name, head.id));
            assert_eq!(is_reserved, self.is_due(id), "the hold of entrant {id} is stale: {self:?}");
        }
        let has_news = self.may_advance || !self.to_visit.is_empty() || self.awaits_worker;
        assert!(has_news || !self.data.details().is_adjourned || self.tables.is_empty());
        let timer = self.times.begin.or(self.times.retry).or(self.times.bell);
        let is_waiting = timer.is_some() || shared.stop.is_some();
        if head.state != State::Running || has_news || is_waiting {
            return;
        }
        let is_arena_on = head.options.format == Format::Arena && self.times.arena_end.is_some();
        let held: BTreeSet<_> = self.attendance.iter().filter_map(|it| it.pairing).collect();
        // A league may wait for anybody, as long as it takes.
        let may_idle = is_arena_on || self.data.details().is_league;
        assert!(may_idle || !held.is_empty(), "the tournament has stalled: {self:?}");
        // Each pairing waits for the end of another tournament's game, or of the no-show time.
        for pairing in held.into_iter().filter(|it| !self.tables.contains_key(it)) {
            let has_end = self.data.pairing(pairing).sides().any(|(_, id)| {
                let player = shared.roster.named(self.data.entrant(id).name.key());
                let is_busy = player.map(|it| &shared.roster[it]).is_some_and(|it| {
                    it.seat().is_some_and(|(table, _)| tournament_tables.contains(&table))
                });
                is_busy
                    || self.attendance(id).deadline.is_some() && self.times.first_deadline.is_some()
            });
            assert!(has_end, "pairing {pairing} waits for nothing: {self:?}");
        }
    }
}
