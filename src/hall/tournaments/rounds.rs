//! The course of a tournament: its start, each round, a pause, and its end.

use super::runner::{Runner, Times};
use super::status::Whereabouts;
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::jobs::Purpose;
use crate::jobs::{Job, PairingJob, Reply, SearchReply, StoreJob, StoreReply};
use crate::jobs::{TournamentJob, TournamentReply};
use crate::limits::{ARENA_WAIT, LONGEST_TOURNAMENT_WAIT, RESTART_GRACE_TIME};
use crate::limits::{TOURNAMENT_GAMES, TOURNAMENT_RETRY_TIME};
use crate::model::Instant;
use crate::tournament::{Finish, Format, Pairing, State, TournamentError};
use crate::tournament::{arena, knockout, round_robin, swiss};
use std::time::Duration;

impl Runner {
    pub fn work(&mut self, cx: &mut Context<'_>) {
        if self.times.first().is_due(cx.now) {
            self.expire(cx);
        } else if std::mem::take(&mut self.needs_step) {
            self.step(cx);
        } else if let Some(id) = self.to_visit.pop_front() {
            self.visit(cx, id);
        }
        if self.unsaved.is_some() {
            self.save(cx, None);
        }
    }

    pub fn start(&mut self, now: Instant) -> Result<(), TournamentError> {
        self.change_head().rounds = self.data.plan()?;
        self.times.begin = None;
        self.resume(now);
        Ok(())
    }

    /// Games under way go on, but none starts, and nobody is a no-show.
    pub fn pause(&mut self, now: Instant) {
        let end = self.times.end;
        self.times = Times { grace: self.times.grace, ..Times::default() };
        self.attendance.iter_mut().for_each(|it| it.deadline = None);
        let head = self.change_head();
        head.state = State::Paused;
        head.millis_left = end.map_or(head.millis_left, |end| now.until(end).as_millis() as u32);
        self.queue_all();
    }

    pub fn resume(&mut self, now: Instant) {
        self.change_head().state = State::Running;
        let left = Duration::from_millis(self.data.head.millis_left.into());
        self.times.end = (!left.is_zero()).then(|| now + left);
        self.queue_all();
    }

    pub fn finish(&mut self, cx: &mut Context<'_>, why: Finish) {
        let head = self.change_head();
        (head.state, head.finish, head.millis_left) = (State::Finished, Some(why), 0);
        log::info!("the tournament {} is over: {}", head.name, why.id());
        (self.times, self.openings) = <_>::default();
        for table in std::mem::take(&mut self.tables).into_values() {
            cx.publish(Happening::CallOffGame(table));
        }
        cx.roster.release_holds(self.data.head.id);
        self.index_pairings();
        self.queue_all();
    }

    /// After a restart everybody is absent, through no fault of theirs.
    pub fn recover(&mut self, cx: &Context<'_>) {
        let (head, state) = (&self.data.head, self.state());
        if state == State::Finished {
            return;
        }
        // A host without a clock of its own can wake up in the past.
        let longest =
            if state == State::Open { LONGEST_TOURNAMENT_WAIT } else { head.options.pause() };
        let wait = |at: u64| Duration::from_secs(at.saturating_sub(cx.unix_seconds)).min(longest);
        self.times.begin = head.begins_unix_seconds.map(|at| cx.now + wait(at));
        self.times.grace = Some(cx.now + RESTART_GRACE_TIME);
        self.attendance.iter_mut().for_each(|it| it.is_awaited = true);
        if state == State::Running {
            self.resume(cx.now);
        }
    }

    fn expire(&mut self, cx: &mut Context<'_>) {
        let now = cx.now;
        let has_come = |time: &mut Option<Instant>| time.take_if(|at| *at <= now).is_some();
        self.needs_step = true;
        has_come(&mut self.times.retry);
        if has_come(&mut self.times.grace) {
            self.end_grace(now);
        }
        if has_come(&mut self.times.end) {
            self.change_head().millis_left = 0;
            self.times.pair = None;
            self.queue_all();
        }
        if has_come(&mut self.times.pair) {
            self.pair_arena(cx);
        }
        if has_come(&mut self.times.begin) {
            self.begin(now);
        }
        if has_come(&mut self.times.deadline) {
            for id in self.data.entrant_ids() {
                match self.of(id).deadline {
                    Some(due) if due <= now => self.queue(id),
                    Some(due) => self.set_deadline(id, due),
                    None => {}
                }
            }
        }
    }

    /// Where hardly anybody has come back, the lesson is over, and forfeits would spoil the rest.
    fn end_grace(&mut self, now: Instant) {
        let people = || self.data.active().filter(|&id| self.data.entrant(id).level.is_none());
        let back = people().filter(|&id| !self.of(id).is_awaited).count();
        if self.state() == State::Running && back < people().count().min(2) {
            log::warn!(
                "the tournament {} is paused, as its entrants have not come back",
                self.data.head.name
            );
            self.pause(now);
        }
        self.attendance.iter_mut().for_each(|it| it.is_awaited = false);
    }

