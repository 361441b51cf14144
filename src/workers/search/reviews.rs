//! Reviews, a slice at a time. The server decides whose slice comes next.

use super::LazySearch;
use crate::games::Game;
use crate::jobs::{JobId, ReviewJob, SearchReply};
use crate::limits::{REVIEW_SLICE_TURNS, SEARCH_TURN_NODES};
use crate::model::Findings;
use crate::solver::review;
use std::collections::VecDeque;

struct Slice {
    id: JobId,
    job: ReviewJob,
    game: Game,
    turns_left: u32,
}

#[derive(Default)]
pub struct Reviewer {
    waiting: VecDeque<Slice>,
}

impl Reviewer {
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Refuses a job, or queues it.
    pub fn accept(&mut self, id: JobId, job: ReviewJob) -> Option<SearchReply> {
        let Some(game) = Game::from_moves(job.game, &job.moves) else {
            return Some(SearchReply::Failed);
        };
        self.waiting.push_back(Slice { id, job, game, turns_left: REVIEW_SLICE_TURNS });
        None
    }

    /// Gives the oldest slice a turn, and returns its answer if that ends it.
    pub(super) fn take_turn(&mut self, search: &mut LazySearch) -> Option<(JobId, SearchReply)> {
        let mut slice = self.waiting.pop_front()?;
        let Some(search) = search.get() else { return Some((slice.id, SearchReply::Failed)) };
        let result = search.within(SEARCH_TURN_NODES, |search| match &mut slice.job.findings {
            Findings::Played(review) => review::moves(&slice.game, review, search),
            Findings::Next(moves) => review::alternatives(&slice.game, moves, search),
        });
        slice.turns_left -= 1;
        if result.is_ok() || slice.turns_left == 0 {
            let lessons = review::lessons(&slice.game, &slice.job.findings);
            return Some((slice.id, SearchReply::Reviewed(slice.job, lessons)));
        }
        self.waiting.push_front(slice);
        None
    }
}
