//! What every part of the hall may use.

use super::api::{AdminError, AdminOutcome, AdminResult, Counters, Event, Outbox, Refusal, Rules};
use super::fairness::{Cost, Ledger, Limit};
use super::happening::Happening;
use super::jobs::{JobQueue, OnReply};
use super::random::Random;
use super::roster::Roster;
use super::timers::{Timer, Timers};
use super::visits::Visits;
use crate::hall::api::AdminEvent;
use crate::jobs::{AdminJob, Job};
use crate::limits::HAPPENINGS;
use crate::model::{AccountId, Group, Name, NameKey};
use crate::model::{Instant, Issuer, Moment, PlayerId, StoredSettings, whole_seconds};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::time::Duration;

/// The state that belongs to no one part.
#[derive(Debug)]
pub struct Shared {
    pub rules: Rules,
    pub settings: StoredSettings,
    pub stop: Option<Stop>,
    pub roster: Roster,
    pub timers: Timers,
    pub visits: Visits,
    pub jobs: JobQueue,
    pub ledger: Ledger,
    pub random: Random,
    pub counters: Counters,
    pub happenings: VecDeque<Happening>,
}

/// The operator has told the server to stop. No game begins any more.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stop {
    pub after_games: bool,
}

/// The [`Shared`] state, lent for one call into the hall, with the time and the outbox.
pub struct Context<'a> {
    pub now: Instant,
    pub unix_seconds: u64,
    pub out: &'a mut dyn Outbox,
    pub rules: &'a Rules,
    pub settings: &'a mut StoredSettings,
    pub stop: &'a mut Option<Stop>,
    pub roster: &'a mut Roster,
    pub timers: &'a mut Timers,
    pub visits: &'a mut Visits,
    pub jobs: &'a mut JobQueue,
    pub ledger: &'a mut Ledger,
    pub random: &'a mut Random,
    pub counters: &'a mut Counters,
    happenings: &'a mut VecDeque<Happening>,
}

impl Shared {
    pub fn new(rules: Rules, seed: [u8; 16]) -> Shared {
        Shared {
            rules,
            settings: StoredSettings::default(),
            stop: None,
            roster: Roster::default(),
            timers: Timers::default(),
            visits: Visits::default(),
            jobs: JobQueue::default(),
            ledger: Ledger::default(),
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
            stop: &mut self.stop,
            roster: &mut self.roster,
            timers: &mut self.timers,
            visits: &mut self.visits,
            jobs: &mut self.jobs,
            ledger: &mut self.ledger,
            random: &mut self.random,
            counters: &mut self.counters,
            happenings: &mut self.happenings,
        }
    }
}

