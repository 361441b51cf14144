//! Reviews that are being worked out, and the last games that players can ask about.

use super::values::{GameId, PlayerId, records};
use serde::{Deserialize, Serialize};

records!(LastGame = "reviews.last-game", Request = "reviews.request");

#[derive(Serialize, Deserialize)]
pub struct LastGame {
    pub player: PlayerId,
    /// `None` for the computer. A player may be gone.
    pub opponent: Option<PlayerId>,
    pub moved_first: bool,
    pub game: GameId,
    pub moves: Vec<u8>,
}

/// In the order in which they get their turns.
#[derive(Serialize, Deserialize)]
#[serde(rename = "reviews::Request")]
pub struct Request {
    pub asker: PlayerId,
    pub number: Option<u64>,
    pub players: [String; 2],
    pub work: Work,
    /// The job with the search worker is this one's.
    pub has_turn: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "reviews::Work")]
pub struct Work {
    pub game: GameId,
    pub moves: Vec<u8>,
    pub findings: Findings,
}

/// `None` is not proven yet.
#[derive(Serialize, Deserialize)]
pub enum Findings {
    Played(Review),
    /// Each legal move, and the verdict after it.
    Next(Vec<(u8, Option<Verdict>)>),
}

pub type Review = Vec<Option<Judgement>>;
/// The verdict before a move and after it, and a better move.
pub type Judgement = (Verdict, Verdict, Option<u8>);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}
