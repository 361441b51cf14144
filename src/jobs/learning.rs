//! The jobs of puzzles: the store keeps progress, and the search worker judges moves.

use super::lane::jobs;
use crate::games::GameKind;
use crate::model::{AccountId, Achievement, Goal, OwnGame, Puzzle, Theme};
use serde::{Deserialize, Serialize};

jobs! {
    pub enum LearningJob {
        /// Reads an account's progress, and with `games` its latest games too.
        Progress { account: AccountId, games: bool } => Reads,
        /// Reads the part of its progress that is homework.
        Homework(AccountId) => Reads,
        /// `now` is in Unix seconds.
        Record { account: AccountId, achievement: Achievement, now: u64 } => Writes,
        /// Judges the answer `at`. The goal must be reached within `depth` moves.
        Judge { game: GameKind, moves: Vec<u8>, goal: Goal, depth: u8, at: u8 } => Searches,
        /// Finds the latest lesson in `games` whose `position_key` is not among `solved`.
        FindLesson { games: Vec<OwnGame>, solved: Vec<u32> } => Searches,
        /// Gives a new account what its player has achieved as a guest.
        RecordAll { account: AccountId, achievements: Vec<Achievement>, now: u64 } => Writes,
    }
}

impl LearningJob {
    /// Returns what the job adds to the progress of this account.
    pub fn achievements(&self, of: AccountId) -> &[Achievement] {
        match self {
            LearningJob::Record { account, achievement, .. } if *account == of => {
                std::slice::from_ref(achievement)
            }
            LearningJob::RecordAll { account, achievements, .. } if *account == of => achievements,
            _ => &[],
        }
    }
}

/// What a puzzle asks, whether it is built in or comes from a player's own game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleTask {
    pub number: Option<u32>,
    pub game: GameKind,
    pub moves: Vec<u8>,
    pub goal: Goal,
    pub depth: u8,
    pub theme: Theme,
}

impl From<Puzzle> for PuzzleTask {
    fn from(puzzle: Puzzle) -> PuzzleTask {
        PuzzleTask {
            number: Some(puzzle.number()),
            game: puzzle.game(),
            moves: puzzle.moves().to_vec(),
            goal: puzzle.goal(),
            depth: puzzle.depth(),
            theme: puzzle.theme(),
        }
    }
}
