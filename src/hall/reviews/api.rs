//! How clients ask for a review, and what they are told.

use crate::games::Game;
use crate::hall::api::Refusal;
use crate::model::{Alternative, GameNumber, ReviewView};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewCommand {
    /// The stored game to review, or `None` for the asker's last game.
    pub number: Option<GameNumber>,
    /// With this, the review is of each move that was possible after so many moves.
    pub played: Option<u32>,
}

#[derive(Debug)]
pub enum ReviewEvent<'a> {
    /// It comes again with each new proof, until it is complete.
    Game(ReviewView<'a>),
    /// Likewise, for the moves that were possible in one position.
    Position { game: &'a Game, number: Option<GameNumber>, moves: &'a [Alternative] },
    /// The first proofs are a while coming. A client that waits for a reply is told this meanwhile.
    Begun(&'a ReviewEvent<'a>),
    /// Notice: the review has been given up.
    Stopped(Refusal),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ReviewQuery {
    /// As in `Command::Review`.
    pub played: Option<u32>,
    pub is_for_last_game: bool,
}
