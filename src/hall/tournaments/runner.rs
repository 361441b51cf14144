//! One tournament, with all that it takes to run it.

use crate::hall::api::{EntryStatus, TableView};
use crate::hall::context::Context;
use crate::hall::jobs::{JobQueue, OnReply};
use crate::jobs::{Job, TournamentJob};
use crate::limits::{GAMES_RANKED_ON_THE_LOOP, STANDINGS_AGE_EACH};
use crate::model::TournamentId;
use crate::model::{
    Instant, Issuer, Name, NameKey, Opening, PlayerId, TableId, Wake, whole_seconds,
};
use crate::tournament::{Entrant, EntrantId, Head, Options, Pairing, PairingId, Points, Table};
use crate::tournament::{State, Tournament};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// Shows the game at a table, which another part of the hall owns.
pub type Views<'a> = &'a dyn Fn(TableId) -> TableView<'a>;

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
    pub room: Room,
    /// A worker owes the seeding, the openings, a round or the table.
    pub awaits_worker: bool,
    /// The pairing jobs in a row that have had no answer.
    pub failures: u8,
    pub openings: Vec<Opening>,
    pub unsaved: Option<Unsaved>,
    pub table: Table,
    pub is_table_stale: bool,
    pub ranked_at: Option<Instant>,
    /// The store is to rank the tournament, for its followers or for the news of its end.
    pub wants_table: bool,
    /// Counts the changes that a follower could see.
    pub changes: u64,
}

/// What follows from who is here. `room.rs` keeps it up to date.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Room {
    /// The class has gone, so nobody loses by being absent.
    pub is_empty: bool,
    /// The next round of a Swiss cannot be paired from those who are here.
    pub lacks_players: bool,
    /// The tournament waits only for the absent, so the others are free for other games.
    pub is_held_up: bool,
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
    /// When a worker is asked again.
    pub retry: Option<Instant>,
    /// When the tournament adjourns itself, unless people come.
    pub bell: Option<Instant>,
    /// When a finished tournament leaves memory.
    pub archive: Option<Instant>,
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
#[derive(Debug)]
pub struct Attendance {
    /// The key of the entrant's name, which is slow to work out.
    pub key: NameKey,
    /// The entrant is connected, or is the computer.
    pub is_here: bool,
    /// The entrant has been here in this lesson.
    pub was_here: bool,
    /// The entrant has said goodbye, and has not been back.
    pub has_left: bool,
    /// The guest to whom the place belongs, if it has a code.
    pub owner: Option<PlayerId>,
    /// When the entrant was last paired in an arena.
    pub paired_at: Instant,
    /// The pairing that the entrant plays, or is about to.
    pub pairing: Option<PairingId>,
    /// With a pairing, the time at which the entrant becomes a no-show. Without one, the end of
    /// their rest in an arena.
    pub deadline: Option<Instant>,
    /// The entrant has not been seen since a restart, or since their password was reset.
    pub is_awaited: bool,
    /// The entrant is in `to_visit`.
    pub is_queued: bool,
    /// The status that the entrant was last told.
    pub told: Option<EntryStatus>,
    /// All of the entrant's pairings. `open` lists the ones that are not complete.
    pub pairings: Vec<PairingId>,
    pub open: Vec<PairingId>,
}

impl Attendance {
    pub fn new(entrant: &Entrant) -> Attendance {
        Attendance {
            key: entrant.name.key(),
            is_here: entrant.level.is_some(),
            was_here: false,
            has_left: false,
            owner: None,
            paired_at: Instant::default(),
            pairing: None,
            deadline: None,
            is_awaited: false,
            is_queued: false,
            told: None,
            pairings: Vec::new(),
            open: Vec::new(),
        }
    }
}

impl Runner {
    pub fn new(data: Tournament) -> Runner {
        let mut runner = Runner {
            attendance: data.entrants.iter().map(Attendance::new).collect(),
            by_name: BTreeMap::new(),
            open: BTreeSet::new(),
            tables: BTreeMap::new(),
            to_visit: VecDeque::new(),
            may_advance: true,
            times: Times::default(),
            room: Room::default(),
            awaits_worker: false,
            failures: 0,
            openings: Vec::new(),
            unsaved: None,
            table: Table::default(),
            is_table_stale: true,
            ranked_at: None,
            wants_table: false,
            changes: 0,
            data,
        };
        runner.index_names();
        runner.index_pairings();
        runner
    }

