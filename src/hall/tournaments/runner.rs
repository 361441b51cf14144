//! One tournament, with all that it takes to run it.

use crate::hall::api::EntryStatus;
use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{Job, TournamentJob};
use crate::limits::{FRESH_STANDINGS_PAIRINGS, STANDINGS_AGE};
use crate::model::{Instant, Issuer, Name, NameKey, Opening, TableId, Wake, whole_seconds};
use crate::tournament::{Entrant, EntrantId, Head, Options, Pairing, PairingId, Points, Standing};
use crate::tournament::{State, Tournament};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

#[derive(Debug)]
pub struct Runner {
    pub data: Tournament,
    /// Each entrant's attendance, indexed by `EntrantId`.
    pub attendance: Vec<Attendance>,
    pub by_name: BTreeMap<NameKey, EntrantId>,
    /// The pairings that are not complete, with their rounds.
    pub open: BTreeSet<(u32, PairingId)>,
    /// The open pairings that have a game under way.
    pub tables: BTreeMap<PairingId, TableId>,
    /// The entrants for whom something may be due.
    pub to_visit: VecDeque<EntrantId>,
    /// Something has changed that may end a round, or the tournament.
    pub may_advance: bool,
    pub times: Times,
    /// A worker owes the seeding, the openings or a round.
    pub awaits_worker: bool,
    pub openings: Vec<Opening>,
    pub unsaved: Option<Unsaved>,
    pub standings: Vec<Standing>,
    pub are_standings_stale: bool,
    pub ranked_at: Instant,
}

#[derive(Debug, Default)]
pub struct Times {
    /// The start of the tournament, or of the round that has been paired.
    pub begin: Option<Instant>,
    pub arena_end: Option<Instant>,
    /// When the free entrants of an arena are paired.
    pub arena_pairing: Option<Instant>,
    /// The end of the wait for entrants after a restart.
    pub grace: Option<Instant>,
    /// When a worker that has failed is asked again.
    pub retry: Option<Instant>,
    /// A time no later than the earliest deadline of an entrant.
    pub first_deadline: Option<Instant>,
}

/// The rows that are still to be sent to the store. The head always goes with them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Unsaved {
    pub entrants: BTreeSet<EntrantId>,
    pub pairings: BTreeSet<PairingId>,
}

/// What is known of an entrant only while the server runs.
#[derive(Debug, Default)]
pub struct Attendance {
    /// The pairing that the entrant plays, or is about to.
    pub pairing: Option<PairingId>,
    /// With a pairing, the time at which the entrant becomes a no-show. Without one, the end of
    /// their rest in an arena.
    pub deadline: Option<Instant>,
    /// The entrant has not been seen since a restart.
    pub is_awaited: bool,
    /// The entrant is in `to_visit`.
    pub is_queued: bool,
    /// The status that the entrant was last told.
    pub told: Option<EntryStatus>,
    /// All of the entrant's pairings. `open` lists the ones that are not complete.
    pub pairings: Vec<PairingId>,
    pub open: Vec<PairingId>,
}

impl Runner {
    pub fn new(data: Tournament) -> Runner {
        let mut runner = Runner {
            attendance: data.entrants.iter().map(|_| Attendance::default()).collect(),
            by_name: BTreeMap::new(),
            open: BTreeSet::new(),
            tables: BTreeMap::new(),
            to_visit: VecDeque::new(),
            may_advance: data.head.state != State::Finished,
            times: Times::default(),
            awaits_worker: false,
            openings: Vec::new(),
            unsaved: None,
            standings: Vec::new(),
            are_standings_stale: true,
            ranked_at: Instant::default(),
            data,
        };
        runner.index_names();
        runner.index_pairings();
        runner
    }

    pub fn state(&self) -> State {
        self.data.head.state
    }

    pub fn options(&self) -> &Options {
        self.data.options()
    }

    pub fn find(&self, name: NameKey) -> Option<EntrantId> {
        self.by_name.get(&name).copied()
    }

    pub fn attendance(&self, id: EntrantId) -> &Attendance {
        &self.attendance[usize::from(id)]
    }

    pub fn attendance_mut(&mut self, id: EntrantId) -> &mut Attendance {
        &mut self.attendance[usize::from(id)]
    }

    pub fn points(&self, id: EntrantId) -> Points {
        let pairings = self.attendance(id).pairings.iter().map(|&it| self.data.pairing(it));
        pairings.filter_map(|pairing| Some(pairing.points(pairing.side_of(id)?))).sum()
    }

    /// Queues the entrant for a visit, which does whatever is due for them.
    pub fn queue(&mut self, id: EntrantId) {
        if !std::mem::replace(&mut self.attendance_mut(id).is_queued, true) {
            self.to_visit.push_back(id);
        }
    }

    pub fn queue_all(&mut self) {
        self.data.entrant_ids().for_each(|id| self.queue(id));
    }

    pub fn set_deadline(&mut self, id: EntrantId, due: Instant) {
        self.attendance_mut(id).deadline = Some(due);
        self.times.first_deadline =
            Some(self.times.first_deadline.map_or(due, |first| first.min(due)));
    }

    /// Rebuilds `by_name`. If a renamed account has the name of a withdrawn entrant, the name goes
    /// to the account.
    pub fn index_names(&mut self) {
        let all_then_active = self.data.entrant_ids().chain(self.data.active());
        self.by_name = all_then_active.map(|id| (self.data.entrant(id).name.key(), id)).collect();
        self.by_name.remove(&Name::forgotten().key());
    }

