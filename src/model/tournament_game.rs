//! What marks a game as one of a tournament.

use super::name::Name;
use serde::{Deserialize, Serialize};

/// A tournament's id. Later tournaments have higher ids, and none is used again.
pub type TournamentId = u64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentGame {
    pub tournament: TournamentId,
    pub name: Name,
    pub round: u32,
    pub pairing: u32,
    /// The game's index within its pairing, from 0.
    pub index: u8,
    /// How many moves had been made when the last illegal one was sent.
    pub illegal_after: Option<u32>,
    /// The lapse, if any, is set as the game ends.
    pub lapse: Option<Lapse>,
}

/// What lies behind a loss that would otherwise pass for slowness or a mere departure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lapse {
    /// The loser had sent only illegal moves in the last position.
    IllegalMoves,
    /// The time ran out while the connection was lost.
    Away,
    /// Nobody has lost: the tournament keeps the position, and goes on with it later.
    Adjourned,
}