    /// A countdown has run out.
    fn begin(&mut self, now: Instant) {
        self.change_head();
        self.queue_all();
        if self.state() != State::Open {
            return;
        }
        // Nobody is there to be asked, and fewer rounds are better than none.
        if let Err(TournamentError::TooManyRounds { opponents, .. }) = self.data.plan() {
            self.data.head.options.rounds = Some(opponents as u32);
        }
        if let Err(cause) = self.start(now) {
            log::warn!(
                "the tournament {} cannot start, and stays open: {cause:?}",
                self.data.head.name
            );
        }
    }

    /// Moves on to the next round, or to the end, if it is time.
    fn step(&mut self, cx: &mut Context<'_>) {
        if self.state() != State::Running || self.is_asking || self.times.retry.is_some() {
            return;
        }
        let (head, options) = (&self.data.head, self.options());
        if options.openings > 0 && self.openings.is_empty() {
            let job =
                PairingJob::Openings { game: options.game, moves: options.openings, seed: head.id };
            return self.ask(cx, Job::Pairing(job));
        }
        match (options.format, self.open.first()) {
            (Format::Arena, None) if head.millis_left == 0 => self.finish(cx, Finish::Complete),
            (Format::Arena, None) if self.is_full() => self.finish(cx, Finish::TooManyGames),
            (Format::Arena, _) => {}
            (_, Some(&(round, _))) if round > head.round => self.open_round(cx.now, round),
            (_, Some(_)) => {}
            (Format::RoundRobin, None) if self.data.pairings.is_empty() => self.pair_round(cx),
            (Format::RoundRobin, None) => {
                self.data.head.round = self.data.pairings.last().map_or(0, |it| it.round);
                self.finish(cx, Finish::Complete);
            }
            (_, None) if head.round == 0 => {
                let names = self.data.entrants.iter().map(|it| it.name.clone()).collect();
                let job = TournamentJob::Seeding { game: options.game, names };
                self.ask(cx, Job::Store(StoreJob::Tournament(job)));
            }
            (_, None) => self.pair_round(cx),
        }
    }

    fn pair_round(&mut self, cx: &mut Context<'_>) {
        let (head, entrants) = (&self.data.head, self.data.active().count());
        let pairings = match head.options.format {
            Format::Knockout if head.round > 0 => knockout::next_round(&self.data),
            _ if head.round >= head.rounds => Vec::new(),
            _ if entrants < 2 => return self.finish(cx, Finish::TooFewEntrants),
            _ if self.is_full() => return self.finish(cx, Finish::TooManyGames),
            Format::Swiss | Format::Arena => {
                return self
                    .ask(cx, Job::Pairing(PairingJob::SwissRound(swiss::field(&self.data))));
            }
            Format::RoundRobin => round_robin::schedule(&self.data),
            Format::Knockout => knockout::next_round(&self.data),
        };
        self.add_round(cx, pairings);
    }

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

    /// Somebody in an arena is free. While others play, a nearer opponent is worth a moment's wait.
    pub fn want_pairing(&mut self, now: Instant) {
        let due = if self.open.is_empty() { now } else { now + ARENA_WAIT };
        self.times.pair = Some(self.times.pair.map_or(due, |set| set.min(due)));
    }

    fn pair_arena(&mut self, cx: &Context<'_>) {
        let is_free = |&id: &_| {
            self.of(id).open.is_empty()
                && self.of(id).deadline.is_none_or(|rest| rest <= cx.now)
                && matches!(self.whereabouts(cx, id), Whereabouts::Free(_))
        };
        for pairing in arena::pair(&self.data, self.data.active().filter(is_free).collect()) {
            if !self.is_full() {
                self.data.head.round = self.data.head.round.max(pairing.round);
                self.add_pairing(pairing);
            }
        }
    }

    fn is_full(&self) -> bool {
        self.data.planned_games() >= TOURNAMENT_GAMES
    }

    /// Each tournament has one such job at most, so they need no room in the queue.
    fn ask(&mut self, cx: &mut Context<'_>, job: Job) {
        self.is_asking = true;
        cx.jobs.push(cx.now, job, Purpose::Tournament(self.data.head.id));
    }

    pub fn take_reply(&mut self, cx: &mut Context<'_>, reply: Reply) {
        (self.is_asking, self.needs_step) = (false, true);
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
            }
            Reply::Search(SearchReply::SwissRound(None)) => self.finish(cx, Finish::NoPairing),
            _ => self.times.retry = Some(cx.now + TOURNAMENT_RETRY_TIME),
        }
    }
}
