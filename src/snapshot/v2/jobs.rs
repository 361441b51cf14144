//! Jobs that no worker has answered yet, and what each is for.

use super::net::{LanguageTag, Style};
use super::reviews;
use super::school;
use super::tournaments;
use super::values::{AccountId, Ban, Ending, GameId, Millis, Outcome, Participant};
use super::values::{Asker, TimeControl};
use super::values::{PlayerId, Score, TableId, records};
use serde::{Deserialize, Serialize};

records!(Jobs = "jobs", Job = "jobs.job");

#[derive(Serialize, Deserialize)]
pub struct Jobs {
    pub last_id: u64,
    /// The store has failed a write, which is tried again then.
    pub retry_at: Option<Millis>,
    /// It has taken none since.
    pub is_store_failing: bool,
}

/// Those for one queue are oldest first.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub id: u64,
    pub due: Millis,
    /// Whoever waits for this write has been told that it is late.
    pub is_late: bool,
    pub request: Request,
    pub purpose: Purpose,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "jobs::Request")]
pub enum Request {
    Account { name: String },
    Ladder { game: GameId, page: u32, asker: Option<AccountId> },
    History { name: String, page: u32 },
    Ratings { name: String, game: GameId },
    Replay { number: u64 },
    Review(reviews::Work),
    Tournament(tournaments::StoreRequest),
    Pairing(tournaments::PairingRequest),
    ReviewOfNumber(u64),
    ReviewOfLatest(AccountId),
    KeepReview { number: u64, moves: Vec<u8>, review: reviews::Review },
    CreateAccount { nonce: u64, name: String, hash: String },
    SetPassword { account: AccountId, hash: String },
    DeleteAccount { account: AccountId },
    Login { name: String, hash: [u64; 2], now: u64 },
    AddLogin { account: AccountId, hash: [u64; 2], expires: u64 },
    EndLogin { account: AccountId, hash: [u64; 2] },
    SetPreferences { account: AccountId, preferences: Preferences },
    SaveGame { nonce: u64, record: GameRecord },
    Keep(Vec<u8>),
    SetBan { ban: Ban, banned: bool },
    School(school::Request),
    Hash { password: String },
    Verify { password: String, hash: String },
    Search { game: GameId, moves: Vec<u8>, level: u8, seed: u64, millis: Option<u32> },
}

#[derive(Serialize, Deserialize)]
pub struct GameRecord {
    pub game: GameId,
    pub seats: Vec<RecordedSeat>,
    pub setup: Vec<u8>,
    pub moves: Vec<u8>,
    pub outcome: Outcome,
    pub ending: Ending,
    pub ended_unix_seconds: u64,
    pub terms: RecordedTerms,
}

#[derive(Default, Serialize, Deserialize)]
pub struct RecordedTerms {
    pub time: TimeControl,
    pub casual: bool,
    pub opening: Vec<u8>,
    pub times: Vec<u32>,
    pub tournament: Option<tournaments::Game>,
}

#[derive(Serialize, Deserialize)]
pub struct RecordedSeat {
    pub name: String,
    pub account: Option<AccountId>,
    pub level: Option<u8>,
    pub left: bool,
}

/// A player that one of these names waits for the answer, unless it says otherwise.
#[derive(Serialize, Deserialize)]
pub enum Purpose {
    /// Nobody waits any more.
    Forgotten,
    Dialogue(PlayerId, DialogueStep),
    /// With the hash of the login token.
    Login(PlayerId, [u64; 2]),
    Query(PlayerId, Query),
    Hint(PlayerId),
    ComputerMove(TableId),
    /// `played` is the number of moves before the position in question; `None` for a whole review.
    FindReview {
        asker: PlayerId,
        played: Option<u32>,
        is_for_last_game: bool,
    },
    Review,
    KeepReview,
    /// For the tournament with this id.
    Tournament(u64),
    TournamentGames(Asker),
    SaveTournament,
    Reset(Asker, ResetStep),
    Order(Asker, school::Step),
    /// The hash is for the first pupil who needs one.
    Import(Asker, Vec<school::Pupil>),
    /// What is changed, the request says.
    SaveSchool(Option<Asker>),
    /// They hear of it if they are still here, and do not wait.
    SaveGame(Vec<Participant>),
    Keep,
    /// An asker who does not wait may be gone.
    ChangeAccount {
        asker: PlayerId,
        is_awaited: bool,
        name: String,
        change: Change,
    },
    /// Of a player who does not wait, and may be gone.
    SavePreferences(PlayerId),
    SaveOrder {
        order: Asker,
        new_password: Option<String>,
    },
    /// Whoever asked for it at this table has lost the connection.
    AbandonedHint(TableId),
}

#[derive(Serialize, Deserialize)]
pub enum DialogueStep {
    FetchAccount { guess: String },
    Verify(Account),
    Hash,
    Decoy,
}

#[derive(Serialize, Deserialize)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub hash: String,
    pub score: Score,
    pub preferences: Preferences,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Preferences {
    pub style: Option<Style>,
    pub language: Option<LanguageTag>,
    pub ignored: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Query {
    Results,
    Replay(u64),
}

#[derive(Serialize, Deserialize)]
pub enum ResetStep {
    FetchAccount,
    Hash { account: AccountId, password: String },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Change {
    Create,
    Password,
    Delete(AccountId),
}
