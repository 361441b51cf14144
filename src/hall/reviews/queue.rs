//! Unfinished reviews take turns. The worker has one slice of one at a time, so a hard game holds
//! up nobody, and reviews never crowd the computer's moves out of the job queue.

use crate::games::{Game, Seat};
use crate::hall::api::{Refusal, ReviewEvent};
use crate::hall::context::Context;
use crate::hall::jobs::{Lane, OnReply};
use crate::jobs::{Job, Reply, ReviewJob, SearchReply};
use crate::limits::{WAITING_REVIEWS, WRITES_BEFORE_A_REVIEW};
use crate::model::{Findings, GameNumber, Lesson, Lessons, Name, PlayerId, ReviewView};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

#[derive(Debug, Default)]
pub struct ReviewQueue {
    pub(super) requests: VecDeque<ReviewRequest>,
    /// A slice is in the job queue. Its request may have been cancelled since.
    pub(super) is_searching: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewRequest {
    pub asker: PlayerId,
    pub number: Option<GameNumber>,
    pub players: [Name; 2],
    pub work: ReviewJob,
    /// The slice in the job queue belongs to this request.
    pub has_turn: bool,
    /// The winner only decides where the review opens, so a reload does without.
    #[serde(skip)]
    pub winner: Option<Seat>,
}

impl ReviewQueue {
    /// A request replaces its asker's unfinished request of the same kind. A stored review comes
    /// with its `lessons`, and needs no worker.
    pub fn add(
        &mut self,
        cx: &mut Context<'_>,
        mut request: ReviewRequest,
        lessons: Option<Lessons>,
    ) -> Result<(), Refusal> {
        let needs_worker = !request.work.findings.is_complete();
        if needs_worker
            && let Some(earlier) = self.requests.iter().find(|it| it.is_about(&request.work))
            && !earlier.work.findings.is_complete()
        {
            request.work.findings.clone_from(&earlier.work.findings);
        }
        let findings = &request.work.findings;
        self.requests
            .retain(|old| old.asker != request.asker || !old.work.findings.asks_the_same(findings));
        if !needs_worker {
            return request.tell(cx, &lessons.unwrap_or_default(), false);
        }
        if self.requests.len() >= WAITING_REVIEWS {
            return Err(Refusal::ComputerBusy);
        }
        request.tell(cx, &[], true)?;
        self.requests.push_back(request);
        self.send_next(cx);
        Ok(())
    }

    pub fn cancel(&mut self, id: PlayerId) {
        self.requests.retain(|request| request.asker != id);
    }

    pub fn take_findings(&mut self, cx: &mut Context<'_>, reply: Reply) {
        self.is_searching = false;
        let served = self.requests.front().is_some_and(|request| request.has_turn);
        let served = if served { self.requests.pop_front() } else { None };
        match (reply, served) {
            (Reply::Search(SearchReply::Reviewed(done, lessons)), Some(request)) => {
                self.take_progress(cx, request, done, &lessons)
            }
            (_, Some(request)) => request.stop(cx, Refusal::ComputerBusy),
            (_, None) => {}
        }
        self.send_next(cx);
    }

    fn take_progress(
        &mut self,
        cx: &mut Context<'_>,
        mut request: ReviewRequest,
        done: ReviewJob,
        lessons: &[Option<Lesson>],
    ) {
        let is_news = done != request.work;
        request.work = done;
        // A class that asks about one game shares the work. Each is told at its own turn, so that
        // no pass of the loop has to write to them all.
        for other in
            self.requests.iter_mut().filter(|other| is_news && other.is_about(&request.work))
        {
            other.work.findings.clone_from(&request.work.findings);
        }
        let is_complete = request.work.findings.is_complete();
        if is_news && is_complete {
            request.save(cx);
        }
        match if is_news || is_complete { request.tell(cx, lessons, false) } else { Ok(()) } {
            Err(refusal) => request.stop(cx, refusal),
            Ok(()) if is_complete => {}
            Ok(()) => self.requests.push_back(ReviewRequest { has_turn: false, ..request }),
        }
    }

    fn send_next(&mut self, cx: &mut Context<'_>) {
        match self.requests.front_mut() {
            _ if self.is_searching => {}
            Some(request) => {
                (request.has_turn, self.is_searching) = (true, true);
                cx.jobs.push(cx.now, Job::Review(request.work.clone()), OnReply::Review);
            }
            None => self.requests.shrink_to_fit(),
        }
    }
}

impl ReviewRequest {
    fn is_about(&self, work: &ReviewJob) -> bool {
        let ReviewJob { game, moves, findings } = &self.work;
        *game == work.game && *moves == work.moves && findings.asks_the_same(&work.findings)
    }

    /// Whoever has sat down to a game since asking, in any tab, is told nothing.
    fn tell(
        &self,
        cx: &mut Context<'_>,
        lessons: &[Option<Lesson>],
        has_just_begun: bool,
    ) -> Result<(), Refusal> {
        if cx.roster.is_playing(self.asker) {
            return Err(Refusal::InGame);
        }
        let game =
            &Game::from_moves(self.work.game, &self.work.moves).ok_or(Refusal::DamagedGame)?;
        let (number, players, winner) = (self.number, &self.players, self.winner);
        let event = &match &self.work.findings {
            Findings::Played(review) => {
                ReviewEvent::Game(ReviewView { game, number, players, review, lessons, winner })
            }
            Findings::Next(moves) => ReviewEvent::Position { game, number, moves, lessons },
        };
        let begun = &ReviewEvent::Begun(event);
        cx.tell(self.asker, if has_just_begun { begun } else { event });
        Ok(())
    }

    fn stop(&self, cx: &mut Context<'_>, refusal: Refusal) {
        cx.counters.count_refusal(refusal);
        cx.tell(self.asker, &ReviewEvent::Stopped(refusal));
    }

    fn save(&self, cx: &mut Context<'_>) {
        if let (Some(number), Findings::Played(review)) = (self.number, &self.work.findings)
            && cx.jobs.len(Lane::Writes) < WRITES_BEFORE_A_REVIEW
        {
            let (moves, review) = (self.work.moves.clone(), review.clone());
            let job = Job::SaveReview { number, moves, review };
            cx.jobs.push(cx.now, job, OnReply::SaveReview);
        }
    }
}
