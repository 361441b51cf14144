//! What every part of the hall may use.

use super::api::{Counters, Event, OrderResult, Outbox, Refusal, Rules};
use super::happening::Happening;
use super::jobs::{JobQueue, Purpose};
use super::random::Random;
use super::rate_limits::RateLimits;
use super::roster::Roster;
use super::timers::{Timer, Timers};
use crate::jobs::Job;
use crate::limits::HAPPENINGS;
use crate::model::{Asker, Instant, Moment, PlayerId, StoredSettings};
use std::collections::VecDeque;
use std::time::Duration;

/// The state that belongs to no one part.
#[derive(Debug)]
pub struct Shared {
    pub rules: Rules,
    pub settings: StoredSettings,
    pub roster: Roster,
    pub timers: Timers,
    pub jobs: JobQueue,
    pub rate_limits: RateLimits,
    pub random: Random,
    pub counters: Counters,
    pub happenings: VecDeque<Happening>,
}

/// That state, lent for one call into the hall, with the time and the outbox.
pub struct Context<'a> {
    pub now: Instant,
    pub unix_seconds: u64,
    pub out: &'a mut dyn Outbox,
    pub rules: &'a Rules,
    pub settings: &'a mut StoredSettings,
    pub roster: &'a mut Roster,
    pub timers: &'a mut Timers,
    pub jobs: &'a mut JobQueue,
    pub rate_limits: &'a mut RateLimits,
    pub random: &'a mut Random,
    pub counters: &'a mut Counters,
    happenings: &'a mut VecDeque<Happening>,
}

impl Shared {
    pub fn new(rules: Rules, seed: [u8; 16]) -> Shared {
        Shared {
            rules,
            settings: StoredSettings::default(),
            roster: Roster::default(),
            timers: Timers::default(),
            jobs: JobQueue::default(),
            rate_limits: RateLimits::default(),
            random: Random::new(seed),
            counters: Counters::default(),
            happenings: VecDeque::with_capacity(HAPPENINGS),
        }
    }

    #[inline]
    pub fn lend<'a>(&'a mut self, now: Moment, out: &'a mut dyn Outbox) -> Context<'a> {
        Context {
            now: now.instant,
            unix_seconds: now.unix_seconds,
            out,
            rules: &self.rules,
            settings: &mut self.settings,
            roster: &mut self.roster,
            timers: &mut self.timers,
            jobs: &mut self.jobs,
            rate_limits: &mut self.rate_limits,
            random: &mut self.random,
            counters: &mut self.counters,
            happenings: &mut self.happenings,
        }
    }
}

impl Context<'_> {
    /// A player who has gone or is away is not told.
    #[inline]
    pub fn tell(&mut self, id: PlayerId, event: &Event<'_>) {
        if let Some(client) = self.roster.get(id).and_then(|player| player.client) {
            self.out.tell(client, event);
        }
    }

    pub fn refuse(&mut self, id: PlayerId, refusal: Refusal) {
        self.counters.count_refusal(refusal);
        self.tell(id, &Event::Refused(refusal));
    }

    /// An organizer who has lost the role since asking learns nothing more.
    pub fn answer(&mut self, asker: Asker, result: impl Into<OrderResult>) {
        match asker {
            Asker::Operator(order) => self.out.answer(order, result.into()),
            Asker::Organizer { player, request, csv } => {
                let refused = OrderResult::Refused(Refusal::NotOrganizer.into());
                let result = &if self.has_role(asker) { result.into() } else { refused };
                self.tell(player, &Event::OrderAnswered { request, csv, result });
            }
        }
    }

    /// Whether the asker may give orders, at this moment.
    pub fn has_role(&self, asker: Asker) -> bool {
        let Asker::Organizer { player, .. } = asker else { return true };
        self.roster.get(player).is_some_and(|player| player.is_organizer())
    }

    pub fn publish(&mut self, happening: Happening) {
        self.happenings.push_back(happening);
    }

    #[inline]
    pub fn next_happening(&mut self) -> Option<Happening> {
        self.happenings.pop_front()
    }

    pub fn start_timer(&mut self, timer: Timer, length: Duration) {
        self.timers.set(timer, self.now + length);
    }

    /// Queues a job, unless its lane is full. Its asker's next command waits for the reply.
    pub fn try_job(&mut self, job: Job, purpose: Purpose) -> bool {
        let asker = purpose.asker();
        let is_queued = self.jobs.try_push(self.now, job, purpose);
        if let Some(asker) = asker.filter(|_| is_queued) {
            self.roster.set_awaiting(asker, true);
        }
        is_queued
    }
}
