//! Finished tournaments. Each leaves memory but for a summary, and is read back from the store, in
//! parts, when somebody asks about it.

use super::Tournaments;
use super::runner::Runner;
use crate::hall::api::{AdminError, Look, Refusal, TournamentRequest};
use crate::hall::context::Context;
use crate::hall::jobs::{JobQueue, OnReply};
use crate::jobs::{Job, Reply, StoreReply, TournamentJob, TournamentReply};
use crate::limits::{FINISHED_KEPT, FINISHED_KEPT_TIME, HALF_READ_TOURNAMENTS};
use crate::limits::{PAIRINGS_READ_AT_ONCE, TOURNAMENT_RETRY_TIME};
use crate::model::{NameKey, TournamentId, Wake};
use crate::tournament::{EntryError, PairingId, State, Stored, Summary, Tournament};

#[derive(Debug)]
pub struct Archived {
    /// The key of the tournament's name.
    pub key: NameKey,
    pub summary: Summary<Tournament>,
}

impl Archived {
    pub fn new(summary: &Summary) -> Archived {
        let summary = summary.map(|it| Tournament::from_stored(it.clone()));
        Archived { key: summary.tournament.head.name.key(), summary }
    }

    pub fn id(&self) -> TournamentId {
        self.summary.tournament.head.id
    }
}

impl Runner {
    /// The summary of a finished tournament, once the store and the entrants have all its news.
    pub fn summary(&self, jobs: &JobQueue) -> Option<Summary> {
        let has_news = self.wants_table || self.awaits_worker || !self.to_visit.is_empty();
        let is_at_rest = self.state() == State::Finished && !has_news;
        (is_at_rest && !self.has_unwritten_rows(jobs)).then(|| Summary {
            tournament: self.data.with_extras(self.data.rows([], [])),
            entrants: self.entrant_count() as u32,
            pairings: self.data.pairings.len() as u32,
        })
    }
}

impl Tournaments {
    /// Moves a finished tournament to the archive if its time in memory is over. If too many are in
    /// memory, the time of the one that was looked at longest ago ends.
    pub(super) fn archive_if_due(&mut self, cx: &Context<'_>, at: usize) {
        let runner = &mut self.all[at];
        if runner.times.archive.is_none() {
            let is_asked_for = |it: &OnReply| matches!(*it, OnReply::TournamentRequest(id, _) if id == runner.id());
            match runner.summary(cx.jobs).filter(|_| !cx.jobs.on_replies().any(is_asked_for)) {
                Some(summary) => {
                    self.all.remove(at);
                    self.add_to_archive(&summary);
                }
                None => runner.times.archive = Some(cx.now + TOURNAMENT_RETRY_TIME),
            }
        }
        let soon = cx.now + TOURNAMENT_RETRY_TIME;
        let kept = self.all.iter_mut().filter_map(|it| it.times.archive.as_mut());
        let mut kept: Vec<_> = kept.filter(|until| **until > soon).collect();
        kept.sort();
        kept.into_iter().rev().skip(FINISHED_KEPT).for_each(|until| *until = cx.now);
    }

    pub(super) fn add_to_archive(&mut self, summary: &Summary) {
        let archived = Archived::new(summary);
        self.archive.insert(self.archive.partition_point(|it| it.id() < archived.id()), archived);
    }

    pub(super) fn archived(&self, id: TournamentId) -> Option<&Archived> {
        self.archive.iter().find(|it| it.id() == id)
    }

    /// Answers a request, or else asks the store for what is missing. The store's reply leads here
    /// again.
    pub(super) fn serve(
        &mut self,
        cx: &mut Context<'_>,
        id: TournamentId,
        request: TournamentRequest,
    ) {
        use TournamentRequest::{Correct, Look as Looks, Standings};
        let job = match self.all.iter().position(|it| it.id() == id) {
            Some(at) => {
                let runner = &mut self.all[at];
                if runner.state() == State::Finished {
                    runner.times.archive = Some(cx.now + FINISHED_KEPT_TIME);
                    (runner.may_advance, self.wake) = (true, Wake::Now);
                }
                let is_ready = match request {
                    Looks(_, Look::Pairings { .. }) | Correct { .. } if runner.is_under_way() => {
                        true
                    }
                    // The parts of a long list must fit together.
                    Standings { after: 1.., .. } if !runner.table.standings.is_empty() => true,
                    _ => runner.refresh_table(cx.now),
                };
                if is_ready {
                    return self.answer(cx, at, request);
                }
                // Until the reply, others make do with the table that there is.
                runner.ranked_at = runner.ranked_at.map(|_| cx.now);
                runner.ranking_job()
            }
            None if self.archived(id).is_some() => {
                let half_read = self.half_read.iter().find(|it| it.id() == id);
                let from = half_read.map_or(0, |it| it.data.pairings.len() as PairingId);
                Job::Tournament(TournamentJob::Part { tournament: id, from })
            }
            None => return refuse(cx, &request, Refusal::Tournament(EntryError::NoSuchTournament)),
        };
        if !cx.try_job(job, OnReply::TournamentRequest(id, request.clone())) {
            refuse(cx, &request, Refusal::StoreUnavailable);
        }
    }