impl Context<'_> {
    /// Sends an event to a player. One who has gone or is away is not told.
    #[inline]
    pub fn tell<'e>(&mut self, id: PlayerId, event: impl Into<Event<'e>>) {
        if let Some(client) = self.roster.get(id).and_then(|player| player.client) {
            self.out.tell(client, event.into());
        }
    }

    /// Has the store close the door if the server `has_class` or a group, and name the organizers.
    pub fn check_door(&mut self, has_class: bool) {
        let job = Job::Admin(AdminJob::CheckDoor { has_class });
        self.jobs.push(self.now, job, OnReply::FinishAdminCommand(None));
    }

    pub fn refuse(&mut self, id: PlayerId, refusal: Refusal) {
        self.counters.count_refusal(refusal);
        self.tell(id, Event::Refused(refusal));
    }

    /// Answers an admin command. An organizer who has lost the role since asking learns nothing
    /// more.
    pub fn answer(&mut self, issuer: Issuer, result: impl Into<AdminResult>) {
        match issuer {
            Issuer::Operator(id) => self.out.answer(id, result.into()),
            Issuer::Organizer { player, request, csv } => {
                let refused = AdminResult::Refused(Refusal::NotOrganizer.into());
                let result = &if self.has_role(issuer) { result.into() } else { refused };
                self.tell(player, &AdminEvent::Answered { request, csv, result });
            }
        }
    }

    /// Answers an admin command, unless a worker has its next step.
    pub fn conclude(&mut self, issuer: Issuer, outcome: AdminOutcome) {
        if let Some(result) = outcome.unwrap_or_else(|error| Some(error.into())) {
            self.answer(issuer, result);
        }
    }

    /// Whether the issuer may give admin commands at this moment.
    pub fn has_role(&self, issuer: Issuer) -> bool {
        let Issuer::Organizer { player, .. } = issuer else { return true };
        self.roster.get(player).is_some_and(|player| player.is_organizer())
    }

    /// The account of an organizer who issues a command. The operator has none.
    pub fn account_of(&self, issuer: Issuer) -> Option<AccountId> {
        let Issuer::Organizer { player, .. } = issuer else { return None };
        self.roster.get(player)?.account
    }

    /// Refuses a group that belongs to other organizers. One that does not exist passes.
    pub fn check_group(&self, issuer: Issuer, group: &Group) -> Result<(), AdminError> {
        let is_own = self.owns(issuer, group.key());
        is_own.then_some(()).ok_or_else(|| AdminError::NotYourGroup(group.clone()))
    }

    /// Refuses an account whose group belongs to other organizers.
    pub fn check_account(&self, issuer: Issuer, name: &Name) -> Result<(), AdminError> {
        let is_own = self.roster.groups.of(name.key()).is_none_or(|it| self.owns(issuer, it));
        is_own.then_some(()).ok_or_else(|| AdminError::NotYourPupil(name.clone()))
    }

    fn owns(&self, issuer: Issuer, group: NameKey) -> bool {
        let is_owner = |account| self.roster.groups.belongs_to(group, account);
        issuer.is_operator() || self.account_of(issuer).is_some_and(is_owner)
    }

    /// Moves an account to a group, or out of its group.
    pub fn set_group(&mut self, name: NameKey, group: Option<&Group>) {
        let group = group.map(Group::key);
        if self.roster.groups.of(name) != group {
            let ended = self.roster.groups.set(name, group);
            self.happenings.extend(ended.map(Happening::GroupEnded));
            self.happenings.extend(self.roster.named(name).map(Happening::GroupChanged));
        }
    }

    pub fn publish(&mut self, happening: Happening) {
        self.happenings.push_back(happening);
    }

    #[inline]
    pub fn next_happening(&mut self) -> Option<Happening> {
        self.happenings.pop_front()
    }

    pub fn seconds_until(&self, timer: Timer) -> u32 {
        self.timers.get(timer).map_or(0, |due| whole_seconds(self.now.until(due)))
    }

    pub fn start_timer(&mut self, timer: Timer, length: Duration) {
        self.timers.set(timer, self.now + length);
    }

    /// Whether the player's own limit allows one more. The error is the seconds to wait.
    pub fn check_rate(&self, id: PlayerId, cost: Cost) -> Result<(), u32> {
        self.check_rate_under(id, cost, false)
    }

    /// Like `check_rate`. `is_short` says that a shared queue is filling up; then a player passes
    /// only if no earlier act still counts against their limit.
    pub fn check_rate_under(&self, id: PlayerId, cost: Cost, is_short: bool) -> Result<(), u32> {
        let Some(limit) = self.own_limit(id, cost).filter(|_| !self.ledger.is_empty()) else {
            return Ok(());
        };
        let burst = if is_short { 1 } else { limit.rate().burst };
        self.ledger.wait_within(limit, burst, self.now).map(whole_seconds).map_or(Ok(()), Err)
    }

    pub fn charge(&mut self, id: PlayerId, cost: Cost) {
        if let Some(limit) = self.own_limit(id, cost) {
            self.ledger.charge(limit, self.now);
        }
    }

    fn own_limit(&self, id: PlayerId, cost: Cost) -> Option<Limit> {
        let player = &self.roster[id];
        let is_waived = cost.is_load() && player.address.is_loopback();
        (!is_waived).then(|| Limit::Own(player.name.key(), cost))
    }

    /// Queues a job, unless its lane is full. Its asker's next command waits for the reply.
    pub fn try_job(&mut self, job: Job, on_reply: OnReply) -> bool {
        let asker = on_reply.asker();
        let is_queued = self.jobs.try_push(self.now, job, on_reply);
        if let Some(asker) = asker.filter(|_| is_queued) {
            self.roster.set_awaiting(asker, true);
        }
        is_queued
    }
}
