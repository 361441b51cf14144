//! How clients ask for puzzles and for their progress, and what they are told.

use crate::games::GameKind;
use crate::hall::api::TableView;
use crate::jobs::PuzzleTask;
use crate::model::{CourseStep, Homework, Progress, Ruling, Theme, with_ids};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleCommand {
    Set(Wish),
    /// The client has asked for a theme that there is not.
    UnknownTheme,
    /// With `is_brief`, the reply leaves out the steps of the course.
    Learn {
        is_brief: bool,
    },
    Homework,
}

/// Which puzzle a player asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    /// A new puzzle near one's rating. It is of the other game if this one lacks the theme.
    Rated {
        game: GameKind,
        theme: Option<Theme>,
    },
    /// If the puzzle can count for several pieces of homework, it counts for the one that is named.
    Number {
        number: u32,
        homework: Option<String>,
    },
    Daily,
    /// A lesson from one's own games, or else a puzzle that one has failed.
    Mine,
    /// Without a name, this means the oldest homework that is not finished.
    Homework(Option<String>),
    /// A step of the course, with its explanation.
    Step(u8),
    /// The puzzle that follows the last, in the same series.
    Next,
    /// The last puzzle, from its start.
    Again,
}

#[derive(Debug)]
pub enum PuzzleEvent<'a> {
    /// The reply to `Set`, to a move and to `Board`. An open puzzle also comes after a welcome.
    Puzzle(PuzzleView<'a>),
    /// The reply to `Learn`. `daily` is the number of today's puzzle.
    Progress { progress: &'a Progress, daily: u32, is_brief: bool, is_stored: bool },
    /// The reply to `Homework`. It comes as a notice after a welcome and when homework is set, if
    /// any is unfinished.
    Homework { all: &'a [Homework], is_notice: bool },
}

#[derive(Clone, Copy, Debug)]
pub struct PuzzleView<'a> {
    pub task: &'a PuzzleTask,
    /// The present position, in which the player faces the computer.
    pub table: TableView<'a>,
    /// The number of moves in which the goal must be reached from here.
    pub depth: u8,
    /// The ruling on the move that has just been made.
    pub ruling: Option<&'a Ruling>,
    /// The rating before and after a first answer.
    pub rating: Option<(u16, u16)>,
    /// The homework that the puzzle counts for.
    pub homework: Option<&'a Homework>,
    /// The step of the course that begins with this puzzle.
    pub introduces: Option<&'static CourseStep>,
    /// The puzzle is solved, and was the last of its course or homework.
    pub ends_series: bool,
}

with_ids! {
    #[derive(Serialize, Deserialize)]
    pub enum PuzzleState {
        Open = "open",
        Solved = "solved",
        Failed = "failed",
    }
}

impl PuzzleState {
    pub fn after(ruling: Option<&Ruling>) -> PuzzleState {
        match ruling {
            None | Some(Ruling::Continues { .. }) => PuzzleState::Open,
            Some(Ruling::Solved { .. }) => PuzzleState::Solved,
            Some(Ruling::Failed { .. }) => PuzzleState::Failed,
        }
    }
}

/// What a request goes on with, once a worker has replied.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PuzzleStep {
    Set(Wish),
    Learn { is_brief: bool },
    Homework,
    FindLesson,
    Judge { at: u8 },
}
