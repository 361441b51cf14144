//! Tournaments. Formats, states and reasons go by their names in the store.

use super::values::{GameId, Millis, TimeControl, records};
use serde::{Deserialize, Serialize};

records!(Tournament = "tournaments.tournament", Hold = "tournaments.hold");

/// Oldest first. Which of its games are under way, the tables say.
#[derive(Serialize, Deserialize)]
pub struct Tournament {
    pub rows: Rows,
    /// By entrant.
    pub attendance: Vec<Attendance>,
    /// The entrants who are still to be looked at, in that order.
    pub to_visit: Vec<u16>,
    /// When it or its next round begins.
    pub begins_at: Option<Millis>,
    /// Of an arena that runs: when its time is up, and when it next pairs.
    pub ends_at: Option<Millis>,
    pub pairs_at: Option<Millis>,
    /// Until when entrants are awaited after a restart.
    pub grace_until: Option<Millis>,
    /// What the store has not been sent yet: nothing, or the head with these entrants and pairings.
    pub unsaved: Option<(Vec<u16>, Vec<u32>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Attendance {
    pub pairing: Option<u32>,
    /// With a pairing, when the entrant is a no-show; without, the end of a rest.
    pub deadline: Option<Millis>,
    /// Has not been seen since a restart.
    pub is_awaited: bool,
}

/// No other game starts for that name. It does not follow from the tournament, which may have yet
/// to look at the entrant.
#[derive(Serialize, Deserialize)]
pub struct Hold {
    /// The key of the name.
    pub name: u64,
    pub tournament: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "tournaments::Rows")]
pub struct Rows {
    pub head: Head,
    pub entrants: Vec<(u16, Entrant)>,
    pub pairings: Vec<(u32, Pairing)>,
}

#[derive(Serialize, Deserialize)]
pub struct Head {
    pub id: u64,
    pub name: String,
    pub revision: u32,
    pub format: String,
    pub game: GameId,
    pub time: TimeControl,
    pub rated: bool,
    pub rounds_asked: Option<u32>,
    pub games: u8,
    pub openings: u8,
    pub pause_millis: u32,
    pub no_show_millis: u32,
    pub group: Option<String>,
    pub state: String,
    pub finish: Option<String>,
    pub round: u32,
    pub rounds: u32,
    pub begins_unix_seconds: Option<u64>,
    pub millis_left: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub level: Option<u8>,
    pub seed_rating: Option<i32>,
    pub withdrawal: Option<String>,
    pub no_shows: u8,
    pub has_rejoined: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Pairing {
    pub round: u32,
    pub first: u16,
    pub second: Option<u16>,
    pub games: Vec<GameResult>,
}

#[derive(Serialize, Deserialize)]
pub struct GameResult {
    pub halves: [u8; 2],
    pub reason: String,
    pub number: Option<u64>,
}

/// The mark on a game of a tournament.
#[derive(Serialize, Deserialize)]
#[serde(rename = "tournaments::Game")]
pub struct Game {
    pub tournament: u64,
    pub name: String,
    pub round: u32,
    pub pairing: u32,
    pub index: u8,
    pub illegal_after: Option<u32>,
    pub lapse: Option<Lapse>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Lapse {
    IllegalMoves,
    Away,
}

#[derive(Serialize, Deserialize)]
pub struct Candidate {
    pub id: u16,
    pub halves: u32,
    pub met: Vec<u16>,
    pub began: Vec<bool>,
    pub had_bye: bool,
    pub has_rejoined: bool,
}

#[derive(Serialize, Deserialize)]
pub enum StoreRequest {
    Save(Box<Rows>),
    Delete(u64),
    Seeding { game: GameId, names: Vec<String> },
    Games { tournament: u64, after: u64 },
}

#[derive(Serialize, Deserialize)]
pub enum PairingRequest {
    SwissRound(Vec<Candidate>),
    Openings { game: GameId, moves: u8, seed: u64 },
}
