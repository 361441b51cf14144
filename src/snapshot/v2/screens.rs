//! The connections that show the full screen.

use super::tables::Game;
use super::values::{Client, GameId, Millis, Outcome, Seat, records};
use serde::{Deserialize, Serialize};

records!(OpenScreen = "screens.screen", Alarm = "screens.alarm");

#[derive(Serialize, Deserialize)]
pub struct OpenScreen(pub Client, pub Screen);

/// When a screen is next painted, or the wait for a terminal's answer ends.
#[derive(Serialize, Deserialize)]
pub struct Alarm(pub Client, pub Millis);

#[derive(Serialize, Deserialize)]
pub struct Screen {
    /// Columns and rows.
    pub size: (u8, u8),
    /// Of what the terminal shows.
    pub hashes: Vec<u32>,
    /// The beginning of a character or of an escape sequence.
    pub half_key: Vec<u8>,
    pub escape_is_reported: bool,
    pub escape_due: Option<Millis>,
    /// These two are oldest first.
    pub log: Vec<(Tone, String)>,
    pub history: Vec<String>,
    pub log_offset: u8,
    pub recalled: u8,
    pub line: String,
    /// A byte of the line.
    pub cursor: u16,
    pub is_secret: bool,
    pub stage: Stage,
    pub lobby: Lobby,
    pub page: Option<Page>,
    pub focus: Focus,
    pub follows_lobby: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Tone {
    Reply,
    Notice,
    Talk,
    Refusal,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "screens::Stage")]
pub enum Stage {
    Lobby,
    Table(Table),
    Review { table: Table, judgements: Vec<Judgement>, played: u8 },
}

/// The verdicts before and after a move (0 loss, 1 draw, 2 win), and a better move.
pub type Judgement = (u8, u8, Option<u8>);

#[derive(Serialize, Deserialize)]
#[serde(rename = "screens::Table")]
pub struct Table {
    pub game: Game,
    /// A line for each seat.
    pub names: String,
    pub you: Option<Seat>,
    pub to_move: Option<Seat>,
    /// Its seat and level.
    pub computer: Option<(Seat, u8)>,
    pub rated: bool,
    pub is_in_tournament: bool,
    pub clocks: Vec<u32>,
    /// For the move that is due, at the time `seen`.
    pub millis_left: Option<u32>,
    pub seen: Option<Millis>,
    pub is_timed: bool,
    pub is_over: bool,
    pub outcome: Option<Outcome>,
    pub cursor: u8,
    pub is_clicked: bool,
}

/// What is chosen in the menu and the list. A binary with other choices starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(rename = "screens::Lobby")]
pub struct Lobby {
    pub game: GameId,
    pub clock: u8,
    pub level: u8,
    pub item: u8,
    /// The chosen player or tournament, one who has sent a challenge, and one who has been sent one.
    pub names: [Option<String>; 3],
    pub is_tournament: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Page {
    pub command: String,
    /// Which of how many replies of a list it is.
    pub part: Option<(u16, u16)>,
    pub first: u16,
    pub lines: u16,
    pub is_awaited: bool,
    pub subject: Subject,
}

/// The last two have a tournament's id.
#[derive(Serialize, Deserialize)]
pub enum Subject {
    Other,
    Tournaments,
    Standings(u64),
    Pairings(u64),
}

#[derive(Serialize, Deserialize)]
pub enum Focus {
    Line,
    Stage,
    Button(u8),
}
