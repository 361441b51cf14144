//! The worker that finds the computer's moves, proves reviews and pairs tournaments. All its
//! searches take turns of a few milliseconds on one table.

mod moves;
pub mod puzzles;
mod reviews;

#[cfg(test)]
mod tests;

use crate::jobs::{Channel, Job, JobId, Message, PairingJob, SearchReply};
use crate::limits::{SEARCH_JOBS, SEARCH_TABLE_BYTES, TURNS_BEFORE_A_REVIEW};
use crate::solver::{Search, openings};
use crate::tournament::swiss;
use moves::Thinker;
use reviews::Reviewer;
use std::io;
use std::time::Instant;

pub fn run(mut channel: Channel) -> io::Result<()> {
    let mut work = Work::default();
    loop {
        // This loop is bounded, so that a stream of easy jobs leaves the proofs their turns.
        for _ in 0..SEARCH_JOBS.with_worker {
            let message =
                if work.is_idle() { Some(channel.receive()?) } else { channel.try_receive()? };
            let Some(Message { id, body }) = message else { break };
            if let Some(reply) = work.accept(id, body, Instant::now()) {
                channel.reply(id, reply)?;
            }
        }
        if let Some((id, reply)) = work.take_turn(Instant::now()) {
            channel.reply(id, reply)?;
        }
    }
}

#[derive(Default)]
struct Work {
    thinker: Thinker,
    reviewer: Reviewer,
    search: LazySearch,
    /// The turns that moves have had while a review waited.
    overtaken: u32,
}

impl Work {
    fn is_idle(&self) -> bool {
        self.thinker.is_idle() && self.reviewer.is_idle()
    }

    fn accept(&mut self, id: JobId, request: Job, now: Instant) -> Option<SearchReply> {
        match request {
            Job::Search(job) => self.thinker.accept(id, &job, now),
            Job::Pairing(job) => Some(answer_pairing(&job)),
            Job::Review(job) => self.reviewer.accept(id, job),
            Job::Learning(job) => Some(puzzles::answer(&job)),
            _ => Some(SearchReply::Failed),
        }
    }

    fn take_turn(&mut self, now: Instant) -> Option<(JobId, SearchReply)> {
        if self.thinker.is_idle() || self.overtaken == TURNS_BEFORE_A_REVIEW {
            self.overtaken = 0;
            return self.reviewer.take_turn(&mut self.search);
        }
        self.overtaken += u32::from(!self.reviewer.is_idle());
        self.thinker.take_turn(&mut self.search, now)
    }
}

/// The one search that all jobs share. It is made for the first proof, as easy levels need none.
#[derive(Default)]
struct LazySearch(Option<Search>);

impl LazySearch {
    /// Returns `None` while the system refuses the memory.
    fn get(&mut self) -> Option<&mut Search> {
        if self.0.is_none() {
            self.0 = Search::new(SEARCH_TABLE_BYTES)
                .inspect_err(|error| log::warn!("the computer has no room to search: {error}"))
                .ok();
        }
        self.0.as_mut()
    }
}

/// A Swiss round cannot be cut into turns, so the computer's moves wait for it.
fn answer_pairing(job: &PairingJob) -> SearchReply {
    match *job {
        PairingJob::SwissRound(ref field) => SearchReply::SwissRound(swiss::pair(field)),
        PairingJob::Openings { game, moves, seed } => {
            SearchReply::Openings(openings::drawn(game, moves, seed))
        }
    }
}
