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
use crate::limits::{ARENA_WAIT, TOURNAMENT_GAMES, TOURNAMENT_RETRY_TIME};
use crate::model::Instant;
use crate::tournament::swiss;
use crate::tournament::{EntrantId, Finish, Format, Pairing, State, arena, knockout, round_robin};

impl Runner {
    /// Moves on to the next round, or to the end, if it is time.
    pub fn advance(&mut self, cx: &mut Context<'_>) {
        if self.state() != State::Running || self.awaits_worker || self.times.retry.is_some() {
            return;
        }
        let (head, options) = (&self.data.head, self.options());
        if options.openings > 0 && self.openings.is_empty() {
            let job =
                PairingJob::Openings { game: options.game, moves: options.openings, seed: head.id };
            return self.ask(cx, Job::Pairing(job));
        }
        let earliest_open = self.open.first().map(|&(round, _)| round);
        match (options.format, earliest_open) {
            (Format::Arena, None) if head.millis_left == 0 => self.finish(cx, Finish::Complete),
            (Format::Arena, None) if self.is_full() => self.finish(cx, Finish::TooManyGames),
            (Format::Arena, _) => {}
            // A round robin has all of its rounds paired at the start.
            (_, Some(round)) if round > head.round => self.open_round(cx.now, round),
            (_, Some(_)) => {}
            (Format::RoundRobin, None) if self.data.pairings.is_empty() => self.pair_round(cx),
            (Format::RoundRobin, None) => {
                self.data.head.round = self.data.pairings.last().map_or(0, |it| it.round);
                self.finish(cx, Finish::Complete);
            }
            (Format::Swiss | Format::Knockout, None) if head.round == 0 => self.ask_seeding(cx),
            (Format::Swiss | Format::Knockout, None) => self.pair_round(cx),
        }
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
            Format::Swiss | Format::Arena => {
                let job = PairingJob::SwissRound(swiss::field(&self.data));
                return self.ask(cx, Job::Pairing(job));
            }
            Format::RoundRobin => round_robin::schedule(&self.data),
            Format::Knockout => knockout::next_round(&self.data),
        };
        self.add_round(cx, pairings);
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
        if !pause.is_zero() {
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

    pub fn take_reply(&mut self, cx: &mut Context<'_>, reply: Reply) {
        (self.awaits_worker, self.may_advance) = (false, true);
        match reply {
            _ if self.state() == State::Finished => {}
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
            Reply::Search(SearchReply::SwissRound(None)) => self.finish(cx, Finish::NoPairing),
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
        let is_present = |&id: &_| self.whereabouts(cx, id) != Whereabouts::Absent;
        let present = self.data.active().filter(is_present).count();
        let free = self.data.active().filter(is_free).collect();
        for pairing in arena::pair(&self.data, free, present) {
            if !self.is_full() {
                self.data.head.round = self.data.head.round.max(pairing.round);
                self.add_pairing(pairing);
            }
        }
    }

    /// Stops pairing when the arena's time is up. The pairings that have been made are still
    /// played.
    pub fn end_arena(&mut self) {
        self.change_head().millis_left = 0;
        self.times.arena_pairing = None;
        self.queue_all();
    }
}
