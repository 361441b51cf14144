//! Puzzles, the course and homework.
//!
//! A puzzle is open beside whatever its player does in the lobby, and a game that starts ends it.
//! The search worker judges each move. An account's progress is read from the store for each request,
//! so the hall holds nothing for those who solve no puzzles.

pub mod api;

mod attempt;
mod choice;
mod progress;
mod snapshot;

pub use progress::{remind_of_homework, take_reminder, take_write_result};

use crate::games::GameKind;
use crate::hall::api::{End, PuzzleCommand, PuzzleEvent, PuzzleStep, Refusal, TableView, Wish};
use crate::hall::context::Context;
use crate::hall::jobs::{Lane, OnReply};
use crate::jobs::{Job, LearningJob, Reply, SearchReply};
use crate::model::{Achievement, OwnGame, PlayerId, Progress, PuzzleSet};
use attempt::Attempt;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Puzzles {
    learners: BTreeMap<PlayerId, Learner>,
    daily: choice::Daily,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Learner {
    /// For an account, this is a copy from when the latest puzzle was set.
    progress: Progress,
    /// The puzzles that have been set in this visit, so that one which is skipped does not return.
    seen: PuzzleSet,
    /// The puzzles that were answered wrongly at the first try in this visit.
    missed: PuzzleSet,
    /// The latest puzzle, which may be over.
    attempt: Option<Attempt>,
}

impl Puzzles {
    /// `last_game` is the player's last game, which for a guest is stored nowhere.
    pub fn command(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: PuzzleCommand,
        last_game: Option<OwnGame>,
    ) -> Result<(), Refusal> {
        let learner = self.learners.get(&id);
        let last = learner.and_then(|it| it.attempt.as_ref());
        let step = match command {
            PuzzleCommand::Set(wish) if last.is_some_and(|it| it.is_resumed_by(&wish)) => {
                return self.show(cx, id);
            }
            PuzzleCommand::Set(wish) => PuzzleStep::Set(wish),
            PuzzleCommand::UnknownTheme => return Err(Refusal::NoSuchTheme),
            PuzzleCommand::Learn { is_brief } => PuzzleStep::Learn { is_brief },
            PuzzleCommand::Homework => PuzzleStep::Homework,
        };
        let Some(account) = cx.roster[id].account else {
            let progress = learner.map(|it| it.progress.clone()).unwrap_or_default();
            return self.go_on(cx, id, step, progress, Vec::from_iter(last_game));
        };
        let games = match step {
            PuzzleStep::Set(Wish::Mine) => true,
            PuzzleStep::Set(Wish::Next) => last.is_some_and(|it| it.series == Wish::Mine),
            _ => false,
        };
        let job = match step {
            PuzzleStep::Homework => LearningJob::Homework(account),
            _ => LearningJob::Progress { account, games },
        };
        ask(cx, id, job, step)
    }

    pub fn take_reply(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        step: PuzzleStep,
        reply: Reply,
    ) {
        let outcome = match (step, reply) {
            _ if cx.roster[id].seat().is_some() => Err(Refusal::InGame),
            (PuzzleStep::Judge { at }, Reply::Search(SearchReply::Judged(ruling))) => {
                self.take_ruling(cx, id, at, &ruling)
            }
            (PuzzleStep::FindLesson, Reply::Search(SearchReply::Lesson(lesson))) => {
                self.set_own(cx, id, lesson)
            }
            (PuzzleStep::Judge { .. } | PuzzleStep::FindLesson, _) => Err(Refusal::ComputerBusy),
            (step, reply) => progress::read(cx, id, reply)
                .and_then(|(progress, games)| self.go_on(cx, id, step, progress, games)),
        };
        if let Err(refusal) = outcome {
            cx.refuse(id, refusal);
        }
    }

    /// Carries out a request, now that the player's progress is known.
    fn go_on(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        step: PuzzleStep,
        progress: Progress,
        games: Vec<OwnGame>,
    ) -> Result<(), Refusal> {
        match step {
            PuzzleStep::Set(wish) => return self.set(cx, id, wish, progress, games),
            PuzzleStep::Learn { is_brief } => {
                let (progress, daily) = (&progress, self.daily.number(cx));
                let is_stored = cx.roster[id].account.is_some();
                cx.tell(id, &PuzzleEvent::Progress { progress, daily, is_brief, is_stored });
            }
            _ => cx.tell(id, &PuzzleEvent::Homework { all: &progress.homework, is_notice: false }),
        }
        Ok(())
    }

    /// The game of the player's open puzzle.
    pub fn open_game(&self, id: PlayerId) -> Option<GameKind> {
        self.open(id).map(|attempt| attempt.task.game)
    }

    fn open(&self, id: PlayerId) -> Option<&Attempt> {
        self.learners.get(&id)?.attempt.as_ref().filter(|it| it.is_open())
    }

    /// Ends the player's open puzzle, which counts for nothing. It can still be set again.
    pub fn close(&mut self, id: PlayerId) {
        if let Some(attempt) = self.learners.get_mut(&id).and_then(|it| it.attempt.as_mut()) {
            attempt.close();
        }
    }

    /// Keeps the progress of a guest who has registered.
    pub fn after_registration(&self, cx: &mut Context<'_>, id: PlayerId) {
        if let Some(learner) = self.learners.get(&id).filter(|_| cx.roster.get(id).is_some()) {
            progress::save_all(cx, id, learner.progress.achievements(&learner.missed));
        }
    }

    /// Forgets a player who has gone for good.
    pub fn forget(&mut self, id: PlayerId) {
        self.learners.remove(&id);
    }

    /// Records a win over the computer. Call it only for a game with no hint and no takeback.
    pub fn after_game(&mut self, cx: &mut Context<'_>, table: &TableView<'_>, end: End) {
        let (game, winner) = (table.game.kind(), end.outcome.and_then(|it| it.winner()));
        let (Some(winner), [_, _]) = (winner.map(usize::from), table.participants) else { return };
        let [player, other] = [winner, winner ^ 1].map(|seat| table.participants[seat].occupant);
        if let Some((id, level)) = player.player().zip(other.level())
            && !game.is_thrown()
            && table.terms.is_none_or(|it| it.terms.opening.is_empty())
        {
            let achievement = Achievement::Level(game, level);
            match cx.roster[id].account {
                Some(_) => progress::save(cx, id, achievement),
                None => _ = self.learners.entry(id).or_default().progress.record(achievement),
            }
        }
    }
}

/// Hands a step to a worker. The player's next command waits for it.
fn ask(
    cx: &mut Context<'_>,
    id: PlayerId,
    job: LearningJob,
    step: PuzzleStep,
) -> Result<(), Refusal> {
    let is_search = job.lane() == Lane::Searches;
    let refusal = if is_search { Refusal::ComputerBusy } else { Refusal::StoreUnavailable };
    cx.try_job(Job::Learning(job), OnReply::Puzzle(id, step)).then_some(()).ok_or(refusal)
}

#[cfg(test)]
impl Puzzles {
    /// Everybody with an open puzzle is here, and in no game.
    pub fn check(&self, shared: &crate::hall::context::Shared) {
        for &id in self.learners.keys() {
            assert!(self.open(id).is_none() || shared.roster[id].seat().is_none());
            assert!(shared.roster[id].is_named());
        }
    }
}
