//! What belongs to the hall as a whole.

use super::values::{Address, Counts, Millis, NameKey, PlayerId, records};
use serde::{Deserialize, Serialize};

records!(Random = "hall.random", Counters = "hall.counters", RateLimit = "hall.rate-limit");

#[derive(Serialize, Deserialize)]
pub struct Random {
    pub seed: [u8; 16],
    pub drawn: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "hall::Counters")]
pub struct Counters {
    pub counts: Counts,
    /// By their codes in JSON.
    pub refusals: Counts,
}

/// How far a rate limit is used up.
#[derive(Serialize, Deserialize)]
pub struct RateLimit {
    pub of: Limited,
    /// When all earlier acts are paid off.
    pub paid_off: Millis,
    /// What is due before this has been charged to an address too.
    pub passed_on: Millis,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Limited {
    Own(NameKey, Cost),
    /// The same, by the name of a player who is here.
    OfPlayer(PlayerId, Cost),
    WrongPasswords(PlayerId),
    GuessesAt(NameKey),
    GuestsFrom(Address),
    RegistrationsFrom(Address),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Cost {
    Talk,
    FailedInvitation,
    AbandonedSearch,
    StoredGame,
    Entry,
    NewPassword,
    SavedPreferences,
}
