//! Jobs for the worker that finds the computer's moves, and proves reviews.

use super::learning::PuzzleTask;
use crate::games::GameKind;
use crate::model::Ruling;
use crate::model::{Findings, Lessons, Reason, Verdict};
use crate::tournament::swiss;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::ops::RangeInclusive;

pub const LEVELS: RangeInclusive<u8> = 1..=5;
pub const DEFAULT_LEVEL: u8 = 2;

/// The moves of a game, as players number columns and cells. A short game allocates nothing.
pub type Moves = SmallVec<[u8; 64]>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SearchJob {
    pub game: GameKind,
    /// The game so far. It is not over.
    pub moves: Moves,
    /// A hint is a search at the highest level.
    pub level: u8,
    /// Decides between moves that are equally good.
    pub seed: u64,
    /// The time for the search, if a clock leaves it less than usual.
    pub millis: Option<u32>,
}

/// One slice of the work on a review. It comes back with what the slice has added to `findings`,
/// and is sent again until they are complete.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewJob {
    pub game: GameKind,
    pub moves: Vec<u8>,
    pub findings: Findings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SearchReply {
    /// With a verdict the move is proven best; without one it is a guess.
    Move {
        at: u8,
        verdict: Option<Verdict>,
        /// Only the highest level looks for a reason, as only a hint tells it.
        reason: Option<Reason>,
    },
    /// The lessons are those of the moves in the findings. They cost so little that every slice
    /// finds them anew, and nothing keeps them.
    Reviewed(ReviewJob, Lessons),
    /// The round is `None` if no pairing keeps to the rules.
    SwissRound(Option<swiss::Round>),
    Openings(Vec<Vec<u8>>),
    Judged(Ruling),
    Lesson(Option<PuzzleTask>),
    /// The moves are illegal, or leave the computer none to make.
    Failed,
}
