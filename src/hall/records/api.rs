//! What clients can ask about stored games, and what they are told.

use crate::games::{Game, GameKind};
use crate::hall::api::Typed;
use crate::model::TimeZone;
use crate::model::{GameNumber, GameRecord, History, Ladder, RatingChange, RatingHistory};
use serde::{Deserialize, Serialize};

/// Without a name, a command is about the asker's own account. Pages count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordCommand<'a> {
    Ladder {
        group: Option<Typed<'a>>,
        game: GameKind,
        page: u32,
    },
    History {
        name: Option<Typed<'a>>,
        page: u32,
        /// The name and the page as typed, as in `Pupil 7`. If an account has that whole name, it
        /// is meant.
        unsplit: Option<Typed<'a>>,
    },
    Ratings {
        name: Option<Typed<'a>>,
        game: GameKind,
    },
    Replay(GameNumber),
}

#[derive(Debug)]
pub enum RecordEvent<'a> {
    /// Notice: a game is on disk. `rating` is the recipient's own, if it was rated.
    Saved {
        number: GameNumber,
        rating: Option<RatingChange>,
    },
    Ladder(&'a Ladder),
    Ratings(&'a RatingHistory),
    History(&'a History, TimeZone),
    /// `start` is the game before its first move; `Game::replay` takes each of the record's moves.
    Replay {
        number: GameNumber,
        record: &'a GameRecord,
        start: &'a Game,
        zone: TimeZone,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Query {
    /// A ladder, or an account's games or ratings.
    Results,
    Replay(GameNumber),
}
