//! How an account has fared.

use super::group::Group;
use super::ids::GameNumber;
use super::name::Name;
use super::record::{GameRecord, RatingChange};
use crate::games::GameKind;
use crate::limits::LADDER_ROWS;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// One account at one kind of game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub name: Name,
    pub game: GameKind,
    /// The rating is `None` before the first rated game.
    pub rating: Option<i32>,
    /// There is a rating, and it is still uncertain.
    pub provisional: bool,
    /// The score over all games.
    pub score: Score,
    /// The score over the rated games alone.
    pub rated: Score,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    /// If this is set, the ladder has only the accounts of this group.
    pub group: Option<Group>,
    /// The group that the asker is in.
    pub own_group: Option<Group>,
    pub game: GameKind,
    pub page: Page,
    /// The rows of this page, best first.
    pub rows: Vec<Standing>,
    /// The rank of the first row, which may share it with rows of the page before.
    pub first_rank: u32,
    /// The asker's rank and standing, on whatever page they are.
    pub own: Option<(u32, Standing)>,
    pub own_page: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub name: Name,
    pub page: Page,
    pub standings: Vec<Standing>,
    /// The games of this page, newest first, with `setup` and `moves` left empty.
    pub games: Vec<(GameNumber, GameRecord)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingHistory {
    pub name: Name,
    pub game: GameKind,
    /// The points come oldest first. A long history is thinned out, and keeps its newest game.
    pub points: Vec<RatingPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingPoint {
    pub number: GameNumber,
    pub ended_unix_seconds: u64,
    pub rating: RatingChange,
}

/// The page of a list that was asked for. Pages count from 1, and an empty list has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub number: u32,
    pub last: u32,
}

impl Ladder {
    pub fn ranked_rows(&self) -> impl Iterator<Item = (u32, &Standing)> {
        let places = self.page.rows_before(LADDER_ROWS).unwrap_or(0) + 1..;
        let mut last = (self.first_rank, self.rows.first().map(Standing::merit));
        places.zip(&self.rows).map(move |(place, row)| {
            if last.1 != Some(row.merit()) {
                last = (place, Some(row.merit()));
            }
            (last.0, row)
        })
    }
}

impl Standing {
    /// Standings of equal merit share a rank. Wins count only where there is no rating.
    pub fn merit(&self) -> (Option<i32>, bool, u32) {
        (self.rating, self.provisional, self.rating.map_or(self.score.wins, |_| 0))
    }
}

impl Page {
    pub fn of(number: u32, rows: u32, rows_per_page: usize) -> Page {
        Page { number, last: rows.div_ceil(rows_per_page as u32).max(1) }
    }

    pub fn exists(self) -> bool {
        (1..=self.last).contains(&self.number)
    }

    pub fn rows_before(self, rows_per_page: usize) -> Option<u32> {
        self.exists().then(|| (self.number - 1) * rows_per_page as u32)
    }
}