    /// Lists the pairings anew, after a change to some that were listed.
    pub fn index_pairings(&mut self) {
        self.open.clear();
        self.attendance.iter_mut().for_each(|it| (it.pairings, it.open) = <_>::default());
        (0..self.data.pairings.len() as PairingId).for_each(|id| self.index_pairing(id));
        for attendance in &mut self.attendance {
            if attendance.pairing.take_if(|it| !attendance.open.contains(it)).is_some() {
                attendance.deadline = None;
            }
        }
    }

    fn index_pairing(&mut self, id: PairingId) {
        let pairing = self.data.pairing(id);
        let is_over = self.data.head.state == State::Finished;
        let is_open = !is_over && !pairing.is_complete(self.data.options());
        self.open.extend(is_open.then_some((pairing.round, id)));
        for (_, entrant) in pairing.sides() {
            let attendance = &mut self.attendance[usize::from(entrant)];
            attendance.pairings.push(id);
            attendance.open.extend(is_open.then_some(id));
        }
    }

    pub fn add_pairing(&mut self, pairing: Pairing) {
        let id = self.data.pairings.len() as PairingId;
        pairing.sides().for_each(|(_, entrant)| self.queue(entrant));
        self.data.pairings.push(pairing);
        self.index_pairing(id);
        self.change_pairing(id);
    }

    /// Returns the head and marks it as unsaved. `change_entrant` and `change_pairing` do that for
    /// their rows too.
    pub fn change_head(&mut self) -> &mut Head {
        self.unsaved.get_or_insert_default();
        (self.are_standings_stale, self.may_advance) = (true, true);
        &mut self.data.head
    }

    pub fn change_entrant(&mut self, id: EntrantId) -> &mut Entrant {
        self.change_head();
        self.unsaved.get_or_insert_default().entrants.insert(id);
        &mut self.data.entrants[usize::from(id)]
    }

    pub fn change_pairing(&mut self, id: PairingId) -> &mut Pairing {
        self.change_head();
        self.unsaved.get_or_insert_default().pairings.insert(id);
        &mut self.data.pairings[id as usize]
    }

    /// Queues the unsaved rows, and returns whether there was room; if not, it is tried again
    /// later. An issuer is answered when they are on disk.
    pub fn save(&mut self, cx: &mut Context<'_>, issuer: Option<Issuer>) -> bool {
        // The lobby's summary names a tournament, and its state.
        cx.roster.set_changed(true);
        let Unsaved { entrants, pairings } = self.unsaved.take().unwrap_or_default();
        let (head, Times { begin, arena_end, .. }) = (&mut self.data.head, &self.times);
        head.revision += 1;
        head.begins_unix_seconds =
            begin.map(|at| cx.unix_seconds + u64::from(whole_seconds(cx.now.until(at))));
        head.millis_left =
            arena_end.map_or(head.millis_left, |at| cx.now.until(at).as_millis() as u32);
        let rows = self.data.rows(entrants.iter().copied(), pairings.iter().copied());
        let job = Job::Tournament(TournamentJob::Save(Box::new(rows)));
        let write = issuer.map_or(OnReply::SaveTournament, |order| OnReply::ConfirmToIssuer {
            order,
            new_password: None,
        });
        let is_queued = cx.jobs.push_write(cx.now, job, write).is_ok();
        self.unsaved = (!is_queued).then_some(Unsaved { entrants, pairings });
        is_queued
    }

    /// Updates stale standings. A large running tournament is not ranked anew for every request.
    pub fn refresh_standings(&mut self, now: Instant) {
        let may_lag = self.state() == State::Running
            && self.data.pairings.len() > FRESH_STANDINGS_PAIRINGS
            && now < self.ranked_at + STANDINGS_AGE;
        if self.are_standings_stale && !may_lag {
            self.standings = self.data.standings();
            (self.are_standings_stale, self.ranked_at) = (false, now);
        }
    }

    pub fn wake(&self) -> Wake {
        if self.may_advance || !self.to_visit.is_empty() || self.unsaved.is_some() {
            return Wake::Now;
        }
        self.times.first()
    }

    /// Does the most urgent of what is due, and sends the store what that has changed.
    pub fn work(&mut self, cx: &mut Context<'_>) {
        if self.times.first().is_due(cx.now) {
            self.expire(cx);
        } else if std::mem::take(&mut self.may_advance) {
            self.advance(cx);
        } else if let Some(id) = self.to_visit.pop_front() {
            self.visit(cx, id);
        }
        if self.unsaved.is_some() {
            self.save(cx, None);
        }
    }

    fn expire(&mut self, cx: &mut Context<'_>) {
        let now = cx.now;
        let take_if_due = |time: &mut Option<Instant>| time.take_if(|at| *at <= now).is_some();
        // A retry needs no more than this: `advance` asks the worker again.
        self.may_advance = true;
        take_if_due(&mut self.times.retry);
        if take_if_due(&mut self.times.grace) {
            self.end_grace(now);
        }
        if take_if_due(&mut self.times.arena_end) {
            self.end_arena();
        }
        if take_if_due(&mut self.times.arena_pairing) {
            self.pair_arena(cx);
        }
        if take_if_due(&mut self.times.begin) {
            self.end_countdown(now);
        }
        if take_if_due(&mut self.times.first_deadline) {
            self.queue_overdue(now);
        }
    }

    /// Queues the entrants whose deadline has passed, and finds the next deadline.
    fn queue_overdue(&mut self, now: Instant) {
        for id in self.data.entrant_ids() {
            match self.attendance(id).deadline {
                Some(due) if due <= now => self.queue(id),
                Some(due) => self.set_deadline(id, due),
                None => {}
            }
        }
    }
}

impl Times {
    pub fn first(&self) -> Wake {
        let Times { begin, arena_end, arena_pairing, grace, retry, first_deadline } = *self;
        [begin, arena_end, arena_pairing, grace, retry, first_deadline]
            .into_iter()
            .flatten()
            .min()
            .into()
    }
}