    fn answer(&mut self, cx: &mut Context<'_>, at: usize, request: TournamentRequest) {
        match request {
            TournamentRequest::Look(player, look) => {
                if let Err(refusal) = self.show(cx, at, player, look) {
                    cx.refuse(player, refusal);
                }
            }
            TournamentRequest::Standings { issuer, after } => {
                cx.answer(issuer, self.all[at].list_standings(cx, after));
            }
            TournamentRequest::Correct { issuer, .. } if !cx.has_role(issuer) => {
                refuse(cx, &request, Refusal::NotOrganizer);
            }
            TournamentRequest::Correct { issuer, round, player, halves } => {
                self.wake = Wake::Now;
                let runner = &mut self.all[at];
                match runner.correct(cx, round, player, halves) {
                    Ok(()) => {
                        runner.confirm(cx, issuer).into_iter().for_each(|it| cx.answer(issuer, it))
                    }
                    Err(error) => cx.answer(issuer, AdminError::from(error)),
                }
            }
        }
    }

    /// Goes on with a request that has waited for the store.
    pub fn continue_request(
        &mut self,
        cx: &mut Context<'_>,
        (id, request): (TournamentId, TournamentRequest),
        reply: Reply,
    ) {
        let runner = self.all.iter_mut().find(|it| it.id() == id);
        match (reply, runner) {
            (Reply::Store(StoreReply::Tournament(TournamentReply::Part(from, part))), _) => {
                self.take_part(cx, id, from, *part);
            }
            (
                Reply::Store(StoreReply::Tournament(TournamentReply::Ranked(table))),
                Some(runner),
            ) => {
                runner.take_table(cx, table);
                if !runner.refresh_table(cx.now) && cx.jobs.are_writes_held_up() {
                    return refuse(cx, &request, Refusal::StoreUnavailable);
                }
            }
            (Reply::Store(StoreReply::Tournament(_)), _) => {}
            (_, None) if self.archive.iter().all(|it| it.id() != id) => {}
            _ => return refuse(cx, &request, Refusal::StoreUnavailable),
        }
        self.serve(cx, id, request);
    }

    /// Adds a part to what has been read of a tournament, unless another request has brought it.
    fn take_part(&mut self, cx: &Context<'_>, id: TournamentId, from: PairingId, part: Stored) {
        let (count, read) =
            (part.rows.pairings.len(), self.half_read.iter().position(|it| it.id() == id));
        let mut runner = match read {
            _ if self.archived(id).is_none() => return,
            None if from == 0 => Runner::new(Tournament::from_stored(part)),
            Some(at) if self.half_read[at].data.pairings.len() == from as usize => {
                let mut runner = self.half_read.remove(at);
                for (id, pairing) in part.rows.pairings {
                    if id as usize == runner.data.pairings.len() && runner.data.is_sound(&pairing) {
                        runner.data.pairings.push(pairing);
                        runner.index_pairing(id);
                    }
                }
                runner
            }
            _ => return,
        };
        let is_undamaged = runner.data.pairings.len() == from as usize + count;
        if count == PAIRINGS_READ_AT_ONCE as usize && is_undamaged {
            self.half_read.truncate(HALF_READ_TOURNAMENTS - 1);
            return self.half_read.insert(0, runner);
        }
        runner.times.archive = Some(cx.now + FINISHED_KEPT_TIME);
        self.archive.retain(|it| it.id() != id);
        self.all.insert(self.all.partition_point(|it| it.id() < id), runner);
    }
}

fn refuse(cx: &mut Context<'_>, request: &TournamentRequest, refusal: Refusal) {
    match *request {
        TournamentRequest::Look(player, _) => cx.refuse(player, refusal),
        TournamentRequest::Standings { issuer, .. } | TournamentRequest::Correct { issuer, .. } => {
            cx.answer(issuer, AdminError::from(refusal));
        }
    }
}
