//! What a player can learn from a move: a short forced win that it missed or allowed.

use super::with_ids::with_ids;
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

with_ids! {
    /// The pattern behind a forced win.
    #[derive(PartialOrd, Ord, Serialize, Deserialize)]
    pub enum Theme {
        /// Completing a line.
        Four = "four",
        /// Stopping a line.
        Block = "block",
        /// Playing beneath the cell that the opponent needs.
        Under = "under",
        /// Three in a row with both ends free.
        OpenThree = "open-three",
        /// Two threats at once.
        Fork = "fork",
        /// Two threats, one on top of the other.
        Stack = "stack",
        /// Having no safe move left.
        Zugzwang = "zugzwang",
        /// Any other chain of threats.
        Attack = "attack",
    }
}

with_ids! {
    /// What the player to move should do about a forced win.
    #[derive(Serialize, Deserialize)]
    pub enum Goal {
        Win = "win",
        Defend = "defend",
    }
}

with_ids! {
    #[derive(Serialize, Deserialize)]
    pub enum LessonKind {
        MissedWin = "missed_win",
        AllowedWin = "allowed_win",
    }
}

/// Moves of both players in turn, as they number columns and cells. A win in five has nine.
pub type Line = ArrayVec<u8, 9>;

/// The cells of one winning line. Each is a row from the top and a column from the left, from 0.
pub type LineCells = ArrayVec<[u8; 2], 4>;

/// The quickest way to a winning line, against the defence that lasts longest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedWin {
    pub theme: Theme,
    /// The winner makes the first move and the last.
    pub line: Line,
    /// The line that the last move completes.
    pub cells: LineCells,
}

impl ForcedWin {
    /// The number of the winner's moves.
    pub fn depth(&self) -> u8 {
        self.line.len().div_ceil(2) as u8
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub kind: LessonKind,
    /// A move that takes the missed win, or prevents the allowed one.
    pub better: u8,
    /// A missed win starts in place of the move that was played, and an allowed win after it.
    pub win: ForcedWin,
}

impl Lesson {
    pub fn goal(&self) -> Goal {
        match self.kind {
            LessonKind::MissedWin => Goal::Win,
            LessonKind::AllowedWin => Goal::Defend,
        }
    }
}

/// The lesson of each move in a list, where it has one.
pub type Lessons = Vec<Option<Lesson>>;

/// Why a hint's move is good: it starts a forced win, or stops one of the opponent's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub goal: Goal,
    pub win: ForcedWin,
}
