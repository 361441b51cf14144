//! Pairs each round when the last is over, with the workers' help where that is slow.
//!
//! An arena has no rounds: whoever is free is paired again, until its time is up.

use super::runner::Runner;
use super::status::Whereabouts;
use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{
    Job, PairingJob, Reply, SearchReply, StoreReply, TournamentJob, TournamentReply,
};
use crate::limits::{ARENA_WAIT, ENTRANTS, PAIRING_FAILURES, PAIRINGS_MADE_AT_ONCE};
use crate::limits::{TOURNAMENT_GAMES, TOURNAMENT_RETRY_TIME, UNPACED_ARENA_GAMES};
use crate::model::Instant;
use crate::tournament::swiss;
use crate::tournament::{EntrantId, Finish, Format, Pairing, State, arena, knockout, round_robin};

impl Runner {
    /// Moves on to the next round, or to the end, if it is time.
    pub fn advance(&mut self, cx: &mut Context<'_>) {
        if self.awaits_worker || self.times.retry.is_some() {
            return;
        }
        if self.wants_table && !self.refresh_table(cx.now) {
            return self.ask(cx, self.ranking_job());
        } else if std::mem::take(&mut self.wants_table) && self.state() == State::Finished {
            self.queue_all();
        }
        let is_enough = |count| self.data.active().count() >= count as usize;
        if self.state() == State::Open && self.data.details().start_with.is_some_and(is_enough) {
            self.end_countdown(cx.now);
        }
        if self.state() != State::Running || self.room.lacks_players {
            return;
        }
        let (head, options) = (&self.data.head, self.options());
        if options.openings > 0 && self.openings.is_empty() {
            let job =
                PairingJob::Openings { game: options.game, moves: options.openings, seed: head.id };
            return self.ask(cx, Job::Pairing(job));
        }
        let earliest_open = self.open.first().map(|&(round, _)| round);
        let paired = self.data.pairings.last().map_or(0, |it| it.round);
        match (options.format, earliest_open) {
            (Format::RoundRobin, _) if paired < head.rounds => self.schedule(cx, paired as usize),
            (Format::Arena, None) if head.millis_left == 0 => self.finish(cx, Finish::Complete),
            (Format::Arena, None) if self.is_full() => self.finish(cx, Finish::TooManyGames),
            (Format::Arena, _) => {}
            // A round robin has all of its rounds paired at the start.
            (_, Some(round)) if round > head.round => self.open_round(cx.now, round),
            (_, Some(_)) => {}
            (Format::RoundRobin, None) => {
                self.data.head.round = paired;
                self.finish(cx, Finish::Complete);
            }
            (Format::Swiss, None) if head.round == 0 && self.room.is_empty => {}
            (Format::Swiss | Format::Knockout, None) if head.round == 0 => self.ask_seeding(cx),
            (Format::Swiss | Format::Knockout, None) => self.pair_round(cx),
        }
    }

    /// Pairs some more rounds of a round robin. After two, everybody in the field has a pairing, so
    /// the field stays the same whoever withdraws.
    fn schedule(&mut self, cx: &mut Context<'_>, paired: usize) {
        let is_in_field = |&id: &_| match paired {
            0 => self.data.entrant(id).is_active(),
            _ => !self.attendance(id).pairings.is_empty(),
        };
        let field: Vec<_> = self.data.entrant_ids().filter(is_in_field).collect();
        if field.len() < 2 {
            return self.finish(cx, Finish::TooFewEntrants);
        }
        self.change_head().rounds = (field.len() as u32 - 1) | 1;
        let rounds = paired..paired + (2 * PAIRINGS_MADE_AT_ONCE / field.len()).max(2);
        round_robin::schedule(field, rounds).into_iter().for_each(|it| self.add_pairing(it));
        self.data.head.round = self.data.head.round.max(1);
    }

    /// The first round is paired when the store has told the entrants' ratings.
    fn ask_seeding(&mut self, cx: &mut Context<'_>) {
        let names = self.data.entrants.iter().map(|it| it.name.clone()).collect();
        let job = TournamentJob::Seeding { game: self.options().game, names };
        self.ask(cx, Job::Tournament(job));
    }

