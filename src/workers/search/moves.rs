//! The computer's moves. Easy levels and book moves are answered as they arrive, and proofs take
//! turns, so that nothing waits for a long one to finish.

use super::LazySearch;
use crate::games::Game;
use crate::jobs::{JobId, LEVELS, SearchJob, SearchReply};
use crate::limits::{SEARCH_JOBS, SEARCH_TIME, SEARCH_TURN_NODES};
use crate::solver::{self, Choice, MoveSearch, Proof, tactics};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

struct Task {
    id: JobId,
    game: Game,
    proof: Box<Proof>,
    deadline: Instant,
}

#[derive(Default)]
pub struct Thinker {
    waiting: VecDeque<Task>,
}

impl Thinker {
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Answers a job, or queues it.
    pub fn accept(&mut self, id: JobId, job: &SearchJob, now: Instant) -> Option<SearchReply> {
        let Some((game, thought)) = first_thought(job) else { return Some(SearchReply::Failed) };
        match thought {
            MoveSearch::Chosen(Choice { at, .. }) if job.level < *LEVELS.end() => {
                Some(SearchReply::Move { at, verdict: None, reason: None })
            }
            MoveSearch::Chosen(choice) => Some(reply(&game, choice)),
            MoveSearch::Unfinished(proof) if self.waiting.len() >= SEARCH_JOBS.with_worker => {
                Some(reply(&game, proof.best_so_far()))
            }
            MoveSearch::Unfinished(proof) => {
                let time = job.millis.map_or(SEARCH_TIME, |it| Duration::from_millis(it.into()));
                self.waiting.push_back(Task { id, game, proof, deadline: now + time });
                None
            }
        }
    }

    /// Gives one proof its turn, and returns its answer if that ends it.
    pub(super) fn take_turn(
        &mut self,
        search: &mut LazySearch,
        now: Instant,
    ) -> Option<(JobId, SearchReply)> {
        let overdue = self.waiting.iter().position(|task| task.deadline <= now);
        let mut task = self.waiting.remove(overdue.unwrap_or(0))?;
        // Even an overdue proof gets a turn, so that a starved worker still sees short tactics.
        let choice = match search.get() {
            Some(search) => search.within(SEARCH_TURN_NODES, |search| task.proof.advance(search)),
            None => Ok(task.proof.best_so_far()),
        };
        match choice.ok().or_else(|| overdue.map(|_| task.proof.best_so_far())) {
            Some(choice) => Some((task.id, reply(&task.game, choice))),
            None => {
                self.waiting.push_back(task);
                None
            }
        }
    }
}

fn first_thought(job: &SearchJob) -> Option<(Game, MoveSearch)> {
    let game = Game::from_moves(job.game, &job.moves).filter(|_| LEVELS.contains(&job.level))?;
    solver::think(&game, job.level, job.seed).map(|thought| (game, thought))
}

fn reply(game: &Game, Choice { at, proven }: Choice) -> SearchReply {
    SearchReply::Move { at, verdict: proven, reason: tactics::reason(game, at) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameKind::{self, ConnectFour, Dice, TicTacToe};
    use crate::model::Verdict::Win;

    /// This position is outside the book, and far too slow to prove in a test.
    const HARD: &str = "444444177";

    fn job(game: GameKind, moves: &str, level: u8) -> SearchJob {
        SearchJob {
            game,
            moves: moves.bytes().map(|digit| digit - b'0').collect(),
            level,
            seed: 1,
            millis: None,
        }
    }

    #[test]
    fn easy_levels_answer_at_once() {
        let mut thinker = Thinker::default();
        for level in 1..=4 {
            let reply = thinker.accept(0, &job(ConnectFour, "121212", level), Instant::now());
            assert_eq!(reply, Some(SearchReply::Move { at: 1, verdict: None, reason: None }));
        }
        assert!(thinker.is_idle());
    }

    #[test]
    fn a_job_with_no_move_to_make_fails() {
        for job in [
            job(ConnectFour, "1212121", 5),
            job(ConnectFour, "1111111", 2),
            job(ConnectFour, "8", 2),
            job(ConnectFour, "", 0),
            job(ConnectFour, "", 6),
            job(TicTacToe, "44", 5),
            job(Dice, "", 2),
        ] {
            let reply = Thinker::default().accept(0, &job, Instant::now());
            assert_eq!(reply, Some(SearchReply::Failed), "{job:?}");
        }
    }

    #[test]
    fn a_short_proof_overtakes_a_long_one_which_ends_in_a_guess() {
        let (mut thinker, now) = (Thinker::default(), Instant::now());
        let search = &mut LazySearch::default();
        assert_eq!(thinker.accept(1, &job(ConnectFour, HARD, 5), now), None);
        assert_eq!(thinker.accept(2, &job(ConnectFour, "1212127766", 5), now), None);
        assert_eq!(thinker.take_turn(search, now), None);
        let won = thinker.take_turn(search, now);
        assert!(matches!(won, Some((2, SearchReply::Move { at: 1, verdict: Some(Win), .. }))));
        let late = thinker.take_turn(search, now + SEARCH_TIME);
        assert!(matches!(late, Some((1, SearchReply::Move { at: 1..=7, verdict: None, .. }))));
        assert!(thinker.waiting.is_empty());
    }

    #[test]
    fn a_full_queue_gets_a_guess_that_still_blocks() {
        let (mut thinker, now) = (Thinker::default(), Instant::now());
        for id in 0..SEARCH_JOBS.with_worker as JobId {
            assert_eq!(thinker.accept(id, &job(ConnectFour, HARD, 5), now), None);
        }
        let reply = thinker.accept(0, &job(ConnectFour, "171712266", 5), now);
        assert!(matches!(reply, Some(SearchReply::Move { at: 1, verdict: None, reason: Some(_) })));
        assert_eq!(thinker.waiting.len(), SEARCH_JOBS.with_worker);
    }
}
