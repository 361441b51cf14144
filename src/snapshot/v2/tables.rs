//! Games under way, and those whose end some watchers have yet to hear.

use super::values::{Ending, GameId, Millis, Outcome, Participant, PlayerId};
use super::values::{Seat, TableId, Terms, TokenHash, records};
use serde::{Deserialize, Serialize};

records!(Tables = "tables", Table = "tables.table", Missed = "tables.missed");

#[derive(Serialize, Deserialize)]
pub struct Tables {
    pub last_generation: u32,
    /// The open games that a newcomer may join, in the order in which they are filled.
    pub joinable: Vec<TableId>,
    /// Those with watchers still to be told, in the order of their turns.
    pub crowded: Vec<TableId>,
}

/// In the order of their slots.
#[derive(Serialize, Deserialize)]
#[serde(rename = "tables::Table")]
pub struct Table {
    pub id: TableId,
    /// `None` if they are standard.
    pub terms: Option<TermsInPlay>,
    pub game: Game,
    /// The latest change to the game was a takeback.
    pub took_back: bool,
    pub offers: Offers,
    /// By seat.
    pub participants: Vec<Participant>,
    pub deadline: Option<Deadline>,
    /// In the order in which they are told.
    pub watchers: Vec<PlayerId>,
    /// So many of the first watchers have not seen the latest move.
    pub watchers_behind: u32,
    /// Once the game is over, its participants are elsewhere or gone.
    pub end: Option<End>,
}

/// A result that waits for a player who was away. The oldest comes first.
#[derive(Serialize, Deserialize)]
pub struct Missed {
    /// It has an `end`, and its id means nothing.
    pub table: Table,
    pub seat: Seat,
    pub token: Option<TokenHash>,
    pub nonce: u64,
    /// The store has been sent an entry for it.
    pub is_written: bool,
    /// The game's number in the store.
    pub number: Option<u64>,
    /// Before, after, and whether it is provisional.
    pub rating: Option<(i32, i32, bool)>,
}

#[derive(Serialize, Deserialize)]
pub struct TermsInPlay {
    pub terms: Terms,
    /// By seat, in milliseconds, as they stood when this turn began.
    pub clocks: Vec<u32>,
    /// Of each move after the opening, if they are kept.
    pub times: Option<Vec<u32>>,
    pub tournament: Option<super::tournaments::Game>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Offers {
    pub open: Vec<(Seat, Offer)>,
    /// By seat: how many count against the limit.
    pub made: [u8; 2],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "tables::Offer")]
pub enum Offer {
    Draw,
    Takeback,
}

/// When the player to move loses.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Deadline {
    pub at: Millis,
    pub is_warned: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct End {
    pub outcome: Option<Outcome>,
    pub forfeit: Option<(Seat, Ending)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "tables::Game")]
pub struct Game {
    pub id: GameId,
    /// These two are as the store keeps them.
    pub setup: Vec<u8>,
    pub moves: Vec<u8>,
    pub open_race: Option<OpenRace>,
}

/// A race with no turns keeps no moves, as it may go on for ever.
#[derive(Serialize, Deserialize)]
pub struct OpenRace {
    /// By seat; `None` where a racer has left.
    pub pieces: Vec<Option<Piece>>,
    pub rolls: u32,
    pub outcome: Option<Outcome>,
    pub last: Option<Step>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Piece {
    pub square: u8,
    pub resting: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "tables::Step")]
pub enum Step {
    Rolled(Roll),
    Left(Seat),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Roll {
    pub seat: Seat,
    pub die: u8,
    pub caught_on_landing: Option<Seat>,
    pub effect: Effect,
    pub square: u8,
    pub caught_after: Option<Seat>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Effect {
    Rested,
    /// On a square of this kind, numbered as in a set-up.
    Landed(u8),
    Finished,
}