    pub fn id(&self) -> TournamentId {
        self.data.head.id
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

    /// The entrant's points as the standings count them.
    pub fn points(&self, id: EntrantId) -> Points {
        let pairings = |id| self.attendance(id).pairings.iter().map(|&it| self.data.pairing(it));
        let has_left_early = |id| self.data.has_left_early(id, pairings(id));
        let counted = pairings(id).filter(|it| {
            it.counts(self.unbegun_round()) && !it.opponent_of(id).is_some_and(has_left_early)
        });
        let points = counted.filter_map(|pairing| Some(pairing.points(pairing.side_of(id)?)));
        if has_left_early(id) { Points::default() } else { points.sum() }
    }

    /// The round that is paired, and waits for the end of a break.
    pub fn unbegun_round(&self) -> Option<u32> {
        let is_break = self.times.begin.is_some() || self.data.details().break_millis > 0;
        (is_break && self.is_under_way()).then_some(self.data.head.round)
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.state(), State::Running | State::Paused)
    }

    /// The entrants who have not withdrawn or, at the end, all who are in the standings.
    pub fn entrant_count(&self) -> usize {
        let has_taken_part =
            |id| self.state() == State::Finished && !self.attendance(id).pairings.is_empty();
        let all = self.data.entrant_ids();
        all.filter(|&id| self.data.entrant(id).is_active() || has_taken_part(id)).count()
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
        self.by_name = all_then_active.map(|id| (self.attendance(id).key, id)).collect();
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

    pub fn index_pairing(&mut self, id: PairingId) {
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
        (self.is_table_stale, self.may_advance) = (true, true);
        self.changes += 1;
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
        let job = Job::Tournament(TournamentJob::SaveRows(Box::new(self.data.with_extras(rows))));
        let write = issuer.map_or(OnReply::SaveTournament, |order| OnReply::ConfirmToIssuer {
            order,
            new_password: None,
        });
        let is_queued = cx.jobs.push_write(cx.now, job, write).is_ok();
        self.unsaved = (!is_queued).then_some(Unsaved { entrants, pairings });
        is_queued
    }

    /// Updates a stale table, and returns whether the table can be shown. If not, the store has to
    /// work it out, as the tournament is too large for the loop.
    pub fn refresh_table(&mut self, now: Instant) -> bool {
        let games = self.data.planned_games();
        if self.is_table_stale && games <= GAMES_RANKED_ON_THE_LOOP {
            (self.table, self.is_table_stale) = (self.data.table(self.unbegun_round()), false);
        }
        let is_recent =
            self.ranked_at.is_some_and(|at| now < at + STANDINGS_AGE_EACH * games as u32);
        !self.is_table_stale || is_recent && self.state() == State::Running
    }

    pub fn ranking_job(&self) -> Job {
        Job::Tournament(TournamentJob::Rank {
            tournament: self.id(),
            unbegun: self.unbegun_round(),
        })
    }

    /// Takes the store's table. It is stale already if the read has overtaken a write.
    pub fn take_table(&mut self, cx: &Context<'_>, table: Table) {
        (self.table, self.ranked_at) = (table, Some(cx.now));
        self.is_table_stale = self.has_unwritten_rows(cx.jobs);
        self.changes += 1;
    }

    pub fn has_unwritten_rows(&self, jobs: &JobQueue) -> bool {
        let written_for = |job: &Job| match job {
            Job::Tournament(TournamentJob::Save(rows)) => Some(rows.head.id),
            Job::Tournament(TournamentJob::SaveRows(stored)) => Some(stored.rows.head.id),
            Job::SaveGame { record, .. } => Some(record.terms.tournament.as_ref()?.tournament),
            _ => None,
        };
        self.unsaved.is_some() || jobs.writes().any(|job| written_for(job) == Some(self.id()))
    }

    pub fn wake(&self) -> Wake {
        if self.may_advance || !self.to_visit.is_empty() || self.unsaved.is_some() {
            return Wake::Now;
        }
        self.times.first()
    }

    /// Does the most urgent of what is due, and sends the store what that has changed.
    pub fn work(&mut self, cx: &mut Context<'_>, views: Views<'_>) {
        if self.times.first().is_due(cx.now) {
            self.expire(cx);
        } else if std::mem::take(&mut self.may_advance) {
            self.assess_room(cx.now);
            self.advance(cx);
        } else if let Some(id) = self.to_visit.pop_front() {
            self.visit(cx, id, views);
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
        take_if_due(&mut self.times.archive);
        if take_if_due(&mut self.times.bell) {
            log::info!(
                "the tournament {} adjourns, as its entrants have gone",
                self.data.head.name
            );
            self.adjourn(now);
        }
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
        let Times { begin, arena_end, arena_pairing, grace, retry, bell, archive, first_deadline } =
            *self;
        [begin, arena_end, arena_pairing, grace, retry, bell, archive, first_deadline]
            .into_iter()
            .flatten()
            .min()
            .into()
    }
}