    fn pair_round(&mut self, cx: &mut Context<'_>) {
        let (head, entrants) = (&self.data.head, self.data.active().count());
        let pairings = match head.options.format {
            // A knockout keeps its bracket, whoever has withdrawn.
            Format::Knockout if head.round > 0 => knockout::next_round(&self.data),
            _ if head.round >= head.rounds => Vec::new(),
            _ if entrants < 2 => return self.finish(cx, Finish::TooFewEntrants),
            _ if self.is_full() => return self.finish(cx, Finish::TooManyGames),
            Format::Knockout => knockout::next_round(&self.data),
            _ => return self.pair_swiss(cx),
        };
        self.add_round(cx, pairings);
    }

    /// Whoever is absent is left out of the round, unless that is the server's doing.
    fn is_expected(&self, id: EntrantId) -> bool {
        self.is_here(id) || self.attendance(id).is_awaited
    }

    fn pair_swiss(&mut self, cx: &mut Context<'_>) {
        if self.room.is_empty {
            return;
        }
        let mut field = swiss::field(&self.data);
        field.retain(|it| self.is_expected(it.id));
        match field.len() {
            0 | 1 => self.wait_for_players(),
            _ => self.ask(cx, Job::Pairing(PairingJob::SwissRound(field))),
        }
    }

    fn wait_for_players(&mut self) {
        (self.room.lacks_players, self.may_advance) = (true, true);
        self.changes += 1;
    }

    /// Adds a round and opens it. No pairings mean that the last round has been played.
    fn add_round(&mut self, cx: &mut Context<'_>, pairings: Vec<Pairing>) {
        let Some(round) = pairings.first().map(|it| it.round) else {
            return self.finish(cx, Finish::Complete);
        };
        // Some may have withdrawn between the start and the first pairing.
        if round == 1 && self.options().format != Format::Swiss {
            self.data.head.rounds = self.data.plan().unwrap_or(self.data.head.rounds);
        }
        pairings.into_iter().for_each(|pairing| self.add_pairing(pairing));
        self.open_round(cx.now, round);
    }

    /// The pause comes after the pairing, so that everybody knows their next opponent during it.
    fn open_round(&mut self, now: Instant, round: u32) {
        self.change_head().round = round;
        let pause = self.options().pause();
        if !pause.is_zero() && !self.data.details().is_league {
            self.times.begin = (round > 1 && self.state() == State::Running).then(|| now + pause);
            self.queue_all();
        }
    }

    pub fn is_full(&self) -> bool {
        self.data.planned_games() >= TOURNAMENT_GAMES
    }

    /// Queues a job for a worker. A tournament has one such job at most, so the queue's limit need
    /// not be checked.
    fn ask(&mut self, cx: &mut Context<'_>, job: Job) {
        self.awaits_worker = true;
        cx.jobs.push(cx.now, job, OnReply::Tournament(self.data.head.id));
    }

    pub fn take_reply(&mut self, cx: &mut Context<'_>, job: &Job, reply: Reply) {
        (self.awaits_worker, self.may_advance) = (false, true);
        if let Job::Pairing(_) = job {
            self.failures = if matches!(reply, Reply::Missing) { self.failures + 1 } else { 0 };
        }
        match reply {
            Reply::Store(StoreReply::Tournament(TournamentReply::Ranked(table))) => {
                self.take_table(cx, table);
                if self.is_table_stale && cx.jobs.are_writes_held_up() {
                    self.times.retry = Some(cx.now + TOURNAMENT_RETRY_TIME);
                }
            }
            _ if matches!(job, Job::Tournament(TournamentJob::Rank { .. })) => {
                self.times.retry = Some(cx.now + TOURNAMENT_RETRY_TIME);
            }
            _ if self.state() == State::Finished => {}
            _ if self.failures >= PAIRING_FAILURES => {
                let name = &self.data.head.name;
                log::error!("the tournament {name} is paused, as the worker has failed to pair it");
                self.pause(cx.now);
                (self.failures, self.data.extras.details.has_pairing_failed) = (0, true);
            }
            Reply::Search(SearchReply::Openings(openings)) if !openings.is_empty() => {
                self.openings = openings.into_iter().map(FromIterator::from_iter).collect();
                self.queue_all();
            }
            // Results may be corrected while it is paused, so the next round is paired afterwards.
            _ if self.state() == State::Paused => {}
            Reply::Store(StoreReply::Tournament(TournamentReply::Seeding(ratings))) => {
                for (id, rating) in self.data.entrant_ids().zip(ratings) {
                    self.change_entrant(id).seed_rating = rating;
                }
                self.pair_round(cx);
            }
            Reply::Search(SearchReply::SwissRound(Some(round))) => {
                self.add_round(cx, round.into_pairings(&self.data));
                // One who has entered since the worker was asked may have missed the last round.
                self.queue_all();
            }
            Reply::Search(SearchReply::SwissRound(None)) => {
                let (entrants, expected) = (
                    self.data.active().count(),
                    self.data.active().filter(|&it| self.is_expected(it)).count(),
                );
                match job {
                    Job::Pairing(PairingJob::SwissRound(field)) if field.len() < expected => {}
                    _ if expected < entrants => self.wait_for_players(),
                    _ => self.finish(cx, Finish::NoPairing),
                }
            }
            _ => self.times.retry = Some(cx.now + TOURNAMENT_RETRY_TIME),
        }
    }

