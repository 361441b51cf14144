//! A group's progress, as it passes between the hall and the store while it is counted.

use crate::model::{AccountId, Selection, Theme};
use serde::{Deserialize, Serialize};

/// The store counts a few games, and gets the tally back for the next few. Logins go in between.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgressTally {
    pub selection: Selection,
    /// When pupils were last here, in Unix seconds, where the store may not know it yet.
    pub seen: Vec<(AccountId, u64)>,
    /// The id of the last account that has been counted, and how many that makes.
    pub last_account: u64,
    pub counted: usize,
    /// The pupil whose games are being counted.
    pub current: PupilTally,
    /// The pupils who fit this part of the list.
    pub rows: Vec<(AccountId, PupilTally)>,
    pub class_mistakes: MistakesByTheme,
}

/// The counts are in the order of `Theme::ALL`.
pub type MistakesByTheme = [u32; Theme::ALL.len()];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PupilTally {
    /// The number of the last game that has been looked at, and the latest end of any.
    pub last_game: i64,
    pub last_played: Option<i64>,
    pub games: u32,
    pub missed_wins: u32,
    pub missed_blocks: u32,
    pub mistakes: MistakesByTheme,
    /// The change of each rating, in the order of `GameKind::ALL`.
    pub rating_changes: Vec<i32>,
}

impl ProgressTally {
    pub fn new(selection: Selection, seen: Vec<(AccountId, u64)>) -> ProgressTally {
        let (counted, current, rows, class_mistakes) = <_>::default();
        let last_account = selection.after;
        ProgressTally { selection, seen, last_account, counted, current, rows, class_mistakes }
    }
}
