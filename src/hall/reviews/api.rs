//! How clients ask for a review, and what they are told.

use crate::games::Game;
use crate::hall::api::Refusal;
use crate::model::{Alternative, GameNumber, Lesson, ReviewView};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewCommand {
    /// The stored game to review, or `None` for the asker's last game.
    pub number: Option<GameNumber>,
    /// If set, the review covers each move that was possible after this number of moves.
    pub played: Option<u32>,
}

#[derive(Debug)]
pub enum ReviewEvent<'a> {
    /// The review of a whole game. It is sent again with each new proof, until it is complete.
    Game(ReviewView<'a>),
    /// The review of the moves that were possible in one position. It is sent again like `Game`.
    Position {
        game: &'a Game,
        number: Option<GameNumber>,
        moves: &'a [Alternative],
        lessons: &'a [Option<Lesson>],
    },
    /// Sent to a client that waits for a reply, since the first proofs take a while.
    Begun(&'a ReviewEvent<'a>),
    /// Notice: the review has been given up.
    Stopped(Refusal),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ReviewQuery {
    /// This repeats `ReviewCommand::played`.
    pub played: Option<u32>,
    pub is_for_last_game: bool,
}