    /// In an arena, whoever has rested is paired again.
    pub fn rest(&mut self, now: Instant, id: EntrantId, whereabouts: Whereabouts) {
        if self.times.arena_end.is_none() {
            return;
        }
        self.attendance_mut(id).deadline.take_if(|until| *until <= now);
        if self.attendance(id).deadline.is_none() && matches!(whereabouts, Whereabouts::Free(_)) {
            // While others play, a nearer opponent is worth a moment's wait.
            self.want_pairing(if self.open.is_empty() { now } else { now + ARENA_WAIT });
        }
    }

    /// Pairs an arena again soon after an absence or a withdrawal, which may leave only two
    /// entrants who have just met.
    pub fn note_gone(&mut self, now: Instant) {
        if self.times.arena_end.is_some() {
            self.want_pairing(now + ARENA_WAIT);
        }
    }

    fn want_pairing(&mut self, due: Instant) {
        self.times.arena_pairing = Some(self.times.arena_pairing.map_or(due, |set| set.min(due)));
    }

    pub fn pair_arena(&mut self, cx: &Context<'_>) {
        let is_free = |&id: &_| {
            self.attendance(id).open.is_empty()
                && self.attendance(id).deadline.is_none_or(|rest| rest <= cx.now)
                && matches!(self.whereabouts(cx, id), Whereabouts::Free(_))
        };
        let present = self.data.active().filter(|&id| self.is_here(id)).count();
        let free = self.data.active().filter(is_free).collect();
        for pairing in arena::pair(&self.data, free, present) {
            if !self.is_full() {
                self.data.head.round = self.data.head.round.max(pairing.round);
                pairing.sides().for_each(|(_, id)| self.attendance_mut(id).paired_at = cx.now);
                self.add_pairing(pairing);
            }
        }
    }

    /// When an entrant whose pairing has ended may be paired again, in an arena or a league. An
    /// arena shares out its last games over its time, so that the quickest cannot use them up.
    pub fn end_of_rest(&self, now: Instant, id: EntrantId) -> Option<Instant> {
        let (attendance, games) = (self.attendance(id), usize::from(self.options().games));
        let mut until = now + self.options().pause();
        if let Some(end) = self.times.arena_end {
            let planned = self.data.planned_games();
            let is_new = attendance.pairings.len() * games < UNPACED_ARENA_GAMES;
            if planned > TOURNAMENT_GAMES / 4 && !is_new {
                let left = TOURNAMENT_GAMES - ENTRANTS * UNPACED_ARENA_GAMES / 2;
                let each_round = self.attendance.iter().filter(|it| it.is_here).count() / 2 * games;
                let rounds = left.saturating_sub(planned) / each_round.max(1);
                until = until.max(attendance.paired_at + now.until(end) / rounds.max(1) as u32);
            }
        } else if !self.data.details().is_league || self.state() != State::Running {
            return None;
        }
        (until > now).then_some(until)
    }

    /// Stops pairing when the arena's time is up. The pairings that have been made are still
    /// played.
    pub fn end_arena(&mut self) {
        self.change_head().millis_left = 0;
        self.times.arena_pairing = None;
        self.queue_all();
    }
}
